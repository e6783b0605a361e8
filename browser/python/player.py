"""The game in a page. `page.js` makes a `Player`, and gives it each frame's events."""

import json
from collections.abc import Callable
from pathlib import Path

import js
from keys import layout_of, symbol_of
from pyglet.input import ControllerManager
from pyglet.window.key import MOTION_BACKSPACE
from pyodide.ffi import to_js
from worker import Worker

from arcadegames.app import launch
from arcadegames.app.devices.layouts.places import Layout
from arcadegames.app.pack_library import open_pack
from arcadegames.app.screens.rounds.play import PlayScreen
from arcadegames.app.session import BUNDLED_LEVELS, Session
from arcadegames.app.window import GameWindow
from arcadegames.engine.geometry import clamp
from arcadegames.files import home_folders
from arcadegames.games import GAMES
from arcadegames.packs import read_pack
from arcadegames.packs.identity import Identity
from arcadegames.packs.slots import slot_for
from arcadegames.ui.audio import RATE

PACK_FOLDER = Path(__file__).parent / "pack"
"""It holds the pack's zip, unless the site is of the bundled games."""
SOUND_LEAD, STALL_SOUND_LEAD = 0.07, 0.3
"""How many seconds of sound are mixed ahead: usually, and before a job that will hold up the next frame."""


class PageWindow(GameWindow):
    worker: Worker

    def __init__(self) -> None:
        self.letters: dict[str, str] = {}
        """What each key types, as far as the browser has told."""
        super().__init__(home_folders(), silent=True)  # The page takes the place of its speaker.

    def start_worker(self) -> Worker:
        return Worker()

    def layout_reader(self) -> Callable[[], Layout]:
        return lambda: layout_of(self.letters)

    def hand_over(self, path: Path) -> None:
        js.page.save(path.name, to_js(path.read_bytes()))

    def wake_display(self) -> None:
        js.page.wakeDisplay()

    def forget_held_keys(self) -> None:
        """A browser says itself which presses are repeats."""


class Player:
    def __init__(self) -> None:
        self.window = PageWindow()
        self.window.reveal(fullscreen=False)
        self.session = Session()
        for path in PACK_FOLDER.glob("*"):
            pack = read_pack(path)
            # Once the pack is known, its later versions keep its progress.
            slot_for(pack, home_folders()[1]).give_to(Identity.of(pack))
            self.session.collection = open_pack(path)
        for game in GAMES:  # The menu would read them all in one job, which is a long stall.
            self.window.worker.submit(BUNDLED_LEVELS.levels, game)
        launch.show_menu(self.window, self.session)

    def frame(self, seconds: float, events: str) -> None:
        """`events` is JSON: for each, the name of a method from `key` on, and then its arguments."""
        window = self.window
        for name, *arguments in json.loads(events):
            getattr(self, name)(*arguments)
        window.dispatch_event("on_update", seconds)
        window.dispatch_event("on_draw")
        self._play_sound(clamp(2 * seconds, SOUND_LEAD, STALL_SOUND_LEAD))

    @property
    def has_work(self) -> bool:
        """Jobs wait while a round is played, since each would stall it."""
        return bool(self.window.worker.jobs) and not isinstance(self.window.showing, PlayScreen)

    def work(self) -> None:
        if self.has_work:
            if self.window.audio.tune:
                self._play_sound(STALL_SOUND_LEAD)
            self.window.worker.jobs.popleft().run()

    def hide(self) -> None:
        self.window.on_deactivate()
        self.window.interrupt()

    def key(self, code: str, is_down: bool) -> None:
        if symbol := symbol_of(code):
            self.window.dispatch_event("on_key_press" if is_down else "on_key_release", symbol, 0)

    def backspace(self) -> None:
        self.window.dispatch_event("on_text_motion", MOTION_BACKSPACE)

    def letters(self, letters: dict[str, str]) -> None:
        self.window.letters |= letters

    def event(self, name: str, *arguments: object) -> None:
        self.window.dispatch_event(name, *arguments)

    def resize(self, width: int, height: int) -> None:
        self.window.set_size(width, height)

    def notice(self, text: str) -> None:
        self.window.notices.add(text)

    def pad(self, slot: int, model: str, held: list[str], right: float, down: float) -> None:
        ControllerManager.current.report(slot, model, held, right, down)

    def unplug(self, slot: int) -> None:
        ControllerManager.current.unplug(slot)

    def _play_sound(self, lead: float) -> None:
        speaker, audio = js.page.speaker, self.window.audio
        if not speaker.isOn():
            audio.stop_effects()  # They would be stale by the time that it is.
        elif frames := speaker.framesLacking(lead, RATE):
            speaker.play(to_js(audio.mix(frames)), RATE)
