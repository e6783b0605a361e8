"""How FruitJam looks and sounds in the window."""
