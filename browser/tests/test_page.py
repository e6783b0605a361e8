"""A pack's site on a phone and in a frame, and what the page says when things go wrong."""

import pytest

from tests.support.maps import write_mine
from tests.support.tiled import write

TITLE = "</title><img src=x onerror=alert(1)> $folder"
PHONE = {"viewport": {"width": 740, "height": 340}, "has_touch": True, "is_mobile": True}
NO_STORAGE = "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError') }"
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


@pytest.fixture(scope="module")
def pack_site(export, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "rain"
    write_mine(folder, time_limit=2)
    write(folder / "pack.toml", f"title = '{TITLE}'\nauthor = '<b>\"Me\"'")
    return export("rain", folder)


def test_the_cover_and_the_title_show_before_the_game_has_come(new_tab, pack_site):
    with new_tab() as tab:
        tab.page.route("**/*.zip", lambda route: None)
        tab.page.goto(pack_site)
        assert tab.page.title() == tab.page.inner_text("h1") == TITLE
        assert 'by <b>"Me"' in tab.page.inner_text("#cover")
        assert tab.page.evaluate("[...document.images].map(image => image.naturalWidth)") == [900]
        assert tab.page.is_visible("progress")


def fetch_only_what_is_read(route):
    if route.request.resource_type == "xhr":
        route.continue_()
    else:
        route.abort()


def test_a_phone_that_refuses_storage_plays_a_pack_by_touch_in_a_frame(new_tab, pack_site, sites):
    write(
        sites / "frame.html",
        '<meta name="viewport" content="width=device-width"><body style="margin: 0">'
        f'<iframe src="{pack_site}" style="border: 0; width: 100vw; height: 100vh; display: block"></iframe>',
    )
    with new_tab(**PHONE) as tab:
        tab.page.context.add_init_script(NO_STORAGE)
        tab.page.route("**/later/**", fetch_only_what_is_read)
        tab.page.goto(f"{pack_site}../../frame.html")
        tab.frame = tab.page.frames[1]
        tab.wait_for_state()
        assert "not saving" in tab.value("' '.join(window.notices.passing)")
        touches = tab.page.context.new_cdp_session(tab.page)
        tab.wait_for_screen("PlayScreen", meanwhile=tab.frame.locator("[data-button=a]").tap)
        stick = tab.frame.locator("#stick").bounding_box()
        thumb = {"x": stick["x"] + stick["width"] - 10, "y": stick["y"] + stick["height"] / 2}
        touches.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [thumb]})
        tab.wait_for_screen("ResultScreen")
        assert tab.value("screen.replay.inputs[-1][0].name") == "RIGHT"
        assert tab.value("player.session.collection.pack.title") == TITLE


@pytest.mark.parametrize("file", ["page.js", "input.js", "pyodide.asm.js", "pyodide.asm.wasm", "first.zip"])
def test_a_failed_download_gives_a_plain_message(new_tab, pack_site, file):
    with new_tab() as tab:
        tab.page.route(f"**/{file}", lambda route: route.fulfill(status=404))
        tab.page.goto(pack_site)
        assert tab.message().startswith("The game could not be downloaded")


def test_a_browser_without_webgl_2_is_told_so(new_tab, pack_site):
    with new_tab() as tab:
        tab.page.add_init_script(NO_WEBGL)
        tab.page.goto(pack_site)
        assert "needs WebGL 2" in tab.message()


def test_a_page_opened_as_a_file_says_how_to_serve_it(new_tab, pack_site, sites):
    with new_tab() as tab:
        tab.page.goto((sites / "some one/rain/index.html").as_uri())
        assert "--serve" in tab.message()
