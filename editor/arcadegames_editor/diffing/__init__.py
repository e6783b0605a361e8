"""What changed between two states of a level, in a designer's words."""
