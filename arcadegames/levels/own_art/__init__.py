"""What a map brings of its own: walks for its characters, and sprites and sounds for its game."""
