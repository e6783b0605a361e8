"""A mine in the window."""
