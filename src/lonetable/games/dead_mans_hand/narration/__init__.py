"""Puts the game into words: prompts, labels, the log and the rulebook."""
