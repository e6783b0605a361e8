"""Where a game's pictures, sounds and levels are."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from arcadegames.files import ASSETS, BUNDLED_MAPS


@dataclass(frozen=True)
class Assets:
    """Every game has the sprites `card`, `logo` and `portraits`, a backdrop and a tune."""

    sprites: Path
    tiles: Path
    sounds: Path
    backdrop: Path
    """Shown wherever a map draws nothing."""
    tune: Path
    levels: Path

    @classmethod
    def bundled(cls, name: str) -> Self:
        """In `assets/` and `maps/`, from which designers' workspaces are copied."""
        return cls(
            sprites=ASSETS / "sprites" / name,
            tiles=ASSETS / "tiles" / name,
            sounds=ASSETS / "sounds" / name,
            backdrop=ASSETS / "backdrops" / name / "default.png",
            tune=ASSETS / "sounds" / f"{name}.wav",
            levels=BUNDLED_MAPS / name,
        )

    def sprite(self, name: str) -> Path:
        return self.sprites / f"{name}.png"

    def tile(self, name: str) -> Path:
        return self.tiles / f"{name}.png"

    def sound(self, name: str) -> Path:
        return self.sounds / f"{name}.wav"


@dataclass(frozen=True, eq=False)
class Replacement:
    """A map's own file for a sprite or sound. Each load makes a new one, so no cache goes stale."""

    file: Path


INTERFACE = Assets.bundled("ui")
"""The sprites and sounds of the menus."""
