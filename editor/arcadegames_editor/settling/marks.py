"""How a file keeps its unsettled clashes.

A map gets a group of layers, with a box round the place of each clash, and their side of any cells in
dispute. The group also has the record: the
three versions that were merged, packed into one property, so that settling can merge them again with other
choices. A tileset has no layers, so it gets the same properties itself.
"""

import base64
import json
import lzma
from dataclasses import asdict, dataclass, field

from arcadegames import limits
from arcadegames.levels.clashes import RECORD, SPARE, clash_number
from arcadegames.text import printable
from arcadegames_editor.merging.parts import links, placed, properties
from arcadegames_editor.merging.state import Choice, Clash
from arcadegames_editor.merging.syntax import Kind, Node, UnreadableError

MARGIN = 24  # Between the place of a clash and its box, in pixels


@dataclass
class Record:
    versions: list[str]  # The base, mine and theirs
    files: dict[str, dict[str, str]]  # What was read from tilesets and templates
    first_number: int  # A file may still have clashes from an earlier merge.
    messages: list[str] = field(default_factory=list)  # Of the clashes, in the order of their numbers
    choices: dict[str, Choice] = field(default_factory=dict)  # By message

    @property
    def numbers(self) -> range:
        return range(self.first_number, self.first_number + len(self.messages))

    def number_of(self, clash: Clash) -> int:
        if clash.message not in self.messages:
            self.messages.append(clash.message)
        return self.first_number + self.messages.index(clash.message)


def records(root: Node) -> list[Record]:
    found = []
    for _, node in properties(root):
        if node.get("name").startswith(RECORD):
            try:
                text = lzma.LZMADecompressor().decompress(
                    base64.b64decode(node.get("value")), 4 * limits.FILE_BYTES
                )
                found.append(Record(**json.loads(text)))
            except (ValueError, TypeError, lzma.LZMAError):
                raise UnreadableError("the record of its clashes is damaged") from None
    return found


def marked_numbers(root: Node) -> set[int]:
    return {number for _, node in properties(root) if (number := clash_number(node.get("name")))}


def add_marks(root: Node, record: Record, clashes: dict[int, Clash]) -> None:
    group = boxes = root
    if root.role == "map":
        group = _add_part(root, root, "layer", "group", name="Clashes")
        boxes = _add_part(root, group, "layer", "objectgroup", name="Where", color="#ff0000")
    linked = {link.number("value") for _, link in links(root)}
    for number, clash in clashes.items():
        owner = root
        if root.role == "map":
            xs, ys = zip(
                *clash.places or [(MARGIN * (2 * len(boxes.parts("object")) + 1), MARGIN)], strict=True
            )
            corner = {"x": min(xs) - MARGIN, "y": min(ys) - MARGIN}
            size = {"width": max(xs) - min(xs) + 2 * MARGIN, "height": max(ys) - min(ys) + 2 * MARGIN}
            owner = _add_part(root, boxes, "object", "object", name=f"Clash {number}", **corner, **size)
        owner.add(
            "property", "property", name=f"clash {number}", type="string", value=printable(clash.message)
        )
        if clash.spare and clash.spare.role == "object" and clash.spare.number("id") not in linked:
            owner.add("property", "property", name=SPARE, type="int", value=clash.spare.number("id"))
        if layer := clash.their_cells:
            layer.put("id", _take_id(root, "layer"))
            layer.put("name", f"Their cells in clash {number}")
            layer.put("visible", False)
            group.holder("layer").children.append(layer)
    packed = base64.b64encode(lzma.compress(json.dumps(asdict(record)).encode(), preset=2)).decode()
    group.add("property", "property", name=f"{RECORD} {record.first_number}", type="string", value=packed)


def _take_id(root: Node, role: str) -> int:
    used = [node.number("id") + 1 for node, _ in placed(root, role)]
    number = max(1, root.number(f"next{role}id"), *used)
    root.put(f"next{role}id", number + 1)
    return number


def _add_part(root: Node, parent: Node, role: str, tag: str, **fields: str | float) -> Node:
    if root.kind is Kind.RECORD:  # JSON has no tags, and no defaults.
        fields |= {"visible": True} | ({"type": tag, "opacity": 1} if role == "layer" else {})
    return parent.add(role, tag, id=_take_id(root, role), **fields)


def remove_marks(root: Node, record: Record) -> None:
    for owner, node in properties(root):
        is_record = node.get("name") == f"{RECORD} {record.first_number}"
        if owner is root and (is_record or clash_number(node.get("name")) in record.numbers):
            root.holder("property").discard(node)
            root.discard(*(each for each in root.children if each.name == "properties" and not each.children))
        elif is_record:
            group = next(each for each in placed(root) if each.node is owner)
            for part, _ in reversed([group, *placed(owner)]):  # The ids that they took are free again.
                if root.number(f"next{part.role}id") == part.number("id") + 1:
                    root.put(f"next{part.role}id", part.number("id"))
            group.remove()
