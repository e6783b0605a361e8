"""Cause and effect, the same in every game: switches, pickups, and things that come and go."""
