"""A document as it is written: a tree in the form of Tiled's JSON, with line numbers."""

from typing import Any

from arcadegames import limits
from arcadegames.engine.findings import Source
from arcadegames.tiled.faults import MapError, too_large


class Node(dict[str, Any]):
    """A JSON object, or an XML element in the same form."""

    __slots__ = ("lines", "source")

    def __init__(self, content: Any, source: Source, lines: dict[str, int] | None = None) -> None:
        super().__init__(content)
        self.source = source
        self.lines = lines or {}

    def at(self, key: str) -> Source:
        """Where a key is written if that is known, or else where the node starts."""
        return Source(self.source.file, self.lines[key]) if key in self.lines else self.source

    def holding(self, content: Any) -> "Node":
        """A node with other content, written at the same place."""
        return Node(content, self.source, self.lines)


def too_many_elements(source: Source) -> MapError:
    message = f"the file has over {limits.ELEMENTS:,} objects, points, properties and other parts"
    return too_large(message, source, "remove some, or split the map into several levels")


def too_deep(source: Source) -> MapError:
    message = f"groups or properties are nested over {limits.GROUP_DEPTH} deep"
    return too_large(message, source, "move the inner ones further out")


def too_many_cells(source: Source) -> MapError:
    message = f"the map has over {limits.CELLS:,} cells, counting every tile layer"
    return too_large(message, source, "use larger tiles or fewer layers, or shrink it with Map > Resize Map")
