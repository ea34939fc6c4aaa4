"""Print and play: a game as one HTML file of fixed pages. It lives here for the boards' art, and needs no server."""
