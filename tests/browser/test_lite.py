"""Each lesson, and the desk, in JupyterLite over plain HTTP."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import LOADING
from tests.support import ROOT


def run_all(site, arrive, name):
    player = arrive(site).visit(f"{site.home}lessons/lab/index.html?path={name}.ipynb")
    page = player.page
    page.get_by_text("| Idle").wait_for(timeout=LOADING)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    return page


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("notebooks/0*.ipynb")), ids=lambda path: path.stem
)
def test_a_lesson_runs_to_its_end(path, site, arrive):
    """An error would stop Run All before the last cell, which is the summary."""
    last = [c for c in json.loads(path.read_bytes())["cells"] if c["cell_type"] == "code"][-1]
    assert last["source"] == ["lesson.summary()"]
    page = run_all(site, arrive, path.stem)
    page.locator(".jp-WindowedPanel-outer").evaluate(
        "e => setInterval(() => (e.scrollTop = 1e6), 500)"
    )
    expect(page.get_by_text("exercises passed.")).to_be_attached(timeout=2 * LOADING)


def test_the_desk_makes_a_link_to_the_site(site, arrive):
    page = run_all(site, arrive, "teachers_desk")
    link = page.locator(".wg-link")
    with_no_list = link.get_attribute("href", timeout=LOADING)
    page.get_by_label("Paste your list").fill("lava - Hot rock")
    expect(link).not_to_have_attribute("href", with_no_list)
    arrive(site).visit(link.get_attribute("href")).wait().sees("Hot rock")
