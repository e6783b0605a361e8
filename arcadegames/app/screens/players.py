"""The seats: people join by pressing a button, and any seat can go to a bot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from arcadegames.app.devices.controls import Command, action, share_out
from arcadegames.app.devices.keyboard import MENU_KEYS
from arcadegames.app.lineup import Lineup
from arcadegames.app.screen import Dialog, Screen
from arcadegames.app.screens.name import NameScreen
from arcadegames.app.screens.prompts import prompt
from arcadegames.drawing.palette import GOLD, INK, SEAT_COLORS
from arcadegames.engine.bot import REACTION_SECONDS, SKILLED
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import HANDICAP_STEPS
from arcadegames.games import game_of
from arcadegames.levels.assets import INTERFACE
from arcadegames.levels.level import Level
from arcadegames.limits import SEATS
from arcadegames.modes.players import Device, distinct_names
from arcadegames.ui import legend, sounds, theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.legend import PadButton, Prompt
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.theme import ICONS, MUTED, SCREEN, Face, Icon
from arcadegames.ui.widgets import Button, Widget

DEVICES = Sheet(INTERFACE.sprite("devices"), 2)
CARD_WIDTH, CARD_GAP, CARD_TOP, CARD_BOTTOM = 272, 14, 184, 616
OPTION = Box.centred(600, 658, 440, 46)
KINDS = (None, *SKILLED)
DIRECTIONS = (Input.UP, Input.LEFT, Input.DOWN, Input.RIGHT)


def portrait_for(levels: Sequence[Level], seat: int) -> Picture | None:
    """A seat's portrait, from the first of the levels that has that seat."""
    level = next((level for level in levels if seat < level.max_seats), None)
    return game_of(level).view().portrait(level, seat, True) if level else None


@dataclass(eq=False)
class LineupButton(Widget):
    """Everyone who is to play, in a row."""

    label = "Seating"
    lineup: Lineup
    levels: Sequence[Level]
    action: Callable[[], None]

    def __post_init__(self) -> None:
        self._portraits = [portrait_for(self.levels, seat) for seat in range(len(self.lineup.players))]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        players = self.lineup.players
        theme.face(canvas, self.box, Face.LIT if lit else Face.SUNKEN)
        cells = self.box.grown(-6).columns(len(players))
        for seat, (player, portrait, cell) in enumerate(zip(players, self._portraits, cells, strict=False)):
            x, side = cell.centre.x, min(100, cell.width - 8, cell.height - 16)
            size = 19 if side > 80 else 15
            y = cell.centre.y - size / 2
            theme.portrait(canvas, portrait, seat, Point(x, y), side, is_bot=bool(player.bot))
            name = f"{player.name} +{player.help}" if player.help else player.name
            color = INK if lit else SEAT_COLORS[seat]
            canvas.text(name, x, y + side / 2 + size * 0.4, size, color, fit=cell.width - 4, outlined=False)

    def press(self) -> None:
        self.action()


class PlayersScreen(Dialog):
    def __init__(
        self,
        under: Screen,
        lineup: Lineup,
        levels: Sequence[Level],
        options: Sequence[Callable[[Box], Widget]],
    ) -> None:
        super().__init__(under)
        self.lineup, self._options = lineup, options
        self._portraits = [portrait_for(levels, seat) for seat in range(lineup.most)]
        width = lineup.most * (CARD_WIDTH + CARD_GAP) - CARD_GAP
        row = Box(SCREEN.centre.x - width / 2, CARD_TOP, SCREEN.centre.x + width / 2, CARD_BOTTOM)
        self._cards = row.columns(lineup.most, CARD_GAP)
        opener = self.window.device
        if opener and opener.is_pad and any(not person.device for person in lineup.people):
            self._seat(opener)

    def closing_buttons(self) -> list[Widget]:
        """The buttons that leave the screen, the usual one first."""
        return [
            Button(Box.centred(600, 736 if self._options else 690, 260, 62), "Done", self.back, Icon.TICK)
        ]

    def draw_heading(self, canvas: Canvas) -> None:
        canvas.text("Players", 600, 74, 56, GOLD)

    def refresh(self) -> None:
        closing = self.closing_buttons()
        self.done_button = closing[0]
        seats = [widget for seat, card in enumerate(self._cards) for widget in self._seat_widgets(seat, card)]
        self.lay_out([*seats, *(option(OPTION) for option in self._options), *closing])
        self.focus = self.focus or self._join_button()

    def on_show_view(self) -> None:
        self.refresh()

    def takes_key(self, name: str) -> bool:
        """An action key takes a seat at once. One that menus use, such as Enter, must press Join."""
        joining = [each for each in range(SEATS) if self.window.keys[action(each, Input.THROW)] == name]
        return bool(joining) and name not in MENU_KEYS and self._join(Device(False, joining[0]))

    def command(self, command: Command) -> None:
        device = self.window.device
        if not (command is Command.ACCEPT and device and device.is_pad and self._join(device)):
            super().command(command)

    def draw_front(self, canvas: Canvas) -> None:
        self.draw_heading(canvas)
        keys = prompt(self.window, "", [action(number, Input.THROW) for number in range(SEATS)]).keys
        legend.line(canvas, [Prompt("Press your button to take a seat", keys, [PadButton.A])], 600, 152)
        if self._options:
            theme.face(
                canvas,
                Box(OPTION.left - 22, OPTION.top - 6, OPTION.right + 6, OPTION.bottom + 6),
                Face.SUNKEN,
            )
        names = distinct_names(self.lineup.players)
        for seat, card in enumerate(self._cards):
            theme.panel(canvas, card, self.style)
            at, portrait = Point(card.centre.x, card.top + 88), self._portraits[seat]
            if seat >= len(names):
                theme.portrait(canvas, portrait, seat, at, 112, tint=INK)
                canvas.text("Free seat", at.x, card.top + 178, 24, MUTED)
                continue
            player = self.lineup.players[seat]
            theme.portrait(canvas, portrait, seat, at, 112, is_bot=bool(player.bot))
            if player.bot:
                canvas.text(names[seat], at.x, card.top + 178, 26, SEAT_COLORS[seat], fit=card.width - 50)
                reaction = f"Reacts in {REACTION_SECONDS[player.bot] * 1000:.0f} ms"
                canvas.text(reaction, at.x, card.bottom - 70, 18, MUTED)
            else:
                self._draw_hands(canvas, seat, card)

    def _draw_hands(self, canvas: Canvas, seat: int, card: Box) -> None:
        hands, own = share_out(self.lineup.players)[seat], self.lineup.players[seat].device
        x, y = card.centre.x, card.bottom - 78
        if hands and own and own.is_pad:
            theme.captioned(canvas, DEVICES[1], f"Pad {hands.pad + 1}", Point(x, y + 8), 22, 76)
        elif hands:
            actions = [action(hands.keys, control) for control in (*DIRECTIONS, Input.THROW)]
            keys = prompt(self.window, "", actions).keys
            keys = [*keys[:-1], "", keys[-1]]
            scale = min(1, (card.width - 48) / legend.keys_width(keys))
            legend.key_caps(canvas, keys, x - legend.keys_width(keys) * scale / 2, y - 6, scale)
            canvas.text("Ready!" if own else f"or pad {hands.pad + 1}", x, y + 30, 17, GOLD if own else MUTED)
        if own:
            canvas.draw(ICONS[Icon.TICK], card.right - 44, card.top + 46)

    def _seat_widgets(self, seat: int, card: Box) -> list[Widget]:
        lineup, players = self.lineup, self.lineup.players
        name, kind, steps = (
            Box.centred(card.centre.x, card.top + 178 + 54 * row, 216, 48) for row in range(3)
        )
        if seat > len(players):
            return []
        if seat == len(players):
            add_bot = self._changing(partial(lineup.put, seat, lineup.strength))
            return [Button(kind, "Join", self._press_join, Icon.PLUS), Button(steps, "Add a bot", add_bot)]
        player, can_leave = players[seat], len(players) > lineup.fewest
        next_kind = KINDS[(KINDS.index(player.bot) + 1) % len(KINDS)] if player.bot in KINDS else None
        more_help = partial(
            lineup.change, seat, replace(player, help=(player.help + 1) % (HANDICAP_STEPS + 1))
        )
        widgets: list[Widget] = [
            Button(
                kind._replace(right=kind.right - 54) if can_leave else kind,
                player.bot.title() if player.bot else "Person",
                self._changing(partial(lineup.put, seat, next_kind)),
            ),
            Button(steps, f"Help: +{player.help}" if player.help else "No help", self._changing(more_help)),
        ]
        if can_leave:
            leave = self._changing(partial(lineup.remove, seat))
            widgets.append(Button(kind._replace(left=kind.right - 50), "Leave", leave, Icon.BIN))
        if not player.bot:
            widgets.append(NameButton(name, player.name, SEAT_COLORS[seat], partial(self._rename, seat)))
        return widgets

    def _changing(self, change: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            change()
            self.refresh()

        return act

    def _rename(self, seat: int) -> None:
        def done(name: str) -> None:
            self.window.saves.rename(seat, name)
            self.lineup.change(seat, replace(self.lineup.players[seat], name=self.window.saves.name(seat)))

        self.window.go(NameScreen(self, seat, self.lineup.players[seat].name, done))

    def _join_button(self) -> Widget:
        return next((each for each in self.widgets if getattr(each, "label", "") == "Join"), self.done_button)

    def _press_join(self) -> None:
        """Seats whoever pressed Join. If they have a seat already, the focus moves on to Done."""
        if not self._join(self.window.device):
            self.focus = self.done_button

    def _seat(self, device: Device | None) -> bool:
        return not (device and self.lineup.has_joined(device)) and self.lineup.join(device) is not None

    def _join(self, device: Device | None) -> bool:
        was_on_join = self.focus is self._join_button()
        if not self._seat(device):
            return False
        self.window.audio.play(sounds.GO)
        self.refresh()
        if was_on_join:
            self.focus = self._join_button()
        return True


@dataclass(eq=False)
class NameButton(Widget):
    label: str
    color: str
    action: Callable[[], None]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        theme.face(canvas, self.box, Face.LIT if lit else Face.SUNKEN)
        theme.label(canvas, self.label, *self.box.centre, 25, self.box.width - 20, lit=lit, color=self.color)

    def press(self) -> None:
        self.action()
