"""A beach in the window."""
