"""Keys, phone keyboards and the boss key."""

from playwright.sync_api import expect

from tests.browser.player import PHONE

SLOW_LINE = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 150); };
}"""
TWO_GAMES = """
from ipywidgets import VBox
from wordgames import Anagram, play
VBox([play(Anagram.start()), play(Anagram.start())])
"""


def test_fast_typing_on_a_slow_line_loses_nothing(front, opens):
    player = opens(front, "01_anagram", script=SLOW_LINE)
    player.entry.focus()
    player.page.keyboard.type("pl1axnet")
    expect(player.entry).to_have_value("PLANET")

    # Clicking elsewhere submits nothing.
    player.game.get_by_role("heading", name="Anagram").click()
    player.page.keyboard.press("Delete")
    expect(player.entry).to_have_value("PLANE")
    player.sees("Round 1 of 5")


def test_a_phone_keyboard_that_composes_keeps_doubled_letters(app, opens):
    player = opens(app, "02_word_chain", **PHONE)
    player.entry.tap()
    phone = player.page.context.new_cdp_session(player.page)
    for text in ["b", "be", "bee"]:
        place = {"selectionStart": len(text), "selectionEnd": len(text)}
        phone.send("Input.imeSetComposition", {"text": text, **place})
    phone.send("Input.insertText", {"text": "bee"})
    phone.send("Input.insertText", {"text": "s"})
    expect(player.entry).to_have_value("bees")
    expect(player.reload().entry).to_have_value("bees")


def test_which_keys_reach_the_game(app, opens):
    player = opens(app, "01_anagram")
    keyboard = player.page.keyboard
    player.entry.focus()
    keyboard.insert_text("plan3")  # a paste is refused whole
    player.button("P").click()
    expect(player.button("P")).to_be_disabled()
    for key in ["Control+l", "Alt+t", "Meta+n", "a"]:
        keyboard.press(key)
    expect(player.entry).to_have_value("PA")

    keyboard.down("Backspace")
    keyboard.down("Backspace")  # held down, so it repeats
    keyboard.up("Backspace")
    keyboard.press("e")
    expect(player.entry).to_have_value("PE")

    player.button("Enter").focus()
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")  # presses Erase once, and submits nothing
    keyboard.press("l")
    expect(player.entry).to_have_value("PL")


def test_the_boss_key_covers_the_window_and_gives_the_game_back(front, opens):
    player = opens(front, "01_anagram")
    keyboard, sheet = player.page.keyboard, player.page.get_by_role("dialog", name="Spreadsheet")
    player.entry.focus()
    keyboard.type("pla")
    keyboard.down("Escape")
    keyboard.down("Escape")
    keyboard.up("Escape")
    expect(sheet).to_have_count(0)
    player.page.wait_for_timeout(600)

    keyboard.press("Escape")
    keyboard.press("Escape")
    assert sheet.bounding_box() == {"x": 0, "y": 0, **player.page.viewport_size}
    keyboard.type("net\n")
    keyboard.press("Escape")
    keyboard.press("Escape")
    expect(sheet).to_have_count(0)
    keyboard.type("t")
    expect(player.entry).to_have_value("PLAT")

    player.button("Boss key").click()
    player.button("Back to the game").click()
    expect(player.entry).to_have_value("PLAT")


def test_in_a_notebook_only_the_focused_game_hears_keys(lab, arrive):
    player = arrive(lab).visit(lab.address("01_anagram", TWO_GAMES)).wait()
    first, second = (player.page.get_by_label("Your answer").nth(n) for n in (0, 1))
    player.page.locator(".wg").nth(1).get_by_role("button", name="T", exact=True).click()
    for key in ["x", "d", "d", "Escape", "a"]:  # JupyterLab's keys to cut, delete and add cells
        player.page.keyboard.press(key)
    expect(second).to_have_value("TA")
    expect(first).to_have_value("")
    expect(player.page.locator(".jp-Cell")).to_have_count(1)
