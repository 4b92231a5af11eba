"""The teacher's desk: from a list of words to a class link and worksheets."""

from wordgames.classroom.desk.link_step import LinkStep
from wordgames.classroom.desk.paper_step import paper_step
from wordgames.classroom.desk.words_step import WordsStep
from wordgames.lessons.panels import Panel, heading

__all__ = ["teachers_desk"]


def teachers_desk() -> Panel:
    """The whole desk. Each step follows the one before it."""
    words = WordsStep()
    link = LinkStep(words)
    return Panel("Teacher's desk", [heading("Teacher's desk", 2), words, link, paper_step(link)])
