"""Every use case, with no front end and no storage of its own.

A use case is a function that takes a `Call` and returns a message. `routes.py` lists those that the page may ask for.
"""
