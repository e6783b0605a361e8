"""The window: it owns the canvases, the sound and the saves, and hands input to the screen on show."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image

from arcadegames.app import memory
from arcadegames.app.art_loader import ArtLoader
from arcadegames.app.devices import keyboard, layouts
from arcadegames.app.devices.controls import ACTIONS, RESERVED_KEYS, Command, Controls, seat_action
from arcadegames.app.devices.layouts.places import Layout
from arcadegames.app.devices.pads import Pads
from arcadegames.app.drops import DropWindow
from arcadegames.app.notices import Notices
from arcadegames.app.scene import Scene
from arcadegames.app.shelf import Shelf
from arcadegames.app.startup import opening_window
from arcadegames.app.storage.saves import Saves
from arcadegames.app.surface import Surface
from arcadegames.drawing.images import asset
from arcadegames.engine.geometry import Box
from arcadegames.levels.assets import INTERFACE
from arcadegames.levels.level import Level
from arcadegames.modes.players import Device
from arcadegames.ui import theme
from arcadegames.ui.audio import Audio
from arcadegames.ui.batch import Batch
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.clock import LONGEST_FRAME
from arcadegames.ui.level_art import LevelArt
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import SCREEN

TITLE = "arcadegames"
FADE_SECONDS = 0.2
FADE_ZOOM = 0.5
"""The screen on its way out is drawn this much smaller, for a quarter of the cost."""
LAYOUT_SECONDS, LAYOUT_SECONDS_IN_PLAY = 0.5, 3
"""How often the keyboard's layout is read, since pyglet tells of no change."""
INSET_FRAME = 13
SURROUND = (22, 13, 28)


def opening_size(screen_width: float, screen_height: float) -> tuple[int, int]:
    """The art's own size if that leaves room for the desktop's bars. Else smaller; on a huge one, larger."""
    fit = min(0.95 * screen_width / SCREEN.width, 0.85 * screen_height / SCREEN.height)
    scale = 1 if 1 <= fit < 1.5 else fit
    return round(SCREEN.width * scale), round(SCREEN.height * scale)


@cache
def menu_art() -> Image.Image:
    return asset(INTERFACE.backdrop.with_stem("menu"))


class GameWindow(DropWindow, Surface):
    def __init__(
        self,
        folders: tuple[Path, Path] | None,
        *,
        silent: bool = False,
        hidden_size: tuple[int, int] | None = None,
    ) -> None:
        """`folders` hold the saves. With `hidden_size` it is never shown, and serves for drawing to files."""
        # What is drawn to a file has the same pixels however the desktop is scaled.
        pyglet.options.dpi_scaling = "real" if hidden_size else "stretch"
        with opening_window():
            screen = pyglet.display.get_display().get_default_screen()
            scale = 1 if hidden_size or pyglet.compat_platform == "darwin" else screen.get_scale()
            size = hidden_size or opening_size(screen.width / scale, screen.height / scale)
            frame = 1 / max(60, getattr(None if hidden_size else screen.get_mode(), "rate", 0) or 0)
            # Antialiasing would double the cost of a frame, and sprites bring their own soft edges.
            super().__init__(
                *size,
                TITLE,
                resizable=True,
                visible=False,
                antialiasing=False,
                vsync=True,
                update_rate=frame,
                draw_rate=frame,
                fixed_rate=3600,  # Seconds. Our own clock makes the ticks, so this one need never fire.
                enable_polling=False,
            )
        self.notices = Notices()
        self.saves = Saves(folders, self.notices.add)
        self.audio = Audio(silent=silent)
        self._set_volumes()
        self.controls = Controls()
        self._read_layout = dict if hidden_size else layouts.go_by_place(self)
        self._layout_age = 0.0
        self.keys: dict[str, str] = {}
        self._use_layout(self._read_layout())
        self.pads = Pads(self.controls, self.command, self._pad_changed)
        self.device: Device | None = None
        """Whichever gave the last command; None for the mouse, or a key that is in no seat's set."""
        self.worker = ThreadPoolExecutor(1, "worker")
        """Does whatever is too slow for a frame, one job after another."""
        self.art_loader = ArtLoader(self, self.worker)
        self.shelf = Shelf(self.worker, self.notices)
        self.shows_hit_boxes = False
        self.batch = Batch(self.ctx)
        self.world, self.front = Canvas(self, self.batch), Canvas(self, self.batch)
        self.front.width, self.front.height = SCREEN.width, SCREEN.height
        self._fading: arcade.gl.Texture2D | None = None
        self._fade_left = 0.0
        self.has_drawn = self._just_lost_focus = False

    def reveal(self, *, fullscreen: bool) -> None:
        icon = asset(INTERFACE.sprite("icon")).reduce(2)  # pyglet converts it pixel by pixel, in Python.
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes("raw", "RGBA", 0, -1)))
        self.set_minimum_size(480, 320)
        self.set_visible(True)
        if fullscreen or self.saves.settings.fullscreen:
            self.set_fullscreen(True)
        self.pads.start()

    @cached_property
    def menu_backdrop(self) -> arcade.gl.Texture2D:
        texture = self.world.backdrop(menu_art())
        menu_art.cache_clear()
        return texture

    def art_for(self, level: Level) -> LevelArt:
        return self.art_loader.art_for(level)

    def draw_inset(self, stage: Stage[Any], box: Box, style: Sheet) -> None:
        """A stage with its scores, framed within a part of the menus' space."""
        world, level = self.world, stage.round.level
        is_ready = self.art_loader.is_ready(
            level
        )  # After a sitting, a demo's art may have to be painted again.
        if self._fading and not self.has_drawn:
            is_ready = False  # The last screen hides this frame, which has all its words to letter.
        with world.space(SCREEN.width, SCREEN.height) as canvas:
            theme.panel(canvas, box.grown(INSET_FRAME), style, hollow=is_ready and level.box == SCREEN)
        if is_ready:
            with world.confined(box, SCREEN):
                stage.draw_world()
                with world.space(SCREEN.width, SCREEN.height) as canvas:
                    stage.draw_scores(canvas)

    def bind(self, keys: Mapping[str, str | None]) -> None:
        self.saves.bind(keys)
        self._use_layout(self._layout)

    def caption(self, key: str) -> str:
        return self._captions.get(key) or keyboard.us_caption(key)

    def either(self, own_keys: tuple[str, ...]) -> str:
        """In words, those of the window's own keys that no action has taken."""
        return " or ".join(self.caption(key) for key in own_keys if key not in self.keys.values())

    def key_caption(self, action: str) -> str:
        return self.caption(self.keys[seat_action(action, self.controls.seats)])

    @property
    def calm(self) -> bool:
        return self.saves.settings.reduced_motion

    @property
    def showing(self) -> Scene | None:
        return self.current_view if isinstance(self.current_view, Scene) else None

    def go(self, screen: Scene) -> None:
        """Shows a screen, with the last one fading away over it."""
        if self.showing and self.has_drawn:
            self._fading, self._fade_left = (
                self.draw_offscreen(self.showing, FADE_ZOOM).color_attachments[0],
                FADE_SECONDS,
            )
        self.has_drawn = False
        self.show_view(screen)

    def draw_offscreen(self, screen: Scene, zoom: float = 1) -> arcade.gl.Framebuffer:
        """Draws a screen off-screen, which works even if the window is hidden or covered."""
        size = max(1, round(self.width * zoom)), max(1, round(self.height * zoom))
        edge = self.ctx.CLAMP_TO_EDGE
        framebuffer = self.ctx.framebuffer(
            color_attachments=[self.ctx.texture(size, wrap_x=edge, wrap_y=edge)]
        )
        with framebuffer.activate():
            self.draw_screen(screen)
        return framebuffer

    def draw_screen(self, screen: Scene) -> None:
        target = self.ctx.active_framebuffer
        whole = (0, 0, *(self.get_size() if target.is_default else target.size))
        if not screen.covers_window:
            target.viewport = whole  # Only what is in the viewport is cleared.
            target.clear(color=SURROUND)
        screen.draw_world()
        with self.front.space(SCREEN.width, SCREEN.height) as canvas:
            screen.draw_front(canvas)
            screen.draw_widgets(canvas)
            self.notices.draw(canvas)
        if self._fading:
            target.viewport = whole
            self.front.fill(self._fading, min(0.99, self._fade_left / FADE_SECONDS), is_flipped=True)
        self.has_drawn = True

    def change_settings(self, **changes: object) -> None:
        self.saves.change(**changes)
        self._set_volumes()

    def switch_fullscreen(self, fullscreen: bool) -> None:
        self.set_fullscreen(fullscreen)
        self._release_keys()
        self.change_settings(fullscreen=fullscreen)

    def command(self, command: Command, device: Device | None) -> None:
        self.device = device
        if self.showing:
            self.showing.command(command)

    def on_update(self, delta_time: float) -> None:
        if self._just_lost_focus and self.showing:
            self._just_lost_focus = False
            self.showing.interrupt()
        self.shelf.report()
        self._follow_layout(delta_time)
        self.notices.advance(min(delta_time, LONGEST_FRAME))
        self._fade_left -= min(delta_time, FADE_SECONDS / 4)
        if self._fade_left <= 0:
            has_just_faded, self._fading = self._fading is not None, None
            if self.showing and not self.showing.is_in_play:
                self._rest(has_just_faded=has_just_faded)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = keyboard.key_name(symbol)
        self.controls.press(name)
        is_taken = name in self.keys.values() or (self.showing and self.showing.is_typing)
        is_ours = name in RESERVED_KEYS or not is_taken
        if is_ours and name in keyboard.FULL_SCREEN:
            self.switch_fullscreen(not self.fullscreen)
        elif is_ours and name in keyboard.HIT_BOXES:
            self.shows_hit_boxes = not self.shows_hit_boxes
        elif self.showing and not self.showing.takes_key(name):
            actions = [action for action, key in self.keys.items() if key == name]
            bound = filter(None, map(keyboard.BOUND_COMMANDS.get, actions))
            device = next(
                (Device(False, ACTIONS[action][0]) for action in actions if action in ACTIONS), None
            )
            # The fixed keys come first, so that no binding can lock a player out of the menus.
            self.command(keyboard.MENU_KEYS.get(name) or next(bound, Command.OTHER), device)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.release(keyboard.key_name(symbol))

    def take_files(self, paths: list[Path]) -> None:
        if self.showing:
            self.showing.interrupt()
        self.shelf.install(paths)

    def on_deactivate(self) -> None:
        self._release_keys()
        self._just_lost_focus = True  # Acted on next frame: X11 also reports a loss just before a gain.

    def on_activate(self) -> None:
        self._just_lost_focus = False

    def close(self) -> None:
        if hasattr(self, "worker"):
            self.audio.close()
            self.worker.shutdown(wait=False, cancel_futures=True)
        super().close()

    def _rest(self, *, has_just_faded: bool) -> None:
        """Slow work is done at quiet moments: never in play, and never while a screen opens."""
        if has_just_faded:
            self.batch.atlas.tidy()
            memory.give_back_memory()
        elif self.has_drawn:
            self.art_loader.rest(self.world)
            memory.collect_if_due()

    def _set_volumes(self) -> None:
        settings = self.saves.settings
        whole = 0 if settings.mute else 1 / 100
        self.audio.set_volumes(settings.music_volume * whole, settings.effects_volume * whole)

    def _follow_layout(self, seconds: float) -> None:
        self._layout_age += seconds
        is_in_play = self.showing and self.showing.is_in_play
        if self._layout_age >= (LAYOUT_SECONDS_IN_PLAY if is_in_play else LAYOUT_SECONDS):
            self._layout_age = 0
            if (layout := self._read_layout()) != self._layout:
                self._use_layout(layout)

    def _use_layout(self, layout: Layout) -> None:
        self._layout, self._captions = layout, keyboard.captions(layout)
        keys = keyboard.usable(self.saves.keys, self.saves.keys_by_symbol, layout)
        if keys != self.keys:
            self.keys = keys
            self.controls.resume(keys)

    def _release_keys(self) -> None:
        self.controls.release_keys()
        # On X11 pyglet keeps its own set of keys down, and would take the next press of each for a repeat.
        # It adds the key being handled after this returns, so the set is cleared a moment later.
        pyglet.clock.schedule_once(lambda _: getattr(self, "pressed_keys", set()).clear(), 0)

    def _pad_changed(self, seat: int, plugged_in: bool) -> None:
        self.notices.add(f"Gamepad {seat + 1} is {'ready' if plugged_in else 'unplugged'}.")
        if self.showing and not plugged_in:
            self.showing.interrupt()
