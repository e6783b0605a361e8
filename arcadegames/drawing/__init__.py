"""What previews and plots are drawn with. It needs Pillow alone, and no display."""
