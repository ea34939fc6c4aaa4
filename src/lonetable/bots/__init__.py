"""Bots and playouts that work for any game."""
