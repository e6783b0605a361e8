import click

from arcadegames.engine.findings import Check
from arcadegames.games import CHECKS
from arcadegames.text import key, quoted, suggestion
from arcadegames_editor.console import COLORS, UsageProblem, say_styled


@click.command()
@click.argument("name", required=False)
def rules(name: str | None) -> None:
    """List the rules that maps are held to, or explain one."""
    if name is None:
        for each in CHECKS.values():
            severity = click.style(f"{_severity(each):<10}", fg=COLORS[each.severity])
            say_styled(f"{each.name:<17} {severity} {each.summary}")
        return
    rule = check_named(name)
    say_styled(f"{click.style(rule.name, bold=True)} ({_severity(rule)})\n\n{rule.summary}\n")
    if rule.depends_on_play:
        say_styled("It is an error where a player would meet the difference, and otherwise a note.\n")
    say_styled(f"Example: {rule.example}\nWhat to do: {rule.remedy}")
    if rule.can_be_allowed:
        say_styled(f"If it is meant, add {rule.name} to the map's `allow` property.")


def _severity(rule: Check) -> str:
    return "error/note" if rule.depends_on_play else rule.severity


def check_named(name: str) -> Check:
    check = next((check for check in CHECKS.values() if key(check.name) == key(name)), None)
    if check is None:
        advice = suggestion(name, CHECKS, "list them with: arcadegames rules")
        raise UsageProblem(f"there is no rule called {quoted(name)}; {advice}")
    return check
