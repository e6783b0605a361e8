"""Collects the findings that are made while a level is built."""

from collections.abc import Hashable

from arcadegames.engine.findings import Finding
from arcadegames.tiled import Map


class Mistakes:
    """A mistake in a template or a tile is one mistake, however many objects inherit it."""

    def __init__(self, map_: Map) -> None:
        self.findings: list[Finding] = []
        self._map_file = map_.source.file
        self._inherited: set[Hashable] = set()

    def report(self, finding: Finding, *about: str, from_tile: bool = False) -> None:
        """`about` tells apart the mistakes that share a line."""
        if self.is_new(finding, *about, from_tile=from_tile):
            self.findings.append(finding)

    def is_new(self, finding: Finding, *about: str, from_tile: bool = False) -> bool:
        if not from_tile and finding.file == self._map_file:
            return True
        mistake = (finding.rule, finding.file, finding.line, about)
        is_new = mistake not in self._inherited
        self._inherited.add(mistake)
        return is_new
