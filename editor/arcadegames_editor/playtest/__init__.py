"""Bots play many rounds of a level, and the results become a table or a plot."""
