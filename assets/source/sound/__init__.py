"""Every tune and effect, synthesised."""

from collections.abc import Iterator
from functools import partial

from sound import (
    beach_effects,
    candy_tune,
    effects,
    fruit_tune,
    mine_effects,
    rat_effects,
    rat_tune,
    wiring_effects,
)
from sound.mixing import Sound, mix_effect, mix_tune

TUNES = {"candy-rush": candy_tune, "fruit-jam": fruit_tune, "lucky-rat": rat_tune}


def assets() -> Iterator[Sound]:
    for name, tune in TUNES.items():
        yield Sound(f"sounds/{name}.wav", partial(mix_tune, tune.SCORE, tune.PARTS))
    for effect in (
        *effects.ALL,
        *beach_effects.ALL,
        *mine_effects.ALL,
        *rat_effects.ALL,
        *wiring_effects.ALL,
    ):
        yield Sound(f"sounds/{effect.__name__}.wav", partial(mix_effect, effect))
