"""Streets made from a seed: a plan of named patterns, laid out on a drawn street's art and then proved.

Stored runs and ghosts hold only a seed and an edition, so those must give the same streets for good.
"""
