"""The bots, and the rehearsing of throws that they share with the proof and the preview."""
