"""The medals won in each game, and who has beaten whom."""

from collections import Counter
from collections.abc import Sequence

from arcadegames.app.game_art import logo_of
from arcadegames.app.screen import ListDialog, Screen
from arcadegames.app.session import Session
from arcadegames.app.storage.saves import Saves
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box
from arcadegames.engine.story import Medal
from arcadegames.games import GAMES
from arcadegames.levels.game import AnyGame
from arcadegames.manifest import AnyManifest
from arcadegames.modes.collection import Collection
from arcadegames.modes.progress import Rivalry
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.theme import MEDALS, MUTED, Face


def medals_won(saves: Saves, collection: Collection, games: Sequence[AnyGame]) -> Counter[Medal]:
    """How many levels have each medal. Those without one count under `Medal.NONE`."""
    progress = saves.progress(collection.id)
    return Counter(
        progress.best(game.name, collection.name_of(level)).medal
        for game in games
        for level in collection.levels(game)
    )


def draw_medals(canvas: Canvas, won: Counter[Medal], row: Box, scale: float) -> None:
    for medal, cell in zip(reversed(Medal), row.columns(3), strict=False):
        x, y = cell.centre
        canvas.draw(MEDALS[medal], x - 22 * scale, y, scale=scale, alpha=1 if won[medal] else 0.4)
        canvas.text(str(won[medal]), x + 11 * scale, y + 4, round(33 * scale), anchor=LEFT, fit=32)


class RecordsScreen(ListDialog[Rivalry]):
    per_page = 6

    def __init__(self, under: Screen, session: Session) -> None:
        super().__init__(under, "Records", Box(110, 50, 1090, 750), under.window.saves.progress().rivalries())
        self.medals = {
            game.name: medals_won(self.window.saves, session.collection_for(game), [game]) for game in GAMES
        }

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        for game, box in zip(GAMES, Box(156, 142, 1044, 322).columns(len(GAMES), gap=12), strict=True):
            self._draw_medals(canvas, game, box)
        canvas.text("Head to head", 600, 354, 26, GOLD)
        if not self.entries:
            canvas.text("Every round won against a rival is counted here, by name.", 600, 480, 21, MUTED)

    def draw_entry(self, canvas: Canvas, entry: Rivalry, place: int) -> None:
        (names, wins), y = entry, 402 + 44 * place
        theme.face(canvas, Box.centred(600, y, 700, 40), Face.SUNKEN)
        canvas.text(printable(names[0]), 500, y, 21, anchor=RIGHT, fit=232)
        canvas.text(printable(names[1]), 700, y, 21, anchor=LEFT, fit=232)
        canvas.text(str(wins[0]), 578, y, 24, GOLD if wins[0] > wins[1] else CREAM, anchor=RIGHT, fit=66)
        canvas.text("to", 600, y, 17, MUTED)
        canvas.text(str(wins[1]), 622, y, 24, anchor=LEFT, fit=66)

    def _draw_medals(self, canvas: Canvas, game: AnyManifest, box: Box) -> None:
        won, x = self.medals[game.name], box.centre.x
        theme.face(canvas, box, Face.SUNKEN)
        canvas.poster(logo_of(game), Box.centred(x, box.top + 50, box.width - 24, 80))
        draw_medals(canvas, won, Box.centred(x, box.top + 118, box.width - 28, 0), 0.72)
        with_medals = won.total() - won[Medal.NONE]
        canvas.text(f"Medals on {with_medals} of {won.total()}", x, box.bottom - 20, 16, MUTED)
