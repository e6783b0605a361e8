import errno
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from arcadegames.app.session import BUNDLED_LEVELS
from arcadegames.app.storage.saves import Saves, Settings
from arcadegames.engine.bot import Strength
from arcadegames.engine.inputs import Input
from arcadegames.engine.story import Medal
from arcadegames.files import home_folders
from arcadegames.games import FRUIT_JAM, LUCKY_RAT
from arcadegames.modes.cup import Cup
from arcadegames.modes.endless import Daily, Endless
from arcadegames.modes.journey import Journey
from arcadegames.modes.match import Match
from arcadegames.modes.players import Device, Player
from arcadegames.modes.progress import Best, Rivalry, Total
from arcadegames.modes.supply import Supply

SAMPLES = Path(__file__).parents[1] / "samples" / "saves-1"
RAT = "lucky-rat"
LEVELS = [str(number) for number in range(1, 14)]


@pytest.fixture
def notices():
    return []


@pytest.fixture
def open_saves(home, notices):
    home.mkdir()
    return lambda: Saves(home_folders(), notices.append)


def python(code):
    start = "from arcadegames.app.storage.saves import *\nfrom arcadegames.files import *\n"
    start += "saves = Saves(home_folders(), print)\n"
    return subprocess.Popen([sys.executable, "-c", start + code], stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize(
    "as_edited",
    [
        bytes,
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-16"),
    ],
    ids=["as saved", "BOM and CRLF", "UTF-16"],
)
def test_version_1_opens_whole(open_saves, home, notices, as_edited):
    for sample in SAMPLES.iterdir():
        (home / sample.name).write_bytes(as_edited(sample.read_bytes()))
    saves = open_saves()
    assert saves.settings == Settings(30, 100, mute=True, fullscreen=True, speed=70, reduced_motion=True)
    assert saves.keys_by_symbol == {"p1_throw": "LSHIFT", "pause": "TAB"}
    assert (saves.name(0), saves.name(1), len(saves.progress().reached(RAT, LEVELS))) == ("Zoë", "Женя", 13)
    assert saves.progress().totals(RAT) == [
        Total(41, 13, 70, "Zoë", "2026-12-25"),
        Total(18, 6, 100, "Женя", "2026-12-24"),
    ]
    assert notices == []


def test_the_second_releases_saves_open_whole(open_saves, home, notices):
    shutil.copytree(SAMPLES.with_name("saves-2"), home, dirs_exist_ok=True)
    saves = open_saves()
    progress, pack = saves.progress(), saves.progress("harbour-1a2b3c4d")
    assert (saves.keys["p4_up"], saves.name(2), saves.recent_names) == ("HOME", "Ada", ["Ada", "Zoë", "Женя"])
    assert progress.best("fruit-jam", "01-hopscotch-cove") == Best(Medal.GOLD, 104, 1500)
    assert progress.choices("fruit-jam")["bot"] == "hard"
    assert progress.rivalries() == [Rivalry(("Zoë", "Hard bot"), (2, 1))]
    assert (pack.best("candy-rush", "docks/01"), pack.totals(RAT)[0].total) == (
        Best(Medal.SILVER, 11, 1620),
        9,
    )
    run = Journey(LUCKY_RAT, BUNDLED_LEVELS, progress).unfinished()
    assert (run.level.file_name, run.totals, run.slowest) == ("03-park-swoop", [7], 80)
    supply = Supply(LUCKY_RAT.generator, [])
    endless, daily = (
        mode(LUCKY_RAT, BUNDLED_LEVELS, progress, supply).unfinished() for mode in (Endless, Daily)
    )
    assert (endless.seed, endless.index, endless.totals) == (774818, 2, [7])
    assert (daily.date, daily.trails, daily.ghost.name) == ("2026-12-25", [["0x700 8x30 0x830"]], "Женя")
    assert (daily.ghost.merit, list(daily.ghost.inputs(0))[89:91]) == ((4, 2, 940), [Input.NONE, Input.LEFT])
    assert [progress.totals(RAT, mode.board)[0].total for mode in (Endless, Daily)] == [37, 4]
    match = Match(FRUIT_JAM, BUNDLED_LEVELS, progress).unfinished()
    assert match.players == [Player("Zoë", device=Device(True, 0)), Player.robot(Strength.HARD)]
    assert (match.tally, match.first_to, match.skipped, match.next_round.handicaps) == (
        [2, 1],
        5,
        {"02-classic"},
        [0, 1],
    )
    cup = Cup(BUNDLED_LEVELS, progress).unfinished()
    assert (cup.length, cup.points, cup.next_round.seated, cup.players[1].help) == (9, [3, 0, 1], (0, 2), 1)
    assert notices == []


def test_hand_edits_are_understood_or_defaulted_and_unknown_keys_are_kept(open_saves, home, notices):
    edited = {
        "music_volume": "40",
        "effects_volume": 900,
        "speed": [],
        "mute": "TRUE",
        "names": 3,
        "mine": 1,
        "version": "1",
    }
    (home / "settings.json").write_text(json.dumps(edited))
    (home / "progress.json").write_text('{"lucky-rat": {"reached": NaN, "best": [7, {"total": "9"}]}}')
    saves = open_saves()
    assert saves.settings == Settings(music_volume=40, effects_volume=100, mute=True)
    assert (saves.name(0), saves.progress().reached(RAT, LEVELS), saves.progress().totals(RAT)) == (
        "Player 1",
        {"1"},
        [Total(9, 1, 100, "", "")],
    )
    saves.rename(0, "Al")
    assert json.loads((home / "settings.json").read_text()) == edited | {
        "names": {"player1": "Al"},
        "recent_names": ["Al"],
        "version": 1,
    }
    assert notices == []


@pytest.mark.parametrize(
    "damage", [b"", b'{"mute": tr', b"[]", b"\xff\x00\xfe", b'{"version": []}', b"[" * 10**5], ids=range(6)
)
def test_a_damaged_file_is_set_aside_with_a_notice(open_saves, home, notices, damage):
    (home / "settings.damaged-1.json").write_text("earlier")
    (home / "settings.json").write_bytes(damage)
    saves = open_saves()
    assert saves.settings == Settings()
    (notice,) = notices
    assert re.fullmatch(
        r"settings.json was damaged( at line 1)?, and has been set aside as settings.damaged-2.json.", notice
    )
    saves.change(speed=60)
    assert (home / "settings.damaged-2.json").read_bytes() == damage
    assert open_saves().settings.speed == 60


def test_a_slip_in_a_hand_edit_is_given_its_line(open_saves, home, notices):
    (home / "settings.json").write_text('{\n"mute": true\n"speed": 60}')
    open_saves()
    assert "damaged at line 3" in notices[0]


def test_progress_of_any_size_is_read_again(open_saves, notices):
    ghost = {"trails": "0x700 " * 400_000}
    open_saves().progress().keep_ghost(RAT, ghost)
    assert (open_saves().progress().ghost(RAT), notices) == (ghost, [])


def test_nothing_is_written_while_another_copy_holds_the_file(open_saves, home, notices, monkeypatch):
    monkeypatch.setattr("arcadegames.app.storage.stored.LOCK_WAIT_SECONDS", 0)
    saves = open_saves()
    with FileLock(home / ".settings.lock"):
        saves.change(speed=60)
    assert (saves.settings.speed, open_saves().settings.speed) == (60, 100)
    assert "another copy of the game" in notices[0]
    saves.change(mute=True)
    assert open_saves().settings == Settings(mute=True, speed=60)


def test_a_killed_writes_draft_is_cleared_by_a_later_write(open_saves, home):
    killed, under_way, mine = (
        home / name for name in (".0123456789ab.tmp", ".ba9876543210.tmp", ".mine.tmp")
    )
    for path in (killed, under_way, mine):
        path.write_text("{")
    for path in (killed, mine):
        os.utime(path, (1e9, 1e9))
    open_saves().change(speed=60)
    assert set(home.glob(".*.tmp")) == {under_way, mine}


def test_a_file_from_a_newer_version_is_left_untouched(open_saves, home, notices):
    newer = '{"version": 2, "speed": 60}'
    (home / "settings.json").write_text(newer)
    saves = open_saves()
    saves.change(mute=True)
    assert saves.settings == Settings(mute=True)
    assert (home / "settings.json").read_text() == newer
    assert notices == ["settings.json is from a newer version, so it is left as it is."]


def test_a_read_only_folder_costs_only_the_saving(open_saves, home, notices, monkeypatch):
    shutil.copy(SAMPLES / "settings.json", home)
    saves, real_open = open_saves(), Path.open

    def refuse_writes(path, mode="r", *rest, **keywords):  # Permissions would not stop root.
        if mode != "rb":
            raise OSError(errno.EROFS, "Read-only file system")
        return real_open(path, mode, *rest, **keywords)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse_writes)
        saves.change(speed=90)
        saves.change(mute=False)
    assert (saves.settings.speed, saves.settings.mute, saves.name(0)) == (90, False, "Zoë")
    assert notices == ["settings.json cannot be saved (Read-only file system); changes last until you quit."]
    saves.change(music_volume=0)
    assert open_saves().settings == saves.settings


def test_the_ten_best_totals_are_kept_in_order(open_saves):
    saves = open_saves()
    places = [
        saves.progress().add_total(RAT, Total(total, 3, 100, "Al", "")) for total in (*range(10, 20), 15, 3)
    ]
    assert places[-3:] == [1, 6, None]
    assert [each.total for each in open_saves().progress().totals(RAT)] == [
        19,
        18,
        17,
        16,
        15,
        15,
        14,
        13,
        12,
        11,
    ]


def test_two_copies_keep_each_others_changes(open_saves):
    one, other = open_saves(), open_saves()
    one.progress().reach(RAT, LEVELS, "5")
    one.progress().add_total(RAT, Total(7, 3, 100, "One", ""))
    other.progress().reach(RAT, LEVELS, "2")
    other.progress().add_total(RAT, Total(9, 3, 100, "Other", ""))
    assert (
        [each.name for each in open_saves().progress().totals(RAT)],
        open_saves().progress().reached(RAT, LEVELS),
    ) == (
        ["Other", "One"],
        {"1", "2", "5"},
    )


def test_two_copies_saving_at_once_never_damage_a_file(open_saves, notices):
    copies = [python(f"for n in range(100): saves.rename({seat}, 'x' * (n % 16 + 1))") for seat in (0, 1)]
    while any(copy.poll() is None for copy in copies):
        open_saves()
    assert [(copy.communicate()[0], copy.returncode) for copy in copies] == [("", 0), ("", 0)]
    assert notices == []


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_dying_at_any_step_of_a_save_leaves_the_old_file_or_the_new(open_saves):
    open_saves().change(speed=60)
    dying = python(
        """
import itertools, os, sys
for step in itertools.count():
    if os.fork() == 0:
        calls = itertools.count()
        saving = lambda frame: frame.f_code.co_name == "write_atomically"
        sys.setprofile(lambda frame, *_: saving(frame) and next(calls) == step and os._exit(9))
        saves.change(speed=90)
        os._exit(0)
    died = os.wait()[1]
    print(Saves(home_folders(), print).settings.speed, flush=True)
    if not died:
        break
"""
    )
    speeds = dying.communicate()[0].split()
    assert speeds == sorted(speeds)
    assert set(speeds) == {"60", "90"}


@pytest.mark.skipif(sys.platform != "linux", reason="checks Linux's folders")
def test_files_live_in_the_usual_folders_unless_a_home_is_set(monkeypatch, tmp_path):
    monkeypatch.delenv("ARCADEGAMES_HOME")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert home_folders() == (tmp_path / "config/arcadegames", tmp_path / "data/arcadegames")


def test_two_copies_that_save_at_the_same_moment_lose_nothing(home):
    script = """
import sys, pathlib
from arcadegames.app.storage.stored import StoredFile
file = StoredFile(pathlib.Path(sys.argv[1]), print)
for number in range(100):
    file.change(lambda document: document.update({f"{sys.argv[2]}{number}": 1}))
"""
    copies = [subprocess.Popen([sys.executable, "-c", script, home / "race.json", name]) for name in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(json.loads((home / "race.json").read_text()).keys() - {"version"}) == 200


def test_a_run_practice_and_a_cup_of_four_from_the_second_release_carry_over(open_saves, home):
    shutil.copytree(SAMPLES.with_name("saves-2-party"), home, dirs_exist_ok=True)
    progress = open_saves().progress()
    journey = Journey(LUCKY_RAT, BUNDLED_LEVELS, progress).unfinished()
    assert (journey.level.name, journey.totals) == ("Park Swoop", [8])
    assert [journey.is_open(index) for index in range(5)] == [True] * 4 + [False]
    cup = Cup(BUNDLED_LEVELS, progress).unfinished()
    assert (cup.legs_played, cup.next_round.game, cup.points[0]) == (1, FRUIT_JAM, 3)
