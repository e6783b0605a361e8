"""How a file keeps its unsettled clashes.

A map gets a group of layers, with a box round the place of each clash, and their side of any cells in
dispute. The group also has the record: the three versions that were merged, packed into one property, so that
settling can merge them again with other choices. A tileset has no layers, so it gets the properties itself.
"""

import base64
import json
import lzma
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from arcadegames import limits
from arcadegames.engine.geometry import Box
from arcadegames.levels.clashes import RECORD, SPARE, clash_number
from arcadegames.text import printable
from arcadegames.tiled import unreadable
from arcadegames_editor.merging.parts import links, placed, properties
from arcadegames_editor.merging.state import Choice, Clash, Merge, Past
from arcadegames_editor.merging.syntax import Kind, Node

MARGIN = 24  # Between the place of a clash and its box, in pixels


@dataclass
class Record:
    versions: list[str]  # The base, mine and theirs
    files: dict[str, dict[str, str]]  # What was read from tilesets and templates
    past: Past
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

    def unsettled(self, merge: Merge) -> list[Clash]:
        return [clash for message, clash in merge.clashes.items() if message not in self.choices]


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
                raise unreadable("the record of its clashes is damaged") from None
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
        owner = _add_box(root, boxes, number, clash) if root.role == "map" else root
        _add_property(owner, f"clash {number}", "string", printable(clash.message))
        if clash.spare and clash.spare.role == "object" and clash.spare.number("id") not in linked:
            _add_property(owner, SPARE, "int", clash.spare.number("id"))
        if layer := clash.their_cells:
            layer.put("id", _take_id(root, "layer"))
            layer.put("name", f"Their cells in clash {number}")
            layer.put("visible", False)
            group.holder("layer").children.append(layer)
    packed = base64.b64encode(lzma.compress(json.dumps(asdict(record)).encode(), preset=2)).decode()
    _add_property(group, f"{RECORD} {record.first_number}", "string", packed)


def _add_box(root: Node, boxes: Node, number: int, clash: Clash) -> Node:
    """Clashes that have no place stand in a row along the top of the map."""
    places = clash.places or [(MARGIN * (2 * len(boxes.parts("object")) + 1), MARGIN)]
    box = Box.around(places).grown(MARGIN)
    fields = {"x": box.left, "y": box.top, "width": box.width, "height": box.height}
    return _add_part(root, boxes, "object", "object", name=f"Clash {number}", **fields)


def _take_id(root: Node, role: str) -> int:
    used = [node.number("id") + 1 for node, _ in placed(root, role)]
    number = max(1, root.number(f"next{role}id"), *used)
    root.put(f"next{role}id", number + 1)
    return number


def _add_part(root: Node, parent: Node, role: str, tag: str, **fields: str | float) -> Node:
    if root.kind is Kind.RECORD:  # JSON has no tags, and no defaults.
        fields |= {"visible": True} | ({"type": tag, "opacity": 1} if role == "layer" else {})
    holder = parent.holder(role)
    if holder.kind is Kind.RECORD:
        holder = _append(parent, f"{role}s")
    return _append(holder, role, tag, {"id": _take_id(root, role)} | fields)


def _add_property(owner: Node, name: str, kind: str, value: str | int) -> None:
    holder = owner.child("properties") or _append(owner, "properties")
    _append(holder, "property", fields={"name": name, "type": kind, "value": value})


def _append(parent: Node, name: str, tag: str = "", fields: Mapping[str, str | float] | None = None) -> Node:
    """Adds an XML element, a list to a JSON record, or a record to a JSON list."""
    lead, tag = parent.inner_lead, tag or name
    if parent.kind is Kind.ELEMENT:
        node = Node(
            Kind.ELEMENT, name, lead=lead, head=f"<{tag}", opener=">", closer=f"{lead}</{tag}>", bare="/>"
        )
    elif parent.kind is Kind.RECORD:
        node = Node(Kind.LIST, name, ",", lead, head=f'"{name}":', opener="[", closer="]", bare="[]")
    else:
        node = Node(Kind.RECORD, name, ",", lead, opener="{", closer=f"{lead}}}", bare="{}")
    for field_name, value in (fields or {}).items():
        node.put(field_name, value)
    parent.children.append(node)
    return node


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
