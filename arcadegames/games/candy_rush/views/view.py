"""How Candy Rush looks and sounds."""

from arcadegames.drawing.palette import CREAM, GOLD, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.paths import Circuit
from arcadegames.engine.round import Event
from arcadegames.games.candy_rush.candies import GOLDEN
from arcadegames.games.candy_rush.events import (
    Ate,
    Dashed,
    Opened,
    Poisoned,
    Released,
    SentHome,
    Shoved,
    Tied,
    Tunnelled,
)
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces import ASSETS, CANDY_SIZE, CART_SIZE, CAST, HERO_SIZE
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.views import sounds
from arcadegames.games.candy_rush.views.candies import CANDIES, GOLDEN_CANDY, TINTS, CandyView, golden_frame
from arcadegames.games.candy_rush.views.heroes import BASES, STREAK, HeroView, portrait
from arcadegames.games.candy_rush.views.machines import CARTS, MachineView
from arcadegames.games.candy_rush.views.scoreboard import FEW_LEFT, Scoreboard
from arcadegames.text import printable
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import Particle
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind
from arcadegames.ui.view import GameView

PADS = Sheet(ASSETS.sprite("pads"), len(CAST))
POW = Sheet(ASSETS.sprite("pow"))
POISON_COLORS = ("#a6e22e", "#6d3a9c", "#d7f59a")
DUST_COLORS = ("#e9dcc8", "#b9a48c")
WOOD_COLORS = ("#b8763f", "#74452f")


class MineStage(Stage[CandyRound]):
    sheets = (CANDIES, GOLDEN_CANDY, PADS, BASES, STREAK, POW, CARTS)

    def set_up(self) -> None:
        self._heroes = [HeroView(self, seat) for seat in range(self.round.seats)]
        self._candies, self._machines = CandyView(self), MachineView(self)
        self._scoreboard = Scoreboard(self)

    def react(self, event: Event) -> None:
        effects = self.effects
        match event:
            case Ate(seat, at, color):
                # The last few rise in pitch, so that the end is heard coming.
                self.sound(sounds.EAT, pitch=1.12 ** max(0, FEW_LEFT + 1 - self.round.edible_left))
                self._scoreboard.award(seat)
                sparkles = 30 if color == GOLDEN else 8
                effects.burst(ParticleKind.SPARKLE, at, (TINTS[color], CREAM), sparkles, scale=0.75)
                effects.word("+1", Point(at.x, at.y - 34), SEAT_COLORS[seat], 1.2)
            case SentHome():
                self._sent_home(event)
            case Dashed(_, at):
                self.sound(sounds.DASH)
                effects.burst(ParticleKind.PUFF, Point(at.x, at.y + 16), DUST_COLORS, 3, reach=26, life=0.3)
            case Shoved(_, at, by):
                self.sound(sounds.SHOVE)
                effects.shake(6)
                between = at.toward(self.round.heroes[by].at, 0.5)
                effects.add(Particle(shown=POW[0], at=between, life=0.22, scale=0.7, end_scale=1.3, spin=120))
                effects.burst(ParticleKind.SPARKLE, between, (GOLD, SEAT_COLORS[by]), 6, reach=80)
            case Tunnelled(seat, at, to):
                self.sound(sounds.TUNNEL)
                self._heroes[seat].went_under = at
                effects.burst(ParticleKind.PUFF, at, DUST_COLORS, 4, reach=36, life=0.4)
                effects.ring(to, SEAT_COLORS[seat], start=3.6, end=1)
            case Released(at):
                self.sound(sounds.CAVE)
                effects.burst(ParticleKind.SPARKLE, at, (CREAM, "#ff9ad5"), 2, reach=36, scale=0.45)
            case Opened(at):
                self.sound(sounds.UNBOARD)
                effects.burst(ParticleKind.SHARD, at, WOOD_COLORS, 10, reach=90, gravity=500, scale=0.9)
            case Tied():
                self.sound(sounds.GOLDEN)

    def draw_actors(self, canvas: Canvas) -> None:
        round_ = self.round
        self._machines.draw_floor(canvas)
        for hero in round_.heroes:
            canvas.draw(PADS[hero.seat], *hero.spawn, scale=0.85)
        for view in self._heroes:
            view.draw_base(canvas)
        self._machines.draw_carts(canvas)
        for view in sorted(self._heroes, key=lambda view: view.hero.at.y):
            view.draw(canvas)
        self._candies.draw(canvas)
        if (golden := round_.golden) and round_.tick < golden.born:
            canvas.draw(golden_frame(self.time), golden.x, golden.y, scale=1.3, alpha=0.55)
            for share in (self.time * 2 % 1, (self.time * 2 + 0.5) % 1):
                canvas.draw(
                    PARTICLES[ParticleKind.RING],
                    golden.x,
                    golden.y,
                    scale=6 - 5 * share,
                    tint=GOLD,
                    alpha=share,
                )
        for view in self._heroes:
            view.draw_mark(canvas)

    def draw_scores(self, canvas: Canvas) -> None:
        if self.round.tick:  # The countdown shows the edible candy there.
            self.draw_clock(canvas)
        self._scoreboard.draw(canvas)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        round_, level = self.round, self.round.level
        for wall in level.walls:
            canvas.outline(wall.points, SOLID_COLOR)
        for box in (level.field, *(patch.box for patch in level.hero_floor.patches)):
            canvas.outline(box.corners, PATH_COLOR)
        for path in {cart.path for cart in level.carts if cart.path}:
            canvas.outline(Circuit(path).points, PATH_COLOR, closed=False)
        for cart in level.carts:
            canvas.outline(Box.centred(*cart.place(round_.tick), CART_SIZE, CART_SIZE).corners, BODY_COLOR)
        for hero in round_.heroes:
            canvas.outline(Box.centred(*hero.at, HERO_SIZE, HERO_SIZE).corners, BODY_COLOR)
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
        effects.ring(self.round.heroes[event.seat].spawn, SEAT_COLORS[event.seat], start=3.6, end=1)
        if event.by is not None:
            self.sound(sounds.GOTCHA)
            level = self.round.level
            above = level.box.grown(-min(100, level.width / 2, level.height / 2)).nearest(at.x, at.y - 50)
            effects.word("Gotcha!", above, SEAT_COLORS[event.by], 1.7)
            effects.burst(
                ParticleKind.CONFETTI,
                self.round.heroes[event.by].at,
                (SEAT_COLORS[event.by], GOLD),
                10,
                gravity=400,
            )


def _instructions(mine: Mine) -> list[str]:
    harm = "Poison and carts send" if mine.carts else "It sends"
    return [
        "Eat the candy on the EAT sign. When it is all gone, the higher score wins.",
        f"All the rest is poison. {harm} you back to your pad.",
        *["Dash to get there first, or to shove a rival into poison."] * mine.dash,
    ]


def _keys(people: int) -> list[tuple[str, list[str]]]:
    def walk(player: int) -> list[str]:
        return [f"p{player}_{way}" for way in ("up", "left", "down", "right")]

    if people == 1:
        return [("Walk", walk(1)), ("or", walk(2)), ("Dash", ["both_throw"]), ("Pause", ["pause"])]
    rows = [(f"{player}: walk, dash", [*walk(player), f"p{player}_throw"]) for player in range(1, people + 1)]
    return [*rows, ("Pause", ["pause"])]


VIEW = GameView[Mine, CandyRound](
    stage=MineStage,
    tagline="Heroes stop to rest on their quest, and strike candy.",
    instructions=_instructions,
    keys=_keys,
    portrait=lambda mine, seat, _glad: portrait(mine.heroes[seat]),
    cast=lambda mine: [printable(hero.called) for hero in mine.heroes],
)
