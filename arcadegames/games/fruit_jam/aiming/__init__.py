"""Finding throws that score: what the bots, the proof and the preview share."""
