"""The tests' server, with the two-seat toy game on the shelf too."""

from lonetable.catalog import LOADED
from page.serve_hastily import main
from support.toy.box import BOX

LOADED[BOX.id] = BOX  # in the workers too, which import this module

if __name__ == "__main__":
    main()
