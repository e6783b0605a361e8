"""A sky for each hour and weather."""

from collections.abc import Iterator
from dataclasses import dataclass

from kit.color import mix
from kit.paint import fade, inside
from kit.scatter import Scatter
from kit.shapes import box, oval
from kit.svg import circle, ellipse, group, path, place
from lucky_rat.palette import CREAM, LAMP, glow

WIDTH, HEIGHT = 1200, 680


@dataclass(frozen=True)
class Sky:
    name: str
    colors: tuple[str, ...]
    """From the zenith down to the street."""
    cloud_light: str
    cloud_shade: str
    clouds: int = 4
    sun: tuple[int, int, int] | None = None
    """The x, y and radius of the sun, or of the moon if there are stars."""
    stars: int = 0


SKIES = (
    Sky(
        "dawn",
        ("#6f7cc4", "#b99bd0", "#ffbfb0", "#ffe2a8", "#ffe2a8"),
        "#ffd9c4",
        "#d3a0c6",
        4,
        (250, 335, 56),
    ),
    Sky(
        "morning",
        ("#62b0e6", "#9bd3ee", "#dcefe6", "#fff0c8", "#fff0c8"),
        "#fff8ea",
        "#c2dcf0",
        4,
        (170, 190, 38),
    ),
    Sky("noon", ("#3f9be0", "#6dbdee", "#a8dcf4", "#def3f4", "#def3f4"), "#f1f9ff", "#aad2f2", 5),
    Sky("afternoon", ("#4aaecb", "#86d0d6", "#d2ebcf", "#ffeab5", "#ffeab5"), "#fff6dc", "#b0dcd8", 4),
    Sky("rain", ("#56668a", "#7688a6", "#9cb0c0", "#bccbcd", "#bccbcd"), "#8a9ab5", "#5f6e92", 10),
    Sky(
        "golden",
        ("#74a9cf", "#c9c6bb", "#ffd592", "#ffb870", "#ffb870"),
        "#ffeabf",
        "#e5b79f",
        4,
        (300, 270, 46),
    ),
    Sky(
        "sunset",
        ("#6b4f9e", "#cf6c9a", "#ff9a72", "#ffd07a", "#ffd07a"),
        "#ffb48f",
        "#c5679a",
        5,
        (600, 350, 92),
    ),
    Sky(
        "dusk",
        ("#33397f", "#5f55a5", "#b673ae", "#ffa590", "#ffc796"),
        "#c98abb",
        "#6d5aa6",
        3,
        (800, 150, 30),
        30,
    ),
    Sky(
        "night",
        ("#232658", "#3b3a83", "#6a4b9f", "#b9609f", "#b9609f"),
        "#6b5aa8",
        "#433f88",
        3,
        None,
        60,
    ),
    Sky("snow", ("#36447c", "#51639c", "#7c88b9", "#b4a9cb", "#b4a9cb"), "#7c8aba", "#56679f", 9),
    Sky(
        "midnight",
        ("#1a2152", "#263c7a", "#35619b", "#5c93b4", "#5c93b4"),
        "#5578b0",
        "#2f4888",
        4,
        (600, 290, 150),
        90,
    ),
)


def cloud(scatter: Scatter, width: float, top: str, shade: str) -> str:
    """A heap of puffs on a flat base, centred on the origin."""
    puffs = []
    for index in range(9):
        share = (index - 4) / 4
        radius = width * (0.045 + 0.105 * (1 - abs(share)) * scatter.between(0.65, 1.2))
        puffs.append((share * width * 0.42, -radius * scatter.between(0.2, 0.9), radius))
    heap = "".join(oval(x, y, radius * 1.3, radius) for x, y, radius in puffs)
    tops = [ellipse(x - size * 0.22, y - size * 0.36, size * 1.2, size * 0.86, top) for x, y, size in puffs]
    rolls = [
        ellipse(share * width, 2, width * 0.13, width * scatter.between(0.05, 0.085), mix(top, shade, 0.5))
        for share in (-0.24, -0.05, 0.13, 0.3)
    ]
    belly = fade(box(-width, -width * 0.09, width * 2, width * 0.09), shade + "00", shade + "bb")
    body = inside(
        box(-width, -width, width * 2, width), path(heap, shade), inside(heap, *tops, *rolls, belly)
    )
    wisps = f"M{-width * 0.6} 1Q0 -12 {width * 0.62} 1Q0 7 {-width * 0.6} 1Z"
    return path(wisps, mix(top, shade, 0.7)) + body + place(path(wisps, shade), x=width * 0.3, y=15, size=0.6)


def _sun(sky: Sky) -> str:
    if not sky.sun:
        return ""
    x, y, radius = sky.sun
    color = mix(CREAM, "#c4cdf0", 0.45) if sky.stars else mix(LAMP, "#fffbe6", 0.65)
    rings = [circle(x, y, radius + gap, color, opacity=0.09) for gap in (14, 36, 68)]
    craters = (
        (-0.4, -0.35, 0.2),
        (0.35, 0.2, 0.27),
        (-0.25, 0.5, 0.13),
        (0.3, -0.55, 0.1),
        (-0.7, 0.15, 0.08),
    )
    marks = [circle(x + dx * radius, y + dy * radius, size * radius, "#a9b6cf") for dx, dy, size in craters]
    face = circle(x, y, radius, color) + (group(*marks, opacity=0.35) if sky.stars else "")
    return glow(x, y, radius + 170, radius + 150, color, 0.4) + group(*rings, face)


def _stars(sky: Sky, scatter: Scatter) -> Iterator[str]:
    """Small, dim and pointed, so that none is taken for a dropping."""
    for _ in range(sky.stars):
        star = path("M0 -4Q0 0 4 0Q0 0 0 4Q0 0 -4 0Q0 0 0 -4Z", LAMP, opacity=scatter.between(0.3, 0.7))
        yield place(
            star, x=scatter.between(0, WIDTH), y=scatter.between(0, 330), size=scatter.between(0.5, 1.2)
        )


def draw(sky: Sky) -> str:
    scatter = Scatter(sum(sky.name.encode()))
    haze = sky.colors[3]
    bank = [
        place(cloud(scatter, 520, mix(sky.cloud_light, haze, 0.4), mix(sky.cloud_shade, haze, 0.5)), x=x, y=y)
        for x, y in ((40, 440), (1130, 420), (420, 520), (820, 490))
    ]
    clouds = [
        place(
            cloud(scatter, scatter.between(150, 230 + sky.clouds * 16), sky.cloud_light, sky.cloud_shade),
            x=(index + scatter.between(0.2, 0.8)) * WIDTH / sky.clouds,
            y=(130, 260, 170, 300)[index % 4] + scatter.between(-35, 20),
        )
        for index in range(sky.clouds)
    ]
    air = fade(box(0, 0, WIDTH, HEIGHT), *sky.colors)
    return group(
        air, *_stars(sky, scatter), group(*bank, opacity=0.8), _sun(sky), group(*clouds, opacity=0.85)
    )
