"""What git knows about the two sides of a merge, and the three versions of a map do not show."""

import os
import re
from contextlib import suppress
from pathlib import Path

from arcadegames.tiled import MapError
from arcadegames_editor.git import GitError, git
from arcadegames_editor.merging import read
from arcadegames_editor.merging.state import SIDES, Past, Three

UNKNOWN_PAST = Past({}, {})
ALL_UNSURE = {"layer": 0, "object": 0}
"""For a map that was added or renamed since the branches parted."""


def past_of(path: Path, versions: Three[bytes], *, is_head_mine: bool) -> Past:
    """`path` is the map's, from the top of the repository. The result is empty if git cannot tell."""
    with suppress(GitError, MapError):
        merging = [name.removeprefix("GITHEAD_") for name in os.environ if name.startswith("GITHEAD_")]
        other = merging[0] if merging else _first_with(versions.theirs if is_head_mine else versions.mine)
        fork, *more_forks = _git("merge-base", "--all", "HEAD", other).split()
        if more_forks:  # The base is a merge of them all, and is in no commit.
            return UNKNOWN_PAST
        base = fork if merging else _first_with(versions.base)
        commits = Three(base, "HEAD", other) if is_head_mine else Three(base, other, "HEAD")
        start = versions.base.decode(errors="replace") if merging else _text_in(fork, path)
        unsure = _lowest_counters([start, *_texts_since(fork, other, path)]) if start else ALL_UNSURE
        return Past(unsure, _new_columns(path, versions.base, commits))
    return UNKNOWN_PAST


def _texts_since(fork: str, other: str, path: Path) -> list[str]:
    """Each version of the file on the way from the fork to either side."""
    commits = _git(
        "rev-list", "--ancestry-path", f"^{fork}", "HEAD", other, "--", f":(literal){path.as_posix()}"
    )
    return [_text_in(commit, path) for commit in commits.split()]


def _lowest_counters(texts: list[str]) -> dict[str, int]:
    """The lowest that Tiled's next ids have stood. A revert winds them back."""
    lowest: dict[str, int] = {}
    for role, number in re.findall(r"next(layer|object)id\W+(\d{1,10})", "".join(texts)):
        lowest[role] = min(int(number), lowest.get(role, int(number)))
    return lowest


def _new_columns(path: Path, base: bytes, commits: Three[str]) -> dict[str, list[str]]:
    changers: dict[str, list[str]] = {}
    for source in filter(None, (each.get("source") for each in read(base).root.parts("tileset"))):
        texts = (_text_in(commit, path.parent / source) for commit in commits)
        columns = Three(*(re.findall(r"""\bcolumns"?\s*[=:]\W*(\d+)""", text)[:1] for text in texts))
        if all(columns):
            changers[source] = [side for side in SIDES if columns.of(side) != columns.base]
    return changers


def _first_with(content: bytes) -> str:
    """The commit that first held this version. git does not tell a driver which commit it is picking."""
    blob = git(Path(), "hash-object", "--stdin", given=content).decode().strip()
    options = "--all", "--reflog", "--topo-order", "--diff-merges=first-parent", "--no-patch", "--format=%H"
    commits = _git("log", *options, f"--find-object={blob}").split()
    if not commits:
        raise GitError("no commit holds this version")
    return commits[-1]


def _text_in(commit: str, path: Path) -> str:
    """It is empty if the commit has no such file."""
    with suppress(GitError):
        return _git("cat-file", "blob", f"{commit}:./{path.as_posix()}")
    return ""


def _git(*arguments: str) -> str:
    return git(Path(), *arguments).decode(errors="replace").strip()
