"""What every game's view has in common: a round, its level's art, its effects and its clock."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from arcadegames.drawing.palette import CREAM, RED, SEAT_COLORS
from arcadegames.engine.bot import R
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, TICKS_PER_SECOND, Event
from arcadegames.levels.level import Level, Piece
from arcadegames.ui import sounds, theme
from arcadegames.ui.audio import Audio, Sound
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.clock import MAX_FRAME_SECONDS, Clock
from arcadegames.ui.effects import Effects, jiggle
from arcadegames.ui.level_art import LevelArt
from arcadegames.ui.outlines import TouchedOutlines
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.theme import ICONS, SCREEN, Face, Icon
from arcadegames.ui.wiring.fades import Fades
from arcadegames.ui.wiring.views import with_wiring
from arcadegames.wiring.round import Touch

CLOCK_SHOWS_FROM = 30
TICKING_FROM = 5
SOLID_COLOR, BODY_COLOR, PATH_COLOR = "#ff40ff", "#40ff70", "#ffff40"


class Host(Protocol):
    """What a stage needs of the window."""

    world: Canvas
    audio: Audio
    shows_hit_boxes: bool

    @property
    def calm(self) -> bool:
        """Whether the player has asked for less shake and flashing."""

    def key_caption(self, action: str) -> str:
        """What is printed on the key for an action, such as `p1_throw`."""

    def art_for(self, level: Level) -> LevelArt: ...

    def get_size(self) -> tuple[int, int]: ...


class Look(NamedTuple):
    """How the player in a seat is shown. It plays no part in the rules."""

    number: int
    """The player's own number, from 0. It gives their colour, and picks any sprite that is drawn in it."""
    character: int
    """Whom they play as: a place in the view's `cast`."""

    @property
    def color(self) -> str:
        return SEAT_COLORS[self.number]


@dataclass
class Standings:
    """What the score display knows beyond the round itself."""

    names: Sequence[str]
    tally: Sequence[int] = ()
    """Rounds won by each seat."""
    bots: Container[int] = ()
    """The seats that bots fill."""
    heading: str = ""
    total: int | None = None
    looks: Sequence[Look] = ()
    """By seat. Without them, each seat has the colour and the character of its own number."""


class Stage(ABC, Generic[R]):
    piece_views: ClassVar[Mapping[type[Piece], type[PieceView[Any, Any]]]] = {}
    """The view of each class of piece, from the back to the front."""

    def __init__(self, window: Host, round_: R, standings: Standings, *, is_silent: bool = False) -> None:
        self.window, self.round, self.standings = window, round_, standings
        self.effects = Effects()
        self._outlines = TouchedOutlines(round_.level)
        self.is_silent, self._clock = is_silent, Clock()
        self.fades = Fades(self)
        self.set_up()
        own_views = [
            view(piece, self)
            for kind, view in self.piece_views.items()
            for piece in round_.level.pieces()
            if type(piece) is kind
        ]
        self.pieces = with_wiring(self, own_views)

    @abstractmethod
    def set_up(self) -> None:
        """Makes the view's own state, before the pieces' views are made."""

    @abstractmethod
    def react(self, event: Event) -> None: ...

    def assist(self, seat: int, held: Input) -> Input:
        """What a person's keys ask for on this tick. Help given here changes neither rules nor replays."""
        return held

    def race(self, inputs: Iterator[Input]) -> None:
        """Shows the ghost of a round with these inputs, if the game can. It changes nothing in this one."""

    def on_tick(self) -> None:
        """Called after each tick and its events."""

    def effects_place(self, seat: int) -> Point | None:
        """Where the timers of a seat's pickups start: beside its player, who by default does the touching."""
        touches: Iterable[Touch] = getattr(self.round, "touches", ())
        box = next((touch.box for touch in touches if touch.seat == seat), None)
        return Point(box.right + 26, box.top - 22) if box else None

    @abstractmethod
    def draw_actors(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_scores(self, canvas: Canvas) -> None:
        """Draws the score display in the menus' space, whatever the map's size."""

    @abstractmethod
    def draw_hit_boxes(self, canvas: Canvas) -> None: ...

    @property
    def level_art(self) -> LevelArt:
        """The level's art. The window owns it, so that it is freed without waiting for the collector."""
        return self.window.art_for(self.round.level)

    @property
    def time(self) -> float:
        return self.effects.time

    @property
    def share(self) -> float:
        """How far to draw things between where they were on the last tick and where they are."""
        return 1 if self.round.finished else self._clock.share

    @property
    def moment(self) -> float:
        """The tick being shown, with its fraction."""
        return max(0, self.round.tick - 1 + self.share)

    @property
    def calm(self) -> bool:
        return self.window.calm

    def look(self, seat: int) -> Look:
        return self.standings.looks[seat] if self.standings.looks else Look(seat, seat)

    def blink(self, until: int) -> float:
        """The alpha of something that is safe until this tick."""
        if self.round.tick >= until or self.round.finished:
            return 1
        if self.calm:
            return 0.6
        return 0.45 if (until - self.round.tick) // 5 % 2 else 1

    def on_screen(self, at: Point) -> Point:
        """Where a point of the map lies in the menus' space."""
        box = self.round.level.box
        across, down = SCREEN[2:] if self.window.world.is_confined else self.window.get_size()
        scale = min(across / box.width, down / box.height) / min(across / SCREEN.width, down / SCREEN.height)
        return Point(
            SCREEN.centre.x + (at.x - box.centre.x) * scale, SCREEN.centre.y + (at.y - box.centre.y) * scale
        )

    def sound(self, sound: Sound, volume: float = 1, pitch: float = 1) -> None:
        if not self.is_silent:
            self.window.audio.play(sound.on(self.round.level), volume, pitch)

    def idle(self, seconds: float) -> None:
        """Lets the decoration run on while the rules stand still."""
        self.effects.advance(min(seconds, MAX_FRAME_SECONDS))

    def advance(self, seconds: float, inputs: Callable[[], Sequence[Input] | None]) -> None:
        """Plays the ticks that are due, for as long as there are inputs."""
        self.idle(seconds)
        for _ in range(self._clock.ticks_due(seconds)):
            if self.round.finished or (held := inputs()) is None:
                break
            self._step(held)
            seconds_left, part = divmod(self.round.last_tick - self.round.tick, TICKS_PER_SECOND)
            if not part and 0 < seconds_left <= TICKING_FROM:
                self.sound(sounds.TICK)

    def skip(self, inputs: Iterable[Sequence[Input]]) -> None:
        """Plays these ticks at once and in silence, so that the view ends up as if it had shown them."""
        was_silent, self.is_silent = self.is_silent, True
        for held in inputs:
            if not self.round.finished:
                self.idle(TICK)
                self._step(held)
        self.is_silent = was_silent

    def draw_world(self, shade: float = 1) -> None:
        level, art = self.round.level, self.level_art
        shift = None if self.calm or shade < 1 else self.effects.shift
        world = self.window.world
        with world.space(level.width, level.height, shift, shade) as canvas, canvas.with_sprites_of(level):
            art.draw_behind(canvas, self.time, self.fades.opacity)
            for piece in self._faded_pieces(canvas):
                piece.draw_below(canvas)
            self.draw_actors(canvas)
            for piece in self._faded_pieces(canvas):
                piece.draw_above(canvas)
            art.draw_stamps(canvas, art.front, self.time, self.fades.opacity)
            self._outlines.draw(canvas, self.time)
            self.effects.draw(canvas)
            if self.window.shows_hit_boxes:
                for solid in level.solids:
                    canvas.outline(solid.corners, SOLID_COLOR)
                for points, closed in level.solid_shapes:
                    canvas.outline(points, SOLID_COLOR, closed=closed)
                for timed in level.timed_solids:
                    for points, closed in timed.outlines if self.fades.is_there(timed.schedule) else ():
                        canvas.outline(points, SOLID_COLOR, closed=closed)
                for piece in self._faded_pieces(canvas):
                    piece.draw_hit_boxes(canvas)
                self.draw_hit_boxes(canvas)

    def draw_score_display(self, canvas: Canvas) -> None:
        """What a screen calls to show the game's scores, with the level's own sprites."""
        with canvas.with_sprites_of(self.round.level):
            self.draw_scores(canvas)

    def draw_clock(self, canvas: Canvas, y: float = 38, shows_from: float = CLOCK_SHOWS_FROM) -> None:
        left = self.round.seconds_left
        if left <= shows_from:
            whole, urgent = math.ceil(left - 1e-6), left <= TICKING_FROM
            box = Box.centred(SCREEN.centre.x, y, 116, 52)
            theme.face(canvas, box, Face.SUNKEN)
            canvas.draw(ICONS[Icon.CLOCK], box.left + 28, y, scale=0.8)
            if self.round.winner and not self.round.timed_out:  # A red 0 would look like failure.
                canvas.draw(ICONS[Icon.TICK], box.right - 38, y)
                return
            pulse = 0.25 * jiggle(whole - left) if urgent and whole and not self.calm else 0
            canvas.text(str(whole), box.right - 38, y, 32, RED if urgent else CREAM, scale=1 + pulse, fit=52)

    def draw_tally(self, canvas: Canvas, seat: int, at: Point) -> None:
        if self.standings.tally and (wins := self.standings.tally[seat]):
            canvas.draw(ICONS[Icon.STAR], at.x - 12, at.y, scale=0.6)
            canvas.text(str(wins), at.x + 2, at.y + 1, 18, anchor=LEFT, fit=26)

    def _faded_pieces(self, canvas: Canvas) -> Iterator[PieceView[Any, Any]]:
        """The views of the pieces that show, each with the canvas set to its opacity."""
        for view in self.pieces:
            canvas.opacity = 1 if view.draws_own_absence else self.fades.opacity(view.piece.schedule)
            if canvas.opacity:
                yield view
        canvas.opacity = 1

    def _step(self, held: Sequence[Input]) -> None:
        events = self.round.step(held)
        for event in (*events, *self.fades.follow(events)):
            self.react(event)
            for piece in self.pieces:
                piece.react(event)
        if not self._outlines.is_empty:
            self._outlines.touch(self.round.bodies(), self.time, self.fades.is_there)
        self.on_tick()
