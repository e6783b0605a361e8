"""Making a path name the same file in all three versions, after one side moved the map or its files."""

import posixpath
from collections import Counter

from .state import SIDES, Clash, Merge
from .syntax import Node


def share_paths(merge: Merge) -> None:
    for side, other in SIDES.items():
        paths = merge.roots.map(lambda root: Counter(node.get(name) for node, name in _paths(root)))
        new_paths = {posixpath.basename(path): path for path in paths.of(side) if path not in paths.base}
        gone = [path for path in paths.base if path not in paths.of(side) and path in paths.of(other)]
        moved = {path: new_paths[name] for path in gone if (name := posixpath.basename(path)) in new_paths}
        if not moved:
            continue
        if added := paths.of(other) - paths.base - (paths.of(side) - paths.base):
            message = f"{side} moved the map or its files, so paths that {other} added may have to follow"
            if merge.ask(Clash(f"{message}: {', '.join(sorted(added))}", shown=side)) == other:
                continue
            moved = {path: _moved_like(path, *next(iter(moved.items()))) for path in added} | moved
        for node, name in _paths(merge.roots.base) + _paths(merge.roots.of(other)):
            if node.get(name) in moved:
                node.put(name, moved[node.get(name)])


def _paths(root: Node) -> list[tuple[Node, str]]:
    """Each node that names a file, with the name of the field."""
    found: list[tuple[Node, str]] = []
    for node in root.walk():
        names = ["value"] if node.role == "property" and node.get("type") == "file" else []
        names += ["source", "template", "image"] if node.role else []
        found += ((node, name) for name in names if node.get(name))
    return found


def _moved_like(path: str, old: str, new: str) -> str:
    """The path, with its start changed as that of `old` was."""
    before, after = old.split("/"), new.split("/")
    while before and after and before[-1] == after[-1]:
        del before[-1], after[-1]
    steps = path.split("/")
    return (
        posixpath.normpath("/".join(after + steps[len(before) :])) if steps[: len(before)] == before else path
    )
