"""The bundled games' site, played at a computer."""

import base64
import json
import shutil

import pytest
from backports import zstd
from PIL import ImageChops, ImageStat

from arcadegames import load_level
from arcadegames.drawing.level_art import still_picture
from arcadegames.games import GAMES
from arcadegames.levels.music import read_tune
from arcadegames.levels.replay_file import read_replay
from browser.tests.driver import SMALL_WINDOW
from tests.support.cli import run
from tests.support.maps import point, write_mine
from tests.support.packs import write_pack, zipped
from tests.support.released import SAMPLES
from tests.support.short_levels import write_short_levels
from tests.support.tiled import obj, objects, prop, tag, tileset, write_noise

SPIES = """
    globalThis.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        loudest = this.buffer.getChannelData(0).reduce((most, level) => Math.max(most, level), loudest);
        start.call(this, when);
    };
    globalThis.pads = [];
    navigator.getGamepads = () => pads;
"""
DROP = """([name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
    page.canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
IS_UNDER_WAY = "type(screen).__name__ == 'PlayScreen' and screen.round.tick"


@pytest.fixture(scope="module")
def shared_tab(new_tab, bundled_site):
    with new_tab() as tab:
        tab.page.context.add_init_script(SPIES)
        tab.page.goto(bundled_site)
        tab.wait_for_state()
        yield tab


@pytest.fixture
def tab(shared_tab):
    shared_tab.run("launch.show_menu(window, player.session)")
    yield shared_tab
    shared_tab.check_running()


def play(tab, path, people=1):
    """Copies a map's folder into the page, and plays it."""
    for file in filter(lambda each: each.is_file(), path.parent.iterdir()):
        tab.write(f"/tmp/{file.name}", file.read_bytes())
    tab.play_map(f"/tmp/{path.name}", people)


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_a_round_is_played_by_keys_with_sound_and_its_replay_checks_on_the_desktop(tab, game, tmp_path):
    tab.page.keyboard.down("d")
    tab.frame.evaluate("loudest = 0")
    play(tab, write_short_levels(tmp_path)[game])
    tab.wait_for_screen("ResultScreen")
    tab.page.keyboard.up("d")
    assert tab.frame.evaluate("loudest") > 0.01
    with tab.page.expect_download() as download:
        tab.run("from arcadegames.app.screens.replay import keep_replay; keep_replay(window, screen.replay)")
    saved = shutil.copy(download.value.path(), tmp_path / download.value.suggested_filename)
    assert {held[0].name for held in read_replay(saved, GAMES).inputs} == {"RIGHT"}
    assert run("replay", saved, "--check").code == 0


def test_keys_go_by_place_and_show_their_own_letters(tab):
    french_z = "{code: 'KeyW', key: 'z'}"
    tab.frame.evaluate(f"dispatchEvent(new KeyboardEvent('keydown', {french_z}))")
    tab.wait_until("window.caption('W') == 'Z' and 'W' in window.controls._held")
    tab.frame.evaluate(f"dispatchEvent(new KeyboardEvent('keyup', {french_z}))")


def test_a_name_is_typed(tab):
    tab.run(
        "from arcadegames.app.screens.name import NameScreen\n"
        "window.go(NameScreen(screen, 0, 'Old', lambda name: window.saves.rename(0, name)))"
    )
    tab.page.keyboard.type("Zed 1x")
    for key in ("Backspace", "Enter"):
        tab.page.keyboard.press(key)
    tab.wait_until("window.saves.name(0) == 'Zed 1'")


def test_a_gamepad_steers_and_unplugging_it_pauses(tab, tmp_path):
    tab.frame.evaluate("pads = [null, { index: 1, id: 'Pad', axes: [0, -1], buttons: [] }]")
    play(tab, write_mine(tmp_path))
    tab.wait_until(IS_UNDER_WAY)
    assert tab.value("window.controls.take()[0].name") == "UP"
    tab.frame.evaluate("pads = []")
    tab.wait_for_screen("PauseScreen")


def test_hiding_the_tab_pauses_a_round(tab, tmp_path):
    play(tab, write_mine(tmp_path))
    tab.frame.evaluate("""
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
    """)
    tab.wait_for_screen("PauseScreen")


def test_it_follows_the_window_and_fills_the_screen(tab):
    tab.page.set_viewport_size({"width": 500, "height": 420})
    tab.wait_until("window.get_size() == (500, 420)")
    tab.page.set_viewport_size(SMALL_WINDOW)
    for wanted in ("window.fullscreen", "not window.fullscreen"):
        tab.page.keyboard.press("F11")
        tab.wait_until(wanted)


def test_every_kind_of_picture_layer_and_blend_is_drawn_as_on_the_desktop(tab, tmp_path):
    art = []
    for place, suffix in enumerate(["jpg", "webp", "gif", "bmp"]):
        write_noise(tmp_path / f"sky.{suffix}", (100, 100))
        art.append(tag("imagelayer", tag("image", source=f"sky.{suffix}"), offsetx=100 * place, offsety=100))
    write_noise(tmp_path / "glass.png", (100, 100), "RGBA")
    cells = base64.b64encode(zstd.compress(b"\1\0\0\0")).decode()
    art += [
        tileset(image="glass.png", tilewidth=100, tileheight=100),
        tag(
            "layer", tag("data", cells, encoding="base64", compression="zstd"), width=1, height=1, offsety=160
        ),
        objects(prop("foreground", "true"), obj(id=900, gid=1, x=150, y=200), mode="multiply"),
    ]
    path = write_mine(tmp_path, tilesets=art, candy=point("Candy", 540, 100))
    play(tab, path, people=2)
    tab.wait_until(f"{IS_UNDER_WAY} > 60")
    part = 0, 100, 400, 200
    expected = still_picture(load_level(path)).convert("RGB").crop(part)
    assert max(ImageStat.Stat(ImageChops.difference(tab.screenshot().crop(part), expected)).mean) < 1.5


@pytest.mark.parametrize("name", ["chord.flac", "chord.mp3", "intro-loop-ending.ogg"])
def test_every_kind_of_music_is_read_as_on_the_desktop(tab, name):
    path = SAMPLES / "music" / name
    tab.write(f"/tmp/{name}", path.read_bytes())
    tab.run("from arcadegames.levels.music import read_tune")
    tune, there = read_tune(path), f"read_tune(Path('/tmp/{name}'))"
    assert tab.value(f"{there}[1:]") == list(tune[1:])
    assert tab.value(f"sum(map(len, {there}.once()))") == sum(map(len, tune.once()))


def test_every_sample_replay_plays_as_on_the_desktop(tab):
    tab.run("from arcadegames.levels.replay_file import read_replay")
    fingerprints = {
        path.parent / f"{name}.replay": prints.split()
        for path in SAMPLES.glob("rounds-*/fingerprints*.json")
        for name, prints in json.loads(path.read_bytes()).items()
    }
    paths = sorted(SAMPLES.rglob("*.replay"))
    assert len(paths) >= 45
    for path in paths:
        tab.write("/tmp/sample.replay", path.read_bytes())
        tab.run("replay = read_replay(Path('/tmp/sample.replay'), GAMES); played = replay.play()")
        assert tab.value("played.result == replay.result"), path
        assert tab.value("played.digests") == (
            fingerprints.get(path) or read_replay(path, GAMES).play().digests
        ), path


def test_a_dropped_pack_and_a_clicked_setting_survive_a_reload(tab, tmp_path):
    pack = zipped(write_pack(tmp_path / "rain", "a.tmx"))
    tab.frame.evaluate(DROP, [pack.name, base64.b64encode(pack.read_bytes()).decode()])
    tab.wait_until("window.packs.newest")
    tab.run("from arcadegames.app.screens.settings import SettingsScreen; window.go(SettingsScreen(screen))")
    tab.click("Less shake and flashing")
    tab.wait_until("window.calm")
    tab.frame.wait_for_function("!page.isSaving()")
    tab.page.reload()
    tab.wait_for_state()
    assert tab.value("[window.calm, [each.title for each in window.packs.installed()]]") == [True, ["rain"]]
    assert tab.value("list(window.notices.passing)") == []


def test_it_has_asked_for_nothing_outside_its_own_folder(tab, bundled_site):
    assert [url for url in tab.requests if not url.startswith((bundled_site, "blob:"))] == []


def test_a_crash_gives_a_plain_message(shared_tab):
    shared_tab.run("screen.on_draw = lambda: 1 / 0")
    assert shared_tab.message() == "Sorry, the game has stopped because of an error."
    assert "ZeroDivisionError" in shared_tab.frame.inner_text("#details")
