"""luckyRat's scenery: the street, its buildings and its skies."""
