import re

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.engine.test_rack import LEVEL_ONE
from tests.support import ROOT


def swipe(player, word):
    phone = player.page.context.new_cdp_session(player.page)
    boxes = [player.button(letter).bounding_box() for letter in word]
    points = [{"x": box["x"] + 22, "y": box["y"] + 22} for box in boxes]
    phone.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points[:1]})
    for point in points[1:]:
        phone.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        player.page.wait_for_timeout(40)
    phone.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_finish_a_level_by_keyboard_and_keep_the_progress(front, opens):
    player = opens(front, "03_rack")
    assert not re.search(r"\b(WIZARD|RAID)\b", player.all_that_reached_the_browser())
    player.enters("arid", "wizard")
    player.sees("Bonus words")
    words = player.game.get_by_role("list", name="Words on the board")
    expect(words).to_contain_text("across, 6 letters: WIZARD")
    player.finds_it_accessible()
    player.enters(*LEVEL_ONE[1:])
    expect(player.score).to_have_text("1000")
    player.button("Play level 2").click()
    player.sees("Level 2")
    player.reload().sees("Level 2")
    player.button("Choose a level").click()
    player.button("level 1, solved").click()
    player.sees("Level 1")


def test_tap_swipe_shuffle_and_hint_on_a_phone(app, opens):
    player = opens(app, "03_rack", **PHONE)
    swipe(player, "DRAW")
    player.sees("1 of 10 words")
    player.button("Shuffle").tap()
    expect(player.game.locator(".wg-ring")).not_to_have_text("AIRDZW")
    player.taps("war")
    player.button("Enter").tap()
    player.sees("2 of 10 words")
    player.button("Hint").tap()
    expect(player.game.get_by_role("status")).to_contain_text("column")

    # The tallest kind of level: twelve rows, and a rule above them.
    lines = (ROOT / "wordgames/racks/levels.tsv").read_text(encoding="utf-8").splitlines()
    number = next(n for n, line in enumerate(lines) if re.search(r"\t[A-Z]\t.*,11,\d+,A", line))
    player.starts(str(number), "Level number")
    player.sees("Every word")
    player.page.evaluate("scrollTo(0, 0)")
    ring = player.game.locator(".wg-ring").bounding_box()
    assert ring["y"] + ring["height"] <= 700
    player.finds_it_fits_a_phone()


def test_the_word_tools(voila, arrive):
    page = arrive(voila, **PHONE).visit(voila.address("word_tools")).page
    page.get_by_label("Letters, with").fill("wizar?", timeout=90_000)
    expect(page.locator("body")).to_contain_text("WIZARD")
    page.get_by_label("Any text").fill("<b>")
    expect(page.locator("body")).to_contain_text("6 arrangements")
    expect(page.locator("body")).to_contain_text("<b>")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_census_explorer_redraws(voila, arrive):
    page = arrive(voila).visit(voila.address("rack_census")).page
    page.get_by_label("Order of the steps").select_option(index=23, timeout=90_000)
    expect(page.get_by_role("rowheader").nth(1)).to_have_text("wider bars")
