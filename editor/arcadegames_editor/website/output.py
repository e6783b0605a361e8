"""Writing a site, over nothing but an earlier one, and serving it."""

import contextlib
import mimetypes
import re
import shutil
import zipfile
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from arcadegames.files import write_atomically
from arcadegames.packs.zipping import zip_of
from arcadegames_editor.console import UsageProblem, say
from arcadegames_editor.website.making import PAGE, Site

MARK = b'<meta name="generator" content="arcadegames export">'
GAME_FOLDER = re.compile(r"game-[0-9a-f]{16}")
USUAL_PORT = 8642
"""A browser keeps progress by port, so the same one is used whenever it is free."""


def refuse_foreign(output: Path) -> None:
    """Raises UsageProblem if something is there that `export` did not make."""
    if not output.exists():
        return
    page = b""
    with contextlib.suppress(OSError, KeyError, zipfile.BadZipFile):
        if _is_zip_name(output):
            with zipfile.ZipFile(output) as archive:
                page = archive.read(PAGE)
        elif all(each.name == ".git" or GAME_FOLDER.fullmatch(each.name) for each in output.iterdir()):
            return
        else:
            page = (output / PAGE).read_bytes()
    if MARK not in page:
        raise UsageProblem(f"{output} was not made by export, so it is left as it is; choose another -o")


def write_site(site: Site, output: Path) -> None:
    """In a folder, files that the user has added stay. The page is written last, so that it always works."""
    if _is_zip_name(output):
        write_atomically(output, zip_of(site))
        return
    for name in sorted(site, key=lambda name: name == PAGE):
        write_atomically(output / name, site[name])
    for folder in output.iterdir():
        if GAME_FOLDER.fullmatch(folder.name) and not any(name.startswith(folder.name) for name in site):
            shutil.rmtree(folder)


def serve_site(site: Site) -> None:
    types = mimetypes.MimeTypes()  # Python's own table. Windows's may call JavaScript plain text.

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.partition("?")[0].removeprefix("/") or PAGE
            if name not in site:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            with contextlib.suppress(ConnectionError):  # The tab was closed.
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", types.guess_type(name)[0] or "application/octet-stream")
                self.end_headers()
                self.wfile.write(site[name])

        def log_message(self, *_: object) -> None:
            """Requests are not listed."""

    try:
        server = ThreadingHTTPServer(("127.0.0.1", USUAL_PORT), Handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    with server:
        say(f"Play it at http://127.0.0.1:{server.server_port}/ and stop with Ctrl+C.")
        server.serve_forever()


def _is_zip_name(output: Path) -> bool:
    return output.suffix.lower() == ".zip"
