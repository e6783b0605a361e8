"""Loading a pack's levels, and refusing a zip that is damaged, too large, or reaches outside itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from arcadegames import limits
from arcadegames.engine.checks import BAD_PACK
from arcadegames.engine.findings import Finding, errors
from arcadegames.levels.game import AnyGame
from arcadegames.levels.loading import Loaded, load
from arcadegames.packs.pack import Pack, PackError, refusal
from arcadegames.tiled import Map, MapError, is_zip, open_archive

ShowProgress = Callable[[Iterable[Loaded], int], Iterable[Loaded]]
"""A progress bar. It is given the levels as they load, and their number, and passes the levels on."""


def load_pack(pack: Pack, games: Sequence[AnyGame], *, any_size: bool = False) -> list[Loaded]:
    """The pack's levels in order, broken ones too. Raises PackError for a zip that is refused."""
    return list(_each_level(pack, games, any_size=any_size))


def check_pack(
    pack: Pack, games: Sequence[AnyGame], show_progress: ShowProgress | None = None
) -> list[Finding]:
    """The errors in the pack's levels, of which it holds one at a time. Raises as `load_pack` does."""
    levels: Iterable[Loaded] = _each_level(pack, games, any_size=False)
    if show_progress:
        levels = show_progress(levels, len(pack.levels))
    return list(dict.fromkeys(error for level in levels for error in errors(level.findings)))


def _each_level(pack: Pack, games: Sequence[AnyGame], *, any_size: bool) -> Iterator[Loaded]:
    _raise_refusals(pack.findings)
    is_zipped = is_zip(pack.path)
    if is_zipped:
        try:
            open_archive(pack.path).check_members()
        except MapError as error:
            raise PackError(error.faults) from None
    cells = 0
    for path in pack.levels:
        level = load(path, games)
        _raise_refusals(level.findings)
        if level.map and is_zipped and not any_size:
            cells += _cells(level.map)
        if cells > limits.PACK_CELLS:
            message = (
                f"the pack's maps have over {limits.PACK_CELLS:,} cells in all, too many to hold in play"
            )
            raise refusal(pack.path, message, "split it into several packs, or use larger tiles")
        yield level


def _raise_refusals(findings: Iterable[Finding]) -> None:
    if refusals := [finding for finding in findings if finding.check is BAD_PACK]:
        raise PackError(refusals)


def _cells(map_: Map) -> int:
    return sum(len(cells) for layer in map_.layers for _, _, cells in layer.rows())
