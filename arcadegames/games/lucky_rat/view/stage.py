"""The street on screen, and the words that the screens round it need."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from arcadegames.drawing.palette import GOLD
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Event
from arcadegames.games.lucky_rat.events import Appeared, Spoiled
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.pigeon import Pigeon
from arcadegames.games.lucky_rat.pieces.rat import Rat
from arcadegames.games.lucky_rat.pieces.street import Street
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.view import sounds
from arcadegames.games.lucky_rat.view.awning import AwningView
from arcadegames.games.lucky_rat.view.droppings import MUCK, Droppings
from arcadegames.games.lucky_rat.view.flight import Flight
from arcadegames.games.lucky_rat.view.ghost import GhostRat
from arcadegames.games.lucky_rat.view.introductions import Introductions
from arcadegames.games.lucky_rat.view.pigeon import PigeonView
from arcadegames.games.lucky_rat.view.pilot import Pilot
from arcadegames.games.lucky_rat.view.rat import RatView
from arcadegames.games.lucky_rat.view.rat_figure import NAMES, RatFigure, portrait
from arcadegames.games.lucky_rat.view.scoreboard import Scoreboard
from arcadegames.games.lucky_rat.view.street import StreetView
from arcadegames.games.lucky_rat.view.topping import ToppingView
from arcadegames.games.lucky_rat.world.traits import Drops
from arcadegames.levels.level import Piece
from arcadegames.levels.traits import Trait
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import BODY_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import ParticleKind
from arcadegames.ui.view import GameView, RunWords


class StreetStage(Stage[RatRound]):
    """The droppings are the middle layer, and all pieces but the pigeons are drawn below them."""

    piece_views: ClassVar[Mapping[type[Piece], type[PieceView[Any, Any]]]] = {
        Awning: AwningView,
        Street: StreetView,
        Pigeon: PigeonView,
        Rat: RatView,
        Topping: ToppingView,
    }

    def set_up(self) -> None:
        self.figures = [RatFigure(self.round, seat, self.look(seat)) for seat in range(self.round.seats)]
        self._pilots = [Pilot(self, seat) for seat in range(self.round.seats) if self.round.has_rivalry]
        self.ghost: GhostRat | None = None
        self._numbers: dict[type[Trait], dict[int, int]] = {}
        self._flights = [Flight(self.round, number) for number in range(len(self.round.sky.visits))]
        self.droppings = Droppings(self)
        self._introductions, self.scoreboard = Introductions(self), Scoreboard(self)
        self._ended_at: float | None = None

    @property
    def sky_seconds(self) -> float:
        """The second being shown. It runs on after the round has ended, so that the pigeons fly away."""
        since_end = 0 if self._ended_at is None else self.time - self._ended_at
        return self.moment * TICK + since_end

    def number_of(self, piece: Piece, kind: type[Trait]) -> int:
        """The number by which the round knows a piece that has this kind of trait."""
        if kind not in self._numbers:
            traits = self.round.level.traits(kind)
            # Two pieces with the same values are equal, so they are told apart by identity.
            self._numbers[kind] = {id(trait.piece): number for number, trait in enumerate(traits)}
        return self._numbers[kind][id(piece)]

    def flight_of(self, piece: Piece) -> Flight:
        return self._flights[self.number_of(piece, Drops)]

    def race(self, inputs: Iterator[Input]) -> None:
        self.ghost = GhostRat(self, inputs)

    def react(self, event: Event) -> None:
        self.droppings.react(event)
        self.scoreboard.react(event)
        match event:
            case Appeared(number):
                self.sound(sounds.SERVED)
                self.effects.ring(self.round.toppings[number].at, GOLD, 4, 0.8)
            case Spoiled(number):
                self.effects.burst(ParticleKind.PUFF, self.round.toppings[number].at, MUCK, 5, reach=30)

    def on_tick(self) -> None:
        for figure in self.figures:
            figure.on_tick()
        for flight in self._flights:
            flight.on_tick()
        for pilot in self._pilots:
            pilot.on_tick()
        self._introductions.on_tick()
        if self.ghost:
            self.ghost.on_tick()
        if self.round.finished:
            self._ended_at = self.time
            self.scoreboard.start_counting()

    def idle(self, seconds: float) -> None:
        super().idle(seconds)
        self.scoreboard.count_arrivals()

    def draw_actors(self, canvas: Canvas) -> None:
        self.droppings.draw(canvas)
        for pilot in self._pilots:
            pilot.draw(canvas)

    def draw_scores(self, canvas: Canvas) -> None:
        self.scoreboard.draw(canvas)
        self._introductions.draw(canvas, self.sky_seconds)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        street, ground = self.round.level.street, self.round.track.ground
        canvas.line((street.left, ground), (street.right, ground), SOLID_COLOR)
        for box in self.round.sky.hazard_boxes(self.round.tick):
            canvas.outline(box.corners, BODY_COLOR)
        self.droppings.draw_hit_boxes(canvas)


def _instructions(block: Block, seats: int) -> list[str]:
    if block.rivalry and seats > 1:
        return [
            "Each hit costs a slice, and the most slices win. Barge a rival under a dropping.",
            "If you fall, you fly a pigeon, and the same key drops.",
        ]
    return [
        "Dodge until the clock runs out: each hit costs a slice. Grab every topping unhit for gold.",
        "Blue pigeons drop straight, brown ones aslant, white ones in fans, and dark ones fast.",
    ]


def _moves(block: Block, seats: int) -> dict[str, Input]:
    run = {"Run": Input.LEFT | Input.RIGHT}
    return run | {"Barge": Input.THROW} if block.rivalry and seats > 1 else run


VIEW = GameView[Block, RatRound](
    stage=StreetStage,
    tagline="Save the pizza. Mind the sky.",
    instructions=_instructions,
    moves=_moves,
    portrait=portrait,
    cast=lambda _block: NAMES,
    has_play_buttons=True,
    run_words=RunWords(unit="slice", lost_title="Splat!", all_lost="The pizza is gone"),
)
