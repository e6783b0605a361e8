"""What all three games share on screen: panels, buttons, icons, particles, the logo and the menu."""

from collections.abc import Iterator

from interface import fairground, icons, logo, particles, widgets
from kit.png import Picture, sheet

SPRITES = "sprites/ui"


def assets() -> Iterator[Picture]:
    yield Picture(f"{SPRITES}/panel.png", 96, 96, widgets.panel())
    yield sheet(f"{SPRITES}/buttons.png", 48, 48, widgets.buttons())
    yield Picture(f"{SPRITES}/frame.png", 48, 48, widgets.frame())
    yield Picture(f"{SPRITES}/bar.png", 80, 12, widgets.bar())
    yield sheet(f"{SPRITES}/icons.png", 40, 40, icons.cells())
    yield sheet(f"{SPRITES}/motes.png", 32, 32, particles.cells())
    yield Picture(f"{SPRITES}/logo.png", 720, 130, logo.wordmark())
    yield Picture(f"{SPRITES}/icon.png", 64, 64, logo.badge())
    yield Picture("backdrops/ui/menu.png", 1200, 800, fairground.scene(), scale=1)
