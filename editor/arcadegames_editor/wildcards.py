"""Expanding `*`, `?` and `~` in arguments, which the shells of Windows leave to the program."""

import glob
import os
from collections.abc import Iterator, Sequence


def expanded(arguments: Sequence[str]) -> Iterator[str]:
    """click's own expansion would turn the pattern of `--exclude` into paths, and misread `a[1].tmx`."""
    for before, word in zip(["", *arguments], arguments, strict=False):
        if before == "--exclude":
            yield word
            continue
        path = os.path.expanduser(word) if word[:2] in ("~", "~/", "~\\") else word  # noqa: PTH111
        is_pattern = "*" in path or "?" in path
        matches = glob.glob(path.replace("[", "[[]"), recursive=True) if is_pattern else []  # noqa: PTH207
        yield from sorted(matches) or [path]
