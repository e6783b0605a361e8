"""A card for each seat of a finished round: its portrait, score, stars, figures and award."""

import math
from collections.abc import Sequence

from arcadegames.app.screens.presenters.presenter import Announcement
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import Round
from arcadegames.engine.story import Stat, Story
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.modes.medals import is_survived
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.stage import Standings
from arcadegames.ui.theme import BADGES, ICONS, MUTED, SCREEN, Badge, Face, Icon

STATS_SHOWN, AWARDS_SHOWN, STARS_IN_A_ROW = 4, 2, 7
WIDTHS = {1: 360, 2: 320, 3: 290, 4: 244}
"""A card's width, by the number of seats."""
GAP, HEAD, STARS_ROW, NOTE_ROW, STAT_ROW, AWARD_ROW = 16, 196, 38, 32, 26, 42


class Scorecards:
    def __init__(
        self, round_: Round[Level], standings: Standings, story: Story, announcement: Announcement
    ) -> None:
        self._round, self._announcement = round_, announcement
        self._names, self._looks, self._bots = standings.names, standings.looks, standings.bots
        self._stats = story.stats[:STATS_SHOWN]
        self.awards = _awards(story.stats)
        self._glad = [
            score > 0 if is_survived(round_.level) else round_.winner in (None, seat + 1)
            for seat, score in enumerate(round_.scores)
        ]
        self._portraits = [
            game_of(round_.level).view().portrait(round_.level, look.character, glad)
            for look, glad in zip(self._looks, self._glad, strict=True)
        ]
        self._has_stars = bool(announcement.stars_needed or any(announcement.stars))
        self.width = round_.seats * (WIDTHS[round_.seats] + GAP) - GAP
        self.height = HEAD + STAT_ROW * len(self._stats) + 14
        for row, is_shown in (
            (STARS_ROW, self._has_stars),
            (NOTE_ROW, announcement.notes),
            (AWARD_ROW, self.awards),
        ):
            if is_shown:
                self.height += row

    def draw(self, canvas: Canvas, top: float, age: float, *, calm: bool) -> None:
        whole = Box.centred(SCREEN.centre.x, top + self.height / 2, self.width, self.height)
        for seat, box in enumerate(whole.columns(self._round.seats, GAP)):
            card = box._replace(top=top + 50)
            theme.face(canvas, card, Face.SUNKEN)
            if self._round.winner == seat + 1:
                theme.border(canvas, card.grown(-2), GOLD)
            self._draw_head(canvas, seat, box, 0 if calm else age)
            self._draw_rows(canvas, seat, box._replace(top=top + HEAD), age)

    def _draw_head(self, canvas: Canvas, seat: int, box: Box, age: float) -> None:
        x, top, won = box.centre.x, box.top, self._round.winner == seat + 1
        size, hop, tilt = (112, 10 * abs(math.sin(age * 5)), 7 * math.sin(age * 5)) if won else (88, 0, 0)
        y = top + 92 - size / 2 - hop
        theme.portrait(
            canvas, self._portraits[seat], Point(x, y), size, angle=tilt, is_bot=seat in self._bots
        )
        if won and self._round.seats > 1:
            canvas.draw(BADGES[Badge.CROWN], x - 52, y - 38, scale=0.72, angle=tilt - 32)
        canvas.text(self._names[seat], x, top + 116, 26, self._looks[seat].color, fit=box.width - 30)
        canvas.text(
            str(self._round.scores[seat]), x, top + 170, 48, GOLD if won else CREAM, fit=box.width - 30
        )

    def _draw_rows(self, canvas: Canvas, seat: int, box: Box, age: float) -> None:
        x, y = box.centre.x, box.top
        if self._has_stars:
            self._draw_stars(canvas, seat, Point(x, y + STARS_ROW / 2), age)
            y += STARS_ROW
        if self._announcement.notes:
            canvas.text(self._announcement.notes[seat], x, y + NOTE_ROW / 2, 22, GOLD, fit=box.width - 30)
            y += NOTE_ROW
        for stat in self._stats:
            middle = y + STAT_ROW / 2 + 3
            canvas.text(stat.label, box.left + 22, middle, 18, MUTED, anchor=LEFT, fit=box.width - 110)
            canvas.text(f"{stat.values[seat]}{stat.unit}", box.right - 22, middle, 19, anchor=RIGHT, fit=60)
            y += STAT_ROW
        if seat in self.awards:
            at, size = Point(x, y + AWARD_ROW / 2 + 4), 38 + 16 * jiggle(age - 0.8)
            theme.captioned(
                canvas, BADGES[Badge.ROSETTE], self.awards[seat], at, 20, size, GOLD, box.width - 74
            )

    def _draw_stars(self, canvas: Canvas, seat: int, at: Point, age: float) -> None:
        wins, star = self._announcement.stars[seat], ICONS[Icon.STAR]
        if wins > STARS_IN_A_ROW:
            theme.captioned(canvas, star, f"× {wins}", at, 22, 30)
            return
        places = max(wins, self._announcement.stars_needed)
        for place in range(places):
            is_new = place == wins - 1 and self._round.winner == seat + 1
            x = at.x + 30 * (place - (places - 1) / 2)
            scale = 0.76 + 0.6 * jiggle(age - 0.3) if is_new else 0.76
            canvas.draw(star, x, at.y, scale=scale, tint="#ffffff" if place < wins else theme.GROOVE)


def _awards(stats: Sequence[Stat]) -> dict[int, str]:
    """The awards to show, by seat. The first figures come first, and no seat gets two."""
    awards: dict[int, str] = {}
    for stat in stats:
        if stat.awarded_to is not None and len(awards) < AWARDS_SHOWN:
            awards.setdefault(stat.awarded_to, stat.award)
    return awards
