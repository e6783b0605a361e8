"""The model to pictures, with Pillow alone."""
