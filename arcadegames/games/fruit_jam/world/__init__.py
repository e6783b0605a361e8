"""What the rules compute with: aims, weather, motion and physics. Nothing here names a piece."""
