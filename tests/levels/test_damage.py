"""A damaged map gives a level or findings, and a damaged replay a result or a `ReplayError`.

Set DAMAGE_ROUNDS for a longer run.
"""

import os
import random
from dataclasses import replace

import pytest

from arcadegames import ReplayError, load_level
from arcadegames.engine.findings import errors
from arcadegames.games import GAMES, game_of
from arcadegames.levels.declare import props, slots
from arcadegames.levels.loading import load
from arcadegames.levels.replay_file import Replay, read_replay
from arcadegames.verdicts.judging import proved
from tests.support.levels import bot_round
from tests.support.maps import box, point, polygon, write_beach, write_block, write_mine
from tests.tiled.test_damage import damaged

ROUNDS = int(os.environ.get("DAMAGE_ROUNDS", "50"))


def full_mine(folder):
    cave = point("Cave", 300, 20, count=2, interval=0.2)
    fixtures = box("Wall", 250, 0, 100, 40, draw=False), box("CandyField", 0, 0, 600, 300)
    return write_mine(folder, cave, *fixtures, colors=2, candy_speed=60.0, time_limit=3.0, allow="unfair")


def full_beach(folder):
    baskets = {
        f"basket_{n}": box("Basket", x, 420, 110, 80, player=n, hop=40.0) for n, x in ((1, 65), (2, 1025))
    }
    roof = polygon("Obstacle", [(550, 700), (600, 650), (650, 700)], bounce=0.5)
    return write_beach(folder, roof, **baskets, min_force=1150.0, max_force=1160.0, target=5, time_limit=4.0)


def full_block(folder):
    bird = point("Pigeon", 9, 9, drop_count=3, drop_jitter=0.5, period=1.0, leave_at=4.0, drop_speed=90.0)
    return write_block(
        folder, bird, box("Awning", 9, 200, 50, 9, hits=1), box("Street", 0, 0, 400, 9), slices=2
    )


each_game = pytest.mark.parametrize("writer", [full_mine, full_beach, full_block])


@each_game
def test_a_damaged_map_gives_a_proof_or_errors(writer, tmp_path):
    path = writer(tmp_path)
    text = path.read_text()
    for seed in range(ROUNDS // 2):
        path.write_bytes(damaged(text, random.Random(seed)))
        findings, proof = proved(load(path, GAMES))
        assert bool(errors(findings)) == (proof is None), seed
        assert all(finding.line >= 1 and finding.message and finding.help for finding in findings), seed


@each_game
def test_a_damaged_replay_gives_a_result_or_is_refused(writer, tmp_path):
    level, path = load_level(writer(tmp_path)), tmp_path / "round.replay"
    Replay.of(game_of(level), bot_round(level, 0, *["hard"] * level.seats)).save(path)
    text, refused = path.read_text(), 0
    for seed in range(ROUNDS):
        path.write_bytes(damaged(text, random.Random(seed)))
        try:
            replay = read_replay(path, GAMES)
        except ReplayError:
            refused += 1
        else:
            assert replay.play().result.game == level.game, seed
    assert 0 < refused < ROUNDS


def at_extremes(owner, dice):
    """A copy with some numbers at an end of their ranges. Its length stays, to keep the test short."""
    ends = {
        prop.name: prop.kind(dice.choice(prop.within))
        for prop in props(type(owner))
        if prop.within and not prop.is_limit and prop.name != "player" and dice.random() < 0.25
    }
    for slot in slots(type(owner)):
        ends[slot.name] = tuple(at_extremes(piece, dice) for piece in getattr(owner, slot.name))
    return replace(owner, **ends)


@each_game
def test_values_at_the_ends_of_their_ranges_can_be_proved_and_played(writer, tmp_path):
    usual = load_level(writer(tmp_path))
    for seed in range(ROUNDS // 12):
        level = at_extremes(usual, random.Random(seed))
        if not errors(level.check()):
            said = game_of(level).prove(level)
            assert bool(errors(said.findings)) == (said.proof is None), seed
            assert bot_round(level, seed, *["hard"] * level.seats).finished, seed
