"""Teachers' word lists: a file becomes a table, and a table becomes a pack."""
