"""Whatever breaks, no progress is lost and no page goes silently dead."""

import pytest
from playwright.sync_api import expect

from tests.support import CLASSIC_ANSWERS

BROKEN_STORAGE = {
    "blocked": """for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get() { throw new Error("blocked"); } });""",
    "corrupt": "Storage.prototype.getItem = () => '{';",
}


@pytest.mark.parametrize("fault", BROKEN_STORAGE)
def test_the_game_plays_on_without_storage(app, opens, fault):
    player = opens(app, "01_anagram", script=BROKEN_STORAGE[fault])
    player.enters(*CLASSIC_ANSWERS)
    expect(player.score).to_have_text("1000")


def test_a_killed_kernel_gets_a_notice_and_a_way_back(voila, opens):
    player = opens(voila, "01_anagram")
    player.enters("planet")
    player.sees("Round 2 of 5")
    for kernel in voila.server.kernels():
        kernel.kill()
    player.button("G").click()
    player.sees("lost touch")
    with player.page.expect_navigation():
        player.button("Reconnect").click()
    player.wait().sees("Round 2 of 5")
