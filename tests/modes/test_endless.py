"""Endless and Daily, on a generator of tiny levels."""

import datetime
import json
from dataclasses import replace

import pytest

from arcadegames.engine.inputs import Input
from arcadegames.engine.story import Medal, Story
from arcadegames.modes import endless
from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.endless import Daily, Endless
from arcadegames.modes.progress import Progress
from arcadegames.modes.supply import Generator, Supply
from tests.support.modes import AL, BO, EASY, GAME, another_game, lawn, pack_of

GOLDEN = replace(
    another_game(GAME.name, seats=1),
    story=lambda round_: Story(medals=[Medal.GOLD if n == 4 else Medal.NONE for n in round_.scores]),
)
PACK = pack_of(lawn("drawn"), games=(GOLDEN,))


def make(seed, number, _scenes, _edition):
    return lawn(f"{seed}/{number}", kind=GOLDEN.level)


GENERATOR = Generator(noun="lawn", is_scene=bool, make=make, as_map=None)


def opened(kind, store, players=(AL,), seed=None):
    mode = kind(GOLDEN, PACK, Progress(store, PACK.id), Supply(GENERATOR, [], seed))
    mode.players = list(players)
    return mode


def run(kind, store, *levels, held=Input.UP, **setup):
    """Begins, and plays a level for each list of scores."""
    mode = opened(kind, store, **setup)
    mode.begin()
    return play(mode, *levels, held=held)


def play(mode, *levels, held=Input.UP):
    for scores in levels:
        round_ = mode.next_round.start(0)
        for inputs in (Input.NONE, held, held):
            round_.step([inputs] * round_.seats)
        round_.scores = scores
        mode.finish(round_)
    return mode


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def set_day(monkeypatch):
    def set_day(day):
        monkeypatch.setattr(endless, "utc_today", lambda: datetime.date(2027, 1, day))

    set_day(1)
    return set_day


def test_a_run_outlasts_the_drawn_levels_and_is_entered_on_its_packs_own_board(store):
    mode = run(Endless, store, [3], [4], [1], seed=7)
    assert (mode.next_round.level.title, mode.totals, mode.is_over) == ("7/4", [3 + 5 + 1], False)
    play(mode, [0])
    (total,) = mode.progress.totals(GAME.name, Endless.board)
    assert (mode.is_over, total.total, total.level, mode.ranks) == (True, 9, 4, {0: 1})
    assert set(store.document["packs"][PACK.id][GAME.name]) == {"chosen", "left", "best_endless"}


def test_a_left_run_resumes_on_its_own_seed_or_is_recorded_when_another_begins(store):
    first = run(Endless, store, [2], [2]).seed
    later = opened(Endless, store, seed=first + 1)
    assert (later.unfinished().next_round.level.title, later.unfinished().totals) == (f"{first}/3", [4])
    later.begin()
    assert (later.next_round.level.title, later.unfinished()) == (f"{first + 1}/1", None)
    assert later.progress.totals(GAME.name, Endless.board)[0].total == 4


def test_each_run_has_the_seed_and_the_level_that_were_shown(store):
    mode, seeds = opened(Endless, store), set()
    assert mode.level.title == "drawn"
    for _ in range(4):
        shown = mode.supply.level(*mode.upcoming)
        mode.begin()
        assert mode.level is shown
        seeds.add(mode.seed)
        play(mode, [0])
    assert len(seeds) > 1


def test_the_date_is_utcs_whatever_the_zone():
    before = datetime.datetime.now(datetime.UTC)
    seed = opened(Daily, MemoryStore(), seed=5).seed
    assert seed in {int(f"{now:%Y%m%d}") for now in (before, datetime.datetime.now(datetime.UTC))}


def test_the_days_best_is_the_ghost_until_it_is_beaten_or_the_day_ends(store, set_day):
    assert run(Daily, store, [2], [0], held=Input.LEFT).is_new_ghost
    assert not run(Daily, store, [1], [0]).is_new_ghost
    ghost = opened(Daily, store).ghost
    assert (ghost.scores, list(ghost.inputs(1))) == ([2, 0], [Input.NONE, Input.LEFT, Input.LEFT])
    assert run(Daily, store, [1], [1], [0]).ghost.scores == [1, 1, 0]  # As many, and further.
    set_day(2)
    assert opened(Daily, store).ghost is None


def test_yesterdays_run_goes_on_in_yesterdays_levels_and_spares_todays_ghost(store, set_day):
    yesterdays = run(Daily, store, [3])
    set_day(2)
    assert opened(Daily, store).unfinished().next_round.level.title == "20270101/2"
    run(Daily, store, [1], [0])
    play(yesterdays, [3], [0])
    assert opened(Daily, store).ghost.scores == [1, 0]
    assert yesterdays.progress.totals(GAME.name, Daily.board)[0][::4] == (6, "2027-01-01")


def test_a_ghost_is_a_persons_unhelped_run_and_spans_a_restart(store, set_day):
    run(Daily, store, [1, 3, 3, 2], players=(AL, EASY, replace(AL, name="Cy", help=1), BO), held=Input.LEFT)
    store.document = json.loads(json.dumps(store.document))
    ghost = play(opened(Daily, store).unfinished(), [0, 3, 0, 0], held=Input.DOWN).ghost
    assert (ghost.name, [list(ghost.inputs(index))[-1] for index in (0, 1)]) == (
        "Bo",
        [Input.LEFT, Input.DOWN],
    )


@pytest.mark.parametrize("junk", [None, "x", -1, [[1, 2, 3], 4], ["99x3 x 1x"], {"a": 1}])
def test_senseless_saves_break_nothing(store, set_day, junk):
    for name in ("seed", "scores", "trails", "name"):
        run(Daily, store, [2], [0])
        run(Daily, store, [1])
        record = store.document["packs"][PACK.id][GAME.name]
        record["ghost"][name] = record["left"]["daily"][name] = junk
        mode = opened(Daily, store)
        if mode.ghost:
            assert set(mode.ghost.inputs(0)) <= set(map(Input, range(32)))
        assert play(mode.unfinished() or run(Daily, store), [1], [0]).is_over


def test_a_streak_counts_the_days_in_a_row_and_a_missed_day_ends_it(store, monkeypatch):
    streaks = []
    for day in ("2027-01-30", "2027-01-31", "2027-01-31", "2027-02-01", "2027-02-03"):
        monkeypatch.setattr(endless, "utc_today", lambda day=day: datetime.date.fromisoformat(day))
        streaks.append((opened(Daily, store).streak, run(Daily, store, [0]).streak))
    assert streaks == [(0, 1), (1, 2), (2, 2), (2, 3), (0, 1)]


def test_a_stored_run_and_the_days_ghost_go_on_in_their_own_edition(store):
    def updated(kind):
        generator = replace(GENERATOR, edition=2)
        return kind(GOLDEN, PACK, Progress(store, PACK.id), Supply(generator, []))

    assert updated(Daily).edition == 2
    run(Endless, store, [1])
    run(Daily, store, [1], [0])
    assert (updated(Endless).unfinished().edition, updated(Endless).edition) == (1, 2)
    assert (updated(Daily).edition, updated(Daily).ghost.scores) == (1, [1, 0])
