"""The modes of play: which round comes next, and what the rounds add up to. None needs a window."""
