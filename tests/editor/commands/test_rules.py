import pytest

from arcadegames.games import CHECKS
from tests.support.cli import run


def test_the_list_has_a_line_for_each_rule_with_its_severity():
    listed = [line.split()[:2] for line in run("rules").out.splitlines()]
    assert listed == [
        [rule.name, "error/note" if rule.depends_on_play else rule.severity] for rule in CHECKS.values()
    ]


@pytest.mark.parametrize("rule", CHECKS.values(), ids=list(CHECKS))
def test_each_rule_is_explained_with_an_example(rule):
    ran = run("rules", rule.name.replace("-", " ").title())
    assert ran.code == 0
    assert all(text in ran.out for text in (rule.summary, rule.example, rule.remedy))
    assert ("`allow`" in ran.out) == rule.can_be_allowed


def test_an_unknown_rule_gets_the_nearest():
    assert run("rules", "unfare") == (
        2,
        "",
        'Error: there is no rule called "unfare"; did you mean "unfair"?\n',
    )
