"""The interface's colours."""

from kit.color import Tones

WHITE = "#ffffff"
NIGHT = "#1d1030"
PLUM = Tones("#4d3168", "#3b2450", "#27163a")
VIOLET = Tones("#a37cf0", "#7549cc", "#47288c")
CREAM = Tones(WHITE, "#fff3dc", "#d4ac88")
GOLD = Tones("#fff0a0", "#ffc93c", "#d9821a")
AQUA = Tones("#b8f4ff", "#3fc1e0", "#1f7cb4")
ORANGE = Tones("#ffbc8c", "#ff7a45", "#c4452c")
CHERRY = Tones("#ff9fae", "#f0446a", "#ad2052")
SNOW = Tones(WHITE, WHITE, "#cfcfcf")
