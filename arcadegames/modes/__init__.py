"""What a sitting is: which round comes next, and what the rounds add up to. None needs a window."""
