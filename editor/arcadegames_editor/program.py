"""The `arcadegames` program."""

import importlib
import os
import pkgutil
import sys

import click

from arcadegames_editor import commands
from arcadegames_editor.console import UsageProblem
from arcadegames_editor.wildcards import expanded

COMMANDS = [each.name for each in pkgutil.iter_modules(commands.__path__)]
"""Each module holds the command of its own name."""


@click.group(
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
        context.invoke(program.commands["play"])


def _add_commands(arguments: list[str]) -> None:
    """Only the one that will run, where that is plain, since importing them all slows every start."""
    name = arguments[0] if arguments else "play"
    is_plain = name in COMMANDS and "_ARCADEGAMES_COMPLETE" not in os.environ
    for each in [name] if is_plain else COMMANDS:
        program.add_command(getattr(importlib.import_module(f"{commands.__name__}.{each}"), each))


def run() -> None:
    arguments = list(expanded(sys.argv[1:])) if sys.platform == "win32" else sys.argv[1:]
    _add_commands(arguments)
    try:
        program(arguments, prog_name="arcadegames")
    except OSError as error:
        reason = error.strerror or str(error)
        problem = UsageProblem(f"{error.filename}: {reason}" if error.filename else reason)
        problem.show()
        sys.exit(problem.exit_code)
