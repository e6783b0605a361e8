"""FruitJam's scenery: the backdrops, and what grows and lies on the beach."""
