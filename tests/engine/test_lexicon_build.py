"""The build itself. It needs the sources, which docs/lexicon.md says how to get."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support import ROOT, need
from tools.lexicon import checks, scowl
from wordgames.lexicon import evidence

SCOWL = Path("/usr/share/dict/scowl")


@pytest.fixture
def wordnet():
    folder = os.environ.get("WORDNET")
    need(folder and SCOWL.exists(), "To test the build, see Rebuilding in docs/lexicon.md.")
    return Path(folder)


def test_the_shipped_lexicon_is_what_the_sources_give(wordnet):
    line = [sys.executable, "-m", "tools.lexicon.build", wordnet, "--check"]
    result = subprocess.run(line, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


def test_the_build_notices_a_false_or_missing_evidence_record(wordnet):
    records = evidence.records()
    assert len(records) == 11
    records["tiger"] = replace(records["tiger"], wordnet_offset=records["dog"].wordnet_offset)
    records["planet"] = replace(records["planet"], scowl_level=70)
    del records["hand"]
    faults = list(checks.evidence_faults(records, scowl.words(SCOWL), wordnet))
    assert {fault.split()[0].strip(":") for fault in faults} == {"tiger", "planet", "hand"}
