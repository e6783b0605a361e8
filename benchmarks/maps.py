"""The parts of a TMX file, for the maps that benchmarks write."""

from collections.abc import Iterable, Mapping


def properties(values: Mapping[str, object]) -> str:
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{listed}</properties>"


def piece(kind: str, x: float, y: float, size: tuple[float, float] = (0, 0), /, **values: object) -> str:
    """Given `points`, it is drawn as a polyline."""
    line = f'<polyline points="{values.pop("points")}"/>' if "points" in values else ""
    place = f'x="{x}" y="{y}" width="{size[0]}" height="{size[1]}"'
    return f'<object type="{kind}" {place}>{properties(values)}{line}</object>'


def object_layer(objects: Iterable[str]) -> str:
    numbered = (each.replace("<object", f'<object id="{n}"') for n, each in enumerate(objects, 1))
    return f"<objectgroup>{''.join(numbered)}</objectgroup>"


def map_of(kind: str, size: tuple[int, int], objects: list[str], values: Mapping[str, object]) -> str:
    """A map of one cell, whose class names its game."""
    grid = f'orientation="orthogonal" width="1" height="1" tilewidth="{size[0]}" tileheight="{size[1]}"'
    return f'<map class="{kind}" {grid}>{properties(values)}{object_layer(objects)}</map>'
