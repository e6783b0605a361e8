"""One module for each command. Those that open a window import the app only then, to keep OpenGL out."""
