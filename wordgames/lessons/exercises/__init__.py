"""For each lesson, the cases that its exercises must pass. There are no solutions here."""
