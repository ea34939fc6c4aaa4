"""Someone who came through run.py has no `lonetable` command, so what we tell them to type starts their way."""

import os
import re

COMMAND = re.compile(r'(?<![^\s"«])lonetable(?= [a-z\[-]|$)', re.MULTILINE)


def as_launched(text: str) -> str:
    launcher = os.environ.get("LONETABLE_LAUNCHER")
    return COMMAND.sub(lambda _: launcher, text) if launcher else text
