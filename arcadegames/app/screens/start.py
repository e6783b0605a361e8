"""A game's start screen: the mode and the players, beside a level that bots are playing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from arcadegames.app.game_art import logo_of
from arcadegames.app.pack_library import bundled_collections
from arcadegames.app.screen import Screen
from arcadegames.app.screens.demo import CAPTION, PICTURE, DemoScreen, draw_how_to_play
from arcadegames.app.screens.levels import LevelsScreen, PackLink, best_in_words
from arcadegames.app.screens.lobby import OPTION, LobbyScreen
from arcadegames.app.screens.picker import MARGIN, LevelPicker
from arcadegames.app.screens.presenters import GamePresenter, chosen_presenter, game_presenters
from arcadegames.app.screens.rounds.flow import Flow
from arcadegames.app.screens.settings import SettingsScreen
from arcadegames.app.session import Session
from arcadegames.drawing.palette import GOLD, INK
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import game_of
from arcadegames.manifest import AnyManifest
from arcadegames.modes.collection import BUNDLED, Collection
from arcadegames.modes.mode import GameMode
from arcadegames.modes.players import read_strength
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.pictures import Picture, text_width
from arcadegames.ui.stage import Standings
from arcadegames.ui.theme import MEDALS, MUTED, Face, Icon
from arcadegames.ui.widgets import Button, Choice, Widget

OPTIONS = Box(20, 206, 432, 716)
ROWS = [Box(52, top, 400, top + 48) for top in (238, 296, 354)]


@dataclass(eq=False, kw_only=True)
class PlayersButton(Button):
    """Everyone who plays the level that is picked. It opens the lobby."""

    standings: Standings
    portraits: Sequence[Picture]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box, standings = self.box, self.standings
        theme.face(canvas, box, Face.LIT if lit else Face.SUNKEN)
        theme.label(
            canvas, "Players: join or change", box.centre.x, box.bottom - 24, 21, box.width - 30, lit=lit
        )
        room, count = box._replace(bottom=box.bottom - 40).grown(-6), len(self.portraits)
        cells = room.columns(count)
        if count == 4 and room.height > 160:
            cells = [
                *room._replace(bottom=room.centre.y).columns(2),
                *room._replace(top=room.centre.y).columns(2),
            ]
        for seat, cell in enumerate(cells):
            look, (x, y) = standings.looks[seat], cell.centre
            side, is_bot = min(110, cell.width - 8, cell.height - 30), seat in standings.bots
            theme.portrait(canvas, self.portraits[seat], Point(x, y - 10), side, is_bot=is_bot)
            color = INK if lit else look.color
            canvas.text(
                standings.names[seat], x, y + side / 2 + 2, 19, color, fit=cell.width - 10, outlined=False
            )


class StartScreen(DemoScreen):
    def __init__(self, menu: Screen, session: Session, game: AnyManifest, collection: Collection) -> None:
        super().__init__(menu.window)
        self.menu, self.session, self.game = menu, session, game
        self.presenters = game_presenters(self.window, session, game, collection)
        self.presenter = chosen_presenter(self.presenters, session)
        chosen = self.mode.progress.choices(game.name)
        most = max(level.max_seats for each in self.presenters for level in each.mode.levels)
        self.lineup = session.lineup(self.window.saves, most, read_strength(chosen, "bot"))
        self._picked, self._has_changed = self.mode.level, False
        self._lay_out()
        self._renew_demo()

    @property
    def mode(self) -> GameMode:
        return self.presenter.mode

    @property
    def _is_demo_current(self) -> bool:
        return self.demo.level is self.mode.level and self.demo.standings == self._standings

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
        if self.picker in self.widgets:
            self.picker.adjust(dx)
        return self.focus or focus

    def on_show_view(self) -> None:
        self._has_changed = False
        self._lay_out()
        if not self._is_demo_current:
            self._renew_demo()
        super().on_show_view()

    def advance(self, seconds: float) -> None:
        if self.mode.is_out_of_date:  # A Daily at midnight.
            self._lay_out()
        if not (self._is_demo_current or self.window.art_loader.is_busy):
            self._renew_demo()
        super().advance(seconds)

    def draw_front(self, canvas: Canvas) -> None:
        canvas.poster(logo_of(self.demo.game), Box.centred(OPTIONS.centre.x, 80, 416, 144))
        theme.prose(canvas, [self.demo.game.view().tagline], Box(30, 154, 422, 204), 20, GOLD)
        theme.panel(canvas, OPTIONS, self.style)
        if self._unfinished:
            canvas.text(
                f"Left at {self._unfinished.summary()}", OPTIONS.centre.x, 610, 16, MUTED, fit=ROWS[0].width
            )
        theme.panel(canvas, CAPTION, self.style)
        if caption := self.presenter.caption():
            self._draw_mode(canvas, *caption)
        else:
            self._draw_level(canvas)
        room = Box(CAPTION.left + 36, 610, CAPTION.right - 34, CAPTION.bottom - 24)
        draw_how_to_play(self.window, canvas, self.mode.level, self._hands, self._standings.names, room)

    def _draw_mode(self, canvas: Canvas, title: str, aside: str, about: str) -> None:
        left, right = CAPTION.left + 36, CAPTION.right - 34
        canvas.text(title, left, 554, 27, GOLD, anchor=LEFT, fit=320)
        canvas.text(aside, right, 557, 17, anchor=RIGHT, fit=300)
        theme.prose(canvas, [about], Box(left, 572, right, 610), 16, MUTED, LEFT)

    def _draw_level(self, canvas: Canvas) -> None:
        mode, left, right = self.mode, CAPTION.left + 36, CAPTION.right - 34
        level, best = mode.level, mode.best_on(mode.index)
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

    def _renew_demo(self) -> None:
        self._standings = self.presenter.standings(self.mode.plan_on(self.mode.level))
        self.show_demo(self.mode.level, self._standings)

    def _pick(self, index: int) -> None:
        self.mode.pick(index)
        self._picked = self.mode.levels[index]
        self._has_changed = True
        self._lay_out()

    def _switch(self, presenter: GamePresenter) -> None:
        """The level stays as it was picked, if the other mode has it and it is open there."""
        mode = presenter.mode
        index = next((index for index, each in enumerate(mode.levels) if each is self._picked), 0)
        mode.pick(index if mode.is_open(index) else 0)
        self.presenter, self._has_changed = presenter, True
        self._lay_out()

    def _lay_out(self) -> None:
        """Brings the mode and the widgets up to date with all that has been chosen."""
        mode, window = self.mode, self.window
        self.lineup.fewest = mode.fewest_seats
        mode.players = list(self.lineup.players)
        mode.rewind()
        self._unfinished = self.presenter.unfinished()
        self.picker = LevelPicker(PICTURE.grown(MARGIN), mode, self._pick, self._show_levels)
        plan = mode.plan_on(mode.level)
        self._standings, self._hands = self.presenter.standings(plan), self.presenter.hands(plan)
        view = game_of(plan.level).view()
        faces = [view.portrait(plan.level, look.character, True) for look in self._standings.looks]
        modes = {each: each.title for each in self.presenters}
        options = [
            Choice(ROWS[0], "Mode", modes, lambda: self.presenter, self._switch),
            *self.presenter.options(self, ROWS[1:]),
        ]
        rest = ROWS[0]._replace(top=options[-1].box.bottom + 12, bottom=598)
        back, settings = Box(28, 730, 424, 780).columns(2, gap=12)
        self._rows: list[list[Widget]] = [
            [self.picker],
            *([option] for option in options),
            [PlayersButton(rest, "Players", self._show_lobby, standings=self._standings, portraits=faces)],
            self._play_buttons(),
            [
                Button(back, "Back", self.back),
                Button(settings, "Settings", lambda: window.go(SettingsScreen(self))),
            ],
        ]
        if self.presenter.caption():
            del self._rows[0]
        self.focus = self.focus or self._rows[-2][0]
        self.lay_out([widget for row in self._rows for widget in row])
        self.presenter.prepare_next()

    def _play_buttons(self) -> list[Widget]:
        box = Box(52, 622, 400, 688)
        if not self._unfinished:
            return [Button(box._replace(top=614), "Play", self.play, Icon.PLAY)]
        go_on = Button(box._replace(right=280), "Continue", Flow(self._unfinished, self).carry_on, Icon.PLAY)
        new = Button(box._replace(left=288), "New", self.play)
        # The first gets the focus, and whoever has changed an option wants a new game with it.
        return [new, go_on] if self._has_changed else [go_on, new]

    def _show_levels(self) -> None:
        """The game's own list also leads to the packs of its levels that come with it."""
        links = [
            PackLink(each.pack.title, each.levels(self.game)[0], partial(self._open_pack, each))
            for each in (bundled_collections() if self.mode.collection.id == BUNDLED else [])
            if each.pack and self.game in each.games
        ]
        self.window.go(LevelsScreen(self, self.mode, self._pick, packs=links))

    def _open_pack(self, pack: Collection) -> None:
        self.window.go(StartScreen(self, self.session, self.game, pack))

    def _show_lobby(self) -> None:
        levels, option = [self.mode.level, *self.mode.levels], self.presenter.lobby_option(OPTION)
        self.window.go(LobbyScreen(self, self.session, self.lineup, levels, option))
