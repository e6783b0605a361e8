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
EFFECTS = {
    "ui": (*effects.MENUS, *effects.ROUNDS, *wiring_effects.ALL),
    "candy-rush": (*effects.CANDY_RUSH, *mine_effects.ALL),
    "fruit-jam": (*effects.FRUIT_JAM, *beach_effects.ALL),
    "lucky-rat": (*effects.LUCKY_RAT, *rat_effects.ALL),
}


def assets() -> Iterator[Sound]:
    for name, tune in TUNES.items():
        yield Sound(f"sounds/{name}.wav", partial(mix_tune, tune.SCORE, tune.PARTS))
    for folder, sounds in EFFECTS.items():
        for effect in sounds:
            yield Sound(f"sounds/{folder}/{effect.__name__}.wav", partial(mix_effect, effect))
