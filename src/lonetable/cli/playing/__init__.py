"""A game in the terminal: at the keyboard, or from a pipe."""
