"""What the page sends and is sent. `scripts/write_protocol.py` turns these, comments too, into its JSDoc types.

Every `text`, `label`, `name` and `hint` is already in the player's language. The page knows a class without the
suffix `Message`, which only tells it from the Python object that it describes.
"""
