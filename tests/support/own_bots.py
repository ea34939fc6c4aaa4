import re
from pathlib import Path


def own_bot_example():
    """The manual's `mybot.py`."""
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
    return re.search(r"```python\n(# mybot.py.*?)```", manual, re.DOTALL)[1]
