"""A message box that needs neither OpenGL nor a terminal."""

import sys

TITLE = "arcadegames"

if sys.platform == "win32":
    import ctypes

    ERROR_ICON, IN_FRONT = 0x10, 0x10000

    def alert(text: str) -> None:
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, ERROR_ICON | IN_FRONT)

else:
    import contextlib
    import html
    import subprocess

    def alert(text: str) -> None:
        """Through the first of these programs that is installed."""
        script = f'on run argv\ndisplay alert "{TITLE}" message (item 1 of argv) as critical\nend run'
        for command in (
            ["osascript", "-e", script, "--", text],
            ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={text}"],
            ["kdialog", "--title", TITLE, "--error", f"<pre>{html.escape(text)}</pre>"],
            ["xmessage", "-center", "-title", TITLE, f" {text}"],  # The space keeps it from being an option.
            ["notify-send", "--urgency=critical", "--", TITLE, html.escape(text, quote=False)],
        ):
            with contextlib.suppress(OSError):
                subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
                return
