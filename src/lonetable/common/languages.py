"""The supported languages, and how one is chosen."""

from collections.abc import Iterable

LANGUAGES = ("en", "ru")


def best_language(tags: Iterable[str]) -> str:
    """Pick the first supported language from tags such as "ru-RU", "ru_RU.UTF-8" or Windows' "Russian_Russia"."""
    for tag in tags:
        code = tag.strip().lower().replace("_", "-").replace(".", "-").partition("-")[0]
        code = {"russian": "ru", "english": "en"}.get(code, code)
        if code in LANGUAGES:
            return code
    return LANGUAGES[0]
