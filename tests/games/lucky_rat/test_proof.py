import copy
import math
import random
from dataclasses import replace

import pytest

from arcadegames import Input, load_level
from arcadegames.engine.budget import Budget
from arcadegames.engine.findings import errors
from arcadegames.engine.geometry import Point, clamp
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.street import Street
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.games.lucky_rat.proof import search
from arcadegames.games.lucky_rat.proof.routes import played
from arcadegames.games.lucky_rat.proof.search import BEST_SLICES, MARGIN_MS
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.toppings import ToppingSearch
from arcadegames.games.lucky_rat.world.sky import sky_of
from arcadegames.games.lucky_rat.world.track import runs_of
from tests.support.levels import area, block, bot_round, complaints, pigeon, start, verdict


def endings(level):
    """Tries every key on every tick through the real rules, merging only rounds that are in one state."""
    rounds, found = [start(level)], set()
    presence = rounds[0].presence  # All the copies share it, so it advances once for them all.
    advance, presence.advance = presence.advance, lambda _players: []
    while rounds:
        advance(list)
        states = {}
        for before in rounds:
            for keys in (Input.LEFT, Input.NONE, Input.RIGHT):
                after = copy.copy(before)
                rat = replace(before.rats[0], toppings=list(before.rats[0].toppings))
                after.scores, after.rats, after.history, after.log = list(before.scores), [rat], [], []
                after.falling, after.lying = dict(before.falling), dict(before.lying)
                after.step([keys])
                haul = after.scores[0], frozenset(rat.toppings)
                if after.finished:
                    found.add(haul)
                else:
                    states[rat.place, haul, max(rat.safe_until, after.tick)] = after
        rounds = list(states.values())
    return found


def most_slices(level):
    return max(slices for slices, _ in endings(level))


def most_slices_with_room(level, room):
    """Place by place and tick by tick, with each danger widened."""
    states = {(sky_of(level).track.start, level.slices, 0)}
    for tick in range(1, round(level.duration * 60) + 1):
        runs = runs_of(sky_of(level).danger.get(tick, ()))
        hit = {place for first, stop in runs for place in range(first - room, stop + room)}
        moved = {
            (clamp(at + way, 0, sky_of(level).track.last), *rest)
            for at, *rest in states
            for way in (-1, 0, 1)
        }
        states = {
            (at, slices - 1, 45) if at in hit and not grace else (at, slices, max(0, grace - 1))
            for at, slices, grace in moved
        }
    return max(slices for _, slices, _ in states)


def topping_route(level, margin_ms=0):
    """One that is never hit, and takes whatever toppings there are."""
    return ToppingSearch(level, Budget(math.inf), margin_ms).route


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
    for seed in range(30):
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
    assert said.proof.metrics == {BEST_SLICES: 4, MARGIN_MS: 0}
    assert [finding.rule for finding in said.findings] == ["tight-timing"]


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
    kept = [
        [bot_round(level, seed, name).scores[0] for seed in range(5)] for name in ("easy", "normal", "hard")
    ]
    assert sum(kept[0]) < sum(kept[1]) < sum(kept[2])
    assert max(map(max, kept)) <= solved(level)


def test_a_level_that_a_bot_survives_is_never_unwinnable():
    outcomes = set()
    for seed in range(100, 160):
        level = random_block(random.Random(seed))
        kept = max(bot_round(level, seed, name).scores[0] for name in ("hard", "lazy"))
        assert solved(level) >= kept, seed
        outcomes.add(kept > 0)
    assert outcomes == {True, False}


def test_the_margin_is_the_most_room_that_costs_no_slice_and_any_drift_within_it_is_safe():
    seen = set()
    for seed in range(40):
        dice = random.Random(seed)
        level = random_block(dice)
        level = replace(level, rats=(replace(level.rat, speed=dice.uniform(150, 400)),))
        solution = Solution(level, Budget(math.inf))
        if not solution.best_slices:
            continue
        room, best = round(solution.margin_ms * 0.06), solution.best_slices
        assert most_slices_with_room(level, room) == best, seed
        assert room == 60 or most_slices_with_room(level, room + 1) < best, seed
        for lean in (-1, 0, 1):
            drifted = solution.route[:1]
            for place in solution.route[1:]:
                step = lean or dice.choice((-1, 0, 1))
                drifted.append(
                    clamp(clamp(drifted[-1] + step, place - room, place + room), 0, sky_of(level).track.last)
                )
            assert played(level, drifted).scores == [best], seed
        seen.add((0 < room < 60, best == level.slices))
    assert len(seen) == 4


def squeeze(gap, **values):
    """At 2 s only a gap of this many px about x=260 is dry. At 4 s it is hit too."""
    xs = [*range(260 - gap // 2, -30, -30), *range(260 + gap // 2, 401, 30)]
    return block(*curtain([x for x in xs if x >= 0], 2.0), *curtain([230, 290], 4.0), **values)


@pytest.mark.parametrize(("gap", "margin"), [(68, 0), (92, 33), (104, 50), (128, 83)])
def test_under_50_ms_is_tight_timing_with_its_second_and_place(gap, margin):
    level = squeeze(gap)
    assert verdict(level).proof.metrics[MARGIN_MS] == margin
    told = [f"tight-timing: the best route has only {margin} ms to spare, at 2.0 s near x=260"]
    assert complaints(level) == (told if margin < 50 else [])
    assert topping_route(level, margin) and not topping_route(level, margin + 1)


def test_the_tightest_moment_is_the_pinch_and_not_a_later_hit_that_no_route_avoids():
    level = squeeze(80, duration=8.0)
    level = replace(level, pigeons=(*level.pigeons, *curtain(range(0, 401, 50), 7.0)))
    assert complaints(level)[1] == "tight-timing: the best route has only 17 ms to spare, at 2.0 s near x=260"
    assert not topping_route(level)


def test_a_sky_with_nothing_to_fear_has_the_largest_margin():
    assert verdict(block(pigeon(0, drop_every=5.9))).proof.metrics[MARGIN_MS] == 1000


def topping(x, enter_at=0.0, stay=4.0, y=360):
    return Topping(at=Point(x, y), enter_at=enter_at, stay=stay)


def test_the_topping_solver_agrees_with_a_brute_force_search_through_the_rules():
    answers = []
    for seed in range(24):
        dice = random.Random(seed)
        birds = [pigeon(dice.uniform(0, 400), 330, drop_every=dice.uniform(0.1, 0.3), drop_speed=900.0)]
        toppings = [
            topping(dice.uniform(0, 400), dice.uniform(0, 0.3), dice.uniform(0.1, 0.2)) for _ in "abc"
        ]
        level = block(*birds, toppings=tuple(toppings), speed=1200.0, duration=0.5, slices=1)
        route = topping_route(level)
        assert bool(route) == ((1, frozenset(range(3))) in endings(level)), seed
        assert not route or len(played(level, route).rats[0].toppings) == 3
        answers.append(bool(route))
    assert min(answers.count(True), answers.count(False)) >= 5


def on_toppings(*toppings, birds=()):
    said = verdict(block(pigeon(0, drop_every=5.9), *birds, toppings=toppings))
    return [finding.message for finding in said.findings if finding.rule == "unreachable-topping"]


def test_a_note_says_why_the_toppings_cannot_all_be_had():
    assert on_toppings(topping(30), topping(370)) == []
    assert on_toppings(topping(30, 1, 0.1), topping(370, 1.2, 0.3)) == [
        "no path takes every topping without a hit: Topping is gone at 1.5 s, before the last can get to it"
    ]
    assert on_toppings(topping(30, 1.9, 0.1), birds=curtain([0, 50, 100], 2.0)) == [
        "no path takes every topping without a hit: the last is hit at 2.0 s"
    ]
    assert on_toppings(topping(200, y=300), topping(200, 7)) == [
        "Topping lies where no rat can touch it",
        "Topping appears at 7 s, after the level's 6 s",
    ]


def test_the_summary_gives_the_margin_and_the_toppings():
    said = verdict(squeeze(128, toppings=(topping(30, 3), topping(370, 3))))
    assert (
        said.proof.summary
        == "the rat can keep 4 of 4 slices, with 83 ms to spare, and can take 2 toppings unhit"
    )


def test_a_search_that_runs_short_of_steps_claims_only_what_it_has_shown(monkeypatch):
    birds = [pigeon(40 * n, speed=30.0 + 17 * n, drop_every=0.5 + n / 10) for n in range(9)]
    level = block(*birds, speed=20.0, duration=20.0, slices=30)
    exact = solved(level)
    monkeypatch.setattr(search, "STEPS", 200)
    said = verdict(level)
    assert 0 < said.proof.metrics[BEST_SLICES] <= exact < 30
    assert said.proof.summary.count("at least") == 2
    assert "tight-timing" not in [finding.rule for finding in said.findings]
    lost = verdict(replace(level, slices=3))
    assert lost.gave_up and "the search gave up" in lost.findings[0].message
    assert "gave up on the toppings" in on_toppings(topping(30), topping(370))[0]


def test_the_lazy_bot_stands_in_the_best_place_that_there_is():
    for seed in range(12):
        level = replace(random_block(random.Random(seed)), slices=9, duration=4.0)
        track, kept = sky_of(level).track, []
        for goal in range(track.last + 1):
            route = [clamp(goal, track.start - tick, track.start + tick) for tick in range(241)]
            kept.append(played(level, route).scores[0])
        lazy = bot_round(level, 0, "lazy")
        assert lazy.scores[0] == max(kept), seed
        assert not any(keys for (keys,) in lazy.history[track.last :])


@pytest.mark.parametrize("folder", ["lucky-rat", "night-shift"])
def test_every_shipped_street_can_be_played_perfectly_with_80_ms_to_spare_toppings_and_all(folder):
    levels = [load_level(path) for path in find_maps(BUNDLED_MAPS / folder)]
    assert levels
    for level in levels:
        assert len(level.toppings) >= 3 and topping_route(level, margin_ms=80), level.name
        bosses = [each for each in level.pigeons if each.big and each.leave_at > level.duration - 2]
        assert bool(bosses) == (folder == "night-shift"), level.name
