"""The checks that only a beach is held to."""

from arcadegames.engine.findings import note

TIGHT_AIM = note(
    "tight-aim",
    "A seat has no scoring aim that still scores one key step higher, lower, harder and softer.",
    "A basket is 48 px wide, and an apple 36.",
    "Widen the basket or the way to it, or bring it nearer.",
)
ONE_AIM_WINS = note(
    "one-aim-wins",
    "One aim, thrown on every reload, scores nine times in ten, so it takes no skill once it is found.",
    "Nothing on a beach moves, and it has no `gust`.",
    "Add a `gust`, let the baskets `hop` or `sway`, or put a moving Obstacle in the way.",
)
