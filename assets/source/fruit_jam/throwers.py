"""The throwers' sheet and their portraits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from fruit_jam import axolotl, orangutan, shark, turtle
from fruit_jam.palette import GREEN, ORANGE, ROSE, TEAL, lit, shadow
from fruit_jam.poses import POSES, READY, Pose, flourish
from kit.color import INK
from kit.paint import inside
from kit.png import Picture, sheet
from kit.shapes import oval
from kit.svg import circle, group, line, place


@dataclass(frozen=True)
class Thrower:
    figure: Callable[[Pose], str]
    leg: Callable[[], str]
    accent: str

    def draw(self, pose: Pose) -> str:
        legs = place(self.leg(), x=70, y=137, turn=-pose.jump * 2) + place(
            self.leg(), x=45, y=137 - pose.kick / 12, turn=pose.kick
        )
        body = group(self.figure(pose), transform=f"translate(0 {pose.sag}) rotate({pose.lean} 58 134)")
        return shadow(62, 155, 44 - pose.jump, 5) + place(legs, body, flourish(pose.mood), y=-pose.jump)

    def portrait(self) -> str:
        disc = oval(36, 36, 34, 34)
        head = place(self.figure(READY), x=-14, y=-4, size=0.76)
        return circle(36, 36, 34, lit(self.accent, 0.62)) + inside(disc, head) + line(disc, INK, 2.5)


SHARK = Thrower(shark.figure, shark.leg, TEAL)
ORANGUTAN = Thrower(orangutan.figure, orangutan.leg, ORANGE)
CAST = (
    SHARK,
    ORANGUTAN,
    Thrower(turtle.figure, turtle.leg, GREEN),
    Thrower(axolotl.figure, axolotl.leg, ROSE),
)


def sprites(folder: str) -> Iterator[Picture]:
    yield sheet(f"{folder}/throwers.png", 160, 160, [who.draw(pose) for who in CAST for pose in POSES], 6)
    yield sheet(f"{folder}/portraits.png", 72, 72, [who.portrait() for who in CAST])
