"""Advice on what a map holds that does not do what its designer sees in Tiled."""

from collections.abc import Iterable, Iterator

from ..faults import Fault, quoted
from ..model import Layer, MapObject
from .context import Context
from .layer_tree import layer_name
from .node import Node


def note_layer_settings(layer: Layer, node: Node, context: Context) -> None:
    """Notes how Tiled draws a layer or group otherwise than the painter does."""
    if not layer.appearance.visible:
        return
    across, down = layer.parsed.parallax_factor
    if (across, down) != (1, 1):
        message = f"{layer_name(node)} has the parallax factor ({across:g}, {down:g}), which is ignored"
        help = "set its Parallax Factor to 1, and Tiled shows the layer where the game draws it"
        context.note_ignored(message, help, node.source)
    if node["mode"] != "normal":
        message = f"{layer_name(node)} has the blend mode {quoted(node['mode'])}, which is ignored"
        help = "set its Blend Mode to Normal, and use its opacity and tint instead"
        context.note_ignored(message, help, node.source)


def duplicate_ids(objects: Iterable[MapObject]) -> Iterator[Fault]:
    """One note for each id that objects share, at the second of them. An id of 0 is no id."""
    by_id: dict[int, list[MapObject]] = {}
    for obj in objects:
        by_id.setdefault(obj.id, []).append(obj)
    for object_id, sharing in by_id.items():
        if object_id and len(sharing) > 1:
            first, second, *_ = sharing
            message = (
                f"{len(sharing)} objects have the id {object_id}; the first is on line {first.source.line}"
            )
            help = (
                "cut all but one and paste them in place (Ctrl+X, Ctrl+Shift+V), and Tiled gives them new ids"
            )
            yield Fault("duplicate-id", message, help, second.source, object_id)
