"""The colours of a mine's particles and effects."""

CANDY_COLORS = ("#FF0011", "#BA00FF", "#2500FF", "#00FFE8", "#00FF01", "#FFAF00", "#ffc93c")
"""One for each colour of candy, and the last for the golden one."""
POISON_COLORS = ("#a6e22e", "#6d3a9c", "#d7f59a")
DUST_COLORS = ("#e9dcc8", "#b9a48c")
WOOD_COLORS = ("#b8763f", "#74452f")
MAGNET_COLOR = "#ff8d8d"
SHIELD_COLOR = "#8fe3ff"
