"""What the rules compute with: the floor, the ways across it, and what moves on it. It names no piece."""
