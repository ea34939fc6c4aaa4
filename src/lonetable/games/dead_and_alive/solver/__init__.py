"""Builds the table or the formula that `best` plays by. It needs NumPy, and so is never compiled."""
