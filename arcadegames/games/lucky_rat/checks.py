"""The checks that only a street is held to."""

from arcadegames.engine.findings import note, warning

NEVER_DROPS = warning(
    "never-drops",
    "luckyRat: a pigeon leaves, or the level ends, before its first drop.",
    "A Pigeon has `enter_at` 29 and `drop_every` 2 in a level of 30 s.",
    "Lower `enter_at` or `drop_every`, or raise `leave_at`.",
)
SAFE_SPOT = warning(
    "safe-spot",
    "luckyRat: the rat can stand somewhere all level and lose nothing.",
    "No dropping ever lands in the left corner.",
    "Send a pigeon over the spot, or narrow the Street.",
)
NO_PERFECT_RUN = warning(
    "no-perfect-run",
    "luckyRat: the level can be survived, but not without a hit.",
    "One fan of droppings covers the whole street.",
    "Open a gap at the second that the message gives.",
)
TIGHT_TIMING = note(
    "tight-timing",
    "luckyRat: the best route leaves under 50 ms for a key to be early or late, though a slip is survived.",
    "Two droppings land 72 px apart, and the rat must stand exactly between them.",
    "Widen the gap at the second and the place that the message gives.",
)
UNREACHABLE_TOPPING = note(
    "unreachable-topping",
    "luckyRat: the toppings cannot all be taken without a hit, so the level has no gold medal.",
    "Two toppings lie at opposite ends of the street in the same second.",
    "Move the topping, or change its `enter_at` or `stay`.",
)

CHECKS = (NEVER_DROPS, SAFE_SPOT, NO_PERFECT_RUN, TIGHT_TIMING, UNREACHABLE_TOPPING)
