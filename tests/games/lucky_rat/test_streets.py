"""Streets that are made from a seed."""

import functools
import hashlib
import json
import math
from dataclasses import replace

import pytest

from arcadegames.engine.bot import Strength, play_out
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import GAMES, LUCKY_RAT
from arcadegames.games.lucky_rat.generator import making, pressure
from arcadegames.games.lucky_rat.generator.patterns import PATTERNS, Idea
from arcadegames.games.lucky_rat.generator.plan import EDITION, is_scene, lessons, plan
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.street import Street
from arcadegames.games.lucky_rat.proof.search import MARGIN_MS
from arcadegames.games.lucky_rat.world.sky import sky_of
from arcadegames.levels.loading import load
from arcadegames.modes.collection import Collection
from tests.support.cli import run

PINNED = {
    (1, 1, 1): "d91ebb94b374",
    (20261225, 8, 1): "538a20304ca7",
    (7, 13, 1): "724fe09dcb84",
    (-3, 20, 1): "0b76cbb87692",
    (5, 9, 1): "ef6cbbde6824",
    (11, 33, 1): "5b9997bdfe9c",
    (1, 1, 2): "f9753b816a4a",
    (20261225, 8, 2): "d878ce243ee2",
    (-3, 20, 2): "20755e721b25",
}
"""By seed, number and edition. Edition 1 is what release 0.2.0 makes."""


def scenes():
    return Collection.bundled(GAMES).levels(LUCKY_RAT)


@functools.cache
def made(seed, number, edition=EDITION):
    return making.make(seed, number, scenes(), edition)


def digest(street):
    """Of its scene, its pizza, its awnings and toppings, and every place that is hit on every tick."""
    sky = sky_of(street)
    data = [
        [street.file_name, street.title, street.slices, sky.track.left, sky.track.start, sky.track.last],
        [[*awning.box, awning.hits] for awning in street.awnings],
        [[*topping.at, topping.enter_at, topping.stay] for topping in street.toppings],
        [[tick, *edges] for tick, edges in sky.danger.items()],
    ]
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def test_a_seed_gives_the_same_streets_for_good():
    """A change here gives players of two versions different dailies."""
    assert {key: digest(made(*key)) for key in PINNED} == PINNED


@pytest.mark.parametrize("way", [-math.inf, math.inf])
def test_a_system_whose_sines_and_distances_round_otherwise_makes_the_same(monkeypatch, way):
    def nudged(function):
        return lambda *values: (exact := function(*values)) and math.nextafter(exact, way)

    sky_of.cache_clear()
    for name in ("sin", "cos", "dist"):
        monkeypatch.setattr(math, name, nudged(getattr(math, name)))
    assert {key: digest(made.__wrapped__(*key)) for key in PINNED} == PINNED


@pytest.mark.parametrize("number", [1, 2, 4, 7, 8, 9, 10, 18, 20])
def test_a_street_is_proved_with_80_ms_to_spare_and_nothing_to_remark(number):
    street = made(2, number)
    verdict = LUCKY_RAT.prove(street)
    assert (list(street.check()), verdict.findings, verdict.proof.round.scores) == ([], [], [4])
    assert verdict.proof.metrics[MARGIN_MS] >= 80


def test_a_plan_that_cannot_be_proved_gives_way_to_one_that_can(monkeypatch):
    monkeypatch.setattr(pressure, "FIRST_PRESSURE", 90_000)
    monkeypatch.setattr(making, "ATTEMPTS_A_PLAN", 1)
    street = LUCKY_RAT.generator.make(2, 19, scenes(), EDITION)
    assert street.title == plan(2, 1).title
    assert LUCKY_RAT.prove(street).proof.metrics[MARGIN_MS] >= 80


def test_each_idea_is_met_alone_before_it_is_combined_and_every_pattern_is_used():
    used = set()
    for seed in range(30):
        met = lessons(seed)
        for number in range(1, 25):
            planned = plan(seed, number)
            for act in planned.acts:
                used.update(act)
                assert met[act[0].idea] <= number and all(met[each.idea] < number for each in act[1:])
            assert not planned.is_narrow or met[Idea.NARROW] <= number
            if planned.new not in (None, Idea.NARROW):
                assert [pattern.idea for pattern in planned.acts[0]] == [planned.new]
                assert not planned.is_narrow
    assert used == set(PATTERNS)


def test_nothing_is_dropped_in_a_rest_and_neighbours_differ_in_scenery():
    streets = [made(2, number) for number in (7, 8, 9, 10)]
    assert len({street.file_name for street in streets}) == len(streets)
    for street in streets:
        assert not [each for each in sky_of(street).droppings if each.born / 60 % 8.5 > 7.05]


def test_later_streets_cost_a_bot_more_and_past_the_hardest_the_pizza_shrinks():
    def lost(*numbers):
        rounds = [LUCKY_RAT.start(made(2, number)) for number in numbers]
        return sum(4 - play_out(r, [LUCKY_RAT.bot(r, 0, Strength.EASY)]).scores[0] for r in rounds)

    assert lost(1, 2, 4) + 4 <= lost(18, 19, 20)
    assert [made(2, number).slices for number in (20, 21, 400)] == [4, 3, 1]


def test_each_street_presses_harder_than_the_last_but_one_and_rats_are_rivals():
    """A street that had to be eased until it was proved may dip, so this is of several seeds."""
    pressures = [sum(pressure.pressure(made(seed, number)) for seed in (1, 2, 3)) for number in range(1, 13)]
    assert all(earlier < later for earlier, later in zip(pressures, pressures[2:], strict=False)), pressures
    assert made(2, 1).rivalry and not made(1, 1, 1).rivalry


def test_a_street_with_awnings_presses_no_harder_than_its_number_says():
    for seed in range(4):
        number = lessons(seed)[Idea.AWNINGS]
        assert pressure.pressure(made(seed, number)) < pressure.pressure_for(number + 1)


def test_a_street_lends_its_art_only_if_the_patterns_fit_it():
    scene = scenes()[0]
    assert all(map(is_scene, scenes()))
    for change in (
        {"width": 2400},
        {"rats": (replace(scene.rat, at=Point(600, 400)),)},
        {"streets": (Street(box=Box(400, 700, 800, 760)),)},
        {"solids": (Box(100, 500, 300, 520),)},
        {"awnings": (Awning(box=Box(100, 500, 300, 520), draw=False),)},
    ):
        assert not is_scene(replace(scene, **change))
    corner = replace(
        scene, streets=(Street(box=Box(0, 700, 561, 760)),), rats=(replace(scene.rat, at=Point(50, 700)),)
    )
    street = LUCKY_RAT.generator.make(1, 10, [corner], EDITION)
    assert (round(street.street.width), LUCKY_RAT.prove(street).findings) == (560, [])


def test_new_writes_the_very_street_and_it_passes_strict_in_a_workspace_or_out(tmp_path):
    run("init", tmp_path / "work")
    for file, seed, number in (
        ("work/maps/a.tmx", 20261225, 8),
        ("work/maps/b.tmx", -3, 20),
        ("c.tmx", 7, 13),
    ):
        ran = run("new", "lucky-rat", file, "--difficulty", number, "--seed", seed, cwd=tmp_path)
        loaded, street = load(tmp_path / file, GAMES), made(seed, number)
        assert street.description in ran.out
        assert replace(loaded.level, title=street.title) == street
        assert all(each.is_relative_to(tmp_path) for each in loaded.files)
        assert (len(loaded.files) > 1) == file.startswith("work")
    ran = run(
        "validate", "--strict", "--jobs", 1, "work/maps/a.tmx", "work/maps/b.tmx", "c.tmx", cwd=tmp_path
    )
    assert (ran.code, ran.out + ran.err) == (0, "3 maps: 3 proved winnable\n")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("fruit-jam --difficulty 3", "fruit-jam cannot make levels from a seed, as lucky-rat can"),
        ("candy-rush --seed 0", "leave out --seed"),
        ("lucky-rat --seed 0", "--seed needs --difficulty"),
        ("lucky-rat --difficulty 21", "1<=x<=20"),
    ],
)
def test_new_says_why_it_makes_nothing(tmp_path, arguments, reason):
    ran = run("new", *arguments.split(), "a.tmx", cwd=tmp_path)
    assert (ran.code, list(tmp_path.iterdir())) == (2, [])
    assert reason in ran.err
