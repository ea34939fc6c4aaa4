"""What a game draws itself with in the terminal."""
