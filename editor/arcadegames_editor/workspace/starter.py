"""Starter levels.

Each game's is a map in its folder, which Tiled opens in a checkout. The bundled ones end in `.xml`, so that
no search for levels finds them.
"""

import os
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from arcadegames.files import BUNDLED_MAPS
from arcadegames.levels.declare import classes
from arcadegames.levels.level import Spot
from arcadegames.manifest import AnyManifest
from arcadegames.text import composed, key
from arcadegames.tiled import absolute
from arcadegames_editor.console import UsageProblem

UP_TO_THE_CHECKOUT = "../../../"


def starter(game: AnyManifest, file: Path, workspace: Path | None, made: Element | None = None) -> str:
    """The text of a new level to be saved as `file`. Outside a workspace it is made of objects alone."""
    map_ = ElementTree.parse(game.starter).getroot() if made is None else made
    for title in map_.iterfind("properties/property[@name='title']"):
        title.set("value", _title(file))
    if workspace:
        _link(map_, workspace, absolute(file).parent)
    else:
        _strip(map_, game)
    return xml_text(map_)


def xml_text(root: Element) -> str:
    """Laid out as Tiled does, so that its first save changes few lines."""
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _title(file: Path) -> str:
    """`14-my-first-level.tmx` is "My First Level"."""
    words = re.findall(r"[^\W_]+", re.sub(r"^\d+[-_ ]", "", composed(file.stem)))
    return " ".join(word[0].upper() + word[1:] for word in words)


def _link(map_: Element, workspace: Path, folder: Path) -> None:
    for attribute in ("source", "template"):
        for element in map_.iterfind(f".//*[@{attribute}]"):
            target = workspace / element.attrib[attribute].removeprefix(UP_TO_THE_CHECKOUT)
            if not target.is_file():
                raise UsageProblem(
                    f"the starter needs {target}, which is missing; "
                    "to get it, run this in the workspace: arcadegames init --update"
                )
            element.set(attribute, Path(os.path.relpath(target, folder)).as_posix())


def _strip(map_: Element, game: AnyManifest) -> None:
    for element in list(map_):
        if element.tag != "properties" and element.get("name") != "Gameplay":
            map_.remove(element)
    for obj in map_.iterfind("objectgroup/object[@template]"):
        _detach(obj, game)


def _detach(obj: Element, game: AnyManifest) -> None:
    """Turns a template's picture, which is placed by its centre, into a point or a rectangle."""
    path = BUNDLED_MAPS.parent / obj.attrib.pop("template").removeprefix(UP_TO_THE_CHECKOUT)
    (template,) = ElementTree.parse(path).iterfind("object")
    values = {each.get("name"): each for source in (template, obj) for each in source.iter("property")}
    del obj[:]
    if values:
        SubElement(obj, "properties").extend(values.values())
    obj.set("type", kind := template.attrib["type"])
    if issubclass(classes(game.level)[key(kind)].piece, Spot):
        SubElement(obj, "point")
        return
    for place, size in (("x", "width"), ("y", "height")):
        length = obj.attrib.setdefault(size, template.attrib[size])
        obj.set(place, f"{float(obj.attrib[place]) - float(length) / 2:g}")
