"""How Candy Rush looks and sounds."""

from types import MappingProxyType

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Event
from arcadegames.games.candy_rush.events import (
    Ate,
    Dashed,
    Poisoned,
    Released,
    SentHome,
    Shoved,
    Spilled,
    Tied,
)
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.pieces.cart import Cart
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.candy_rush.pieces.conveyor import Conveyor
from arcadegames.games.candy_rush.pieces.tunnel import Tunnel
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.view import sounds
from arcadegames.games.candy_rush.view.candy import SwarmView
from arcadegames.games.candy_rush.view.cart import CartView
from arcadegames.games.candy_rush.view.cave import CaveView
from arcadegames.games.candy_rush.view.colors import CANDY_COLORS, DUST_COLORS, POISON_COLORS
from arcadegames.games.candy_rush.view.conveyor import ConveyorView
from arcadegames.games.candy_rush.view.hero import HeroView, portrait
from arcadegames.games.candy_rush.view.scoreboard import FEW_LEFT, Scoreboard
from arcadegames.games.candy_rush.view.tunnel import TunnelView
from arcadegames.games.candy_rush.world.sizes import CANDY_SIZE
from arcadegames.games.candy_rush.world.swarm import GOLDEN
from arcadegames.games.candy_rush.world.traits import Patrols
from arcadegames.text import printable
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import Particle
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind
from arcadegames.ui.view import GameView

POW = Sheet(ASSETS.sprite("pow"))


class MineStage(Stage[CandyRound]):
    piece_views = MappingProxyType(
        {Conveyor: ConveyorView, Tunnel: TunnelView, Cave: CaveView, Cart: CartView}
    )

    def set_up(self) -> None:
        cast = self.round.level.heroes
        self._heroes = [
            HeroView(cast[self.look(seat).character], self, seat) for seat in range(self.round.seats)
        ]
        self._swarm = SwarmView(self)
        self._scoreboard = Scoreboard(self)

    def react(self, event: Event) -> None:
        for hero in self._heroes:
            hero.react(event)
        effects = self.effects
        match event:
            case Ate(seat, at, color):
                # The last few rise in pitch, so that the end is heard coming.
                self.sound(sounds.EAT, pitch=1.12 ** max(0, FEW_LEFT + 1 - self.round.edible_left))
                self._scoreboard.swell(seat)
                sparkles = 30 if color == GOLDEN else 8
                effects.burst(ParticleKind.SPARKLE, at, (CANDY_COLORS[color], CREAM), sparkles, scale=0.75)
                effects.word("+1", Point(at.x, at.y - 34), self.look(seat).color, 1.2)
            case SentHome():
                self._sent_home(event)
            case Spilled(seat, at, count):
                self._scoreboard.swell(seat)
                effects.word(f"-{count}", Point(at.x, at.y + 34), self.look(seat).color, 1.4)
            case Dashed(_, at):
                self.sound(sounds.DASH)
                effects.burst(ParticleKind.PUFF, Point(at.x, at.y + 16), DUST_COLORS, 3, reach=26, life=0.3)
            case Shoved(_, at, by):
                self.sound(sounds.SHOVE)
                effects.shake(6)
                between = at.toward(self.round.heroes[by].at, 0.5)
                effects.add(Particle(shown=POW[0], at=between, life=0.22, scale=0.7, end_scale=1.3, spin=120))
                effects.burst(ParticleKind.SPARKLE, between, (GOLD, self.look(by).color), 6, reach=80)
            case Released(at):
                self.sound(sounds.RELEASE)
                effects.burst(ParticleKind.SPARKLE, at, (CREAM, "#ff9ad5"), 2, reach=36, scale=0.45)
            case Tied():
                self.sound(sounds.GOLDEN)

    def draw_actors(self, canvas: Canvas) -> None:
        for view in self._heroes:
            view.draw_pad(canvas)
        for view in self._heroes:
            view.draw_base(canvas)
        for view in sorted(self._heroes, key=lambda view: view.hero.at.y):
            view.draw(canvas)
        self._swarm.draw(canvas)
        for view in self._heroes:
            view.draw_mark(canvas)

    def draw_scores(self, canvas: Canvas) -> None:
        if self.round.tick:  # The countdown shows the edible candy there.
            self.draw_clock(canvas)
        self._scoreboard.draw(canvas)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        round_, world = self.round, self.round.world
        for wall in world.walls:
            canvas.outline(wall.corners, SOLID_COLOR)
        for box in (world.field, *(patch.box for patch in world.hero_floor.patches)):
            canvas.outline(box.corners, PATH_COLOR)
        for hazard in world.hazards:
            if isinstance(hazard, Patrols):
                canvas.outline(hazard.circuit.points, PATH_COLOR, closed=False)
        for body in round_.bodies():
            canvas.outline(body.corners, BODY_COLOR)
        for candy in round_.candies:
            canvas.ring(candy.x, candy.y, CANDY_SIZE / 2, BODY_COLOR)
            canvas.line((candy.x, candy.y), (candy.x + 30 * candy.dx, candy.y + 30 * candy.dy), PATH_COLOR)

    def _sent_home(self, event: SentHome) -> None:
        effects, at = self.effects, event.at
        if isinstance(event, Poisoned):
            self.sound(sounds.POISON)
            effects.burst(ParticleKind.PUFF, at, POISON_COLORS, 7, reach=55, scale=1.1, life=0.7)
            skull = PARTICLES[ParticleKind.SKULL]
            effects.add(Particle(shown=skull, at=at, life=1, velocity=(0, -45), end_scale=1.4))
        else:
            self.sound(sounds.CRASH)
            effects.add(Particle(shown=POW[0], at=at, life=0.3, tint="#ff9a6a", scale=0.9, end_scale=1.6))
            effects.burst(ParticleKind.PUFF, at, DUST_COLORS, 6, reach=60, scale=1.1)
        effects.shake(4 if event.by is None else 10)
        effects.add(self._heroes[event.seat].flight_home(at))
        effects.ring(self.round.heroes[event.seat].spawn, self.look(event.seat).color, start=3.6, end=1)
        if event.by is not None:
            self.sound(sounds.GOTCHA)
            level = self.round.level
            above = level.box.grown(-min(100, level.width / 2, level.height / 2)).nearest(at.x, at.y - 50)
            effects.word("Gotcha!", above, self.look(event.by).color, 1.7)
            effects.burst(
                ParticleKind.CONFETTI,
                self.round.heroes[event.by].at,
                (self.look(event.by).color, GOLD),
                10,
                gravity=400,
            )


def _instructions(mine: Mine, _seats: int) -> list[str]:
    others = "carts" if all(cart.rails for cart in mine.carts) else "enemies"
    harm = f"Poison and {others} send" if mine.carts else "It sends"
    spill = ", and your candy spills" if mine.spill else ""
    lines = ["Race for the candy on the EAT sign.", f"All other candy is poison. {harm} you home{spill}."]
    return [*lines, "Dash to shove a rival into poison."] if mine.dash else lines


def _moves(mine: Mine, _seats: int) -> dict[str, Input]:
    walk = {"Walk": Input.UP | Input.LEFT | Input.DOWN | Input.RIGHT}
    return walk | {"Dash": Input.THROW} if mine.dash else walk


VIEW = GameView[Mine, CandyRound](
    stage=MineStage,
    tagline="Heroes stop to rest on their quest, and strike candy.",
    instructions=_instructions,
    moves=_moves,
    portrait=lambda mine, character, _glad: portrait(mine, character),
    cast=lambda mine: [printable(hero.called) for hero in mine.heroes],
)
