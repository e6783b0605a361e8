"""Tiled files to the model: each is parsed, repaired, handed to pytiled-parser and placed on the map."""
