"""Merges a backup into the store. docs/keeping.md gives the rules."""
