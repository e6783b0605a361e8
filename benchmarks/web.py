"""The bundled games' site in Chromium, against the desktop. It needs `make web`."""

import gzip
import resource
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from arcadegames.games import GAMES
from arcadegames.ui.clock import MAX_FRAME_SECONDS
from benchmarks.game import FRAMES
from benchmarks.measure import ARCADEGAMES, Row, cost
from browser.tests.driver import Tab, chromium, serving

BARE_FRAMES = Path(__file__).with_name("bare_frames.py")
STOP_AFTER_FIRST_FRAME = """
    const request = requestAnimationFrame;
    let frames = 0;
    globalThis.requestAnimationFrame = run => run.name === "frame" && frames++ ? 0 : request(run);
    const plainFetch = fetch;
    globalThis.fetch = async (...what) => {
        if (frames) await new Promise(go => addEventListener("go", go));
        return plainFetch(...what);
    };
"""
"""Holds back further frames, and the downloads that follow the first one until a `go` event."""


def rows(scratch: Path) -> Iterator[Row]:
    site = scratch / "site"
    cost((*ARCADEGAMES, "export", "-o", site))
    desktop_launch = _cpu_seconds((*FRAMES, "menu"))
    with serving(site) as address, chromium() as browser:
        tab = Tab(browser.new_context(viewport={"width": 1200, "height": 800}))
        tab.page.add_init_script(STOP_AFTER_FIRST_FRAME)
        meter = tab.page.context.new_cdp_session(tab.page)
        meter.send("Performance.enable")

        def used(clock: str) -> float:
            metrics = meter.send("Performance.getMetrics")["metrics"]
            return next(float(each["value"]) for each in metrics if each["name"] == clock)

        tab.page.goto(f"{address}/index.html")
        tab.wait_for_state("playing")
        launch = used("ProcessTime")
        files = (site / unquote(url.removeprefix(f"{address}/")) for url in tab.requests)
        size = sum(len(gzip.compress(file.read_bytes())) for file in files)
        yield Row("browser: downloaded before the first screen, gzipped", size / 1e6, "MB", limit=15)
        yield Row("browser: CPU to the first screen", launch, "s", desktop_launch, limit=8)
        tab.page.wait_for_function("dispatchEvent(new Event('go')) && document.body.matches('.loaded')")
        tab.write("/game/bare_frames.py", BARE_FRAMES.read_bytes())
        for game in GAMES:
            tab.run(f"import bare_frames; bare_frames.begin(window, {game.name!r})")
            before = used("ThreadTime")
            frames = tab.value("bare_frames.play(window)")
            ours = 1000 * (used("ThreadTime") - before) / len(frames)
            theirs = 1000 * float(cost((sys.executable, "-m", "benchmarks.bare_frames", game.name)).output)
            yield Row(f"browser: frame without OpenGL, {game.name}", ours, "ms", theirs, limit=2)
            yield Row("  the round's longest", 1000 * max(frames), "ms", limit=1000 * MAX_FRAME_SECONDS)
        heap = tab.page.evaluate("page.python._module.HEAP8.length")
        yield Row("browser: heap after those rounds", heap / 2**20, "MB", limit=250)


def _cpu_seconds(command: tuple[str, ...]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    cost(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
