"""The routes. Those in `api` are public; the rest are under /page, and change with the page."""
