"""What every game shows of its switches, its pickups and the things that come and go."""
