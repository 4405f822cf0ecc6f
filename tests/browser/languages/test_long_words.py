"""German has the longest words, and 360 pixels is the narrowest screen."""

import pytest

from mexican_train.words.catalogues import FOLDER
from tests.browser.languages.tour import PARTS, Tour

# Words that are cut off by the screen or by their own button. What scrolls sideways on purpose is left out.
CUT_OFF = """() => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page itself"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  const scrolls = (it) => it && (it.offsetWidth === 1 || scrolls(it.parentElement)
    || (it.querySelector(":scope > table, :scope > button") &&
    getComputedStyle(it).overflowX === "auto" && it.scrollWidth > it.clientWidth));
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!/\\p{L}{3}/u.test(node.data) || !parent.checkVisibility() || scrolls(parent)) continue;
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const room = parent.closest("button, dialog, th, svg, html").getBoundingClientRect();
    if (text.width && (text.left < room.left - 1 || text.right > Math.min(room.right, innerWidth) + 1))
      found.push(node.data);
  }
  return found;
}"""


@pytest.mark.parametrize("part", PARTS)
def test_german_fits_a_small_phone(site, open_page, part):
    page, cut = open_page(locale="de", viewport={"width": 360, "height": 640}), set()

    def look(stop):
        cut.update((stop, text) for text in page.evaluate(CUT_OFF))

    part(Tour(site, page, FOLDER / "de.po", look))
    assert page.locator("html").get_attribute("lang") == "de"
    assert not cut, str(sorted(cut))
