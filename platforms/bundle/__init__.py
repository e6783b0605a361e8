"""`python -m platforms.bundle` builds this system's bundle in `dist/`, with PyInstaller."""
