"""Brings the JSON of Tiled before 1.2 to today's form. pytiled-parser would lose parts of it."""

from arcadegames.tiled.reading.node import Node


def list_old_properties(node: Node) -> None:
    """Turns a table of values by name, and a second one of their types, into a list of properties."""
    values, types = node.get("properties"), node.get("propertytypes")
    if isinstance(values, Node):
        types = types if isinstance(types, dict) else {}
        node["properties"] = [
            Node({"name": name, "type": types.get(name), "value": value}, values.source)
            for name, value in values.items()
        ]


def list_old_tiles(tileset: Node) -> None:
    """Turns a table of tiles by id, and two more of their properties and types, into a list of tiles."""
    if isinstance(tileset.get("tiles"), list):
        return
    tiles = {key: tile.holding({"id": key} | tile) for key, tile in _entries(tileset, "tiles")}
    for table, field in (("tileproperties", "properties"), ("tilepropertytypes", "propertytypes")):
        for key, entry in _entries(tileset, table):
            tiles.setdefault(key, entry.holding({"id": key}))[field] = entry
    if tiles or tileset.get("tiles") == {}:
        tileset["tiles"] = list(tiles.values())


def _entries(tileset: Node, name: str) -> list[tuple[str, Node]]:
    table = tileset.get(name)
    entries = table.items() if isinstance(table, Node) else ()
    return [(key, entry) for key, entry in entries if isinstance(entry, Node)]
