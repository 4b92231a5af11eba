import contextlib
from importlib import import_module

import pytest

from tests.lessons.wrong_answers import WRONG
from tests.support import ROOT
from wordgames.lessons import Lesson
from wordgames.lessons.checks import example, judge

LESSONS = sorted(p.stem for p in (ROOT / "wordgames/lessons/exercises").glob("[a-z]*.py"))
EXERCISES = [
    (lesson, name)
    for lesson in LESSONS
    for name in import_module(f"wordgames.lessons.exercises.{lesson}").EXERCISES
]


def named(name, function):
    def attempt(*args):
        return function(*args)

    attempt.__name__ = name
    return attempt


@pytest.mark.parametrize(("lesson", "name"), EXERCISES)
def test_the_solution_passes(lesson, name):
    solution = getattr(import_module(f"solutions.{lesson}"), name)
    assert repr(Lesson(lesson).check(solution)) == f"{name}: passed."


@pytest.mark.parametrize(("lesson", "name"), EXERCISES)
def test_a_typical_wrong_answer_fails(lesson, name):
    report = repr(Lesson(lesson).check(named(name, WRONG[name])))
    assert report.startswith(f"{name}: not yet.")
    assert "expected" in report


def test_a_failure_shows_one_input_and_what_was_expected_as_text():
    report = Lesson("word_chain").check(named("tidy", lambda text: "<b>"))
    assert repr(report) == "tidy: not yet. tidy('apple') gave '<b>', but expected 'apple'."
    assert "&lt;b&gt;" in report.html


def test_the_summary_counts_the_latest_tries():
    lesson = Lesson("word_chain")
    lesson.check(named("tidy", lambda text: text.strip().lower()))
    assert "not tried" in repr(lesson.check(named("step", lambda state, event: ...)))
    assert repr(lesson.summary()).startswith("1 of 5 exercises passed.")


def spin():
    while True:
        pass


def spin_on_one_line():
    while True: pass  # noqa: E701  # fmt: skip


def spin_and_swallow():
    while True:
        try:  # noqa: SIM105
            int("x")
        except BaseException:
            pass


def spin_and_print():
    while True:
        with contextlib.nullcontext():
            print("again")


@pytest.mark.parametrize("loop", [spin, spin_on_one_line, spin_and_swallow, spin_and_print])
def test_an_endless_loop_is_stopped(loop, capsys):
    assert "was stopped" in judge(loop, [example(gives=1)], seconds=0.05).detail
    assert len(capsys.readouterr().out) < 1100


def test_an_error_is_reported_with_its_input():
    def forever(n):
        return forever(n)

    assert "forever(3) led to RecursionError" in judge(forever, [example(3, gives=1)]).detail


def test_a_prediction_keeps_its_result_until_the_pupil_has_chosen():
    prediction = Lesson("index").predict(lambda: 4321, [10, 5000])
    buttons, reply = prediction.children[0].children, prediction.children[1]
    assert "4,321" not in reply.value + repr(prediction)
    buttons[1].click()
    assert "4,321" in reply.value
    assert "Good prediction" in reply.value
    assert all(button.disabled for button in buttons)


def test_a_shuffle_that_reaches_every_order_unevenly_does_not_pass():
    def fisher_yates(letters, pick):
        tiles = list(letters)
        for last in range(len(tiles) - 1, 0, -1):
            other = pick(len(tiles))
            tiles[last], tiles[other] = tiles[other], tiles[last]
        return "".join(tiles)

    assert "expected no difference" in repr(Lesson("scramble").check(fisher_yates))
