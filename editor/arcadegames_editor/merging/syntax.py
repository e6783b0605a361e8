"""One tree for XML and JSON. It keeps every character, so what is not changed is written as it was read."""

import html
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

from arcadegames.tiled import as_number, unreadable

Kind = Enum("Kind", ["ELEMENT", "ATTRIBUTE", "TEXT", "RECORD", "LIST", "SCALAR"])
"""The first three are XML's, and the others JSON's."""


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

    def child(self, name: str) -> "Node | None":
        return next((child for child in self.children if child.name == name), None)

    def get(self, name: str) -> str:
        child = self.child(name)
        return child.value if child else ""

    def real(self, name: str) -> float:
        """The number in a field, which is 0 if the field is absent."""
        number = as_number(self.get(name) or 0)
        if number is None:
            raise unreadable(f"the {name} of one {self.name} is not a number")
        return number

    def number(self, name: str) -> int:
        return int(self.real(name))

    def put(self, name: str, value: str | float) -> None:
        """Sets a field, and adds it if it is absent."""
        is_xml = self.kind is Kind.ELEMENT
        if not (child := self.child(name)):
            if is_xml:
                child = Node(Kind.ATTRIBUTE, name, lead=" ", head=f'{name}="', bare='"')
            else:
                child = Node(Kind.SCALAR, name, ",", self.inner_lead, f'"{name}":')
            self.children.append(child)
        if isinstance(value, float):
            rounded = float(f"{value:.6g}" if is_xml else f"{value:.15g}")  # As Tiled rounds
            value = int(rounded) if rounded.is_integer() else rounded
        if is_xml:
            child.text = html.escape(str(int(value) if isinstance(value, bool) else value))
        else:
            child.text = json.dumps(str(value) if child.text.startswith('"') else value)

    def holder(self, role: str) -> "Node":
        """What holds this node's children of one role: a list in JSON, and mostly itself in XML."""
        if role == "property":
            return self.child("properties") or self
        return self if self.kind is Kind.ELEMENT else self.child(f"{role}s") or self

    def parts(self, role: str) -> list["Node"]:
        return [child for child in self.holder(role).children if child.name == role and child.role]

    @property
    def inner_lead(self) -> str:
        """The white space before a new child."""
        return f"{self.lead} " if self.lead.startswith("\n") else "\n "

    def discard(self, *unwanted: "Node") -> None:
        """Removes these very children, and not others that equal them."""
        identities = set(map(id, unwanted))
        self.children = [child for child in self.children if id(child) not in identities]

    def indent(self, lead: str) -> None:
        """Indents this node, and all that is in it, as if it followed `lead`."""
        old = self.lead
        for node in self.walk() if old.startswith("\n") and lead.startswith("\n") else ():
            node.lead, node.closer = node.lead.replace(old, lead), node.closer.replace(old, lead)
            if node.name == "data" or "<tile" in node.text:  # Of text, Tiled indents only such cells.
                node.text = node.text.replace(old, lead)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def written(self) -> str:
        """The node's text, without its comma and lead."""
        attributes, content = "", ""
        for child in self.children:
            if child.kind is Kind.ATTRIBUTE:
                attributes += child.lead + child.written()
            else:
                content += (child.comma if content else "") + child.lead + child.written()
        body = self.opener + content + self.closer if content else self.bare
        return self.head + self.text + attributes + body
