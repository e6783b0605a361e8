"""Stands in for pyglet's image, which the game makes only for the window's icon."""


class ImageData:
    def __init__(self, width: int, height: int, order: str, data: bytes) -> None: ...
