"""Inputs are never replaced, files are whole or untouched, and stopping leaves nothing behind."""

import contextlib
import functools
import os
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from arcadegames.files import write_atomically
from tests.support.cli import command, environment, run
from tests.support.desktop import wait_for
from tests.support.maps import write_block, write_mine
from tests.support.tiled import tag, write, write_noise
from tests.support.tools import linux_only, windows_only


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_noise(tmp_path / "sky.png")
    write_block(Path(), tilesets=[tag("imagelayer", tag("image", source="sky.png"))])
    return tmp_path


@pytest.mark.parametrize(
    "words",
    [
        "play block.tmx --record block.tmx",
        "play . --record new/../sky.png",
        "playtest block.tmx --plot sky.png",
        "preview block.tmx -o sky.png",
    ],
)
def test_no_command_replaces_its_own_input(words, folder):
    before, ran = contents(folder), run(*words.split())
    target = Path(words.split()[-1])
    assert (ran.code, ran.err) == (
        2,
        f"Error: {target}: this command reads that file, so it will not replace it\n",
    )
    assert contents(folder) == before


def with_a_full_disk(*words):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400, 400))

    env = environment({"PYTHONDONTWRITEBYTECODE": 1})
    return subprocess.run(command(*words), env=env, preexec_fn=limit, capture_output=True, text=True)


@linux_only
@pytest.mark.parametrize(
    "words", ["playtest block.tmx --rounds 1 --plot old.png", "new lucky-rat new.tmx", "preview . -o old.png"]
)
def test_a_full_disk_leaves_the_old_file_or_none(words, folder):
    write_noise(folder / "old.png")
    before, done = contents(folder), with_a_full_disk(*words.split())
    assert (done.returncode, done.stderr) == (2, f"Error: {words.split()[-1]}: File too large\n")
    assert contents(folder) == before


@linux_only
def test_init_finishes_what_a_full_disk_stopped(folder):
    assert with_a_full_disk("init", "team").returncode == 2
    assert run("init", "team").code == 0


@linux_only
def test_a_link_and_permissions_outlive_a_write(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@linux_only
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGKILL", -9)])
def test_workers_end_with_the_program(name, status, folder):
    words = command("playtest", "block.tmx", "--rounds", 5000, "-j", 2)
    with subprocess.Popen(words, env=environment(), stderr=subprocess.PIPE) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        workers = wait_for(lambda: len(found := children.read_text().split()) > 1 and found, "the workers")
        time.sleep(0.2)
        process.send_signal(getattr(signal, name))
        assert (process.wait(30), process.stderr.read()) == (status, b"")
    wait_for(lambda: not any(map(is_running, workers)), "the workers to end", seconds=10)


@windows_only
def test_workers_end_with_the_program_on_windows(folder):
    """A file that a process has open cannot be removed there."""
    script = """
import time
from arcadegames_editor.parallel import spread
def hold(name):
    with open(name, "w"):
        time.sleep(100)
if __name__ == "__main__":
    spread("Holding", hold, ["a", "b"], 2)
"""

    def can_remove(name):
        with contextlib.suppress(PermissionError):
            Path(name).unlink()
            return True

    with subprocess.Popen([sys.executable, write(folder / "script.py", script)]) as process:
        wait_for(lambda: Path("a").exists() and Path("b").exists(), "the workers")
        assert not can_remove("a")
        process.kill()
    for name in "ab":
        wait_for(functools.partial(can_remove, name), "the workers to end", seconds=10)


@windows_only
def test_a_write_waits_for_a_reader_but_not_for_ever(folder):
    threading.Timer(0.3, Path("sky.png").open("rb").close).start()  # noqa: SIM115
    write_atomically(Path("sky.png"), b"new")
    before = contents(folder)
    with Path("sky.png").open("rb"), pytest.raises(PermissionError):
        write_atomically(Path("sky.png"), b"newer")
    assert (contents(folder), Path("sky.png").read_bytes()) == (before, b"new")


def test_a_closed_pipe_is_not_a_faulty_map(folder):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(command("validate", "."), env=environment(), stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("name", ["play", "playtest"])
def test_an_endless_seed_is_refused(name, folder):
    ran = run(name, "block.tmx", "--seed", "9" * 4299)
    assert (ran.code, ran.err.splitlines()[-1].endswith("a seed has at most 1,000 digits")) == (2, True)


@linux_only
@pytest.mark.parametrize("name", ["::error::x.tmx", " ::stop-commands::x.tmx", "a##[error]x.tmx"])
def test_no_files_name_gives_github_an_order(name, folder):
    write_mine(Path(), file=name, mood="calm")
    for words in (["validate"], ["playtest", "--rounds", 1], ["validate", "--format", "json"]):
        ran = run(*words, name)
        assert "x.tmx" in ran.out
        assert not re.search(r"^\s*::|##\[", ran.out, re.MULTILINE)
    assert ran.json["maps"][0]["path"] == name
