import copy
import random

import pytest

from arcadegames import Input
from arcadegames.engine.findings import errors
from arcadegames.games.lucky_rat.pieces import Awning, Street
from arcadegames.games.lucky_rat.proof import BEST_SLICES
from tests.support.levels import area, block, bot_round, complaints, pigeon, start, verdict


def most_slices(level):
    """Tries every key on every tick through the real rules, merging only rounds that are in one state."""
    rounds, best = [start(level)], 0
    while rounds:
        states = {}
        for before in rounds:
            for keys in (Input.LEFT, Input.NONE, Input.RIGHT):
                after = copy.copy(before)
                after.scores, after.falling, after.history = [before.slices], dict(before.falling), []
                after.step([keys])
                if after.finished:
                    best = max(best, after.slices)
                else:
                    states[after.place, after.slices, max(after.safe_until, after.tick)] = after
        rounds = list(states.values())
    return best


def solved(level):
    proof = verdict(level).proof
    return proof.metrics[BEST_SLICES] if proof else 0


def random_block(dice):
    width = dice.randint(70, 170)
    pigeons = [
        pigeon(
            dice.uniform(0, width),
            dice.uniform(200, 330),
            speed=dice.uniform(-200, 200),
            drop_every=dice.uniform(0.25, 0.9),
            drop_jitter=dice.random(),
            drop_count=dice.randint(1, 3),
            drop_spread=dice.uniform(0, 70),
            drop_speed=dice.uniform(400, 1200),
        )
        for _ in range(dice.randint(1, 3))
    ]
    awnings = [Awning(box=area(dice.uniform(0, width), 300, 30, 8), hits=dice.randint(0, 2))]
    return block(
        *pigeons,
        rat=dice.uniform(28, width - 28),
        speed=dice.uniform(600, 1500),
        width=width,
        duration=dice.uniform(0.9, 2.2),
        slices=dice.randint(1, 3),
        awnings=tuple(awnings[: dice.randint(0, 1)]),
    )


def test_the_solver_agrees_with_a_brute_force_search_through_the_rules():
    losses = set()
    for seed in range(50):
        level = random_block(random.Random(seed))
        assert not errors(level.check())
        best = most_slices(level)
        assert solved(level) == best, seed
        losses.add(level.slices - best if best else "all")
    assert losses == {0, 1, 2, "all"}


def curtain(xs, at):
    """Droppings that all come down on one tick, this many seconds in."""
    return [pigeon(x, 380, drop_every=at, leave_at=at) for x in xs]


@pytest.mark.parametrize(("ticks", "slices"), [(20, 1), (19, 0)])
def test_a_gap_that_the_rat_can_just_reach_and_one_that_it_just_cannot(ticks, slices):
    level = block(*curtain([40, 100, 160, 220, 286, 354], ticks / 60), slices=1, duration=0.5)
    assert solved(level) == most_slices(level) == slices


@pytest.mark.parametrize(("ticks", "slices"), [(60, 1), (59, 0)])
def test_a_hit_rat_runs_on_through_its_grace(ticks, slices):
    """The one gap in the second curtain is 60 steps away, and the first curtain has none."""
    first, second = curtain(range(0, 201, 50), 1 / 60), curtain([40, 100, 126], ticks / 60)
    level = block(*first, *second, rat=100, speed=60.0, width=200, slices=2, duration=1.1)
    assert solved(level) == slices


def test_a_sky_with_no_gap_is_caught_with_the_second_at_which_every_path_dies():
    level = block(*(pigeon(x, 380, drop_every=1.0) for x in range(0, 401, 50)))
    assert complaints(level) == ["unwinnable: every path loses its last slice by 4.0 s"]


def test_a_level_that_costs_a_slice_has_no_perfect_run():
    assert complaints(block(*curtain(range(0, 401, 50), 2.5))) == [
        "no-perfect-run: every path is hit by 2.5 s; at best the rat keeps 3 of 4 slices"
    ]


def test_a_level_with_one_narrow_way_through_passes():
    gaps = {1.0: 50, 2.0: 350, 3.0: 110}
    pigeons = [
        bird
        for at, gap in gaps.items()
        for bird in curtain([*range(gap - 34, -1, -30), *range(gap + 34, 401, 30)], at)
    ]
    said = verdict(block(*pigeons))
    assert said.proof.metrics[BEST_SLICES] == 4 and not said.findings


def test_a_place_where_nothing_lands_is_a_safe_spot():
    assert complaints(block(*curtain(range(100, 401, 50), 2.0))) == [
        "safe-spot: a rat can stand between x=32 and x=62 all level and lose nothing"
    ]


def test_a_dry_place_off_the_street_is_no_safe_spot():
    pigeons = [*curtain([130, 190], 1.0), *curtain([250, 310, 370], 3.0)]
    assert complaints(block(*pigeons, streets=(Street(box=area(100, 0, 300, 10)),))) == []


def test_stronger_bots_lose_fewer_slices_and_none_beats_the_solver():
    birds = [pigeon(50 * n, speed=90.0 + 37 * n, drop_every=0.9 + n / 10) for n in range(4)]
    level = block(*birds, duration=15.0, slices=20)
    kept = [[bot_round(level, seed, name).slices for seed in range(5)] for name in ("easy", "normal", "hard")]
    assert sum(kept[0]) < sum(kept[1]) < sum(kept[2])
    assert max(map(max, kept)) <= solved(level)
