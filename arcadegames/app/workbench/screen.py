"""The workbench's screen. A person plays, winds and takes over, and a save keeps their place."""

from dataclasses import replace
from typing import Any

from arcadegames.app.devices.controls import Hands
from arcadegames.app.screens.replay import playback_of
from arcadegames.app.screens.time_bar import BAR, TimeBarScreen, bar_button, clock_time
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.app.workbench.analysis import Analyst
from arcadegames.app.workbench.take import Lookahead, Take, lasting_until
from arcadegames.app.workbench.trails import (
    SCORE_COLOR,
    Dot,
    draw_heat,
    draw_heat_in_time,
    draw_trails,
    trails,
)
from arcadegames.drawing.palette import CREAM, GOLD, RED
from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.recording import Recording, record
from arcadegames.engine.round import Setup, ticks
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.levels.replay_file import Replay
from arcadegames.limits import SEATS
from arcadegames.modes.medals import best_in_round
from arcadegames.modes.players import Player
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.clock import MAX_FRAME_SECONDS
from arcadegames.ui.pictures import text_width
from arcadegames.ui.theme import ICONS, SCREEN, Face, Icon

STATUS = Box(10, 4, 1190, 62)
READY_SECONDS = 0.8
"""The time for a person to find their keys when they take over."""
TICKS_LOOKED_AHEAD_A_FRAME = 60


class WorkbenchScreen(TimeBarScreen):
    picture = Box.centred(600, 367, 864, 576)

    def __init__(self, window: GameWindow, session: Session, level: Level, analyst: Analyst) -> None:
        self.session, self.analyst = session, analyst
        self.take = self._new_take(level)
        super().__init__(window, playback_of(window, self.take))
        self.is_live = False
        """Whether people and bots are playing, or will be after the pause. Otherwise the take is watched."""
        self.is_fair = True
        """Whether the round has been played straight through, with no help from the workbench."""
        self.shows_heat = False
        self.differs_in: int | None = None
        """The first second in which the round goes otherwise than before the save."""
        self._before: tuple[Take, Recording] | None = None
        self._must_reach = 0
        self._same_keys_end_at: int | None = None
        self._ahead = Lookahead(self.take)
        self._trails: tuple[list[Dot], list[Dot]] | None = None
        self._ready_in = 0.0
        self._bots: dict[int, Bot[Any]] = {}
        self._ending = ""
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
        self._show(lasting_until(self.take, ticks(seconds)), ticks(seconds))
        self.paused = True

    def follow_save(self, level: Level) -> None:
        """Plays the same inputs on the edited level, up to the same tick."""
        tick, is_watching = self.playback.tick, not (self.is_live or self.paused)
        self._pause()
        self.window.art_loader.repaint(level)
        furthest = max(self.stage.round, self._ahead.round, key=lambda round_: round_.tick)
        before = self.take, record(furthest)
        self._show(self.take.on_level(level), tick)
        self._before, self.paused = before, not is_watching
        self.on_show_view()

    def again(self) -> None:
        self._show(replace(self._new_take(self.take.level), is_shielded=self.take.is_shielded), 0)
        self.is_fair = not self.take.is_shielded
        self.take_over()

    def take_over(self) -> None:
        while self.playback.is_winding:
            self._wind()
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
        self._before = self.differs_in = self.focus = None

    def seek(self, tick: int) -> None:
        self._pause()
        if tick > len(self.take.inputs):
            self._look_ahead(tick)
        self.playback.seek(tick)
        self.is_live = self.is_fair = False
        self._trails, self._ending, self._must_reach = None, "", 0

    def switch_pause(self) -> None:
        if not self.is_still:
            self._pause()
        elif self.is_live or self.stage.round.finished:
            self.take_over()
        else:
            self.paused = False

    def watch_solution(self) -> None:
        if self._solution:
            self._show(replace(self.take.following(self._solution), is_shielded=False), 0)
            self.paused = False

    def switch_shield(self) -> None:
        """It holds from the round's start, so the same inputs are played again."""
        if game_of(self.take.level).shield:
            self._pause()
            self._show(replace(self.take, is_shielded=not self.take.is_shielded), self.playback.tick)

    def switch_heat(self) -> None:
        self.shows_heat = not self.shows_heat

    # What the window asks.

    @property
    def length(self) -> int:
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
            self._wind()
        elif self.paused:
            self._use_the_pause()
        elif self.is_live:
            self._play_live(seconds)
        else:
            self._look_ahead(self.playback.tick + ticks(MAX_FRAME_SECONDS) + 1)
            self.playback.play(seconds * self.speed)
            self._trails = None
            if self.stage.round.finished:
                self._end_round()

    def draw_world(self, shade: float = 1) -> None:
        super().draw_world(shade)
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
        self._draw_status(canvas)
        draw_heat_in_time(canvas, self.analyst.latest.samples, BAR, max(1, self.length))
        if self._before:
            self._draw_what_changed(canvas)
        if self._ending:
            canvas.text(self._ending, *self.picture.centre, 34, GOLD, fit=self.picture.width - 40)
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

    def _show(self, take: Take, tick: int) -> None:
        self.is_live = False
        self.take, self._ahead, self.playback = take, Lookahead(take), playback_of(self.window, take)
        self.seek(tick)
        self._must_reach = tick
        self._before = self.differs_in = self._same_keys_end_at = None

    def _pause(self) -> None:
        """What has been played live becomes the take."""
        if self.is_live and not self.paused:
            self.take = self.playback.played = replace(self.take, inputs=tuple(self.stage.round.history))
            self._ahead, self._trails = Lookahead(self.take), None
        self.paused, self.focus = True, self.focus or self.timeline

    def _look_ahead(self, tick: int) -> None:
        self._ahead.play_to(tick)
        self.take = self.playback.played = self._ahead.take

    def _wind(self) -> None:
        self.playback.wind()
        if self.playback.is_winding:
            return
        self._compare()
        tick, self._must_reach = self._must_reach, 0
        if self.stage.round.tick < min(tick, self.stage.round.last_tick):
            ended, before, differs_in, paused = (
                self.stage.round.tick,
                self._before,
                self.differs_in,
                self.paused,
            )
            self._show(lasting_until(self.take, tick), tick)
            self._must_reach, self._before, self.differs_in, self.paused = 0, before, differs_in, paused
            self._same_keys_end_at = ended

    def _use_the_pause(self) -> None:
        """Works out the trails, and then the rest of the round a little on each frame."""
        if self._trails is None:
            tick = self.playback.tick
            dots = trails(self.take, tick)
            ghosts = set(trails(self._before[0], tick)).difference(dots) if self._before else ()
            self._trails = dots, list(ghosts)
        elif not self._ahead.round.finished:
            self._look_ahead(self._ahead.round.tick + TICKS_LOOKED_AHEAD_A_FRAME)
            self._compare()

    def _compare(self) -> None:
        if self._before and self.differs_in is None:
            furthest = max(self.stage.round, self._ahead.round, key=lambda round_: round_.tick)
            self.differs_in = self._before[1].first_second_that_differs(furthest)

    def _play_live(self, seconds: float) -> None:
        self._ready_in -= seconds
        if self._ready_in > 0:
            self.window.controls.forget_taps()
            return
        self.is_fair &= not self.is_slow
        self.stage.advance(seconds * self.speed, self._live_inputs)
        if self.stage.round.finished:
            self._end_round()

    def _live_inputs(self) -> list[Input]:
        held = self.window.controls.take()
        return [
            self._bots[seat].choose() if seat in self._bots else self.stage.assist(seat, held[seat])
            for seat in range(self.stage.round.seats)
        ]

    def _end_round(self) -> None:
        self._pause()
        round_, game = self.stage.round, game_of(self.take.level)
        result = f"Player {round_.winner} wins" if round_.winner else "Nobody wins"
        if not self.is_fair:
            self._ending = f"{result}. A round that was wound, edited or shielded earns no medal."
            return
        players = [
            Player("", self.take.strengths[seat] if seat in self._bots else None)
            for seat in range(round_.seats)
        ]
        medal = best_in_round(round_, game.story(round_), players).medal
        self._ending = f"{result}, with a {medal.name.lower()} medal" if medal else result
        if notice := self.session.save(Replay.of(game, round_), self._bots):
            self.window.notices.add(notice)

    def _draw_status(self, canvas: Canvas) -> None:
        ruling, x, width = self.analyst.latest.ruling, STATUS.centre.x, STATUS.width - 30
        color = GOLD if ruling is None else SCORE_COLOR if ruling.is_proved else RED
        theme.face(canvas, STATUS, Face.SUNKEN)
        canvas.text(printable(self.analyst.verdict_line), x, STATUS.top + 18, 19, color, fit=width)
        canvas.text(self.analyst.difficulty_line, x, STATUS.top + 41, 18, CREAM, fit=width)

    def _draw_what_changed(self, canvas: Canvas) -> None:
        remarks = []
        if second := self.differs_in:
            canvas.draw(ICONS[Icon.GHOST], self.timeline.x_of(ticks(second - 0.5)), BAR.top - 11, scale=0.55)
            remarks.append(f"Since the save, it first differs in second {second}.")
        if ended := self._same_keys_end_at:
            remarks.append(f"The same keys end it at {clock_time(ended)}, so a bot has played.")
        if words := " ".join(remarks):
            box = Box.centred(SCREEN.centre.x, self.picture.bottom, text_width(words, 17) + 36, 34)
            theme.face(canvas, box, Face.SUNKEN)
            canvas.text(words, *box.centre, 17)
