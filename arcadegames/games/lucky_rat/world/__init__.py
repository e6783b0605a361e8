"""What the rules compute with: the track that rats run on, and the sky above it. It names no piece."""
