"""The colours that all games, menus and previews share."""

INK = "#2a1a2e"
CREAM = "#fff3dc"
GOLD = "#ffc93c"
PLUM = "#3b2450"
RED = "#ff5a5f"
SEAT_COLORS = ("#3fc1e0", "#ff7a45", "#8be04a", "#ff7ad9")
