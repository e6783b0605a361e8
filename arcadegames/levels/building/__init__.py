"""Building a level from a map, through the declared classes. Each mistake is found once."""
