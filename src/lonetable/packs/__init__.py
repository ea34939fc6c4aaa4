"""Pack files: the cards, tables and things that a game is played with."""
