import json

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.servers import fetch, wait_until
from tests.support import ROOT


def test_the_home_page_leads_to_a_game_and_back(app, arrive):
    player = arrive(app, **PHONE).visit(app.home)
    player.finds_it_accessible("html")
    player.page.get_by_role("link", name="Word Chain").tap()
    player.wait()
    expect(player.page.locator("body")).not_to_contain_text("import")
    player.page.get_by_role("link", name="All games").tap()
    expect(player.page.get_by_role("link", name="Anagram")).to_be_visible()
    assert player.errors == []


def test_a_closed_tab_frees_its_kernel(voila, opens):
    before = set(voila.server.kernels())
    player = opens(voila, "01_anagram")
    [kernel] = set(voila.server.kernels()) - before
    player.page.close(run_before_unload=True)
    assert wait_until(lambda: kernel not in voila.server.kernels(), seconds=30)


def test_the_address_cannot_bring_the_lesson_back(voila):
    cells = json.loads((ROOT / "notebooks/01_anagram.ipynb").read_text(encoding="utf-8"))["cells"]
    assert "multiset" in json.dumps(cells)
    status, page = fetch(voila.address("01_anagram") + "?template=lab")
    assert status == 200
    assert "multiset" not in page
    assert "Anagram.start" not in page


def test_a_missing_page_links_home(voila, arrive):
    player = arrive(voila).visit(voila.address("nothing"))
    expect(player.page.get_by_role("link", name="All games")).to_be_visible()


def test_it_listens_only_on_loopback(voila):
    listening = [c for c in voila.server.process.net_connections() if c.status == "LISTEN"]
    assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
