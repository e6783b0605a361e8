"""What every game must do. A game that is registered is held to all of it."""

import importlib
import pkgutil
from dataclasses import replace

import pytest

from arcadegames.engine.bot import Strength, play_out
from arcadegames.engine.inputs import Input
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.files import find_maps
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.levels.replay_file import Replay, read_replay
from arcadegames_editor.workspace.starter import starter
from tests.contract.template_game import GAME as TEMPLATE
from tests.support.levels import mashing
from tests.support.tools import need_opengl

ALL_GAMES = (*GAMES, TEMPLATE)
pytestmark = pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.name)


@pytest.fixture
def level(game):
    return load(find_maps(game.level.assets.levels)[0], ALL_GAMES).level


def mashed(round_):
    return [repr(type(event)) for keys in mashing(1, 400, round_.seats) for event in round_.step(keys)]


def test_the_same_seed_and_inputs_give_the_same_round(game, level):
    one, other = (game.start(each, 5, level.max_seats) for each in (level, replace(level)))
    assert mashed(one) == mashed(other)
    assert one.result == other.result


def test_bots_finish_a_round_whose_replay_makes_the_round_trip(game, level, tmp_path):
    for seats in {level.seats, level.max_seats}:
        round_ = game.start(level, 3, seats)
        play_out(round_, [game.bot(round_, seat, Strength.NORMAL) for seat in range(seats)])
        assert not round_.timed_out
        assert list(round_.metrics()) == list(game.round_metrics)
        Replay.of(game, round_).save(tmp_path / "round.replay")
        replay = read_replay(tmp_path / "round.replay", ALL_GAMES)
        assert (replay.level, replay.setup, replay.play().result) == (level, round_.setup, round_.result)


@pytest.mark.parametrize("bad", [None, "up", 32, -1, 1.0, [1]])
def test_a_refused_step_changes_nothing(game, level, bad):
    refused, untouched = game.start(level), game.start(level)
    with pytest.raises((TypeError, ValueError), match="Input"):
        refused.step([*[Input.LEFT] * (refused.seats - 1), bad])
    assert (refused.tick, refused.history) == (0, [])
    assert (mashed(refused), refused.result) == (mashed(untouched), untouched.result)


@pytest.mark.parametrize("strength", Strength)
def test_a_bot_of_every_strength_gives_inputs_and_a_story_has_a_figure_for_each_seat(game, level, strength):
    round_ = game.start(level, 1, handicaps=[1] * level.seats)
    bots = [game.bot(round_, seat, strength) for seat in range(round_.seats)]
    for _ in range(200):
        round_.step([bot.choose() for bot in bots])
    assert {len(stat.values) for stat in game.story(round_).stats} <= {round_.seats}


def test_a_round_with_more_seats_than_the_level_has_is_refused(game, level):
    with pytest.raises(ValueError, match=f"not {level.max_seats + 1}"):
        game.start(level, 0, level.max_seats + 1)


def test_the_starter_validates_and_its_proof_replays(game, tmp_path):
    path = tmp_path / "starter.tmx"
    path.write_text(starter(game, path, None), encoding="utf-8")
    loaded = load(path, ALL_GAMES)
    verdict = game.prove(loaded.level)
    assert [*loaded.findings, *verdict.findings] == []
    assert set(verdict.proof.metrics) <= set(game.proof_metrics)
    Replay.of(game, verdict.proof.round).save(tmp_path / "proof.replay")
    assert read_replay(tmp_path / "proof.replay", ALL_GAMES).play().result.winner


def test_a_win_that_the_rules_do_not_give_is_no_proof(game, level):
    unplayed, forged = game.start(level), game.start(level)
    forged.step([Input.NONE] * forged.seats)
    forged.finished, forged.winner = True, 1
    for round_ in (unplayed, forged):
        verdict = replace(game, search=lambda _, claim=round_: Verdict(Proof("trust me", claim))).prove(level)
        assert (verdict.proof, [finding.rule for finding in verdict.findings]) == (None, ["unwinnable"])


def test_every_asset_exists(game):
    need_opengl()  # The view imports it.
    from arcadegames.ui.audio import Sound
    from arcadegames.ui.pictures import Sheet

    assets, package = game.level.assets, importlib.import_module(game.level.__module__.rpartition(".")[0])
    paths = [assets.backdrop, assets.tune, game.starter, *map(assets.sprite, ("card", "logo", "portraits"))]
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            members = value if type(value) is tuple else [value]
            paths += (each.path for each in members if isinstance(each, Sheet | Sound))
    assert [path for path in paths if not path.is_file()] == []


def test_the_view_draws_a_round_of_every_seat_with_its_hit_boxes(game, level, player, monkeypatch):
    from arcadegames.app.screens.replay import BareReplayScreen

    monkeypatch.setattr("arcadegames.games.GAMES", ALL_GAMES)
    round_ = game.start(level, 3, level.max_seats)
    mashed(round_)
    player.window.go(BareReplayScreen(player.window, Replay.of(game, round_)))
    first = player.look()
    player.wait(1, fps=10)
    later = player.look()
    player.tap("F3")
    assert len({picture.tobytes() for picture in (first, later, player.look())}) == 3
