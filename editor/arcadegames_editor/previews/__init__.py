"""Pictures of maps, drawn with Pillow alone. Each game has an overlay here, named like its package."""
