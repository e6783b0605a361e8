"""The designer's workbench, `play MAP --watch`: a round that can be wound, and that follows each save."""
