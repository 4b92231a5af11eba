import re
from itertools import pairwise

import pytest

from tests.support import command
from wordgames.classroom.worksheets import worksheet
from wordgames.packs.pack import Entry, Pack

WORDS = ["nucleus", "membrane", "enzyme", "stem cell", "organ"]
PACK = Pack("<i>Cells</i>", tuple(Entry(word, f"<script>{len(word)}</script>") for word in WORDS))


def text(html):
    return re.sub("<[^>]*>", " ", html.split("<body>")[1])


@pytest.mark.parametrize("pack", [PACK, None], ids=["pack", "code"])
@pytest.mark.parametrize("kind", ["anagram", "scramble", "chain", "rack"])
def test_versions_differ_and_a_code_gives_the_same_sheets_again(kind, pack):
    sheets, key = worksheet(kind, pack, "7B", versions=3)
    assert len(set(re.findall("<ol>.*?</ol>", sheets))) == key.count("<h2>Version") == 3
    assert worksheet(kind, pack, " 7b", versions=3) == (sheets, key)
    assert "<script>" not in sheets + key
    assert "<i>Cells" not in sheets + key


def test_the_answers_are_only_in_the_key_and_each_is_its_racks_anagram():
    sheets, key = worksheet("anagram", PACK, "7B")
    assert not any(word in text(sheets).lower() for word in WORDS)
    answers = re.findall("<li>([A-Z]+): <b>(.*?)</b>", key)
    assert [rack for rack, _ in answers] == re.findall('class="rack">([A-Z]+)', sheets)
    assert sorted(word for _, word in answers) == sorted(WORDS * 2)
    assert all(sorted(rack.lower()) == sorted(word.replace(" ", "")) for rack, word in answers)


@pytest.mark.parametrize("pack", [PACK, None], ids=["pack", "code"])
def test_each_chain_links_up(pack):
    chains = [
        line.split(" → ")
        for line in re.findall("<li>(.*?)</li>", worksheet("chain", pack, "7B", 8)[1])
    ]
    assert [len(set(chain)) for chain in chains] == [6] * 16
    assert all(one[-1] == other[0] for chain in chains for one, other in pairwise(chain))
    assert not pack or len(set(WORDS) & {*chains[0], *chains[1]}) >= 4


def test_the_command_writes_two_files_and_overwrites_neither(tmp_path):
    assert command("worksheet", "--kind=rack", "--code=7B", cwd=tmp_path).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} == {
        "worksheet.html",
        "worksheet-answers.html",
    }
    assert "there already" in command("worksheet", cwd=tmp_path).stderr
    assert "1 to 8 versions" in command("worksheet", "--versions=9", cwd=tmp_path).stderr
