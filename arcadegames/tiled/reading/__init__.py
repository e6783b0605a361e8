"""Tiled files to the model.

A file first becomes a tree of `Node`s, alike for XML and JSON. Each tileset, layer and object is then checked
against the tables in `fields`, handed to pytiled-parser, and placed on the map.
"""
