"""Helpers that every layer uses: errors, messages, files and plain terminal output."""
