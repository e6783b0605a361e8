"""The computer's rats."""
