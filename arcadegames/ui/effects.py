"""Decoration: particles, rising words and shake. It never touches the rules' random streams."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from arcadegames.drawing.palette import CREAM, GOLD, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import Picture
from arcadegames.ui.theme import PARTICLES, ParticleKind

PARTICLES_AT_ONCE = 160
SHAKE_SECONDS = 0.3
BURST_DRAG, BURST_HEAD_START = 6, 0.03
"""A burst is already open on its first frame, flies apart fast and then hangs."""


@dataclass(slots=True, kw_only=True)
class Particle:
    """A picture or a word in flight. Where it is follows from its age, so it needs no updating."""

    shown: Picture | str
    at: Point
    life: float
    tint: str = WHITE
    velocity: tuple[float, float] = (0, 0)
    drag: float = 0
    """Slows `velocity`, which in the end carries it `velocity / drag`."""
    gravity: float = 0
    spin: float = 0
    angle: float = 0
    scale: float = 1
    end_scale: float = 1
    fades: bool = True
    born: float = 0

    def draw(self, canvas: Canvas, now: float) -> None:
        age = now - self.born
        share = age / self.life
        coasted = (1 - math.exp(-self.drag * age)) / self.drag if self.drag else age
        x = self.at.x + self.velocity[0] * coasted
        y = self.at.y + self.velocity[1] * coasted + self.gravity * age**2 / 2
        scale = self.scale + (self.end_scale - self.scale) * ease_out(share)
        alpha = min(1, 3 * (1 - share)) if self.fades else 1
        if isinstance(self.shown, str):
            canvas.text(self.shown, x, y, 30, self.tint, scale=scale, alpha=alpha)
        else:
            canvas.draw(
                self.shown, x, y, scale=scale, angle=self.angle + self.spin * age, tint=self.tint, alpha=alpha
            )


class Effects:
    def __init__(self) -> None:
        self.time = 0.0
        self._particles: list[Particle] = []
        self._random = random.Random(0)  # Seeded, so that an export looks the same each time.
        self._shaken_at, self._shake = -SHAKE_SECONDS, 0.0

    def advance(self, seconds: float) -> None:
        self.time += seconds
        self._particles = [each for each in self._particles if each.born + each.life > self.time]

    def draw(self, canvas: Canvas) -> None:
        for particle in self._particles:
            if particle.born <= self.time:
                particle.draw(canvas, self.time)

    def add(self, particle: Particle, delay: float = 0) -> None:
        particle.born = self.time + delay
        self._particles.append(particle)
        del self._particles[:-PARTICLES_AT_ONCE]

    def burst(
        self,
        kind: ParticleKind,
        at: Point,
        colors: Sequence[str],
        count: int,
        *,
        reach: float = 70,
        gravity: float = 0,
        scale: float = 0.6,
        life: float = 0.55,
    ) -> None:
        """Particles that fly out on all sides, for up to `reach` pixels."""
        between = self._random.uniform
        for number in range(count):
            angle, pace = math.tau * (number + between(0, 1)) / count, reach * BURST_DRAG * between(0.4, 1)
            self.add(
                Particle(
                    shown=PARTICLES[kind],
                    at=at,
                    life=life * between(0.7, 1.2),
                    tint=colors[number % len(colors)],
                    velocity=(pace * math.cos(angle), pace * math.sin(angle) - gravity * 0.3),
                    drag=BURST_DRAG,
                    gravity=gravity,
                    spin=between(-300, 300),
                    scale=scale * between(0.7, 1.3),
                    end_scale=scale * 0.5,
                ),
                delay=-BURST_HEAD_START,
            )

    def ring(self, at: Point, color: str, start: float = 0.5, end: float = 2.6) -> None:
        self.add(
            Particle(
                shown=PARTICLES[ParticleKind.RING], at=at, life=0.4, tint=color, scale=start, end_scale=end
            )
        )

    def word(self, text: str, at: Point, color: str, scale: float = 1) -> None:
        self.add(
            Particle(
                shown=text,
                at=at,
                life=0.9,
                tint=color,
                velocity=(0, -190),
                drag=4,
                scale=0.8 * scale,
                end_scale=scale,
            )
        )

    def confetti(self, over: Box) -> None:
        between, colors = self._random.uniform, (GOLD, CREAM, "#ff6fae", "#7be36a", *SEAT_COLORS[:2])
        for number in range(110):
            scale = between(0.5, 0.9)
            particle = Particle(
                shown=PARTICLES[ParticleKind.CONFETTI],
                at=Point(between(0, over.width), -20),
                life=3,
                tint=colors[number % len(colors)],
                velocity=(between(-60, 60), between(120, 300)),
                gravity=50,
                spin=between(-400, 400),
                scale=scale,
                end_scale=scale,
            )
            self.add(particle, delay=between(0, 1.4))

    def shake(self, pixels: float) -> None:
        self._shaken_at, self._shake = self.time, pixels

    @property
    def shift(self) -> Point:
        age = self.time - self._shaken_at
        size = self._shake * max(0, 1 - age / SHAKE_SECONDS)
        return Point(size * math.sin(age * 90), size * math.cos(age * 70))


def ease_out(share: float) -> float:
    """From 0 to 1, fast at first."""
    return 1 - (1 - share) ** 2


def jiggle(age: float) -> float:
    """A spring's motion after a knock: from 1, dying away in half a second."""
    return math.cos(age * 24) * math.exp(-age * 8) if 0 <= age < 0.7 else 0
