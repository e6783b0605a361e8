"""Stands in for pyglet's vector."""

from typing import NamedTuple


class Vec2(NamedTuple):
    x: float
    y: float
