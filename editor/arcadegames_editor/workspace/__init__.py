"""A designer's workspace: its layout, its starter levels, and the files generated for Tiled."""
