"""How much room a text takes. A printout has no scripts, so its pages and type sizes are settled beforehand.

Lengths are in millimetres, type sizes included. Widths are Arial's, rounded up: print.css names only fonts that share
them, so a real line is never longer than its estimate.
"""

from math import ceil

LEADING = 1.25
BOLD = 1.1
TITLE = 1.2  # the bold serif of names and headings, at its widest
WIDTHS = {
    0.23: "ijl'‘’",
    0.28: " ft.,:;!/\\[]|I\u00a0",
    0.37: 'r-()"“”·г',
    0.5: "cksvxyzJзкстух",
    0.56: "abdeghnopquL0123456789?«»–аеёийнопрцчьэявГ",
    0.63: "FTZ+−=<>×бдлъцКТЗ",
    0.73: "wABCDEHKNPRSUVXY&жмыАБВДЕЁИЙЛНПРСУХЧЬЭЯ",
    0.84: "mGMOQфшщюМОФЦЪ",
}
WIDTH_OF = {letter: width for width, letters in WIDTHS.items() for letter in letters}
WIDEST, PICTOGRAM = 1.03, 1.4


def length(text: str) -> float:
    """Estimate a text's width in ems."""
    return sum(WIDTH_OF.get(letter, WIDEST if letter < "\u2100" else PICTOGRAM) for letter in text)


def count_lines(text: str, ems: float) -> int:
    """Count the lines of a wrapped text. A word longer than a line is broken anywhere, as in print.css."""
    lines, free = 0, 0.0
    for word in map(length, text.split()):
        if word <= free:
            free -= word
        elif word <= ems:
            lines, free = lines + 1, ems - word
        else:
            lines, free = lines + ceil(word / max(ems - WIDEST, WIDEST)), 0.0
        free -= WIDTH_OF[" "]
    return lines


def text_height(text: str, width: float, size: float, weight: float = 1.0) -> float:
    return count_lines(text, width / (size * weight)) * size * LEADING
