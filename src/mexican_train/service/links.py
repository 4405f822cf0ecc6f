"""Links as QR codes."""

from typing import Annotated

from ..words import msg
from .caller import Caller
from .qr_codes import qr_data_uri
from .refusals import RefusedError
from .requests import Answer, Request, Text, Within

_LONGEST_LINK = 2000  # Bytes. A QR code holds little more.


class QrCode(Request, name="qr_code", costs=("thinking",)):
    """For a link that a page has made, since a device does not know its own site."""

    link: Annotated[str, Within(max_length=20_000)]

    async def answer(self, caller: Caller) -> Answer:
        if len(self.link.encode()) > _LONGEST_LINK:
            raise RefusedError("too_large", msg("That is too much for a QR code. Send the link instead."))
        return {"qr": await caller.service.workers.run("quick", qr_data_uri, self.link)}


class OtherLinks(Request, name="other_links"):
    """For a host whose machine has several addresses, when the likeliest is not the one on the Wi-Fi."""

    link: Annotated[Text, Within(max_length=1000)]

    async def answer(self, caller: Caller) -> Answer:
        site = caller.site()
        sites = caller.other_sites() if self.link.startswith(site) else []
        links = (other + self.link.removeprefix(site) for other in sites)
        return {"links": [{"link": link, "qr": qr_data_uri(link)} for link in links]}
