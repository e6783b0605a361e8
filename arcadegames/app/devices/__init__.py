"""Keyboards and gamepads, and the inputs and commands that they give."""
