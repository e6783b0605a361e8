"""Whether a mine can be won, on any deal and from any seat."""
