"""Adapts the commands in messages for someone who started through run.py, and so has no `lonetable` command."""

import os
import re

COMMAND = re.compile(r'(?<![^\s"«])lonetable(?= [a-z\[-]|$)', re.MULTILINE)


def as_launched(text: str) -> str:
    """Replace the command `lonetable` in the text with the launcher's, if there is one."""
    launcher = os.environ.get("LONETABLE_LAUNCHER")
    return COMMAND.sub(lambda _: launcher, text) if launcher else text
