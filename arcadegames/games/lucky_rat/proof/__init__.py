"""The search for a way through a street, and what it finds wrong."""
