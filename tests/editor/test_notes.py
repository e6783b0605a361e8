"""Advice: it reaches every output, and fails nothing unless it is denied."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from arcadegames.engine.checks import UNWINNABLE
from arcadegames.engine.verdict import Verdict
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.levels.workspace import PROJECT
from arcadegames.verdicts.judging import proved
from arcadegames_editor.workspace.project import project_text
from tests.support.cli import run
from tests.support.maps import point, polygon, write_block, write_mine
from tests.support.tiled import prop, tag, write, write_noise

LINE = polygon("Candy", [(280, 100), (320, 100)], shape="polyline")


def test_a_note_fails_only_when_denied_and_not_allowed(tmp_path):
    path = write_mine(tmp_path, LINE)
    ran = run("validate", path, "--strict", "--deny", "large-map")
    assert (ran.code, ran.out.splitlines()[-1]) == (0, "1 map: 1 proved winnable, 1 note")
    assert "note[unused-path]: Candy 4 is drawn as a polyline" in ran.out
    assert run("validate", path, "--deny", "large-map", "--deny", "unused-path").code == 1
    assert run("validate", path, "--deny", "unused-paht")[::2] == (
        2,
        'Error: there is no rule called "unused-paht"; did you mean "unused-path"?\n',
    )
    ran = run("validate", write_mine(tmp_path, LINE, allow="unused-path"), "--deny", "unused-path")
    assert (ran.code, ran.out) == (0, "1 map: 1 proved winnable\n")


def test_notes_have_their_own_list_in_json_and_are_notices_on_github(tmp_path):
    path = write_mine(tmp_path, LINE, mood="calm")
    (report,) = run("validate", path, "--format", "json").json["maps"]
    (warning,), (note,) = report["findings"], report["notes"]
    assert (list(note), note["severity"], note["object_id"]) == (list(warning), "note", 4)
    assert "\n::notice file=" in run("validate", path, "--format", "github").out


def notes(path):
    return [(finding.rule, finding.message) for finding in load(path, GAMES).findings]


def test_a_file_outside_the_workspace_is_noted(tmp_path):
    write(tmp_path / "team" / PROJECT, project_text())
    write_noise(tmp_path / "sky.png")
    sky = tag("imagelayer", tag("image", source="../../sky.png"))
    assert notes(write_block(tmp_path / "team/maps", tilesets=[sky])) == [
        ("outside-workspace", '"sky.png" lies outside the workspace, so a clone of it will lack the file')
    ]
    assert notes(write_block(tmp_path / "loose/maps", tilesets=[sky])) == []


def test_a_default_changed_in_the_tiled_project_is_an_error_where_an_object_relies_on_it(tmp_path):
    project = json.loads(project_text())
    pigeon = next(kind for kind in project["propertyTypes"] if kind["name"] == "Pigeon")
    next(member for member in pigeon["members"] if member["name"] == "speed")["value"] = 20
    write(tmp_path / PROJECT, json.dumps(project))
    assert notes(write_block(tmp_path / "maps")) == [
        ("class-default", """Tiled shows "20" for a Pigeon's speed, but the game's default is "140.0\"""")
    ]
    assert notes(write_mine(tmp_path / "maps")) == []
    for pigeon, severity in ((point("Pigeon", 99, 99), "error"), (point("Pigeon", 99, 99, speed=20), "note")):
        (finding,) = load(write_block(tmp_path / "maps", pigeon=pigeon), GAMES).findings
        assert finding.severity == severity


def test_a_difference_fails_if_a_player_would_meet_it_or_it_is_denied(tmp_path):
    parallax, misspelt = tag("imagelayer", parallaxx=2), tag("group", prop("soild", "true"), tag("layer"))
    path = write_mine(tmp_path, tilesets=[parallax])
    assert run("validate", path, "--strict").code == 0
    assert run("validate", path, "--deny", "ignored-setting").code == 1
    ran = run("validate", write_mine(tmp_path, tilesets=[parallax, misspelt]))
    assert (ran.code, "note[ignored-setting]" in ran.out, "error[ignored-setting]" in ran.out) == (
        1,
        True,
        True,
    )
    assert run("validate", write_mine(tmp_path, tilesets=[misspelt], allow="ignored-setting")).code == 0
    assert run("rules", "ignored-setting").out.startswith("ignored-setting (error/note)")


@pytest.mark.parametrize(("size", "rules"), [((3000, 2000), []), ((3840, 800), ["large-map"])])
def test_a_map_too_large_to_see_is_noted(size, rules, tmp_path):
    assert [rule for rule, _ in notes(write_block(tmp_path, size=size))] == rules


def test_a_maps_class_names_its_game(tmp_path):
    path = write_block(tmp_path, game=None)
    path.write_text(path.read_text().replace("<map ", '<map class="Block" '))
    assert (notes(path), load(path, GAMES).level.game) == ([], "lucky-rat")


def test_a_rule_map_is_no_level(tmp_path):
    write_block(tmp_path)
    write_block(tmp_path, file="rules/walls.tmx", game=None)
    write(tmp_path / "rules.txt", "# Automapping\nrules/walls.tmx\n")
    assert run("validate", tmp_path)[:2] == (0, "1 map: 1 proved winnable\n")


class TestTheDesignersOwnWin:
    @pytest.fixture(autouse=True)
    def recorded(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        run("validate", write_mine(Path()), "--proofs", ".")

    def judged(self, gave_up=True, **changes):
        """With a search that finds nothing."""
        loaded = load(write_mine(Path(), **changes), GAMES)
        verdict = Verdict(None, [loaded.level.finding(UNWINNABLE, "no win", "widen it")], gave_up)
        findings, proof = proved(replace(loaded, game=replace(loaded.game, search=lambda _: verdict)))
        return [f"{each.rule}: {each.message}; {each.help}" for each in findings], proof

    def test_it_is_the_proof_when_the_search_gives_up_even_under_a_new_title(self):
        findings, proof = self.judged(title="Renamed")
        assert (findings, proof.summary.endswith("in mine.replay"), bool(proof.round.winner)) == (
            [],
            True,
            True,
        )

    def test_it_does_not_overrule_a_level_that_cannot_be_won(self):
        assert self.judged(gave_up=False) == (["unwinnable: no win; widen it"], None)

    def test_one_of_an_older_state_is_stale_and_the_finding_says_how_to_record_one(self):
        (error, note), proof = self.judged(candy=point("Candy", 300, 101))
        assert proof is None
        assert error.endswith("record a win as its proof: arcadegames play mine.tmx --record mine.replay")
        assert note.startswith("stale-replay: mine.replay is stale: the level has changed")

    def test_a_result_edited_into_a_win_proves_nothing(self):
        document = json.loads(Path("mine.replay").read_text())
        Path("mine.replay").write_text(json.dumps(document | {"inputs": [[5, 0, 0]]}))
        assert self.judged()[1] is None
