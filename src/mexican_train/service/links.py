"""For a host whose machine has several addresses, when the likeliest is not the one on the Wi-Fi."""

from typing import Annotated

from .caller import Caller
from .qr_codes import qr_data_uri
from .requests import Answer, Request, Text, Within


class OtherLinks(Request, name="other_links"):
    link: Annotated[Text, Within(max_length=1000)]

    async def answer(self, caller: Caller) -> Answer:
        site = caller.site()
        sites = caller.other_sites() if self.link.startswith(site) else []
        links = (other + self.link.removeprefix(site) for other in sites)
        return {"links": [{"link": link, "qr": qr_data_uri(link)} for link in links]}
