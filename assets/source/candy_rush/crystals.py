"""Sugar crystals."""

from candy_rush.palette import contact, glint, glow, lit, shaded
from kit.shapes import polygon
from kit.svg import line, path, place


def shard(height: float, width: float, color: str) -> str:
    """One crystal, standing on the origin."""
    half, shoulder, tip = width / 2, width * 0.7 - height, (0, -height)
    whole = polygon([(-half * 0.7, 0), (-half, shoulder), tip, (half, shoulder), (half * 0.7, 0), (0, 2)])
    ridge = (half * 0.2, shoulder + 2)
    dark = polygon([(0, 2), ridge, (half, shoulder), (half * 0.7, 0)])
    bright = polygon([(-half, shoulder), tip, ridge])
    return (
        path(whole, color, stroke=shaded(color, 0.62), stroke_width=2, paint_order="stroke")
        + path(dark, shaded(color, 0.28))
        + path(bright, lit(color, 0.7))
        + line(f"M{-half * 0.5} {shoulder + 4}L{-half * 0.38} {shoulder * 0.35}", lit(color, 0.55), 1.3)
    )


def cluster(color: str) -> str:
    """80 px square."""
    back = [(28, 63, 38, 14, -30), (52, 63, 42, 15, 24), (39, 65, 56, 19, -4)]
    shards = [*back, (22, 69, 19, 10, -58), (57, 69, 22, 11, 54), (43, 71, 23, 12, 12)]
    body = "".join(place(shard(h, w, color), x=x, y=y, turn=turn) for x, y, h, w, turn in shards)
    return (
        glow(40, 42, 40, 38, color, 0.5)
        + contact(41, 69, 30, 9)
        + body
        + glint(31, 18, 6)
        + glint(66, 36, 3.5)
    )
