"""How the program starts, and ends badly, in a bundle. Only `platforms/bundle` starts it this way."""
