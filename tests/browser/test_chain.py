import re

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.support import CLASSIC_CHAIN


def test_win_and_lose_classic_by_keyboard_with_no_leak(front, opens):
    player = opens(front, "02_word_chain")
    player.button("Classic").focus()
    player.page.keyboard.press("Shift+Tab")
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    player.sees("other English words are rejected")
    assert not re.search("rabbit|earth", player.all_that_reached_the_browser(), re.IGNORECASE)
    player.entry.focus()
    player.enters(*CLASSIC_CHAIN[1:])
    expect(player.score).to_have_text("1000")
    expect(player.entry).to_be_disabled()
    player.finds_it_accessible()

    player.button("Restart").click()
    player.enters("apple", " ")
    player.sees("costs nothing more")
    player.enters("")
    player.erases(6)
    player.enters("rose")
    player.sees("The chain broke")
    expect(player.entry).to_be_disabled()


def test_win_on_the_whole_dictionary_by_touch(app, opens):
    player = opens(app, "02_word_chain", "?code=lesson+two", **PHONE)
    player.sees("Puzzle code: LESSON TWO")
    player.finds_it_fits_a_phone()
    player.finds_it_accessible("html")
    player.sees("FOREST")
    for links, word in enumerate(["tot", "two", "owl", "lip", "pen"], 1):
        player.taps(word)
        player.button("Enter").tap()
        expect(player.score).to_have_text(str(200 * links))
    player.sees("Chain complete")
