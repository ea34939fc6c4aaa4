"""A game in progress: seats, dice, undo, records and the store."""
