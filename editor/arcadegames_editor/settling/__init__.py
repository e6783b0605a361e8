"""Keeping the clashes of a merge in the file, and settling them.

A merge never stops at a clash. It holds both sides' work where it can, and else mine, and marks the place.
Settling merges the same three versions again with the designer's choices, and applies the difference.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from arcadegames.tiled import MapError
from arcadegames_editor.history import UNKNOWN_PAST
from arcadegames_editor.merging import draft, read
from arcadegames_editor.merging.parsing import File
from arcadegames_editor.merging.parts import LinkedFiles
from arcadegames_editor.merging.state import Choice, Clash, Merge, Past, Three
from arcadegames_editor.settling.as_text import merged_as_text
from arcadegames_editor.settling.marks import Record, add_marks, marked_numbers, records, remove_marks

Chooser = Callable[[int, Clash], Choice | None]  # From a clash and its number to a choice, or to none yet


class Merged(NamedTuple):
    content: bytes
    clashes: dict[int, Clash]  # Those that are unsettled, by number
    notes: list[str]


def merge_files(
    versions: Three[bytes], folder: Path, past: Past = UNKNOWN_PAST, *, is_ancestor: bool = False
) -> Merged:
    """`folder` is where the file's paths start. An ancestor keeps the base's side of each clash, unmarked."""
    versions = versions._replace(base=_usable_base(versions, folder))
    linked = LinkedFiles(folder, {})
    file, merge = draft(versions, linked, past, lambda clash: clash.shown, is_ancestor=is_ancestor)
    if content := merged_as_text(versions, merge):
        return Merged(content, {}, [])
    if is_ancestor or not merge.clashes:
        return Merged(file.content(), {}, merge.notes)
    taken = [each.numbers.stop for each in records(file.root)]
    record = Record([each.decode() for each in versions], linked.known, past, max(taken, default=1))
    clashes = {record.number_of(clash): clash for clash in merge.clashes.values()}
    add_marks(file.root, record, clashes)
    return Merged(file.content(), clashes, merge.notes)


def _usable_base(versions: Three[bytes], folder: Path) -> bytes:
    """The base, with nothing in it that only stands in for a choice. It is empty if it cannot be read."""
    try:
        kept = [record.versions for side in versions[1:] for record in records(read(side).root)]
        settled = [record for record in records(read(versions.base).root) if record.versions not in kept]
    except MapError:
        return b""
    return _merge_again(settled[-1], folder, is_ancestor=True)[0].content() if settled else versions.base


def _merge_again(record: Record, folder: Path, *, is_ancestor: bool = False) -> tuple[File, Merge]:
    def choose(clash: Clash) -> Choice:
        return record.choices.get(clash.message, clash.shown)

    versions = Three(*(each.encode() for each in record.versions))
    return draft(
        versions, LinkedFiles(folder, record.files), Past(*record.past), choose, is_ancestor=is_ancestor
    )


def settle_file(content: bytes, folder: Path, choose: Chooser) -> Merged:
    """Settles each clash for which `choose` gives a choice. What was edited since the merge stays."""
    file = read(content)
    unsettled: dict[int, Clash] = {}
    for record in records(file.root):
        before, _ = _merge_again(record, folder)
        after, merge = _record_choices(record, folder, marked_numbers(file.root), choose)
        remove_marks(file.root, record)
        versions = Three(before.content(), file.content(), after.content())
        file, _ = draft(versions, LinkedFiles(folder, {}), UNKNOWN_PAST, _choice_over_later_edit)
        left = {record.number_of(each): each for each in record.unsettled(merge)}
        if left:
            add_marks(file.root, record, left)
        unsettled |= left
    return Merged(file.content(), unsettled, [])


def _record_choices(record: Record, folder: Path, marked: set[int], choose: Chooser) -> tuple[File, Merge]:
    """Merges again until nothing more is chosen, since a choice may end or bring up other clashes."""
    unmarked = set(record.numbers) - marked  # Deleting a clash's box settles it as it stands.
    while True:
        file, merge = _merge_again(record, folder)
        count = len(record.choices)
        for clash in record.unsettled(merge):
            number = record.number_of(clash)
            if choice := clash.shown if number in unmarked else choose(number, clash):
                record.choices[clash.message] = choice
        if len(record.choices) == count:
            return file, merge


def _choice_over_later_edit(clash: Clash) -> Choice:
    """For when the designer has since edited the very thing that is being settled, which is "theirs"."""
    return "both" if clash.shown == "both" else "theirs"
