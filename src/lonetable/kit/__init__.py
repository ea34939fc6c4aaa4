"""The parts that a game is built from."""
