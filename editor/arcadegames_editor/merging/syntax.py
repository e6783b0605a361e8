"""One tree for TMX and JSON. It keeps every character, so what is not changed is written as it was read."""

import html
import json
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto


class UnreadableError(Exception):
    """A file is not a map that can be merged."""


class Kind(Enum):
    ELEMENT = auto()  # XML
    ATTRIBUTE = auto()
    TEXT = auto()
    RECORD = auto()  # JSON
    LIST = auto()
    SCALAR = auto()


@dataclass(slots=True)
class Node:
    """A node is written as its fields in order, with attributes after `text` and content after `opener`."""

    kind: Kind
    name: str  # A JSON list's item is named like its XML element. Every kind of layer is a "layer".
    comma: str = ""  # Left out before a first item
    lead: str = ""  # White space
    head: str = ""  # <object   x="   "layers":
    text: str = ""  # A leaf's value as written
    opener: str = ""  # >   [
    closer: str = ""  # </object>   ]
    bare: str = ""  # Stands for both of those when there is no content:   />   "   []
    children: list["Node"] = field(default_factory=list)

    @property
    def is_leaf(self) -> bool:
        return self.kind in (Kind.ATTRIBUTE, Kind.TEXT, Kind.SCALAR)

    @property
    def role(self) -> str:
        """The name of an element or a list's item. A field has none, whatever a designer called it."""
        is_item = self.kind is Kind.RECORD and not self.head
        return self.name if is_item or self.kind is Kind.ELEMENT else ""

    @property
    def value(self) -> str:
        if self.kind is not Kind.SCALAR:
            return html.unescape(self.text)
        return json.loads(self.text, strict=False) if self.text[0] == '"' else "".join(self.text.split())

    @property
    def content(self) -> list["Node"]:
        return [child for child in self.children if child.kind is not Kind.ATTRIBUTE]

    def child(self, name: str) -> "Node | None":
        return next((child for child in self.children if child.name == name), None)

    def get(self, name: str) -> str:
        child = self.child(name)
        return child.value if child else ""

    def number(self, name: str) -> int:
        """A whole number, which is 0 if it is absent."""
        try:
            return int(self.get(name) or 0)
        except ValueError:
            raise UnreadableError(f"the {name} of one {self.name} is not a whole number") from None

    def real(self, name: str) -> float:
        with suppress(ValueError):
            if math.isfinite(number := float(self.get(name) or 0)):
                return number
        raise UnreadableError(f"the {name} of one {self.name} is not a number")

    def put(self, name: str, number: int | str) -> None:
        """Change a number, if the node has it."""
        if (child := self.child(name)) and child.is_leaf:
            child.text = str(number)

    def holder(self, plural: str) -> "Node":
        """What holds this node's layers, say: a list in JSON, and the element itself in XML."""
        return self if self.kind is Kind.ELEMENT else self.child(plural) or self

    def parts(self, role: str) -> list["Node"]:
        return [child for child in self.holder(f"{role}s").children if child.role == role]

    def discard(self, *unwanted: "Node") -> None:
        """Remove these very nodes, and not others that equal them."""
        identities = set(map(id, unwanted))
        self.children = [child for child in self.children if id(child) not in identities]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def opening(self) -> str:
        attributes = (child.lead + child.body() for child in self.children if child.kind is Kind.ATTRIBUTE)
        return self.head + self.text + "".join(attributes)

    def body(self) -> str:
        """The node's text, without its comma and lead."""
        content = self.content
        return self.opening() + (self.opener + written(content) + self.closer if content else self.bare)


def written(nodes: list[Node], start: int = 0) -> str:
    """The text of some siblings, of which the first is at this index."""
    return "".join(
        (node.comma if at else "") + node.lead + node.body() for at, node in enumerate(nodes, start)
    )
