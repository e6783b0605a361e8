"""A file's bytes to a tree. The content decides the format, since git's temporary files have no suffix."""

import codecs
import json
import re
from dataclasses import dataclass
from pathlib import Path

from arcadegames import limits
from arcadegames.tiled import parse_text, unreadable

from .syntax import Kind, Node

_LAYER_TAGS = ("objectgroup", "imagelayer", "group")
_ITEM_NAMES = {f"{name}s": name for name in ("layer", "object", "tileset", "tile", "chunk")}
_ITEM_NAMES["properties"] = "property"

# Cells that are stored as <tile> elements count as text, since there may be millions.
_XML_TOKEN = re.compile(
    r"""(?P<lead>\s*+)(?:
          (?P<text>(?:[^<]++|<!\[CDATA\[.*?\]\]>|<tile(?:\s+gid=["']\d+["'])?\s*(?:/>|></tile>))++)
        | (?P<comment><!--.*?-->|<\?.*?\?>|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)
        | (?P<closer></[^>]*>)
        | <(?P<tag>[^\s/>]+)(?P<attributes>(?:\s+[^\s=>]+\s*=\s*(?:"[^"]*"|'[^']*'))*+)(?P<end>\s*/?>)
    )""",
    re.DOTALL | re.VERBOSE | re.ASCII,
)
_ATTRIBUTE = re.compile(r"""(\s+)(([^\s=]+)\s*=\s*(["']))(.*?)\4""", re.DOTALL)
_STRING = r'"(?:[^"\\]++|\\.)*+"'
# A list of numbers is one scalar, for the same reason.
_JSON_TOKEN = re.compile(
    rf"""(?P<comma>\s*,(?:\ +(?=\n))?)?(?P<lead>\s*)(?P<head>(?P<key>{_STRING})\s*:\s*)?
        (?:(?P<scalar>{_STRING}|\[\s*\d[\d\s,]*+\]|[-+.\w]+)|(?P<opener>[\[{{])|[\]}}])""",
    re.DOTALL | re.VERBOSE,
)


@dataclass
class File:
    tree: Node  # It holds the root, and whatever comes before and after that.
    newline: str

    @property
    def root(self) -> Node:
        return next(node for node in self.tree.children if node.kind is not Kind.TEXT)

    def content(self) -> bytes:
        return self.tree.written().replace("\n", self.newline).encode()


def parse(content: bytes) -> File:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeError:
        raise unreadable("the file is not UTF-8 text") from None
    parse_text(text, Path())  # The tokens above are right only for sound XML or JSON.
    newline = "\r\n" if text.count("\r\n") == text.count("\n") > 0 else "\n"
    text = text.replace(newline, "\n")
    body = text.rstrip()
    tree = Node(Kind.RECORD, "file", closer=text[len(body) :])
    (_read_xml if body.lstrip().startswith("<") else _read_json)(body, [tree])
    if content.startswith(codecs.BOM_UTF8):
        tree.children.insert(0, Node(Kind.TEXT, "#bom", text="\N{BYTE ORDER MARK}"))
    return File(tree, newline)


def _read_xml(text: str, unclosed: list[Node]) -> None:
    for token in _XML_TOKEN.finditer(text):
        parent, lead = unclosed[-1], token["lead"]
        if token["text"]:
            parent.children.append(Node(Kind.TEXT, "#text", text=token[0]))
        elif token["comment"]:
            name = "#declaration" if token["comment"].startswith("<?xml ") else "#comment"
            parent.children.append(Node(Kind.TEXT, name, lead=lead, text=token["comment"]))
        elif token["closer"]:
            is_empty = all(child.kind is Kind.ATTRIBUTE for child in parent.children)
            if lead and is_empty and parent.name in ("text", "property"):
                parent.children.append(Node(Kind.TEXT, "#text", text=lead))  # Here, spaces are the value.
                lead = ""
            parent.closer = lead + token["closer"]
            parent.bare = parent.opener + parent.closer if is_empty else "/>"
            unclosed.pop()
        else:
            tag, end = token["tag"], token["end"]
            node = Node(Kind.ELEMENT, "layer" if tag in _LAYER_TAGS else tag, lead=lead, head=f"<{tag}")
            node.children = [
                Node(Kind.ATTRIBUTE, name, lead=space, head=head, text=value, bare=quote)
                for space, head, name, quote, value in _ATTRIBUTE.findall(token["attributes"])
            ]
            parent.children.append(node)
            if end.endswith("/>"):
                node.bare, node.opener, node.closer = end, ">", f"{lead}</{tag}>"
            else:
                node.opener = end
                unclosed.append(node)


def _read_json(text: str, unclosed: list[Node]) -> None:
    list_comma = ", " if text.startswith('{ "') else ","  # Tiled leaves a space at the end of these lines.
    for token in _JSON_TOKEN.finditer(text):
        parent, opener = unclosed[-1], token["opener"]
        if not opener and not token["scalar"]:
            parent.closer = token[0]
            parent.bare = parent.opener + (token[0].lstrip() if parent.children else token[0])
            unclosed.pop()
            continue
        if token["key"]:
            name, comma = json.loads(token["key"], strict=False), ","
        else:
            name, comma = _ITEM_NAMES.get(parent.name, ""), list_comma
        kind = {"{": Kind.RECORD, "[": Kind.LIST}.get(opener, Kind.SCALAR)
        node = Node(
            kind, name, token["comma"] or comma, token["lead"], token["head"] or "", token["scalar"] or ""
        )
        parent.children.append(node)
        if opener:
            node.opener = opener
            unclosed.append(node)
        if len(unclosed) > limits.ELEMENT_DEPTH:  # The reader does not count lists.
            raise unreadable("its lists are nested too deeply")
    root = unclosed[0].children[0]
    root.comma = ""  # It may follow a BOM.
    root.name = root.get("type") or "map"  # Early versions of Tiled wrote no type.
