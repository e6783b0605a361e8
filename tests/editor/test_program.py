"""Each runs in a process of its own, since commands are imported only as they are needed."""

from tests.support.cli import run_script


def test_help_lists_every_command():
    listed = run_script("--help").out.split("Commands:\n")[1]
    names = " ".join(line.split()[0] for line in listed.splitlines())
    assert names == "diff init install merge new pack play playtest preview replay rules validate"


def test_a_shell_is_offered_every_command_that_fits():
    asking = {"_ARCADEGAMES_COMPLETE": "bash_complete", "COMP_WORDS": "arcadegames pl", "COMP_CWORD": 1}
    assert run_script(env=asking).out.split() == ["plain,play", "plain,playtest"]
