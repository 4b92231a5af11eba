"""Rack's promise, and what it costs: the bars, the census, the crosswords and the levels."""
