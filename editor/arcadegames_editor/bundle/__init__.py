"""Starting the program in a bundle, and reporting its crashes. Only `platforms/bundle` uses this."""
