"""The other process of `records_replay_alike`, with the toys in its catalog."""

from lonetable.catalog import LOADED
from lonetable.conformance.replaying import main
from support.toy.box import BOX
from support.toy.flawed import FLAWED

if __name__ == "__main__":
    LOADED.update({box.id: box for box in [BOX, *FLAWED.values()]})
    main()
