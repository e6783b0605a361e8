"""The effects. Each function's name is its file's."""

from sound import instruments as play
from sound.instruments import Instrument
from sound.score import hertz_of, key_of
from sound.synth import Wave, curve, layer, noise, ring, shape, together, tone, wobble

SOFT_SQUARE = (1, 0, 0.25, 0, 0.08)


def _phrase(instrument: Instrument, notes: str, step: float, last: float) -> Wave:
    """Notes `step` seconds apart, with the final one held for `last`."""
    pitches = [hertz_of(key_of(note)) for note in notes.split()]
    lengths = [step] * (len(pitches) - 1) + [last]
    return layer(*((n * step, instrument(hertz, lengths[n])) for n, hertz in enumerate(pitches)))


def _chirp(seconds: float, *hertz: float) -> Wave:
    return shape(tone(curve(seconds, *hertz), (1, 0.25, 0.08)), 0.003, seconds / 2)


def _burst(seconds: float, low: float, high: float, seed: int = 1) -> Wave:
    return shape(noise(seconds, low, high, seed), decay=seconds / 4)


def move() -> Wave:
    return _chirp(0.08, 480, 540, 540)


def select() -> Wave:
    return _phrase(play.xylophone, "G5 D6", 0.07, 0.07)


def back() -> Wave:
    return _phrase(play.pizzicato, "D5 G4", 0.08, 0.1)


def count() -> Wave:
    return shape(tone(curve(0.2, 587, 587), SOFT_SQUARE), 0.005, 0.4, 0.05)


def go() -> Wave:
    chord = together(*(tone(curve(0.6, hertz, hertz), SOFT_SQUARE) for hertz in (880, 1175, 1175, 1480)))
    return shape(chord, 0.005, 0.4, 0.2)


def tick() -> Wave:
    return layer((0, play.woodblock(1500)), (0, 0.5 * ring(750, 0.12, (1, 1, 0.04))))


def win() -> Wave:
    lines = ("G4 C5 E5 G5 E5 G5 C6", "E4 G4 C5 E5 C5 E5 G5", "C4 E4 G4 C5 G4 C5 E5")
    fanfare = together(*(_phrase(play.trumpet, notes, 0.115, 0.75) for notes in lines))
    return layer((0, fanfare), (0.69, _phrase(play.bell, "C6 E6 G6 C7", 0.07, 0.45)))


def lose() -> Wave:
    sigh = tone(curve(0.8, 233, 233, 228, 205) * wobble(0.8, 6, 0.02), (1, 0.8, 0.6, 0.4, 0.2, 0.1))
    return layer((0, _phrase(play.trumpet, "Db4 C4 B3", 0.26, 0.26)), (0.78, shape(sigh, 0.03, 0.8, 0.25)))


def tie() -> Wave:
    """Ends on a suspended chord: nothing is settled."""
    lines = ("G5 E5 G5 E5 D5", "C5 C5 C5 C5 G4", "E4 G4 E4 G4 C4")
    return shape(together(*(_phrase(play.vibraphone, notes, 0.14, 0.5) for notes in lines)), release=0.4)


def eat() -> Wave:
    return layer((0, _chirp(0.05, 400, 900)), (0.04, _phrase(play.bell, "A5 A6", 0.05, 0.13)))


def poison() -> Wave:
    queasy = curve(0.55, 520, 380, 240, 130) * wobble(0.55, 15, 0.1)
    return together(
        shape(tone(queasy, (1, 0.3, 0.5, 0.2, 0.25)), 0.008, 0.5, 0.12), 0.5 * _burst(0.3, 400, 1800)
    )


def cave() -> Wave:
    return together(_chirp(0.13, 240, 420, 860), 0.3 * _burst(0.04, 300, 1200))


def throw() -> Wave:
    """A whoosh, from three bands of air that swell in turn."""
    gusts = [shape(noise(0.15, hertz, hertz * 1.3, hertz), 0.06, release=0.09) for hertz in (500, 950, 1700)]
    return layer((0, gusts[0]), (0.05, gusts[1]), (0.11, 0.6 * gusts[2]))


def bounce() -> Wave:
    return together(_chirp(0.14, 380, 250, 220, 220), 0.4 * play.woodblock(620))


def catch() -> Wave:
    wicker = together(_chirp(0.08, 240, 150), 0.5 * _burst(0.08, 1200, 3500))
    return layer((0, wicker), (0.04, _phrase(play.steel_pan, "E5 G5 C6", 0.06, 0.05)))


def smash() -> Wave:
    shards = [
        (n * 0.03, 0.86**n * ring(hertz, 0.2, (1, 0.7, 0.045), (1.59, 0.4, 0.03), (2.3, 0.2, 0.02)))
        for n, hertz in enumerate((2900, 4300, 3400, 5200, 2500, 4700, 3800, 5600, 3100, 4500))
    ]
    juice = layer((0, 0.5 * _burst(0.3, 300, 1200)), (0.08, 0.3 * _chirp(0.06, 400, 800)))
    return layer((0, _burst(0.2, 2000, 7000)), (0.03, juice), *shards)


def hop() -> Wave:
    return shape(
        tone(curve(0.3, 210, 400, 520, 580) * wobble(0.3, 26, 0.09), (1, 0.4, 0.15)), 0.006, 0.16, 0.06
    )


def reload() -> Wave:
    knocks = ((0, 700), (0.06, 880), (0.12, 1050))
    return layer(
        *((at, together(play.woodblock(hertz), 0.3 * _burst(0.05, 1500, 4000))) for at, hertz in knocks)
    )


def drop() -> Wave:
    throat = tone(curve(0.22, 330, 430, 410, 340), (1, 0.2, 0.06)) * wobble(0.22, 30, 0.45)
    return layer((0, shape(throat, 0.04, release=0.08)), (0.21, _chirp(0.08, 1100, 600, 480)))


def splat() -> Wave:
    squelch = _burst(0.2, 600, 2200) * wobble(0.2, 55, 0.6)
    return layer((0, squelch), (0, 0.7 * _chirp(0.07, 380, 130)), (0.08, 0.2 * _chirp(0.04, 900, 1400)))


def hit() -> Wave:
    """A thump, and the rat's squeak."""
    thump = together(1.5 * _chirp(0.18, 220, 100, 70), _burst(0.15, 300, 2000))
    return layer(
        (0, thump), (0.06, 0.7 * _chirp(0.1, 1500, 2300, 2100)), (0.17, 0.7 * _chirp(0.2, 2200, 1900, 1200))
    )


def block() -> Wave:
    """Taut canvas."""
    return together(
        ring(310, 0.18, (1, 1, 0.04), (1.59, 0.8, 0.035), (2.14, 0.5, 0.025)), 0.6 * _burst(0.08, 500, 1600)
    )


def barge() -> Wave:
    """A soft thump, and a squeak."""
    thump = together(_chirp(0.12, 240, 130, 110), 0.5 * _burst(0.06, 300, 1100))
    return layer((0, thump), (0.05, 0.45 * _chirp(0.1, 1100, 1700, 1400)))


def tear() -> Wave:
    """Threads that snap faster and faster."""
    threads = [(0.36 * (n / 30) ** 0.7, _burst(0.022, 700 + 45 * n, 2200 + 80 * n, n)) for n in range(30)]
    return shape(layer(*threads), release=0.06)


def slice() -> Wave:
    """A till's ring."""
    return layer((0, 0.5 * _burst(0.03, 2000, 6000)), (0.01, _phrase(play.bell, "C6 G6", 0.06, 0.22)))


MENUS = (move, select, back)
ROUNDS = (count, go, tick, win, lose, tie)
CANDY_RUSH = (eat, poison, cave)
FRUIT_JAM = (throw, bounce, catch, smash, hop, reload)
LUCKY_RAT = (drop, splat, hit, block, barge, tear, slice)
