"""The classes of object that a mine is made of, one to a file."""
