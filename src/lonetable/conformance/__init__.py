"""The conformance suite: what must hold in every game. Authors run it through `lonetable.kit.testing`."""
