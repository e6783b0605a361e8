"""`sheet-grid` on generated walk sheets: never on a sound one, and on one that is broken in a known way."""

import math
import random
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps

from arcadegames.drawing.costumes.sheet_checks import check_sheet
from arcadegames.drawing.costumes.sheets import SheetSettings, sheet_costume
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from tests.support.maps import point, write_mine

SEEDS = range(120)
MAGENTA = (255, 0, 255, 255)


class Figure:
    """A walker of a random build. A tight one touches its neighbours on all four sides."""

    def __init__(self, seed, *, may_be_tight=True):
        self.dice = dice = random.Random(seed)
        self.size = dice.choice(
            [(8, 8), (16, 16), (16, 24), (24, 32), (32, 32), (48, 48), (48, 32), (32, 64)]
        )
        is_tight = may_be_tight and dice.random() < 0.5
        self.size = self.size if may_be_tight else max(self.size, (16, 16))
        self.girth = dice.uniform(0.85, 1.1) if is_tight else dice.uniform(0.4, 0.7)
        self.top = 0 if is_tight else dice.uniform(0.1, 0.25)
        self.foot = 1 if is_tight else dice.uniform(0.85, 0.95)
        self.neck, self.neck_gap = dice.uniform(0.3, 0.55), dice.choice([0, 0, 1])
        self.sway, self.bob, self.has_sword = dice.choice([0, 0, 1]), dice.choice([0, 1]), dice.random() < 0.4
        self.frames = dice.choice([3, 3, 4, 4, 6, 8])

    def frame(self, facing, step):
        if facing == "left":
            return ImageOps.mirror(self.frame("right", step))
        swing = step - 1 if self.frames == 3 else math.sin(math.tau * step / self.frames)
        (width, height), image = self.size, Image.new("RGBA", self.size)
        pen, x = ImageDraw.Draw(image), (width - 1) / 2 + round(self.sway * swing)
        half = self.girth * width / (2.4 if facing == "right" else 2)
        top, neck = self.top * height - self.bob * round(abs(swing)), self.neck * height
        hips, foot = (neck + 2 * self.foot * height) / 3, self.foot * height - 1
        pen.ellipse((x - half, top, x + half, neck), "brown" if facing == "up" else "wheat")
        pen.rectangle((x - half, neck + 1 + self.neck_gap, x + half, max(hips, neck + 2)), "blue")
        for side in (-1, 1):
            toe = x + side * half * (swing if facing == "right" else 0.5)
            pen.line(
                (x + side * half / 3, hips, toe, foot - (side * swing > 0.5)), "black", max(1, width // 6)
            )
        if facing == "right":
            pen.pieslice((x - half, top, x + half, neck), 90, 270, "brown")
        if self.has_sword:
            hand = x - half - 1 if facing == "up" else x + half + 1
            pen.line((hand, neck, hand, hips + swing), "silver")
        return image

    def sheet(self, margin=0, gap=0, *, by_column=False):
        rows = [
            [self.frame(way, step) for step in range(self.frames)] for way in ("up", "right", "down", "left")
        ]
        rows = list(zip(*rows, strict=True)) if by_column else rows
        across, down = (side + gap for side in self.size)
        page = Image.new(
            "RGBA", (len(rows[0]) * across - gap + 2 * margin, len(rows) * down - gap + 2 * margin)
        )
        for y, row in enumerate(rows):
            for x, frame in enumerate(row):
                page.paste(frame, (margin + x * across, margin + y * down))
        return page


def on(color, sheet):
    return Image.alpha_composite(Image.new("RGBA", sheet.size, color), sheet)


@pytest.fixture
def findings(tmp_path):
    hero = load(write_mine(tmp_path), GAMES).level.heroes[0]

    def findings(sheet, frames, number=0):
        sheet.save(path := tmp_path / f"{number}.png", compress_level=0)
        return list(check_sheet(hero, SheetSettings(path, sheet_frames=frames)))

    return findings


def test_a_sound_sheet_has_no_finding_however_tightly_it_is_packed(findings):
    blamed = []
    for seed in SEEDS:
        figure = Figure(seed)
        sheet = on(MAGENTA, figure.sheet()) if seed % 4 == 0 else figure.sheet()
        blamed += [(seed, each.message) for each in findings(sheet, figure.frames, seed)]
    assert blamed == []


def wrong_count(figure):
    return figure.sheet(), 4 if figure.frames == 3 else 3


def with_margin(figure):
    return figure.sheet(margin=6), figure.frames


def with_gaps(figure):
    return figure.sheet(gap=12), figure.frames


def by_column(figure):
    figure.frames = 4
    return figure.sheet(by_column=True), 4


@pytest.mark.parametrize("broken", [wrong_count, with_margin, with_gaps, by_column])
def test_a_broken_sheet_is_an_error_that_points_to_tile_animations(findings, broken):
    missed = []
    for seed in SEEDS[::5]:
        found = findings(*broken(Figure(seed, may_be_tight=False)), seed)
        if not (found and found[0].severity == "error" and '"facing"' in found[0].help):
            missed.append(seed)
    assert missed == []


def test_a_map_with_sheet_grid_still_plays_and_can_allow_it(tmp_path):
    figure = Figure(0, may_be_tight=False)
    figure.size, figure.frames = (48, 48), 4
    figure.sheet().save(tmp_path / "walk.png")
    hero = point("Hero", 100, 360, sheet=Path("walk.png"))
    loaded = load(write_mine(tmp_path, hero_1=hero), GAMES)
    assert loaded.level and [each.rule for each in loaded.findings] == ["sheet-grid"]
    assert load(write_mine(tmp_path, hero_1=hero, allow="sheet-grid"), GAMES).findings == []


@pytest.mark.parametrize(("background", "hole_alpha"), [("magenta", 0), ("white", 255)])
def test_a_flat_colour_round_the_drawings_is_background_but_white_eyes_stay(tmp_path, background, hole_alpha):
    sheet = Image.new("RGB", (48, 64), background)
    for x in range(0, 48, 16):
        for y in range(0, 64, 16):
            ImageDraw.Draw(sheet).ellipse((x + 2, y + 2, x + 13, y + 13), outline="green", width=3)
    sheet.save(tmp_path / "walk.png")
    figure = sheet_costume(SheetSettings(tmp_path / "walk.png")).still()
    assert (figure.getpixel((0, 0))[3], figure.getpixel((34, 34))[3]) == (0, hole_alpha)
    assert figure.getpixel((34, 5)) == (0, 128, 0, 255)
