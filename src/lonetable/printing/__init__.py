"""Print and play: a game as one HTML file of fixed pages."""
