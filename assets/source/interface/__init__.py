"""What all three games share on screen: panels, buttons, icons, prizes, particles, the logo and the menu."""

from collections.abc import Iterator

from interface import controls, cup, fairground, icons, logo, particles, prizes, widgets
from kit.png import Picture, sheet

SPRITES = "sprites/ui"


def assets() -> Iterator[Picture]:
    yield Picture(f"{SPRITES}/panel.png", 96, 96, widgets.panel())
    yield sheet(f"{SPRITES}/buttons.png", 48, 48, widgets.buttons())
    yield Picture(f"{SPRITES}/frame.png", 48, 48, widgets.frame())
    yield Picture(f"{SPRITES}/bar.png", 80, 12, widgets.bar())
    yield sheet(f"{SPRITES}/icons.png", 40, 40, icons.cells())
    yield sheet(f"{SPRITES}/pad-buttons.png", 40, 40, controls.buttons())
    yield sheet(f"{SPRITES}/devices.png", 72, 48, controls.devices())
    yield sheet(f"{SPRITES}/medals.png", 64, 64, prizes.medals())
    yield sheet(f"{SPRITES}/badges.png", 72, 72, prizes.badges())
    yield sheet(f"{SPRITES}/podium.png", 160, 160, [prizes.podium_step(rank) for rank in range(4)])
    yield Picture(f"{SPRITES}/cup.png", 200, 220, prizes.cup())
    yield Picture(f"{SPRITES}/cup-card.png", 320, 300, cup.card())
    yield Picture(f"{SPRITES}/cup-logo.png", 520, 180, cup.logo())
    for name, body in particles.drawings().items():
        yield Picture(f"{SPRITES}/particles/{name}.png", 32, 32, body)
    yield Picture(f"{SPRITES}/logo.png", 720, 130, logo.wordmark())
    yield Picture(f"{SPRITES}/icon.png", 64, 64, logo.badge())
    yield Picture("bundle-icon.png", 64, 64, logo.badge(), scale=8)
    yield Picture("backdrops/ui/menu.png", 1200, 800, fairground.scene(), scale=1)
