import ctypes
import io
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pefile
from PIL import Image

from tests.support.desktop import wait_for
from tests.support.maps import write_block

user32 = ctypes.windll.user32
WM_CLOSE, MESSAGE_TEXT = 0x10, 0xFFFF


def shown_window():
    window = user32.FindWindowW(None, "arcadegames")
    return user32.IsWindowVisible(window) and window


@contextmanager
def double_click(folder, *words):
    """Gives the game's window or message box, and closes it."""
    with subprocess.Popen([folder / "Play arcadegames.exe", *map(str, words)]) as process:
        try:
            window = wait_for(shown_window, "a window")
            try:
                yield window, process
            finally:
                user32.PostMessageW(window, WM_CLOSE, 0, 0)
                process.wait(60)
        finally:
            process.kill()


def test_the_game_has_no_console_and_the_tools_have_one_and_both_have_our_icon(folder):
    largest = Image.open(folder / "icon.png").resize((256, 256), Image.Resampling.LANCZOS)
    for name, kind in (("Play arcadegames", "GUI"), ("arcadegames", "CUI")):
        with pefile.PE(folder / f"{name}.exe") as file:
            assert file.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE[f"IMAGE_SUBSYSTEM_WINDOWS_{kind}"]
            (icons,) = (each for each in file.DIRECTORY_ENTRY_RESOURCE.entries if each.id == 3)
            data = icons.directory.entries[-1].directory.entries[0].data.struct
            icon = Image.open(io.BytesIO(file.get_data(data.OffsetToData, data.Size)))
        assert icon.getpixel((100, 60)) == largest.getpixel((100, 60))


def test_it_needs_no_library_that_wine_has_and_a_new_windows_lacks(folder):
    files = {path.name.lower(): path for path in folder.rglob("*") if path.suffix in (".dll", ".pyd", ".exe")}
    needed = set()
    for path in files.values():
        with pefile.PE(path, fast_load=True) as file:
            file.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
            needed |= {each.dll.decode().lower() for each in getattr(file, "DIRECTORY_ENTRY_IMPORT", ())}
    runtimes = {name for name in needed if name.startswith(("vcruntime", "msvcp", "concrt", "vcomp"))}
    assert runtimes and runtimes <= files.keys()


def test_a_double_click_plays(display, folder, tool):
    level = write_block(Path(), duration=1)
    with double_click(folder, level, "--record", "a.replay") as (_, process):
        wait_for(Path("a.replay").exists, "the result")
    assert process.returncode == 0
    tool("replay", "a.replay", "--check")


def test_the_game_that_tiled_starts_outlives_its_command(display, tool):
    tool("--detach", "play", write_block(Path(), duration=300), "--watch")
    user32.PostMessageW(wait_for(shown_window, "the game"), WM_CLOSE, 0, 0)
    wait_for(lambda: not shown_window(), "the game to end")


def test_a_crash_is_told_of_in_a_message_box(damaged, display, folder, home):
    text = ctypes.create_unicode_buffer(1000)
    with double_click(folder) as (box, _):
        user32.GetDlgItemTextW(box, MESSAGE_TEXT, text, len(text))
    assert text.value.endswith(f"please send the file {home / 'crash.log'}")
    assert "Traceback" in (home / "crash.log").read_text(encoding="utf-8")
