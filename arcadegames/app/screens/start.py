"""A game's start screen: the mode and the players, beside a level that bots are playing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from arcadegames.app.devices.controls import share_out
from arcadegames.app.game_art import logo_of
from arcadegames.app.screen import Screen
from arcadegames.app.screens.demo import CAPTION, PICTURE, Demo, DemoScreen, draw_how_to_play
from arcadegames.app.screens.levels import LevelsScreen, best_in_words
from arcadegames.app.screens.picker import MARGIN, LevelPicker
from arcadegames.app.screens.players import LineupButton, PlayersScreen
from arcadegames.app.screens.presenters import GamePresenter, chosen_presenter, game_presenters
from arcadegames.app.screens.presenters.endless import EndlessPresenter
from arcadegames.app.screens.presenters.presenter import Option
from arcadegames.app.screens.rounds.flow import Flow
from arcadegames.app.screens.settings import SettingsScreen
from arcadegames.app.session import Session
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.bot import SKILLED
from arcadegames.engine.geometry import Box
from arcadegames.manifest import AnyManifest
from arcadegames.modes.match import Match
from arcadegames.modes.mode import GameMode
from arcadegames.modes.players import read_strength
from arcadegames.modes.run import Practice, Run
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.pictures import text_width
from arcadegames.ui.theme import MEDALS, MUTED, Icon
from arcadegames.ui.widgets import Button, Choice, Widget, toggle

T = TypeVar("T")

OPTIONS = Box(20, 206, 432, 716)
ROWS = Box(52, 238, 400, 520)


class StartScreen(DemoScreen):
    def __init__(self, menu: Screen, session: Session, game: AnyManifest) -> None:
        super().__init__(menu.window, game)
        self.menu, self.session = menu, session
        self.presenters = game_presenters(self.window, session, game, session.collection_for(game))
        self.presenter = chosen_presenter(self.presenters, session)
        chosen = self.mode.progress.choices(game.name)
        most = max(level.max_seats for level in self.mode.levels)
        self.lineup = session.lineup(self.window.saves, most, read_strength(chosen, "bot"))
        self._has_changed = False
        self._lay_out()
        self.demo = self._new_demo()

    @property
    def mode(self) -> GameMode:
        return self.presenter.mode

    @property
    def _seats(self) -> int:
        return self.mode.level.seats_for(len(self.lineup.players))

    @property
    def _is_demo_current(self) -> bool:
        return self.demo.level is self.mode.level and self.demo.seats == self._seats

    @property
    def _has_levels(self) -> bool:
        """Whether there are levels to pick from. Levels that are made from a seed cannot be picked."""
        return not isinstance(self.presenter, EndlessPresenter)

    def play(self) -> None:
        if self.mode.is_open(self.mode.index):
            self.mode.progress.remember(self.game.name, {"bot": self.lineup.strength.value})
            Flow(self.presenter, self).begin_anew(self)
        else:
            self.window.notices.add("Clear the level before this one to open it.")

    def back(self) -> None:
        self.window.go(self.menu)

    def neighbour(self, focus: Widget, dx: int, dy: int) -> Widget:
        """Up and down go round the rows in order. Left and right, with nowhere to go, change the level."""
        if dy:
            row = next(place for place, row in enumerate(self._rows) if focus in row)
            return self._rows[(row + dy) % len(self._rows)][0]
        row_of = next(row for row in self._rows if focus in row)
        if len(row_of) > 1:
            return row_of[row_of.index(focus) - 1]
        if self._has_levels:
            self.picker.adjust(dx)
        return self.focus or focus

    def on_show_view(self) -> None:
        self._has_changed = False
        self._lay_out()
        if not self._is_demo_current:
            self.demo = self._new_demo()
        super().on_show_view()

    def on_update(self, delta_time: float) -> None:
        if self.mode.is_out_of_date:  # A Daily at midnight.
            self._lay_out()
        if not (self._is_demo_current or self.window.art_loader.is_busy):
            self.demo = self._new_demo()
        super().on_update(delta_time)

    def draw_front(self, canvas: Canvas) -> None:
        canvas.poster(logo_of(self.game), Box.centred(OPTIONS.centre.x, 80, 416, 144))
        theme.prose(canvas, [self.game.view().tagline], Box(30, 154, 422, 204), 20, GOLD)
        theme.panel(canvas, OPTIONS, self.style)
        if self._unfinished:
            canvas.text(
                f"Left at {self._unfinished.summary()}", OPTIONS.centre.x, 610, 16, MUTED, fit=ROWS.width
            )
        theme.panel(canvas, CAPTION, self.style)
        if isinstance(self.presenter, EndlessPresenter):
            self._draw_mode(canvas, *self.presenter.caption())
        else:
            self._draw_level(canvas)
        room = Box(CAPTION.left + 36, 610, CAPTION.right - 34, CAPTION.bottom - 24)
        hands = share_out(self.lineup.players)[: self._seats]
        draw_how_to_play(self.window, canvas, self.mode.level, hands, room)

    def _draw_mode(self, canvas: Canvas, title: str, aside: str, about: str) -> None:
        left, right = CAPTION.left + 36, CAPTION.right - 34
        canvas.text(title, left, 554, 27, GOLD, anchor=LEFT, fit=320)
        canvas.text(aside, right, 557, 17, anchor=RIGHT, fit=300)
        theme.prose(canvas, [about], Box(left, 572, right, 610), 16, MUTED, LEFT)

    def _draw_level(self, canvas: Canvas) -> None:
        mode, left, right = self.mode, CAPTION.left + 36, CAPTION.right - 34
        level, best = mode.level, mode.progress.best(mode.subject, mode.names[mode.index])
        title = printable(level.name)
        if len(mode.levels) > 1:
            title = f"{mode.index + 1}. {title}"
        canvas.text(title, left, 554, 27, GOLD, anchor=LEFT, fit=320)
        if level.author:
            x = left + min(320, text_width(title, 27)) + 12
            canvas.text(f"by {printable(level.author)}", x, 557, 16, MUTED, anchor=LEFT, fit=right - 206 - x)
        canvas.draw(MEDALS[best.medal], right - 20, 552, scale=0.72)
        canvas.text(best_in_words(level, best), right - 46, 557, 17, anchor=RIGHT, fit=150)
        theme.prose(canvas, [printable(level.description)], Box(left, 572, right, 610), 16, MUTED, LEFT)

    def _new_demo(self) -> Demo:
        return Demo(self.window, self.mode.level, self._seats)

    def _pick(self, index: int) -> None:
        """A run always begins with the first level, so picking another means practice."""
        if isinstance(self.mode, Run) and index:
            self.presenter = next(each for each in self.presenters if isinstance(each.mode, Practice))
        self.mode.index = index
        self._lay_out()

    def _switch(self, presenter: GamePresenter) -> None:
        presenter.mode.index, self.presenter = self.mode.index, presenter

    def _lay_out(self) -> None:
        """Brings the mode and the widgets up to date with all that has been chosen."""
        mode, window = self.mode, self.window
        self.lineup.set_fewest(max(self.game.level.seats, mode.fewest_players))
        mode.players = list(self.lineup.players)
        mode.rewind()
        self._unfinished = self.presenter.unfinished()
        self.picker = LevelPicker(PICTURE.grown(MARGIN), mode, self._pick, self._show_levels)
        options = self._options()
        pitch = min(58, ROWS.height / len(options))
        tops = (ROWS.top + pitch * row for row in range(len(options)))
        rows = [ROWS._replace(top=top, bottom=top + min(48, pitch - 3)) for top in tops]
        rest = ROWS._replace(top=rows[-1].bottom + 12, bottom=598)
        back, settings = Box(28, 730, 424, 780).columns(2, gap=12)
        self._rows: list[list[Widget]] = [
            [self.picker],
            *([option(box)] for option, box in zip(options, rows, strict=True)),
            [LineupButton(rest, self.lineup, mode.levels, self._show_players)],
            self._play_buttons(),
            [
                Button(back, "Back", self.back),
                Button(settings, "Settings", lambda: window.go(SettingsScreen(self))),
            ],
        ]
        if not self._has_levels:
            del self._rows[0]
        self.focus = self.focus or self._rows[-2][0]
        self.lay_out([widget for row in self._rows for widget in row])
        self.presenter.prepare_next()

    def _options(self) -> list[Option]:
        lineup = self.lineup
        modes = {each: each.title for each in self.presenters}
        people = {count: str(count) for count in range(1, lineup.most + 1)} | {0: "Watch bots"}
        seats = {count: str(count) for count in range(lineup.fewest, lineup.most + 1)}
        strengths = {each: each.title() for each in (*SKILLED, lineup.strength)}
        mode_row = self._choice("Mode", modes, lambda: self.presenter, self._switch)
        people_row = self._choice("Players", people, lambda: len(lineup.people), lineup.set_people)
        seats_row = self._choice("Seats", seats, lambda: len(lineup.players), lineup.set_seats)
        has_bots = len(lineup.people) < len(lineup.players)
        bot_row = self._choice(
            "Bot", strengths, lambda: lineup.strength, lineup.set_strength, is_relevant=has_bots
        )
        rows = [mode_row, *self.presenter.options(self), people_row]
        if len(seats) > 1:
            rows.append(seats_row)
        return [*rows, bot_row]

    def _choice(
        self,
        label: str,
        options: Mapping[T, str],
        get: Callable[[], T],
        set_: Callable[[T], None],
        *,
        is_relevant: bool = True,
    ) -> Option:
        def change(value: T) -> None:
            set_(value)
            self._has_changed = True
            self._lay_out()

        return lambda box: Choice(box, label, options, get, change, is_relevant=lambda: is_relevant)

    def _play_buttons(self) -> list[Widget]:
        box = Box(52, 622, 400, 688)
        if not self._unfinished:
            return [Button(box._replace(top=614), "Play", self.play, Icon.PLAY)]
        go_on = Button(box._replace(right=280), "Continue", Flow(self._unfinished, self).carry_on, Icon.PLAY)
        new = Button(box._replace(left=288), "New", self.play)
        # The first gets the focus, and whoever has changed an option wants a new game with it.
        return [new, go_on] if self._has_changed else [go_on, new]

    def _show_levels(self) -> None:
        self.window.go(LevelsScreen(self, self.mode, self._pick))

    def _show_players(self) -> None:
        mode = self.mode
        options: list[Option] = []
        if isinstance(mode, Match):
            switch = partial(setattr, mode, "helps_trailers")
            options.append(
                lambda box: toggle(box, "Help whoever trails", lambda: mode.helps_trailers, switch)
            )
        self.window.go(PlayersScreen(self, self.lineup, mode.levels, options))
