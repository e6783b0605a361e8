"""Whether a mine can be won, and what is wrong with it if it is not fit to play."""
