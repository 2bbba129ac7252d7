import pytest

from tablewright.ui.cards.browser import CardBrowser


@pytest.fixture
def browse(qtbot):
    """Opens the card browser at 1280x650."""

    def opened(game):
        browser = CardBrowser(game)
        # A form that a test leaves unfinished must not ask whether to close.
        qtbot.addWidget(browser, before_close_func=lambda w: setattr(w, "edit_form", None))
        browser.resize(1280, 650)
        with qtbot.waitExposed(browser):
            browser.show()
        with qtbot.waitActive(browser):
            browser.activateWindow()
        return browser

    return opened
