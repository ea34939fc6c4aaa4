"""The rules, as states, steps and actions."""
