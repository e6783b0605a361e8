"""`arcadegames playtest --plot`, judged by where its marks fall."""

import pytest

from arcadegames.drawing.palette import GOLD, RED, SEAT_COLORS
from arcadegames.drawing.pen import GREEN, MUTED
from arcadegames.engine.geometry import Box
from arcadegames_editor.playtest.plot import (
    CHART_TOP,
    CURVE_HEIGHT,
    HEADER,
    LENGTHS,
    MARGIN,
    RATES,
    SURVIVAL,
    draw_plot,
)
from tests.editor.commands.playtests import playtest
from tests.support.cli import run
from tests.support.maps import write_block, write_mine
from tests.support.pixels import extent, opened

TOP = HEADER + CHART_TOP


def duel(wins, seconds=20, unfinished=0):
    return playtest("candy-rush", wins, seconds=seconds, unfinished=unfinished)


def street(lost):
    return playtest("lucky-rat", [10], seconds=30, lost=lost, path="a/long/way/down/" * 20)


def plot(*tests):
    return draw_plot(tests)


def rows(chart, top, bottom):
    return Box(MARGIN + chart[0] - 8, top, MARGIN + chart[1] + 8, bottom)


def test_the_command_plots_a_mix_of_games_into_a_new_folder(tmp_path):
    maps = write_mine(tmp_path), write_block(tmp_path)
    ran = run("playtest", *maps, "--rounds", 2, "--jobs", 1, "--plot", tmp_path / "new/plot.PNG")
    picture = opened(tmp_path / "new/plot.PNG")
    assert ran.code == 0
    for color in (*SEAT_COLORS[:2], GREEN):
        assert extent(picture, color, rows(SURVIVAL, TOP, picture.height))


def test_each_seats_dot_lies_at_its_win_rate(tmp_path):
    picture = plot(duel([75, 25]))
    dots = [extent(picture, color, rows(RATES, TOP, picture.height)).centre.x for color in SEAT_COLORS[:2]]
    shares = [(x - MARGIN - RATES[0]) / (RATES[1] - RATES[0]) for x in dots]
    assert shares == pytest.approx([0.75, 0.25], abs=0.005)


def test_fewer_rounds_give_a_longer_interval(tmp_path):
    picture = plot(duel([5, 5]), duel([500, 500]))
    few, many = (extent(picture, "#317288", rows(RATES, top, top + 48)) for top in (TOP, TOP + 48))
    assert few.width / (RATES[1] - RATES[0]) == pytest.approx(0.763 - 0.237, abs=0.02)
    assert many.width < few.width / 5


def test_a_round_twice_as_long_has_a_bar_twice_as_long(tmp_path):
    picture = plot(duel([1, 1], seconds=20), duel([1, 1], seconds=40))
    short, long = (extent(picture, MUTED, rows(LENGTHS, top, top + 48), 0).width for top in (TOP, TOP + 48))
    assert long == pytest.approx(2 * short, abs=3)


def test_a_map_with_no_decided_round_has_no_dots_and_says_that_time_ran_out(tmp_path):
    picture = plot(duel([0, 0], unfinished=3))
    assert not extent(picture, SEAT_COLORS[0], rows(RATES, TOP, picture.height))
    assert extent(picture, RED)


def test_one_level_has_no_curve():
    assert plot(street(1)).height < CURVE_HEIGHT < plot(street(1), street(2)).height


def test_the_difficulty_curve_rises_with_the_slices_lost(tmp_path):
    picture = plot(*map(street, [0, 0.5, 1, 3]))
    curve = Box(0, picture.height - MARGIN - CURVE_HEIGHT + CHART_TOP, picture.width, picture.height)
    first, last = curve._replace(right=curve.centre.x), curve._replace(left=curve.centre.x)
    assert extent(picture, GOLD, last).top < extent(picture, GOLD, first).top - 100
