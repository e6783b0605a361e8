"""How luckyRat looks and sounds."""
