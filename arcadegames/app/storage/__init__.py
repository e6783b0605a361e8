"""The files that a player keeps."""
