"""Times of day, and what each does to the colours of the scenery."""

from dataclasses import dataclass

from fruit_jam.palette import WHITE
from kit.color import mix, multiply


@dataclass(frozen=True)
class Light:
    sky: tuple[str, ...]
    sea: tuple[str, ...]
    sand: tuple[str, str]
    cloud: tuple[str, str]
    haze: str
    shine: str = WHITE
    tint: str = WHITE

    def tone(self, color: str, distance: float = 0) -> str:
        """A daylight colour as seen now, from 0 (near) to 1 (lost in the haze)."""
        return mix(multiply(color, self.tint), self.haze, distance)


DAY = Light(
    sky=("#2f9be6", "#5cbdf2", "#9fdef7", "#e6f8f2"),
    sea=("#2a8fd0", "#1fb0d6", "#3fd3d6", "#a5f0dc"),
    sand=("#fdeabb", "#f6d08e"),
    cloud=("#ffffff", "#c3e2f7"),
    haze="#a9dcf0",
)
MORNING = Light(
    sky=("#6f9fe8", "#a5c4f2", "#f6d9e0", "#ffeec4"),
    sea=("#5b9bd8", "#47b4d8", "#66d2d6", "#c4f0de"),
    sand=("#ffecca", "#f7d3a0"),
    cloud=("#fffaf0", "#e3cdea"),
    haze="#cfd2ee",
    shine="#fffaf0",
)
MIST = Light(
    sky=("#35b4dc", "#7fd8e4", "#c6f1e4", "#f6fad8"),
    sea=("#2aa8a4", "#27bfb0", "#56dabf", "#baf4d8"),
    sand=("#fcf0c8", "#f0d89c"),
    cloud=("#fdfff2", "#bfe9e0"),
    haze="#a4e2e4",
)
SUNSET = Light(
    sky=("#46358c", "#9a4b9f", "#f2738a", "#ffab6b", "#ffe08a"),
    sea=("#c9639a", "#8a58a8", "#7a6cb8", "#e5a5ae"),
    sand=("#f9c598", "#dd9a7c"),
    cloud=("#ffbc9c", "#c262a0"),
    haze="#d9749a",
    shine="#ffe9a8",
    tint="#c486c0",
)
NIGHT = Light(
    sky=("#0f1340", "#171f5a", "#233676", "#4060a4"),
    sea=("#1b2f6c", "#1a4484", "#1c6698", "#3ba3b4"),
    sand=("#8288b8", "#62649c"),
    cloud=("#5c72b4", "#2e3e82"),
    haze="#2d4488",
    shine="#d8f0ff",
    tint="#6274d0",
)
BREEZE = Light(
    sky=("#1f7fdc", "#49aef0", "#8fd8f4", "#f2fbe8"),
    sea=("#1f6fc0", "#1a9ad0", "#2cc6d0", "#9cecdc"),
    sand=("#fff0cc", "#f4d49c"),
    cloud=("#ffffff", "#b4d8f4"),
    haze="#9cd2ee",
)
AMBER = Light(
    sky=("#4f9fc4", "#9cc8c0", "#f8dc9c", "#ffc070"),
    sea=("#d8a870", "#3c9cac", "#44bcb4", "#d8ecc0"),
    sand=("#ffe0a4", "#eeb878"),
    cloud=("#fff2d0", "#f0b890"),
    haze="#f0c490",
    shine="#fff4c4",
    tint="#ffe4c0",
)
SQUALL = Light(
    sky=("#2c3858", "#465a7c", "#7490a0", "#d4e0b8"),
    sea=("#24506c", "#247080", "#38a09c", "#a4dcc8"),
    sand=("#d8ceb4", "#b4a48c"),
    cloud=("#8498b4", "#4a5c80"),
    haze="#6c8898",
    shine="#f4f8d0",
    tint="#a8b8cc",
)
