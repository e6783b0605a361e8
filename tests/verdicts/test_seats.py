"""Every seat must take a real part, for each number of seats, whatever the game's search says."""

import json

from arcadegames.verdicts import seats
from tests.support.cli import run
from tests.support.maps import point, write_mine

CAVE = point("Cave", 300, 60, count=24, interval=0.2)
SLOW = point("Hero", 100, 360, player=1, speed=1)


def report(folder, *extra, **changes):
    path = write_mine(folder, *extra, **{"candy": CAVE} | changes)
    ran = run("validate", path, "--format", "json", "--proofs", folder / "out")
    return ran.code, ran.json["maps"][0]


def errors(found):
    return [each for each in found["findings"] if each["severity"] == "error"]


def test_a_sound_level_is_proved_and_allows_nothing(tmp_path):
    code, found = report(tmp_path)
    assert (code, found["findings"], found["proof"]["allowed"]) == (0, [], [])


def test_a_hopeless_seat_is_not_proved_and_its_finding_has_a_place_a_second_and_a_replay(tmp_path):
    code, found = report(tmp_path, hero_1=SLOW)
    (finding,) = errors(found)
    assert (code, found["proof"], finding["rule"]) == (1, None, "hopeless-seat")
    assert (finding["object_id"], finding["x"], finding["y"]) == (1, 100, 360)
    shown = run("replay", "--check", finding["replay"])
    assert (shown.code, round(shown.json["ticks"] / 60, 2)) == (0, finding["second"])
    assert shown.json["winner"] != 1
    assert finding["replay"].endswith("mine.hopeless-seat.replay")


def test_a_seat_that_only_a_fuller_table_uses_is_tried_too(tmp_path):
    _, found = report(tmp_path, point("Hero", 300, 360, player=3, speed=1))
    assert [each["message"][:13] for each in errors(found)] == ["player 3 of 3"]


def test_a_map_may_allow_it_and_the_verdict_then_says_so(tmp_path):
    code, found = report(tmp_path, hero_1=SLOW, allow="hopeless-seat, unfair")
    assert (code, found["proof"]["allowed"]) == (0, ["hopeless-seat"])
    assert found["proof"]["summary"].endswith("; but the map allows hopeless-seat")
    assert "1 proved winnable (1 with hopeless-seat allowed)" in run("validate", tmp_path / "mine.tmx").out


def test_it_fails_pack_and_yet_the_map_loads(tmp_path):
    path = write_mine(tmp_path / "levels", candy=CAVE, hero_1=SLOW)
    assert run("pack", path.parent, "-o", tmp_path / "levels.zip").code == 1
    assert not (tmp_path / "levels.zip").exists()
    assert json.loads(run("playtest", path, "--rounds", 1, "--format", "json").out)


def test_a_long_wait_is_a_note(tmp_path):
    code, found = report(tmp_path, candy=point("Cave", 300, 60, count=24, interval=0.2, enter_at=40))
    (note,) = (each for each in found["notes"] if each["rule"] == "long-wait")
    assert (code, note["second"], bool(found["proof"])) == (0, 0, True)


def test_rounds_that_were_cut_short_are_not_taken_for_lost_deals(tmp_path, monkeypatch):
    monkeypatch.setattr(seats, "STEPS", 20_000)
    _, found = report(tmp_path, hero_1=SLOW)
    said = errors(found)[0]["message"]
    assert said.startswith("player 1 of 2 may be hopeless, but the search gave up before it could tell")
    assert "and could finish none" in said
