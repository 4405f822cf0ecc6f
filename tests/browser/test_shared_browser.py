import pytest


def test_a_chromium_that_stops_answering_is_replaced(browser, open_page):
    open_page().goto("score")
    stuck = browser.process
    stuck.suspend()
    with pytest.warns(UserWarning, match="was replaced"):
        browser.clear(seconds=0.5)
    assert browser.process != stuck
    assert open_page().goto("score").ok
