"""Stands in for LZMA, which Pyodide lacks. `export` and `pack` write zips without it."""
