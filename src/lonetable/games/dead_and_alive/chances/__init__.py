"""Chances that are worked out from the rules, for the bots, the board and the `odds` command."""
