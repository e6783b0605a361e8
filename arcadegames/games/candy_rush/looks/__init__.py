"""A mine's pictures that need no window: heroes' figures, and what stands still."""
