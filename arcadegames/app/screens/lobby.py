"""The lobby of every game and mode: people join by pressing their button, and bots take other seats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from arcadegames.app.devices.controls import Command, action, share_out
from arcadegames.app.devices.keyboard import MENU_KEYS
from arcadegames.app.lineup import Lineup
from arcadegames.app.screen import Dialog, Screen
from arcadegames.app.screens.looks import characters_of, looks_on, portraits_on, roomiest
from arcadegames.app.screens.name import NameScreen
from arcadegames.app.screens.prompts import actions_of, prompt
from arcadegames.app.session import Session
from arcadegames.drawing.palette import GOLD, SEAT_COLORS
from arcadegames.engine.bot import REACTION_SECONDS, SKILLED
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import HANDICAP_STEPS
from arcadegames.games import game_of
from arcadegames.levels.assets import INTERFACE
from arcadegames.levels.level import Level
from arcadegames.limits import SEATS
from arcadegames.modes.players import Device, Player, distinct_names
from arcadegames.ui import legend, sounds, theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.legend import PadButton
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.theme import ICONS, MUTED, Face, Icon
from arcadegames.ui.widgets import Button, Choice, Widget

DEVICES = Sheet(INTERFACE.sprite("devices"), 2)
JOIN = Box.centred(600, 158, 700, 56)
CARD_WIDTH, CARD_GAP, CARD_TOP, CARD_BOTTOM = 272, 14, 200, 620
OPTION, GAME_CHOICE = Box.centred(600, 660, 440, 46), Box(816, 52, 1164, 98)


@dataclass(eq=False)
class JoinBar(Widget):
    """While it has the focus, Enter joins like any other action key. A click seats one more person."""

    label = "Join"
    lobby: "LobbyScreen"

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box, y = self.box, self.box.centre.y - 2
        keys = prompt(self.lobby.window, "", [action(number, Input.THROW) for number in range(SEATS)]).keys
        theme.face(canvas, box, Face.LIT if lit else Face.SUNKEN)
        scale = min(1, 250 / legend.keys_width(keys))
        left = box.right - 58 - legend.keys_width(keys) * scale
        theme.label(canvas, "Press your button to join", box.left + 28, y, 28, 350, lit=lit, anchor=LEFT)
        legend.key_caps(canvas, keys, left, y, scale)
        canvas.draw(legend.PAD_BUTTONS[PadButton.A], box.right - 38, y, scale=0.85)

    def press(self) -> None:
        if device := self.lobby.window.device:
            self.lobby.join(device)

    def click(self, at: Point) -> None:
        self.lobby.join(None)


@dataclass(eq=False)
class NameButton(Button):
    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        theme.face(canvas, self.box, Face.LIT if lit else Face.SUNKEN)
        theme.label(canvas, self.label, *self.box.centre, 25, self.box.width - 20, lit=lit, color=self.tint)


class LobbyScreen(Dialog):
    def __init__(
        self,
        under: Screen,
        session: Session,
        lineup: Lineup,
        levels: Sequence[Level],
        option: Widget | None,
    ) -> None:
        """`levels` are those that may be played, the ones to show first. `option` lies in `OPTION`."""
        super().__init__(under)
        self.session, self.lineup, self._option = session, lineup, option
        games = dict.fromkeys(map(game_of, levels))
        self._casts = {
            game.title: roomiest([each for each in levels if each.game == game.name]) for game in games
        }
        """For each game, the level whose characters are offered."""
        self._game = next(iter(self._casts))
        width = lineup.most * (CARD_WIDTH + CARD_GAP) - CARD_GAP
        self._cards = Box(600 - width / 2, CARD_TOP, 600 + width / 2, CARD_BOTTOM).columns(
            lineup.most, CARD_GAP
        )
        opener = self.window.device
        if opener and opener.is_pad and any(not person.device for person in lineup.people):
            lineup.join(opener)

    def closing_buttons(self) -> list[Widget]:
        """The buttons that leave the screen, the usual one first."""
        return [Button(Box.centred(600, 736 if self._option else 690, 260, 62), "Done", self.back, Icon.TICK)]

    def draw_heading(self, canvas: Canvas) -> None:
        canvas.text("Players", 600, 74, 56, GOLD)

    def refresh(self) -> None:
        self.session.company = self.lineup.people
        self._portraits = portraits_on(self._casts[self._game], self.window.saves, self.lineup.players)
        seats = [widget for seat, card in enumerate(self._cards) for widget in self._seat_widgets(seat, card)]
        self._rows = [self._option] if self._option else []
        if len(self._casts) > 1:
            titles = {title: title for title in self._casts}
            self._rows.append(Choice(GAME_CHOICE, "Characters", titles, lambda: self._game, self._show_game))
        closing = self.closing_buttons()
        self.done_button = closing[0]
        self.lay_out([JoinBar(JOIN, self), *seats, *self._rows, *closing])
        self.focus = self.focus or self.widgets[0]

    def join(self, device: Device | None) -> bool:
        has_joined = self.lineup.join(device)
        if has_joined:
            self.window.audio.play(sounds.GO)
            self.refresh()
        return has_joined

    def on_show_view(self) -> None:
        self.refresh()

    def takes_key(self, name: str) -> bool:
        """An action key joins wherever the focus is, unless the menus need that key."""
        sets = [each for each in range(SEATS) if self.window.keys[action(each, Input.THROW)] == name]
        return bool(sets) and name not in MENU_KEYS and self.join(Device(False, sets[0]))

    def command(self, command: Command) -> None:
        pad = self.window.device if self.window.device and self.window.device.is_pad else None
        if pad and command is Command.PAUSE:  # Its Start button.
            self.done_button.press()
        elif not (pad and command is Command.ACCEPT and self.join(pad)):
            super().command(command)

    def draw_front(self, canvas: Canvas) -> None:
        self.draw_heading(canvas)
        for box in (row.box for row in self._rows):
            theme.face(canvas, Box(box.left - 18, box.top - 6, box.right + 6, box.bottom + 6), Face.SUNKEN)
        players = self.lineup.players
        for seat, card in enumerate(self._cards):
            theme.panel(canvas, card, self.style)
            at = Point(card.centre.x, card.top + 84)
            if seat >= len(players):
                canvas.draw(ICONS[Icon.PLUS], *at, scale=1.6, alpha=0.3)
                canvas.text("Free seat", at.x, card.top + 170, 24, MUTED)
                continue
            canvas.text(str(seat + 1), card.left + 44, card.top + 46, 34, SEAT_COLORS[seat])
            theme.portrait(canvas, self._portraits[seat], at, 108, is_bot=bool(players[seat].bot))
            if strength := players[seat].bot:
                canvas.text(
                    distinct_names(players)[seat], at.x, card.top + 170, 25, SEAT_COLORS[seat], fit=210
                )
                canvas.text(
                    f"Reacts in {REACTION_SECONDS[strength] * 1000:.0f} ms", at.x, card.bottom - 66, 18, MUTED
                )
            else:
                self._draw_devices(canvas, seat, card)

    def _draw_devices(self, canvas: Canvas, seat: int, card: Box) -> None:
        hands, own = share_out(self.lineup.players)[seat], self.lineup.players[seat].device
        x, y = card.centre.x, card.bottom - 74
        if hands and own and own.is_pad:
            theme.captioned(canvas, DEVICES[1], f"Pad {hands.pad + 1}", Point(x, y + 8), 22, 76)
        elif hands:
            *moves, throw = prompt(self.window, "", actions_of(hands.keys, ~Input.NONE)).keys
            keys = [*moves, "", throw]
            scale = min(1, (card.width - 48) / legend.keys_width(keys))
            legend.key_caps(canvas, keys, x - legend.keys_width(keys) * scale / 2, y - 6, scale)
            canvas.text("Ready!" if own else f"or pad {hands.pad + 1}", x, y + 28, 17, GOLD if own else MUTED)
        if own:
            canvas.draw(ICONS[Icon.TICK], card.right - 44, card.top + 46)

    def _seat_widgets(self, seat: int, card: Box) -> list[Widget]:
        def button(box: Box, label: str, change: Callable[[int], object], icon: Icon | None = None) -> Widget:
            return Button(box, label, partial(self._change, change, seat), icon)

        lineup = self.lineup
        name, kind, steps = (
            Box.centred(card.centre.x, card.top + 170 + 54 * row, 216, 48) for row in range(3)
        )
        if seat >= len(lineup.players):
            return (
                [button(kind, "Add a bot", lambda _: lineup.add_bot(), Icon.PLUS)]
                if seat == len(lineup.players)
                else []
            )
        player = lineup.players[seat]
        if player.bot:
            widgets = [button(kind, player.bot.title(), self._next_strength, Icon.RIGHT)]
        else:
            character = characters_of(self._casts[self._game])[self._characters()[seat]]
            widgets = [
                NameButton(name, player.name, partial(self._rename, seat), tint=SEAT_COLORS[seat]),
                button(kind, character, self._next_character, Icon.RIGHT),
            ]
        help_ = f"Help: +{player.help}" if player.help else "No help"
        if seat >= len(lineup.chosen):  # A bot that stands in cannot leave.
            return [*widgets, button(steps, help_, self._more_help)]
        return [
            *widgets,
            button(steps._replace(right=steps.right - 54), help_, self._more_help),
            button(
                steps._replace(left=steps.right - 50), "Leave", lambda seat: lineup.chosen.pop(seat), Icon.BIN
            ),
        ]

    def _change(self, change: Callable[[int], object], seat: int) -> None:
        change(seat)
        self.refresh()

    def _show_game(self, title: str) -> None:
        self._game = title
        self.refresh()

    def _characters(self) -> list[int]:
        players = self.lineup.players
        looks = looks_on(self._casts[self._game], self.window.saves, players, range(len(players)))
        return [look.character for look in looks]

    def _next_character(self, seat: int) -> None:
        """Another person who has that character gets this one's in exchange."""
        level, characters = self._casts[self._game], self._characters()
        old, new = characters[seat], (characters[seat] + 1) % len(characters_of(level))
        for number, player in enumerate(self.lineup.players):
            if not player.bot and (number == seat or characters[number] == new):
                self.window.saves.choose_character(player.name, level.game, new if number == seat else old)

    def _next_strength(self, seat: int) -> None:
        player = self.lineup.players[seat]
        after = SKILLED.index(player.bot) + 1 if player.bot in SKILLED else 0
        self.lineup.change(seat, Player.robot(SKILLED[after % len(SKILLED)], player.help))

    def _more_help(self, seat: int) -> None:
        player = self.lineup.players[seat]
        self.lineup.change(seat, replace(player, help=(player.help + 1) % (HANDICAP_STEPS + 1)))

    def _rename(self, seat: int) -> None:
        def done(name: str) -> None:
            self.window.saves.rename(seat, name)
            self.lineup.change(seat, replace(self.lineup.players[seat], name=self.window.saves.name(seat)))

        self.window.go(NameScreen(self, seat, self.lineup.players[seat].name, done))
