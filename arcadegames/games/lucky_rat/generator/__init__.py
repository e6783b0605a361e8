"""Streets made from a seed: a plan of named patterns, laid out on a drawn street's art and then proved.

Stored runs and ghosts hold only their seeds, so a seed must give the same streets for good.
"""
