"""Whether a level can be won and is fit to play, in the ways that all games share."""
