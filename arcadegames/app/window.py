"""The window: it owns the canvases, the sound and the saves, and hands input to the screen on show."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any

import arcade
import pyglet

from arcadegames.app.art_loader import ArtLoader
from arcadegames.app.devices import keyboard, layouts
from arcadegames.app.devices.controls import ACTIONS, RESERVED_KEYS, Command, Controls, seat_action
from arcadegames.app.devices.layouts.places import Layout
from arcadegames.app.devices.pads import Pads
from arcadegames.app.devices.speaker import Speaker
from arcadegames.app.notices import Notices
from arcadegames.app.pack_library import PackLibrary
from arcadegames.app.pyglet_fixes import FixedWindow
from arcadegames.app.screen import Screen
from arcadegames.app.startup import failing_as
from arcadegames.app.storage.saves import Saves
from arcadegames.drawing.images import asset
from arcadegames.engine.geometry import Box
from arcadegames.levels.assets import INTERFACE
from arcadegames.levels.level import Level
from arcadegames.modes.players import Device
from arcadegames.ui import theme
from arcadegames.ui.audio import Audio
from arcadegames.ui.batch import Batch
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.clock import MAX_FRAME_SECONDS
from arcadegames.ui.level_art import LevelArt
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import SCREEN

TITLE = "arcadegames"
FADE_SECONDS = 0.2
FADE_ZOOM = 0.5
"""The screen on its way out is drawn this much smaller, for a quarter of the cost."""
LAYOUT_POLL_SECONDS = 0.5
"""How often the keyboard's layout is read, since pyglet tells of no change."""
INSET_FRAME = 13
SURROUND = (22, 13, 28)
MENU_BACKDROP = INTERFACE.backdrop.with_stem("menu")


def opening_size(screen_width: float, screen_height: float) -> tuple[int, int]:
    """The window's first size: the art's own, unless the screen is too small for that or much larger."""
    fit = min(0.95 * screen_width / SCREEN.width, 0.85 * screen_height / SCREEN.height)
    scale = 1 if 1 <= fit < 1.5 else fit
    return round(SCREEN.width * scale), round(SCREEN.height * scale)


class GameWindow(FixedWindow):
    def __init__(
        self,
        folders: tuple[Path, Path] | None,
        *,
        silent: bool = False,
        hidden_size: tuple[int, int] | None = None,
    ) -> None:
        """`folders` hold the saves. A window with a `hidden_size` is never shown, and draws to files."""
        # What is drawn to a file has the same pixels however the desktop is scaled.
        pyglet.options.dpi_scaling = "real" if hidden_size else "stretch"
        with failing_as("cannot open a window"):
            screen = pyglet.display.get_display().get_default_screen()
            scale = 1 if hidden_size or pyglet.compat_platform == "darwin" else screen.get_scale()
            size = hidden_size or opening_size(screen.width / scale, screen.height / scale)
            display_mode = None if hidden_size else screen.get_mode()
            # Rates are given rounded down. A little faster than the display, it is vsync that sets the pace.
            frame = 1 / (max(60, getattr(display_mode, "rate", 0) or 0) + 1)
        with failing_as("cannot open a window, which needs OpenGL 3.3"):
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
                enable_polling=False,
            )
        self.notices = Notices()
        self.saves = Saves(folders, self.notices.add)
        self.audio = Audio()
        self._speaker = None if silent else Speaker(self.audio)
        self._set_volumes()
        self.controls = Controls()
        self._read_layout = dict if hidden_size else self.layout_reader()
        self._layout_age = 0.0
        self.keys: dict[str, str] = {}
        self._use_layout(self._read_layout())
        self.pads = Pads(self)
        self.device: Device | None = None
        """The device that gave the last command. None stands for the mouse, or a key that no seat has."""
        self.worker = self.start_worker()
        """Does whatever is too slow for a frame, one job after another."""
        self.art_loader = ArtLoader(self.worker)
        self.packs = PackLibrary(self.worker, self.notices)
        self.shows_hit_boxes = False
        self.batch = Batch(self.ctx)
        self.world, self.front = Canvas(self, self.batch), Canvas(self, self.batch)
        self.front.width, self.front.height = SCREEN.width, SCREEN.height
        self._fading: arcade.gl.Texture2D | None = None
        self._fade_left = 0.0
        self._has_drawn = self._just_lost_focus = False

    def start_worker(self) -> Executor:
        return ThreadPoolExecutor(1, "worker")

    def layout_reader(self) -> Callable[[], Layout]:
        return layouts.go_by_place(self)

    def hand_over(self, path: Path) -> None:
        """Gives the player a file that they asked to save. On a desktop it is theirs already."""

    def reveal(self, *, fullscreen: bool) -> None:
        self.set_visible(True)
        self.set_fullscreen(fullscreen or self.saves.settings.fullscreen)
        self.pads.start()

    def set_fullscreen(self, fullscreen: bool = True, *arguments: Any, **options: Any) -> None:
        super().set_fullscreen(fullscreen, *arguments, **options)
        # On X11 the window has been made anew, without these.
        icon = asset(INTERFACE.sprite("icon")).reduce(2)  # pyglet converts it pixel by pixel, in Python.
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes("raw", "RGBA", 0, -1)))
        self.set_minimum_size(480, 320)

    @cached_property
    def menu_backdrop(self) -> arcade.gl.Texture2D:
        return self.world.backdrop(asset(MENU_BACKDROP))

    def art_for(self, level: Level) -> LevelArt:
        return self.art_loader.art_for(level)

    def draw_blurred(self, level: Level, shade: float) -> None:
        """Fills the menus' space with a level that is out of focus."""
        self.world.cover(self.art_for(level).blurred(self.world), shade)

    def draw_inset(self, stage: Stage[Any], box: Box, style: Sheet, shade: float = 1) -> None:
        """Draws a stage and its scores in a frame, within a part of the menus' space."""
        world = self.world
        with world.space(SCREEN.width, SCREEN.height) as canvas:
            theme.panel(canvas, box.grown(INSET_FRAME), style, hollow=stage.round.level.box == SCREEN)
        with world.confined(box, SCREEN):
            stage.draw_world(shade)
            with world.space(SCREEN.width, SCREEN.height) as canvas:
                stage.draw_score_display(canvas)

    def bind(self, keys: Mapping[str, str | None]) -> None:
        self.saves.bind(keys)
        self._use_layout(self._layout)

    def caption(self, key: str) -> str:
        """What is printed on a key."""
        return self._captions.get(key) or keyboard.us_caption(key)

    def name_free_keys(self, own_keys: tuple[str, ...]) -> str:
        """Names those of the window's own keys that no action is bound to, as in "F11 or 1"."""
        return " or ".join(self.caption(key) for key in own_keys if key not in self.keys.values())

    def key_caption(self, action: str) -> str:
        return self.caption(self.keys[seat_action(action, self.controls.seats)])

    @property
    def calm(self) -> bool:
        return self.saves.settings.reduced_motion

    @property
    def showing(self) -> Screen | None:
        return self.current_view if isinstance(self.current_view, Screen) else None

    def go(self, screen: Screen) -> None:
        """Shows a screen, with the last one fading away over it."""
        if self.showing and self._has_drawn:
            self._fading = self.draw_offscreen(self.showing, FADE_ZOOM).color_attachments[0]
            self._fade_left = FADE_SECONDS
        self._has_drawn = False
        self.show_view(screen)

    def draw_offscreen(self, screen: Screen, zoom: float = 1) -> arcade.gl.Framebuffer:
        """Draws a screen into a new framebuffer, which works even if the window is hidden or covered."""
        size = max(1, round(self.width * zoom)), max(1, round(self.height * zoom))
        edge = self.ctx.CLAMP_TO_EDGE
        framebuffer = self.ctx.framebuffer(
            color_attachments=[self.ctx.texture(size, wrap_x=edge, wrap_y=edge)]
        )
        with framebuffer.activate():
            self.draw_screen(screen)
        return framebuffer

    def draw_screen(self, screen: Screen) -> None:
        target = self.ctx.active_framebuffer
        whole = (0, 0, *(self.get_size() if target.is_default else target.size))
        if not screen.covers_window:
            target.viewport = whole  # Only what is in the viewport is cleared.
            target.clear(color=SURROUND)
        screen.draw_world()
        with self.front.space(SCREEN.width, SCREEN.height) as canvas:
            screen.draw_front(canvas)
            screen.draw_widgets(canvas)
            self.notices.draw(canvas, screen.notices_y)
        if self._fading:
            target.viewport = whole
            self.front.fill(self._fading, min(0.99, self._fade_left / FADE_SECONDS), is_flipped=True)
        self._has_drawn = True

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text)
        self.notices.add(f"Copied: {text}")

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

    def interrupt(self) -> None:
        if self.showing:
            self.showing.interrupt()

    def on_update(self, delta_time: float) -> None:
        if self._just_lost_focus:
            self._just_lost_focus = False
            self.interrupt()
        self.packs.report()
        self.pads.update()
        self._follow_layout(delta_time)
        if self.showing and self.showing.notices_y is not None:
            self.notices.advance(min(delta_time, MAX_FRAME_SECONDS))
        self._fade_left -= min(delta_time, FADE_SECONDS / 4)
        if self._fade_left <= 0:
            self._fading = None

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

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        super().on_file_drop(x, y, paths)
        self.interrupt()
        self.packs.install([Path(path) for path in paths if path])

    def on_deactivate(self) -> None:
        self._release_keys()
        self._just_lost_focus = True  # Acted on next frame: X11 also reports a loss just before a gain.

    def on_activate(self) -> None:
        self._just_lost_focus = False

    def close(self) -> None:
        if hasattr(self, "batch") and not self.closed:
            self.interrupt()  # This stores a round that is being played.
            if self._speaker:
                self._speaker.close()
            self.worker.shutdown(wait=False, cancel_futures=True)
        super().close()

    def _set_volumes(self) -> None:
        settings = self.saves.settings
        if settings.mute:
            self.audio.set_volumes(0, 0)
        else:
            self.audio.set_volumes(settings.music_volume / 100, settings.effects_volume / 100)

    def _follow_layout(self, seconds: float) -> None:
        self._layout_age += seconds
        if self._layout_age >= LAYOUT_POLL_SECONDS:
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
        self.forget_held_keys()
