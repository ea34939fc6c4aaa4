"""Builds the table that `best` plays by. It needs NumPy, and so is never compiled."""
