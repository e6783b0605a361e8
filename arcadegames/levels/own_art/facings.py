"""The tiles that a character walks with: those of its tileset that have the property `facing`."""

from collections.abc import Iterator

from arcadegames.engine.checks import BAD_FACING, IGNORED_SETTING
from arcadegames.engine.directions import Direction
from arcadegames.engine.findings import Finding
from arcadegames.levels.level import Piece, find_property
from arcadegames.text import key, nearest, one_of, quoted
from arcadegames.tiled import Tile

TILE_PROPERTIES = FACING, CHARACTER = "facing", "character"


def facing_tiles(piece: Piece) -> dict[Direction, Tile]:
    """Empty unless the piece is a character whose tile has walks."""
    placed = piece.origin.tile if piece.origin and piece.first_facing else None
    tiles = reversed(walk_tiles(placed)) if placed else ()
    return {Direction(facing): tile for tile in tiles if (facing := _text(tile, FACING)) in list(Direction)}


def check_facings(piece: Piece) -> Iterator[Finding]:
    if not (piece.first_facing and piece.origin and (placed := piece.origin.tile)):
        return
    for tile in placed.tiles_with_properties():
        for name, given in tile.properties.items():
            if key(name) != FACING and nearest(name, [FACING]) and key(str(given.value)) in list(Direction):
                message = f"tile {tile.id} has the property {quoted(name)}"
                yield Finding(BAD_FACING, message, f'did you mean "{FACING}"?', *given.source)
    tiles, used = walk_tiles(placed), facing_tiles(piece)
    for tile in tiles:
        facing = _text(tile, FACING)
        if facing not in list(Direction):
            message = f"tile {tile.id}'s facing is {quoted(facing)}"
            yield Finding(BAD_FACING, message, f"use {one_of(Direction)}", *tile.source)
        elif (first := used[Direction(facing)]) is not tile:
            help_ = f'if they are two characters, give the tiles of each the same property "{CHARACTER}"'
            yield Finding(
                BAD_FACING, f"tiles {first.id} and {tile.id} both face {facing}", help_, *tile.source
            )
    if used and not any(_is_part_of(tile, placed) for tile in tiles):
        message = f"{piece.label} walks with its tileset's facings, and its own tile is in none of them"
        yield piece.finding(
            IGNORED_SETTING, message, f'to keep that tile, give it a "{CHARACTER}" of its own'
        )


def walk_tiles(placed: Tile) -> list[Tile]:
    """The tiles that have a `facing`, right or wrong, and the same `character` as this one."""
    tiles = [tile for tile in placed.tiles_with_properties() if _text(tile, FACING)]
    owners = [tile for tile in tiles if _is_part_of(tile, placed)]
    # A collection of images holds many things besides the character.
    if not (owners or placed.tileset.image):
        return []
    character = _text(placed, CHARACTER) or (_text(owners[0], CHARACTER) if owners else "")
    return [tile for tile in tiles if _text(tile, CHARACTER) == character]


def _is_part_of(walk: Tile, tile: Tile) -> bool:
    return tile.id == walk.id or tile.id in walk.regions


def _text(tile: Tile, name: str) -> str:
    given = find_property(tile.properties, name)
    return key(str(given.value)) if given and given.value is not None else ""
