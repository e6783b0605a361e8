"""Random keys, clicks, pads, resizes and bot matches through every screen.

For a long run in a window of its own: python -m tests.support.monkey MINUTES
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

from tests.support.gamepad import BUTTONS, Gamepad
from tests.support.player import Player

KEYS = (
    *"WASDFPRQHJ",
    "NUM_0",
    "UP",
    "DOWN",
    "LEFT",
    "RIGHT",
    "ENTER",
    "ENTER",
    "SPACE",
    "ESCAPE",
    "F3",
    "_2",
    "TAB",
)
SIZES = ((800, 600), (1200, 800), (640, 360), (500, 900), (1500, 700))


class Monkey:
    def __init__(self, player, seed, draws_every=1):
        """It draws a screen the first time that it acts on it, and then once in so many times."""
        self.draws_every = draws_every
        self.player, self.random, self.seen = player, random.Random(seed), Counter()
        self.pads = [Gamepad() for _ in range(5)]
        player.window.close, self.close = lambda: None, player.window.close  # It may not quit.

    def act(self):
        player, pick, pads = self.player, self.random.choice, self.player.window.pads
        pad = pick(self.pads)
        actions = {
            lambda: player.tap(pick(KEYS)): 20,
            lambda: player.press(pick(KEYS)): 5,
            lambda: player.release(*KEYS): 3,
            self._click_a_widget: 25,
            lambda: player.click_at(self.random.uniform(-50, 1250), self.random.uniform(-50, 850)): 5,
            lambda: player.drag_to(self.random.uniform(-50, 1250), self.random.uniform(-50, 850)): 2,
            lambda: player.send("on_text", pick("aЖ😀%{\t é")): 3,
            lambda: pad.tap(pick(BUTTONS)): 8,
            lambda: pad.set(leftx=pick((-100, 0, 100)), lefty=pick((-100, 0, 100))): 3,
            lambda: pick((pads.on_connect, pads.on_connect, pads.on_disconnect))(pad.controller): 3,
            lambda: player.send("on_deactivate"): 1,
            lambda: player.tap("F11") if player.window.fullscreen else player.resize(*pick(SIZES)): 2,
            lambda: player.wait(pick((1, 2, 40)), fps=10): 10,
        }
        if self.seen[player.showing] % self.draws_every == 0:
            player.send("on_draw")
            player.window.flip()
        self.seen[player.showing] += 1
        self.random.choices(list(actions), list(actions.values()))[0]()
        player.wait(0.05, fps=20)

    def _click_a_widget(self):
        # A window manager is needed to come back from full screen.
        widgets = [w for w in self.player.screen.widgets if "F11" not in getattr(w, "label", "")]
        if widgets:
            box = self.random.choice(widgets).box
            self.player.click_at(self.random.uniform(box.left, box.right), box.centre.y)


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 2**20


def main(minutes):
    monkey = Monkey(Player(), seed=minutes)
    monkey.player.open_menu()
    for minute in range(1, minutes + 1):
        end = time.monotonic() + 60
        while time.monotonic() < end:
            monkey.act()
        print(f"minute {minute}: {resident_megabytes()} MB after {monkey.seen.total()} actions", flush=True)
    print(dict(monkey.seen))


if __name__ == "__main__":
    main(int(sys.argv[1]))
