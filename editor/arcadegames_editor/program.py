"""The `arcadegames` program, with all its commands."""

import sys

import click

from arcadegames_editor.commands.diff import diff
from arcadegames_editor.commands.export import export
from arcadegames_editor.commands.init import init
from arcadegames_editor.commands.install import install
from arcadegames_editor.commands.merge import merge
from arcadegames_editor.commands.new import new
from arcadegames_editor.commands.pack import pack
from arcadegames_editor.commands.play import play
from arcadegames_editor.commands.playtest import playtest
from arcadegames_editor.commands.preview import preview
from arcadegames_editor.commands.replay import replay
from arcadegames_editor.commands.rules import rules
from arcadegames_editor.commands.settle import settle
from arcadegames_editor.commands.validate import validate
from arcadegames_editor.console import UsageProblem
from arcadegames_editor.wildcards import expanded
from arcadegames_editor.workspace.detach import detach


@click.group(
    commands=[
        diff,
        export,
        init,
        install,
        merge,
        new,
        pack,
        play,
        playtest,
        preview,
        replay,
        rules,
        settle,
        validate,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="arcadegames", prog_name="arcadegames")
@click.pass_context
def program(context: click.Context) -> None:
    """Three games played from Tiled maps, and the tools to make levels for them.

    With no command, opens the menu.
    """
    if context.invoked_subcommand is None:
        context.invoke(play)


def run() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["--detach"]:  # How the Tiled extension starts a game.
        detach(arguments[1:])
        return
    if sys.platform == "win32":
        arguments = list(expanded(arguments))
    try:
        program(arguments, prog_name="arcadegames")
    except OSError as error:
        reason = error.strerror or str(error)
        problem = UsageProblem(f"{error.filename}: {reason}" if error.filename else reason)
        problem.show()
        sys.exit(problem.exit_code)
