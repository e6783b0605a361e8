"""A player at a real window in this process, for whom time passes only when the test says so."""

import os
from pathlib import Path
from unittest import mock

from PIL import Image
from pyglet.event import EventDispatcher
from pyglet.window import key, mouse

from arcadegames.app import launch
from arcadegames.app.session import Session
from arcadegames.engine.geometry import Box
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.modes.collection import Collection
from arcadegames.packs import read_pack
from arcadegames.ui import canvas


class Player:
    def __init__(self):
        self.window = launch.open_window(mute=True)
        self.sounds = []
        self.window.audio.play = lambda sound, *_: self.sounds.append(sound.path.stem)

    @property
    def screen(self):
        return self.window.showing

    @property
    def showing(self):
        return type(self.screen).__name__.removesuffix("Screen")

    def open_menu(self, *paths, **session):
        """With paths, on those maps as if they were their folder's only ones."""
        if paths:
            pack = read_pack(Path(os.path.commonpath([path.parent for path in paths])))
            session["collection"] = Collection.of(pack, [load(path, GAMES) for path in paths], GAMES)
        launch.show_menu(self.window, Session(**session))

    def open_map(self, path, **session):
        """Returns the round, with the countdown over."""
        launch.show_map(self.window, Session(**{"seed": 1} | session), load(path, GAMES))
        return self.count_down()

    def open_game(self, name):
        """From the menu. The cup's card comes after the games'."""
        place = [*(game.name for game in GAMES), "cup"].index(name)
        self.click_at(*self.screen.cards[place].box.centre)

    def choose(self, label, value):
        for _ in self.widget(label).options:
            choice = self.widget(label)
            if choice.options[choice.get()] == value:
                return
            self.click_at(choice.box.right - 20, choice.box.centre.y)
        raise AssertionError(f"{label} does not offer {value}")

    def win_for(self, seat):
        """Gives a seat a lead that a short round will not undo. Its replay would drift."""
        self.screen.round.scores[seat] += 9

    def count_down(self):
        while self.screen.countdown > 0:
            self.wait(0.1, fps=10)
        return self.screen.round

    def send(self, event, *arguments):
        EventDispatcher.dispatch_event(self.window, event, *arguments)

    def wait(self, seconds, fps=60):
        for _ in range(round(seconds * fps)):
            self.send("on_update", 1 / fps)

    def wait_for(self, showing, seconds=120):
        for _ in range(seconds * 10):
            if self.showing == showing:
                return
            self.wait(0.1, fps=10)
        raise AssertionError(f"still on {self.showing}, not {showing}")

    def finish(self):
        """Waits for the result, and until it takes keys."""
        self.wait_for("Result")
        result = self.screen
        while not result.listening:
            self.wait(0.1, fps=10)
        return result.announcement

    def settle(self):
        """Lets the screen ask for what it needs painted, and show it."""
        for _ in range(3):
            self.screen.on_update(0)
            self.wait_for_worker()

    def wait_for_worker(self):
        self.window.worker.submit(lambda: None).result()

    def drop(self, *paths):
        self.send("on_file_drop", 0, 0, [str(path) for path in paths])
        self.wait_for_worker()
        self.window.on_update(0)

    def press(self, *names):
        for name in names:
            self.send("on_key_press", getattr(key, name), 0)

    def release(self, *names):
        for name in names:
            self.send("on_key_release", getattr(key, name), 0)

    def tap(self, *names):
        for name in names:
            self.press(name)
            self.release(name)

    def widget(self, label):
        return next(each for each in self.screen.widgets if getattr(each, "label", None) == label)

    def in_window(self, x, y):
        """From the menus' space to the window's, worked out afresh so as to check the game's own sums."""
        width, height = self.window.get_size()
        scale = min(width / 1200, height / 800)
        return round(width / 2 + (x - 600) * scale), round(height / 2 - (y - 400) * scale)

    def hover(self, x, y):
        self.send("on_mouse_motion", *self.in_window(x, y), 0, 0)

    def click_at(self, x, y):
        self.hover(x, y)
        self.send("on_mouse_press", *self.in_window(x, y), mouse.LEFT, 0)

    def click(self, label):
        self.click_at(*self.widget(label).box.centre)

    def drag_to(self, x, y):
        self.send("on_mouse_drag", *self.in_window(x, y), 0, 0, mouse.LEFT, 0)

    def resize(self, width, height):
        self.window.set_size(width, height)
        self.window.dispatch_events()

    def look(self):
        """The next frame, with no fade over it."""
        for _ in range(5):
            self.window.on_update(0.1)
        framebuffer = self.window.draw_offscreen(self.screen)
        picture = Image.frombytes(
            "RGB", framebuffer.size, framebuffer.read(components=3), "raw", "RGB", 0, -1
        )
        self.window.ctx.gc()
        return picture

    def words(self):
        """Each text drawn on the next frame, with its box in the menus' space."""
        self.window.on_update(0)
        drawn, lettering, draw = {}, canvas.lettering, self.window.front.draw
        boxes = []

        def note_text(text, *arguments, **keywords):
            picture = lettering(text, *arguments, **keywords)
            drawn[picture] = text
            return picture

        def note_place(picture, x, y, **keywords):
            if picture in drawn and (ink := picture.image.getbbox()):
                unit = picture.width / picture.image.width
                left, top = x - picture.width / 2, y - picture.height / 2
                edges = (left + ink[0] * unit, top + ink[1] * unit, left + ink[2] * unit, top + ink[3] * unit)
                boxes.append((drawn[picture], Box(*edges)))
            draw(picture, x, y, **keywords)

        with (
            mock.patch.object(canvas, "lettering", note_text),
            mock.patch.object(self.window.front, "draw", note_place),
            mock.patch.object(self.window.batch, "_render"),  # No pixels are needed.
        ):
            self.window.draw_screen(self.screen)
        return boxes

    def reads(self, text):
        return text in " ".join(drawn for drawn, _ in self.words())
