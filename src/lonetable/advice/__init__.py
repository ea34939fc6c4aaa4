"""Odds and best play."""
