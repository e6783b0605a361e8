"""Stands in for pyglet's display. Its figures only choose a first size, which the page then replaces."""


class Screen:
    width, height = 1200, 800

    def get_scale(self) -> float:
        return 1

    def get_mode(self) -> None:
        return None


class Display:
    def get_default_screen(self) -> Screen:
        return Screen()


def get_display() -> Display:
    return Display()
