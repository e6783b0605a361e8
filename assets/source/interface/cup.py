"""The Cup's card and logo for the main menu."""

from candy_rush import heroes, witch
from fruit_jam.poses import POSES
from fruit_jam.throwers import ORANGUTAN, SHARK
from interface import prizes
from interface.logo import LETTERS, WEIGHT, face
from interface.palette import AQUA, CHERRY, CREAM, GOLD, LEAF, NIGHT, ORANGE, ORCHID, VIOLET, solid
from kit.color import INK
from kit.paint import fade, halo
from kit.scatter import Scatter
from kit.shapes import box, star
from kit.svg import ellipse, group, line, mirrored, pair, path, place, rect
from lucky_rat import cast, rat


def card() -> str:
    """320 by 300: players from all three games round the cup."""
    scatter = Scatter(3)
    rays = (
        place(path("M0 0L-36 260H36Z", GOLD.light, opacity=0.16), x=160, y=92, turn=turn)
        for turn in range(0, 360, 30)
    )
    colors = [tones.base for tones in (AQUA, ORANGE, LEAF, ORCHID, GOLD, CREAM)]
    confetti = (
        place(
            rect(-3.4, -1.8, 6.8, 3.6, scatter.pick(colors), rx=1),
            x=scatter.between(0, 320),
            y=scatter.between(0, 150),
            turn=scatter.between(0, 180),
        )
        for _ in range(46)
    )
    striding = 6
    return group(
        fade(box(0, 0, 320, 300), VIOLET.shade, VIOLET.base, CHERRY.base, CHERRY.base),
        *rays,
        halo(160, 92, 130, 120, GOLD.light, 0.8, falloff=((0, 1), (0.5, 0.35), (1, 0))),
        *confetti,
        fade("M0 186Q160 166 320 186V300H0Z", VIOLET.shade, NIGHT),
        place(SHARK.draw(POSES[4]), x=2, y=54, size=0.86),
        mirrored(place(ORANGUTAN.draw(POSES[4]), x=2, y=54, size=0.86), about=160),
        ellipse(160, 196, 56, 9, NIGHT, opacity=0.5),
        place(prizes.cup(), x=76, y=14, size=0.84),
        *(ellipse(x, 241, 22, 5, NIGHT, opacity=0.6) for x in (46, 274)),
        place(heroes.ninja_cells()[striding], x=1, y=158, size=1.6),
        place(witch.cells()[striding + 2], x=229, y=158, size=1.6),
        place(rat.cheer(rat.LUCKY), x=48, y=177, size=1.2),
        mirrored(place(rat.cheer(cast.RATS[1]), x=48, y=177, size=1.2), about=160),
    )


def logo() -> str:
    """520 by 180: the word between two stars."""
    spots = (("c", -82, -4), ("u", -26, 2), ("p", 36, -3))

    def plate(color: str, margin: float) -> str:
        strokes = (
            place(line(LETTERS[letter][1], color, WEIGHT + 2 * margin), x=x, turn=turn)
            for letter, x, turn in spots
        )
        return group(*strokes, rect(-70, -24 - margin, 140, 40 + 2 * margin, color))

    word = "".join(place(face(letter, GOLD), x=x, turn=turn) for letter, x, turn in spots)
    ribbon = pair(
        solid("M80 -14H158L146 6L158 26H80Z", CHERRY, depth=4), solid(star(123, 6.5, 12, 6), GOLD, edge=1.4)
    )
    return place(ribbon, plate(INK, 12), plate(CREAM.base, 9.5), plate(INK, 6), word, x=260, y=80, size=1.55)
