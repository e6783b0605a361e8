"""Two drafts of a map as one text, with conflict markers round the lines in which they differ.

The drafts are lined up by their structure. A comparison of lines could put the two ends of an element in
different conflicts, and then a choice of ours here and theirs there would not parse.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import TypeVar

from .cells import tile_layer
from .parts import is_indivisible
from .syntax import Node, written
from .trees import slots

T = TypeVar("T")
Pair = tuple[str, str]


def with_markers(ours: Node, theirs: Node) -> str:
    text = ""
    for is_same, run in groupby(_line_runs(ours, theirs), key=lambda pair: pair[0] == pair[1]):
        mine, yours = map("".join, zip(*run, strict=True))
        text += mine if is_same else f"<<<<<<< ours\n{mine}=======\n{yours}>>>>>>> theirs\n"
    return text


def _line_runs(ours: Node, theirs: Node) -> Iterator[Pair]:
    """Whole lines of the two drafts, cut wherever both are at the same line break."""
    mine = yours = ""
    for first, second in _pieces(ours, theirs):
        if first == second and "\n" in first:
            start, _, rest = first.partition("\n")
            yield from _trimmed(f"{mine}{start}\n", f"{yours}{start}\n")
            middle, newline, mine = rest.rpartition("\n")
            if newline:
                yield middle + newline, middle + newline
            yours = mine
        else:
            mine, yours = mine + first, yours + second
    yield from [(mine, yours)] if mine == yours else _trimmed(f"{mine}\n", f"{yours}\n")


def _trimmed(ours: str, theirs: str) -> Iterator[Pair]:
    """The lines that both begin with, those that differ, and those that both end with."""
    mine, yours = ([f"{line}\n" for line in text.split("\n")[:-1]] for text in (ours, theirs))
    start, end = _common_ends(mine, yours)
    for part in (slice(start), slice(start, -end or None), slice(-end or len(mine) + len(yours), None)):
        if mine[part] or yours[part]:
            yield "".join(mine[part]), "".join(yours[part])


def _common_ends(first: list[T], second: list[T]) -> tuple[int, int]:
    """How many items two lists share at the start, and then at the end."""
    most = min(len(first), len(second))
    start = next((at for at in range(most) if first[at] != second[at]), most)
    return start, next((at for at in range(most - start) if first[~at] != second[~at]), most - start)


def _pieces(ours: Node, theirs: Node) -> Iterator[Pair]:
    """The two texts, in pieces that answer to each other."""
    if (
        ours.is_leaf
        and ours.name in ("data", "#text")
        and ours.body().count("\n") == theirs.body().count("\n")
    ):
        for at, pair in enumerate(zip(ours.body().split("\n"), theirs.body().split("\n"), strict=True)):
            yield from [("\n", "\n"), pair] if at else [pair]
    elif ours == theirs or not _can_line_up(ours, theirs):
        yield ours.body(), theirs.body()
    else:
        yield ours.opening() + ours.opener, theirs.opening() + theirs.opener
        yield from _content_pieces(ours.content, theirs.content)
        yield ours.closer, theirs.closer


def _can_line_up(ours: Node, theirs: Node) -> bool:
    forms = [(layer.encoding, layer.size) if (layer := tile_layer(node)) else None for node in (ours, theirs)]
    return (ours.kind, ours.head, forms[0]) == (theirs.kind, theirs.head, forms[1]) and all(
        node.content and not is_indivisible(node) for node in (ours, theirs)
    )


def _content_pieces(ours: list[Node], theirs: list[Node]) -> Iterator[Pair]:
    first, second = slots(ours), slots(theirs)
    places = {slot: at for at, slot in enumerate(second)}
    matches = [(at, places[slot]) for at, slot in enumerate(first) if slot in places]
    # What is reordered goes in one piece, so that no choice can lose it or double it.
    start, end = _common_ends(matches, sorted(matches, key=lambda match: match[1]))
    mine = yours = 0
    for at, there in matches[:start] + matches[len(matches) - end :]:
        yield written(ours[mine:at], mine), written(theirs[yours:there], yours)
        yield ours[at].comma if at else "", theirs[there].comma if there else ""
        yield ours[at].lead, theirs[there].lead
        yield from _pieces(ours[at], theirs[there])
        mine, yours = at + 1, there + 1
    yield written(ours[mine:], mine), written(theirs[yours:], yours)
