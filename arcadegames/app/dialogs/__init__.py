"""Screens that open over any other, and go back to it."""
