"""What only a bundle does, as far as that can be seen without building one."""

import signal
import sys

import pytest

from arcadegames_editor.bundle import launcher
from arcadegames_editor.workspace.bundles import NOTE
from tests.support.cli import run


@pytest.fixture
def alerts(monkeypatch):
    shown = []
    monkeypatch.setattr(launcher, "alert", shown.append)
    return shown


def game(said, status):
    return [sys.executable, "-S", "-c", f"import sys; print({said!r}, file=sys.stderr); sys.exit({status})"]


@pytest.mark.parametrize(
    ("status", "shown"), [(0, []), (128 + signal.SIGINT, []), (2, ["Error: no OpenGL"])], ids=str
)
def test_the_player_sees_a_refusal_and_nothing_after_quitting(status, shown, alerts, home):
    launcher.supervise(game("Error: no OpenGL", status))
    assert (alerts, home.exists()) == (shown, False)


def test_a_crash_leaves_a_log_and_the_player_is_told_where(alerts, home):
    launcher.supervise(game("in the driver", 3))
    assert alerts[0].endswith(str(home / "crash.log"))
    assert (home / "crash.log").read_text().endswith("in the driver\nThe exit status was 3.\n")


def test_a_crash_that_cannot_be_logged_is_shown(alerts, home):
    home.touch()
    launcher.supervise(game("in the driver", 3))
    assert "in the driver" in alerts[0] and "cannot write" in alerts[0]


def test_init_names_its_bundle_to_tiled_until_another_program_runs_it(tmp_path, monkeypatch):
    with monkeypatch.context() as bundle:
        bundle.setattr(sys, "frozen", True, raising=False)
        bundle.setattr(sys, "executable", "/my games/arcadegames")
        assert "/my games/arcadegames" in run("init", tmp_path, "--no-examples").out
    assert (tmp_path / NOTE).read_text() == "/my games/arcadegames"
    run("init", tmp_path, "--no-examples")
    assert not (tmp_path / NOTE).exists()
