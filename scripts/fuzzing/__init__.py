"""One target for each reader. Each has `try_one(source)`, and keeps what it last tried in `given`."""
