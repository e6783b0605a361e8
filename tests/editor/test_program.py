from pkgutil import iter_modules

from arcadegames_editor import commands
from tests.support.cli import run


def test_help_lists_a_command_for_each_module_of_commands():
    listed = run("--help").out.split("Commands:\n")[1]
    names = [line.split()[0] for line in listed.splitlines()]
    assert names == sorted(module.name for module in iter_modules(commands.__path__))
