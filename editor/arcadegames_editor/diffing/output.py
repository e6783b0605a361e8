"""The three forms of `diff`'s output."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import click

from arcadegames.engine.findings import errors
from arcadegames.text import counted, listed, printable
from arcadegames_editor.console import say_json, say_styled
from arcadegames_editor.diffing.balance import Shift
from arcadegames_editor.diffing.change import Change, Kind, grouped, sentence
from arcadegames_editor.diffing.comparing import Comparison, Difference, Side
from arcadegames_editor.reports import findings_json, metrics_json

LINES_PER_LEVEL = 40
SIGNS = {Kind.ADDED: ("+", "green"), Kind.REMOVED: ("-", "red")}
_MARKUP = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])")
_LINK_START = re.compile(r"@|#(?=\w)|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)", re.IGNORECASE)


class Row(NamedTuple):
    label: str
    before: str
    after: str
    remark: str = ""


def verdict(side: Side | None) -> str:
    """A level's first error or else its proof, with the names of the other rules that it trips."""
    if side is None:
        return ""
    faults = errors(side.findings)
    words = f"{faults[0].rule}: {faults[0].message}" if faults else f"proved: {side.proof}"
    others = dict.fromkeys(each.rule for each in side.findings if each not in faults[:1])
    return printable(f"{words} ({', '.join(others)})" if others else words)


def _lines(difference: Difference) -> Iterator[tuple[Kind, str]]:
    groups = grouped(difference.changes)
    yield from ((group[0].kind, sentence(group)) for group in groups[:LINES_PER_LEVEL])
    if len(groups) > LINES_PER_LEVEL:
        yield Kind.CHANGED, f"and {len(groups) - LINES_PER_LEVEL:,} more, which --format json lists"


def _figures(difference: Difference) -> Iterator[Row]:
    sides = [side.metrics if side else {} for side in (difference.old, difference.new)]
    for metric in {**sides[0], **sides[1]}:
        before, after = (f"{side[metric]:g}" if metric in side else "" for side in sides)
        yield Row(metric.label, before, after)
    for shift in difference.balance:
        form = ".0%" if shift.is_share else ".2f"
        value, low, high = (format(number, f"+{form}") for number in shift.change)
        remark = f"{value} ({low} to {high})" if math.isfinite(shift.change.high) else value
        if shift.is_noise:
            remark = "no change" if shift.change == (0, 0, 0) else f"{remark}: only noise"
        yield Row(shift.label, format(shift.before, form), format(shift.after, form), remark)


def _summary(comparison: Comparison, rounds: int) -> str:
    counts = Counter(each.kind for each in comparison.levels)
    total = counted(len(comparison.levels) + comparison.unchanged, "level")
    parts = [f"{counts[kind]} {kind}" for kind in (Kind.CHANGED, Kind.ADDED, Kind.REMOVED) if counts[kind]]
    unknown = comparison.not_compared
    summary = f"{total}: {', '.join(parts) or ('the same as far as git knows' if unknown else 'no change')}"
    if unknown:
        summary += printable(f". git does not keep {listed(unknown)}, so any change there is not seen")
    if any(each.balance for each in comparison.levels):
        summary += f". Normal bots played {counted(rounds, 'round')} a side; brackets hold 95% intervals."
    return summary


def _text(comparison: Comparison, rounds: int) -> None:
    for each in (*comparison.packs, *comparison.levels):
        say_styled(f"{click.style(printable(str(each.path)), bold=True)}: {each.kind}")
        for kind, line in _lines(each):
            sign, color = SIGNS.get(kind, ("~", "yellow"))
            say_styled(f"  {click.style(sign, fg=color)} {line}")
        before, after = verdict(each.old), verdict(each.new)
        verdicts = {"Before and after": after} if before == after else {"Before": before, "After": after}
        for label in filter(verdicts.get, verdicts):
            say_styled(f"  {label}: {verdicts[label]}")
        for label, before, after, remark in _figures(each):
            figures = f"from {before or '-'} to {after or '-'}" if each.old and each.new else before or after
            say_styled(f"  {label}: {figures}{remark and ', ' + remark}")
        say_styled("")
    say_styled(_summary(comparison, rounds))


def _markdown(comparison: Comparison, rounds: int) -> None:
    blocks = ["## Level changes", _as_text(_summary(comparison, rounds))]
    for each in (*comparison.packs, *comparison.levels):
        blocks.append(f"### {str(each.kind).title()}: {_as_text(each.path.as_posix())}")
        blocks.append("\n".join(f"- {_as_text(line)}" for _, line in _lines(each)))
        if each.old or each.new:
            rows = [Row("Verdict", verdict(each.old), verdict(each.new)), *_figures(each)]
            columns = 4 if each.balance else 3
            table = [
                ("", "Before", "After", "Change"),
                ("---",) * 4,
                *(tuple(map(_as_text, row)) for row in rows),
            ]
            blocks.append("\n".join(f"| {' | '.join(row[:columns])} |" for row in table))
    say_styled("\n\n".join(filter(None, blocks)))


def _as_text(text: str) -> str:
    """Text that Markdown shows as it is, without the links and mentions that GitHub makes of plain text.

    It is all ASCII, since a runner's output may not be UTF-8.
    """
    text = _LINK_START.sub("\\g<0>\N{WORD JOINER}", printable(text))
    text = _MARKUP.sub(r"\\\g<0>", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.encode("ascii", "xmlcharrefreplace").decode()


def _json(comparison: Comparison, _rounds: int) -> None:
    maps = [
        _difference_json(each)
        | {
            "before": each.old and _side_json(each.old),
            "after": each.new and _side_json(each.new),
            "balance": {shift.name: _shift_json(shift) for shift in each.balance} or None,
        }
        for each in comparison.levels
    ]
    packs = list(map(_difference_json, comparison.packs))
    rest = {"unchanged": comparison.unchanged, "not_compared": comparison.not_compared}
    say_json({"version": 1, "maps": maps, "packs": packs, **rest})


def _difference_json(each: Difference) -> dict[str, object]:
    return {
        "path": each.path.as_posix(),
        "status": each.kind,
        "changes": list(map(_change_json, each.changes)),
    }


def _change_json(change: Change) -> dict[str, object]:
    names = "kind", "subject", "object_id", "name", "before", "after", "through"
    return {name: getattr(change, name) for name in names} | {"text": sentence([change])}


def _side_json(side: Side) -> dict[str, object]:
    metrics = metrics_json({metric.name: value for metric, value in side.metrics.items()})
    return {
        "game": side.loaded.game and side.loaded.game.name,
        **findings_json(side.findings, ("rule", "severity", "message")),
        "proof": side.proof and {"summary": side.proof, **metrics},
    }


def _shift_json(shift: Shift) -> dict[str, object]:
    before, after, change, low, high = (round(each, 3) for each in (shift.before, shift.after, *shift.change))
    interval = [low, high] if math.isfinite(high) else None
    return {"before": before, "after": after, "change": change, "interval": interval, "noise": shift.is_noise}


FORMATS: dict[str, Callable[[Comparison, int], None]] = {"text": _text, "json": _json, "markdown": _markdown}
