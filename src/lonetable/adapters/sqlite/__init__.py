"""The store: one SQLite file in the user's data folder, and backups of that folder."""
