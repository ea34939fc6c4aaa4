"""The HTTP front end: it serves the page, and hands requests to `app/`."""
