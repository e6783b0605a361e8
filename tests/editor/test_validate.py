import os
import signal
import subprocess
import sys

import pytest

from arcadegames.files import BUNDLED_MAPS, find_maps
from tests.support.cli import command, environment, run, run_script
from tests.support.desktop import wait_for
from tests.support.maps import WRITERS, line_of, point, write_block, write_mine
from tests.support.tiled import tag, write

SLIP = point("Pigeon", 30, 40, drop_evry=2)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def checked(*arguments):
    return [each["path"] for each in run("validate", "--format", "json", "-j", 1, *arguments).json["maps"]]


def run_python(code, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments], env=environment(), capture_output=True, encoding="utf-8"
    )
    assert done.stderr == ""
    return done.stdout


def test_every_bundled_map_is_clean_and_its_proof_checks(folder):
    ran = run("validate", BUNDLED_MAPS, "--strict", "--proofs", "proofs", "--jobs", 1)
    count = len(find_maps(BUNDLED_MAPS))
    assert ran == (0, f"{count} maps: {count} proved winnable\n", "")
    results = [run("replay", "--check", path) for path in folder.glob("proofs/*/*.replay")]
    assert len(results) == count
    assert all(each.code == 0 and each.json["finished"] and each.json["winner"] for each in results)


def test_text_gives_each_finding_with_its_help_and_a_bad_file_stops_no_other(folder):
    line = line_of(write_block(folder, SLIP, file="2.tmx"), "drop_evry")
    write_block(folder, rat=None, file="10.tmx")
    write_mine(folder)
    ran = run("validate", ".")
    assert ran.out.splitlines() == [
        f'2.tmx:{line}: warning[unknown-property]: Pigeon 3 has no property "drop_evry"',
        '  help: did you mean "drop_every"?',
        "10.tmx:1: error[missing-object]: the map has no Rat",
        "  help: drag in the Rat template, or set an object's Class to Rat",
        "3 maps: 2 proved winnable, 1 error, 1 warning",
    ]
    assert (ran.code, ran.err) == (1, "")


def test_json_has_every_field_and_null_where_one_does_not_apply(folder):
    line = line_of(write_block(folder / "maps/rat", SLIP), "drop_evry")
    write(folder / "maps/torn.json", '{"type": "map", ')
    report = run("validate", "maps", "--format", "json", "--proofs", "out").json
    good, torn = report["maps"]
    assert report["version"] == 1
    assert good == {
        "path": "maps/rat/block.tmx",
        "game": "lucky-rat",
        "notes": [],
        "findings": [
            {
                "rule": "unknown-property",
                "severity": "warning",
                "message": 'Pigeon 3 has no property "drop_evry"',
                "help": 'did you mean "drop_every"?',
                "file": "maps/rat/block.tmx",
                "line": line,
                "object_id": 3,
                "x": 30.0,
                "y": 40.0,
                "second": None,
                "replay": None,
            }
        ],
        "proof": {
            "summary": "the rat can keep 4 of 4 slices, with 217 ms to spare",
            "best_slices": 4,
            "margin_ms": 217,
            "allowed": [],
            "replay": "out/rat/block.replay",
        },
    }
    assert (torn["game"], torn["proof"]) == (None, None)
    assert [(each["rule"], each["object_id"], each["x"]) for each in torn["findings"]] == [
        ("unreadable", None, None)
    ]


def test_github_annotations_escape_the_maps_text_and_name(folder):
    write_mine(folder, file="a,\n100%.tmx", game="5%\n::error::x")
    assert run("validate", ".", "--format", "github").out.splitlines() == [
        "::error file=a%2C%0A100%25.tmx,line=3,title=missing-game::"
        'a,%0A100%25.tmx:3: there is no game called "5%25?::error::x"'
        "%0Ahelp: use candy-rush, fruit-jam or lucky-rat",
        "1 map: 0 proved winnable, 1 error",
    ]


def test_a_maps_text_cannot_steer_the_terminal(folder):
    write_mine(folder, game="a\x9b2J\u202eb\nc")
    assert 'there is no game called "a?2J?b?c"\n' in run("validate", ".").out


def test_text_that_the_terminal_cannot_encode_is_escaped(folder):
    write_mine(folder, game="крыса")
    ran = run_script("validate", ".", env={"PYTHONIOENCODING": "ascii"})
    assert (ran.code, ran.err) == (1, "") and "missing-game" in ran.out


def test_a_fault_in_a_shared_file_is_told_once(folder):
    write(folder / "shared.tsx", "<tileset")
    for name in ("a.tmx", "b.tmx"):
        write_mine(folder, file=name, tilesets=[tag("tileset", firstgid=1, source="shared.tsx")])
    assert run("validate", ".").out.endswith("2 maps: 0 proved winnable, 1 error\n")


@pytest.mark.parametrize(("options", "code"), [((), 0), (("--strict",), 1)])
def test_warnings_fail_only_when_strict(options, code, folder):
    assert run("validate", write_block(folder, SLIP), *options).code == code


@pytest.mark.parametrize(
    "arguments",
    [
        ["gone.tmx"],
        ["empty"],
        [".", "--exclude", "*"],
        [".", "--format", "xml"],
        [".", "--jobs", "0"],
        [".", "--proofs", "mine.tmx/inside"],
    ],
)
def test_wrong_usage_or_no_maps_exits_with_2(arguments, folder):
    write_mine(folder)
    (folder / "empty").mkdir()
    ran = run("validate", *arguments)
    assert (ran.code, ran.out) == (2, "") and "Error: " in ran.err


@pytest.mark.parametrize(
    "glob", ["drafts", "drafts/", "./maps/drafts/*", "*.wip.tmx", "**/drafts/**", "maps/d*"]
)
def test_exclude_leaves_out_files_and_folders(glob, folder):
    for name in ("drafts/a.wip.tmx", "redrafts.tmx"):
        write_block(folder / "maps", file=name)
    assert checked("maps", "--exclude", glob) == ["maps/redrafts.tmx"]


def test_with_no_path_it_uses_the_maps_folder_or_else_the_bundled_maps_and_says_which(folder):
    assert run("validate", "--exclude", "*").err.startswith("Using the bundled maps in ")
    write_block(folder / "maps")
    assert run("validate") == (0, "1 map: 1 proved winnable\n", "Using ./maps\n")


def test_a_map_named_twice_is_checked_once_and_proofs_of_one_name_are_both_kept(folder):
    for name in "ab":
        write_block(folder / name)
    assert checked("b", "a", "a/block.tmx", "--proofs", "out") == ["a/block.tmx", "b/block.tmx"]
    assert sorted(path.name for path in folder.glob("out/*")) == ["block-2.replay", "block.replay"]


@pytest.mark.parametrize(
    ("terminal", "no_color", "colored"), [(True, None, True), (True, "1", False), (False, None, False)]
)
def test_colour_follows_the_terminal_and_no_color(terminal, no_color, colored, folder):
    ran = run("validate", write_block(folder, SLIP), color=terminal, env={"NO_COLOR": no_color})
    assert ("\x1b[" in ran.out) == colored


def test_the_output_is_the_same_however_the_work_is_spread(folder):
    for writer in WRITERS.values():
        writer(folder, mood="calm")
    write(folder / "empty.tmx", "")
    arguments = ["validate", ".", "--format", "json", "--jobs"]
    spawning = (
        "import multiprocessing as m, arcadegames_editor.cli as c; m.set_start_method('spawn'); c.main()"
    )
    assert run(*arguments, 1).out == run_script(*arguments, 2).out == run_python(spawning, *arguments, "2")


def test_validate_imports_neither_arcade_nor_pyglet(folder):
    for writer in WRITERS.values():
        writer(folder, allow="one-aim-wins")
    code = (
        "import atexit, sys, arcadegames_editor.cli as c;"
        "atexit.register(lambda: print({'arcade', 'pyglet'} & set(sys.modules))); c.main()"
    )
    assert run_python(code, "validate", ".", "-j", "1") == "3 maps: 3 proved winnable\nset()\n"


def test_a_folder_that_cannot_be_opened_does_not_pass_unseen(folder, monkeypatch):
    write_mine(folder)
    write_mine(folder / "locked")
    scandir = os.scandir

    def refusing(path):  # Permissions would not stop root, who runs CI.
        if path.endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        patch.setattr(os, "access", lambda path, _: not str(path).endswith("locked"))
        ran = run("validate", ".")
    assert ran.code == 1
    assert 'locked:1: error[unreadable]: the folder "locked" cannot be opened' in ran.out


def test_a_proof_that_cannot_be_written_is_named(folder):
    write_mine(folder)
    (folder / "proofs/mine.replay").mkdir(parents=True)
    ran = run("validate", "mine.tmx", "--proofs", "proofs")
    assert ran.code == 2 and "mine.replay: " in ran.err


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_ends_the_program_and_its_workers_quietly(folder):
    write_mine(folder, candy=point("Cave", 300, 100, count=2000))
    write_block(folder)
    with subprocess.Popen(
        command("validate", ".", "--jobs", 2, "--proofs", "proofs"),
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_for((folder / "proofs/block.replay").exists, "the quicker proof")
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=30)[1] == b""
    assert process.returncode == 130
