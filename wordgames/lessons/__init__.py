"""What the notebooks teach with: predictions, exercise checks, charts and explorers."""

from wordgames.lessons.charts import bars, plot, race
from wordgames.lessons.lesson import Lesson, everyday_words, show_source

__all__ = ["Lesson", "bars", "everyday_words", "plot", "race", "show_source"]
