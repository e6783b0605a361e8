"""Stands in for pyglet's window classes, from which the game's window descends."""


class BaseWindow: ...


class Window(BaseWindow): ...
