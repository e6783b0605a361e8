"""The workbench's screen. A person plays, winds and takes over, and a save keeps their place."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from arcadegames.app.devices.controls import Hands
from arcadegames.app.screen import DIMMED
from arcadegames.app.screens.prompts import prompt
from arcadegames.app.screens.replay import playback_of
from arcadegames.app.screens.rounds.play import live_inputs
from arcadegames.app.screens.time_bar import BAR, TimeBarScreen, bar_button, clock_time
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.app.workbench.analysis import Analyst
from arcadegames.app.workbench.panels import draw_side, draw_status
from arcadegames.app.workbench.take import Lookahead, Take, lasting_until
from arcadegames.app.workbench.trails import (
    COMING,
    Dot,
    draw_heat,
    draw_heat_in_time,
    draw_trails,
    trails,
)
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import Box
from arcadegames.engine.recording import Recording, record
from arcadegames.engine.round import Setup, ticks
from arcadegames.engine.story import Medal
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.levels.replay_file import Replay
from arcadegames.limits import SEATS
from arcadegames.modes.medals import best_in_round, is_survived
from arcadegames.modes.players import Player
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.clock import MAX_FRAME_SECONDS
from arcadegames.ui.playback import Playback
from arcadegames.ui.theme import ICONS, SCREEN, Icon

READY_SECONDS = 0.8
"""The time for a person to find their keys when they take over."""
TICKS_LOOKED_AHEAD_A_FRAME = 60


PAUSED_SHADE = 0.86
"""The level is dimmed a little, so that the trails stand out."""


class Save(NamedTuple):
    """What the last save did to the round."""

    before: Take
    same_keys: Lookahead
    """The inputs from before, on the edited level."""
    ends_at: int | None
    """The tick at which they end the round, if that is before the designer's place."""


class WorkbenchScreen(TimeBarScreen):
    picture = Box(43, 79, 907, 655)

    def __init__(self, window: GameWindow, session: Session, level: Level, analyst: Analyst) -> None:
        self.session, self.analyst = session, analyst
        self.take = self._new_take(level)
        super().__init__(window, self._playback(window))
        self.is_live = False
        """Whether people and bots are playing, or will be after the pause. Otherwise the take is watched."""
        self.is_fair = True
        """Whether the round has been played straight through, with no help from the workbench."""
        self.shows_heat = False
        self._save: Save | None = None
        self._ahead = Lookahead(self.take)
        self._trails: tuple[list[Dot], list[Dot]] | None = None
        self._ready_in = 0.0
        self._bots: dict[int, Bot[Any]] = {}
        self._has_ended = False
        self._solution_button = bar_button(128, 140, "Solution", self.watch_solution, Icon.FILM)
        self._solution_button.is_relevant = lambda: self._solution is not None
        self._shield_button = bar_button(1074, 136, "Shield", self.switch_shield)
        self._shield_button.is_relevant = lambda: bool(game_of(self.take.level).shield)
        self._heat_button = bar_button(920, 160, "Heat map", self.switch_heat)
        take_over = bar_button(288, 168, "Take over", self.take_over, Icon.RIGHT)
        self.widgets += [self._solution_button, take_over, self._heat_button, self._shield_button]
        self.take_over()

    # What the designer can do.

    def open_at(self, seconds: float) -> None:
        self._show(Lookahead(lasting_until(self.take, ticks(seconds))), ticks(seconds))

    def follow_save(self, level: Level) -> None:
        """Plays the same inputs on the edited level, up to the same tick."""
        tick, is_watching = self.playback.tick, not (self.is_live or self.paused)
        self._pause()
        self.window.art_loader.repaint(level)
        furthest = max(self.stage.round, self._ahead.round, key=lambda round_: round_.tick)
        same_keys = Lookahead(self.take.on_level(level), record(furthest), tick + COMING)
        lasts = same_keys.play_to(tick)
        save = Save(self.take, same_keys, None if lasts else same_keys.round.tick)
        self._show(same_keys if lasts else Lookahead(lasting_until(same_keys.take, tick)), tick)
        self._save, self.paused = save, not is_watching
        self.on_show_view()

    def again(self) -> None:
        self._show(Lookahead(replace(self._new_take(self.take.level), is_shielded=self.take.is_shielded)), 0)
        self.is_fair = not self.take.is_shielded
        self.take_over()

    def take_over(self) -> None:
        while self.playback.is_winding:
            self.playback.wind()
        if self.stage.round.finished:
            self.again()
            return
        self._pause()
        round_ = self.stage.round
        people = range(min(self.session.people, round_.seats))
        self._bots = {seat: self.take.bot(round_, seat) for seat in range(len(people), round_.seats)}
        shares = game_of(round_.level).view().shares_action_key(round_.level)
        self.window.controls.new_round([Hands(seat, seat) for seat in people], shares_action_key=shares)
        self.window.controls.resume(self.window.keys)
        self.is_live, self.paused, self._ready_in = True, False, READY_SECONDS
        self._save = self.focus = None

    def seek(self, tick: int) -> None:
        self._pause()
        self._look_ahead(tick)
        self.playback.seek(tick)
        self.is_live = self.is_fair = False
        self._trails, self._has_ended = None, False

    def switch_pause(self) -> None:
        if not self.is_still:
            self._pause()
        elif self.is_live or self.stage.round.finished:
            self.take_over()
        else:
            self.paused = False

    def watch_solution(self) -> None:
        if self._solution:
            self._show(Lookahead(replace(self.take.following(self._solution), is_shielded=False)), 0)
            self.paused = False

    def switch_shield(self) -> None:
        """It holds from the round's start, so the same inputs are played again."""
        if game_of(self.take.level).shield:
            self._pause()
            self._show(
                Lookahead(replace(self.take, is_shielded=not self.take.is_shielded)), self.playback.tick
            )

    def switch_heat(self) -> None:
        self.shows_heat = not self.shows_heat

    # What the window asks.

    @property
    def length(self) -> int:
        if is_survived(self.take.level):
            return self._ahead.round.last_tick
        samples = self.analyst.latest.samples or self.analyst.before.samples
        typical = max((ticks(sample.seconds) for sample in samples), default=0)
        if self._ahead.round.finished and not self.is_live:
            typical = 0
        return max(len(self.take.inputs), self.playback.tick, typical)

    @property
    def is_still(self) -> bool:
        return self.paused

    def back(self) -> None:
        self._pause()

    interrupt = back

    def takes_key(self, name: str) -> bool:
        keys = self.window.keys
        return self.is_live and not self.paused and name not in ("ESCAPE", keys["pause"], keys["restart"])

    def advance(self, seconds: float) -> None:
        if self.playback.is_winding:
            self.playback.wind()
        elif self.paused:
            self._use_the_pause()
            if self._has_ended:  # So that the last points land.
                self.stage.idle(seconds)
        elif self.is_live:
            self._play_live(seconds)
        else:
            self._look_ahead(self.playback.tick + ticks(MAX_FRAME_SECONDS) + 1)
            self.playback.play(seconds * self.speed)
            self._trails = None
            if self.stage.round.finished:
                self._end_round()

    def draw_world(self, shade: float = 1) -> None:
        self.window.draw_blurred(self.take.level, DIMMED)
        self.window.draw_inset(self.stage, self.picture, self.style, PAUSED_SHADE if self.paused else 1)
        level, world = self.take.level, self.window.world
        with world.confined(self.picture, SCREEN), world.space(level.width, level.height) as canvas:
            if self.shows_heat:
                draw_heat(canvas, self.analyst.latest.samples)
            if self.paused and self._trails:
                draw_trails(canvas, *self._trails)

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        ruling = self.analyst.latest.ruling
        self._solution_button.label = (
            "Failure" if self._solution and ruling and not ruling.is_proved else "Solution"
        )
        self._shield_button.icon = Icon.TICK if self.take.is_shielded else None
        self._heat_button.icon = Icon.TICK if self.shows_heat else None
        draw_status(canvas, self.analyst)
        keys = [prompt(self.window, "Pause", ["pause"]), prompt(self.window, "Again", ["restart"])]
        draw_side(canvas, list(self._notes()), keys)
        draw_heat_in_time(canvas, self.analyst.latest.samples, BAR, max(1, self.length))
        if self._save and (second := self._save.same_keys.differs_in):
            canvas.draw(ICONS[Icon.GHOST], self.timeline.x_of(ticks(second - 0.5)), BAR.top - 11, scale=0.55)
        if self._has_ended:
            canvas.text(self._result(), *self.picture.centre, 56, GOLD, fit=self.picture.width - 40)
        elif self.is_live and not self.paused and self._ready_in > 0:
            canvas.text("Ready…", *self.picture.centre, 64, GOLD)

    # How it is done.

    @property
    def _solution(self) -> Recording | None:
        return self.analyst.latest.ruling.shown_by if self.analyst.latest.ruling else None

    def _new_take(self, level: Level) -> Take:
        session = self.session
        seats = level.seats_for(session.seats or session.people)
        strengths = [
            Strength.HARD if seat < session.people else session.strength or Strength.NORMAL
            for seat in range(SEATS)
        ]
        return Take(level, Setup(session.next_seed(), seats), strengths)

    def _playback(self, window: GameWindow) -> Playback:
        return playback_of(window, self.take, bots=range(self.session.people, SEATS))

    def _show(self, ahead: Lookahead, tick: int) -> None:
        """Pauses another take at this tick."""
        self.is_live, self._save = False, None
        self.take, self._ahead = ahead.take, ahead
        self.playback = self._playback(self.window)
        self.seek(tick)

    def _pause(self) -> None:
        """What has been played live becomes the take."""
        if self.is_live and not self.paused:
            self.take = self.playback.played = replace(self.take, inputs=tuple(self.stage.round.history))
            self._ahead, self._trails = Lookahead(self.take), None
        self.paused, self.focus = True, self.focus or self.timeline

    def _look_ahead(self, tick: int) -> None:
        self._ahead.play_to(tick)
        self.take = self.playback.played = self._ahead.take

    def _use_the_pause(self) -> None:
        """Works out the trails, and then the rest of the round a little on each frame."""
        if self._trails is None:
            tick = self.playback.tick
            self._look_ahead(tick + COMING)
            dots = trails(self.take, tick)
            ghosts = set(trails(self._save.before, tick)).difference(dots) if self._save else ()
            self._trails = dots, list(ghosts)
        elif not self._ahead.round.finished:
            self._look_ahead(self._ahead.round.tick + TICKS_LOOKED_AHEAD_A_FRAME)

    def _play_live(self, seconds: float) -> None:
        self._ready_in -= seconds
        if self._ready_in > 0:
            self.window.controls.forget_taps()
            return
        self.is_fair &= not self.is_slow
        self.stage.advance(seconds * self.speed, lambda: live_inputs(self.window, self.stage, self._bots))
        if self.stage.round.finished:
            self._end_round()

    def _end_round(self) -> None:
        self._pause()
        self._has_ended = True
        replay = Replay.of(game_of(self.take.level), self.stage.round)
        if self.is_fair and (notice := self.session.save(replay, self._bots)):
            self.window.notices.add(notice)

    def _result(self) -> str:
        round_ = self.stage.round
        if round_.seats == 1:
            return "Cleared" if round_.winner else "Lost"
        return f"{self.stage.standings.names[round_.winner - 1]} wins" if round_.winner else "Tie"

    def _medal(self) -> Medal:
        round_ = self.stage.round
        players = [
            Player("", self.take.strengths[seat] if seat in self._bots else None)
            for seat in range(round_.seats)
        ]
        return best_in_round(round_, game_of(round_.level).story(round_), players).medal

    def _notes(self) -> Iterator[str]:
        if self._save and (second := self._save.same_keys.differs_in):
            yield f"Since the save, the round first differs in second {second}."
        elif self._save:
            yield "Since the save, the round goes as it did."
        elif not self._has_ended:
            yield "Pause anywhere, change the map, and save."
        if not (self.is_live or self.paused):
            yield "You are watching. Take over to play."
        if self._save and self._save.ends_at:
            yield f"The same keys end it at {clock_time(self._save.ends_at)}, so a bot has played."
        if self._has_ended and not self.is_fair:
            yield "A round that was wound, edited or shielded earns no medal."
        elif self._has_ended and (medal := self._medal()):
            yield f"That is worth a {medal.name.lower()} medal."
