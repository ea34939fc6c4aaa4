"""The folders for a user's data and cache."""

import os
from pathlib import Path

import platformdirs

from lonetable.common.files import expanded


def data_folder() -> Path:
    return expanded(os.environ.get("LONETABLE_HOME") or platformdirs.user_data_dir("lonetable", appauthor=False))


def cache_folder() -> Path:
    return expanded(os.environ.get("LONETABLE_CACHE") or data_folder() / "cache")
