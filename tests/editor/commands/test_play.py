"""`play` and `replay` as a user runs them: a process of its own, a real window and real keys."""

import itertools
import json
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageStat

from arcadegames import Input
from arcadegames.files import BUNDLED_MAPS
from arcadegames.games import GAMES
from arcadegames.levels.replay_file import read_replay
from tests.support.cli import run, run_script
from tests.support.desktop import running, xvfb
from tests.support.maps import WRITERS, write_mine
from tests.support.short_levels import write_short_levels
from tests.support.tools import linux_only, need, need_opengl

RAT_LEVEL = next(BUNDLED_MAPS.glob("lucky-rat/02*"))


def wait_for_the_menu(game):
    """A key sent while the window is still opening can be lost."""
    game.wait_for(lambda: len(game.screenshot().getcolors(10**6)) > 1000, "the menu")


@pytest.mark.parametrize("place", range(len(WRITERS)), ids=WRITERS)
def test_each_game_goes_from_the_menu_to_its_result_and_restarts_with_both_players_keys_held(
    display, tmp_path, place
):
    write_short_levels(tmp_path / "levels", seconds=0.5)
    first, second = tmp_path / "a.replay", tmp_path / "a-2.replay"
    with running(display, "play", tmp_path / "levels", "--players", 2, "--record", first) as game:
        wait_for_the_menu(game)
        game.xdotool("key", *["Right"] * place, "Return", "Return")
        with game.holding("d", "Up"):
            game.wait_for(first.exists, "the result")
            game.wait_for(lambda: game.xdotool("key", "r") or second.exists(), "a second round")
        assert game.output == ""
    for path in (first, second):
        replay = read_replay(path, GAMES)
        assert replay.game.name == list(WRITERS)[place]
        assert replay.inputs[-1] in ((Input.RIGHT, Input.UP), (Input.RIGHT | Input.UP,))
        assert run("replay", path, "--check").code == 0


def test_with_no_sound_device_the_game_plays_on_and_says_nothing(display, tmp_path):
    record = tmp_path / "a.replay"
    with running(display, "play", write_mine(tmp_path, time_limit=0.2), "--record", record) as game:
        game.wait_for(record.exists, "the result")
        assert game.output == ""


@linux_only
def test_with_no_display_play_says_so_in_a_line():
    ran = run_script("play")
    assert (ran.code, ran.out) == (2, "")
    assert ran.err.startswith("Error: there is no display to open a window on")
    assert ran.err.count("\n") == 1


@linux_only
def test_a_display_that_does_not_answer_is_named_in_a_line():
    ran = run_script(env={"DISPLAY": ":9876"})
    assert (ran.code, ran.err) == (2, 'Error: cannot open a window: Cannot connect to ":9876"\n')


@linux_only
def test_an_old_opengl_is_blamed(display):
    ran = run_script(env={"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert (ran.code, ran.err.count("\n")) == (2, 1)
    assert ran.err.startswith("Error: cannot open a window, which needs OpenGL 3.3")


def test_a_broken_map_is_explained_and_opens_no_window(tmp_path):
    write_mine(tmp_path, candy=None)
    ran = run("play", "mine.tmx", cwd=tmp_path)
    assert (ran.code, ran.err.count("\n")) == (1, 2)
    assert ran.err.startswith("mine.tmx:1: error[missing-object]: the map has no Candy or Cave")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["candy-rash"], '"candy-rash" is not a game, a map or a folder; did you mean "candy-rush"?'),
        (["."], "found no maps in that folder"),
        (["lucky-rat", "--watch"], "--watch follows one map"),
        (["lucky-rat", "--mode", "cup"], "a cup goes round all the games"),
        (["--mode", "match", "--seats", "1"], "a match needs at least two seats"),
        (["fruit-jam", "--mode", "endless"], "fruit-jam makes none; try lucky-rat"),
        (["--mode", "daily", "--seed", "0"], "a daily takes its seed from the date"),
    ],
)
def test_wrong_usage_is_explained(tmp_path, arguments, complaint):
    ran = run("play", *arguments, cwd=tmp_path)
    assert ran.code == 2
    assert complaint in ran.err


@pytest.fixture
def proof(tmp_path):
    run("validate", RAT_LEVEL, "--proofs", tmp_path)
    return next(tmp_path.glob("*.replay"))


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other.convert("RGB"))).mean)


def test_a_replay_exports_as_png_and_gif_without_a_display_and_with_default_art_once_its_map_is_gone(
    proof, tmp_path
):
    need_opengl()
    assert run_script("replay", proof, "--export", tmp_path / "a.png", "--at", 5.5).code == 0
    assert run_script("replay", proof, "--export", tmp_path / "a.gif", "--at", 5, "--length", 1).code == 0
    proof.write_text(json.dumps(json.loads(proof.read_text()) | {"map": "gone.tmx"}))
    assert run_script("replay", proof, "--export", tmp_path / "b.png", "--at", 5.5).code == 0
    with (
        Image.open(tmp_path / "a.png") as still,
        Image.open(tmp_path / "b.png") as plain,
        Image.open(tmp_path / "a.gif") as gif,
    ):
        assert (still.size, gif.size, gif.n_frames) == ((1200, 800), (600, 400), 20)
        assert difference(still, plain) > 5
        frames = [gif.seek(number) or gif.convert("RGB") for number in range(gif.n_frames)]
        assert all(difference(a, b) > 0 for a, b in itertools.pairwise(frames))
        assert difference(frames[10], still.reduce(2)) < 5


def test_an_export_past_the_end_is_refused(proof, tmp_path):
    ran = run("replay", proof, "--export", tmp_path / "a.png", "--at", 31)
    assert (ran.code, ran.err) == (2, "Error: --at 31 is outside the replay, which lasts 30.00 s\n")


def test_a_replay_is_watched_in_a_window_until_escape(display, proof):
    with running(display, "replay", proof) as game:
        game.wait_for(lambda: len(game.screenshot().getcolors(10**6)) > 1000, "the first frame")
        first = game.screenshot()
        game.wait_for(lambda: difference(first, game.screenshot()) > 0, "movement")
        game.xdotool("key", "Escape")
        assert (game.process.wait(30), game.output) == (0, "")


def test_f11_goes_to_full_screen_and_back_to_the_players_size_though_its_release_is_lost(display, home):
    def is_full_screen():
        return (home / "settings.json").exists() and json.loads((home / "settings.json").read_text())[
            "fullscreen"
        ]

    with running(display) as game:
        wait_for_the_menu(game)
        game.xdotool("windowsize", "--sync", game.window, 700, 500, "key", "F11")
        game.wait_for(is_full_screen, "full screen")
        game.refocus()
        game.xdotool("key", "F11")
        game.wait_for(lambda: not is_full_screen(), "a window again")
        game.refocus()
        assert game.screenshot().size == (700, 500)


@pytest.mark.parametrize(("at", "length", "frames"), [(0, "0.001", 1), (29.9, "1e308", 17)])
def test_a_gif_of_any_length_shows_that_much(at, length, frames, proof, tmp_path):
    need_opengl()
    assert (
        run_script("replay", proof, "--export", tmp_path / "a.gif", "--at", at, "--length", length).code == 0
    )
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == frames


def test_an_export_is_the_same_on_a_desktop_of_any_scale(tmp_path):
    need("xprop")
    run("validate", write_mine(tmp_path), "--proofs", tmp_path)
    with xvfb() as display:
        for dpi in ("96", "110.0"):
            resources = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", f"Xft.dpi:\t{dpi}"]
            subprocess.run(["xprop", "-display", display, "-root", *resources], check=True)
            words = "replay", "mine.replay", "--export", f"{dpi}.png", "--at", 0
            assert run_script(*words, cwd=tmp_path, env={"DISPLAY": display}) == (0, "", "")
    assert (tmp_path / "96.png").read_bytes() == (tmp_path / "110.0.png").read_bytes()


def test_the_game_plays_on_where_pads_cannot_be_loaded(display):
    script = (
        "import sys, arcadegames_editor.cli as c; sys.modules['pyglet.input.linux.evdev'] = None; c.main()"
    )
    with running(display, program=[sys.executable, "-c", script]) as game:
        wait_for_the_menu(game)
        assert game.output == ""
