"""Streets made from a seed: a plan of named patterns, laid out on a drawn street's art and then proved."""
