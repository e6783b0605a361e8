"""The drawing kit. A drawing is a string of SVG elements, and a shape is the path data of one outline.

Designers keep copies of the tiles and backdrops, so a change here must leave their pixels as they are.
"""
