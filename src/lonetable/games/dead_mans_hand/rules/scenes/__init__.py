"""The single game and the nine scenes: each is data and a few hooks."""
