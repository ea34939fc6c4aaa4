"""The README and the docs: their Python examples run, and their links lead somewhere."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*/*.md")])
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES_WITH_EXAMPLES = [page for page in PAGES if re.search("(?i)```py", page.read_text(encoding="utf-8"))]


def name(page):
    return page.relative_to(ROOT).as_posix()


def run_examples(page):
    """In order and in one namespace, as a reader would type them. A traceback gives the page's own line."""
    text, names = page.read_text(encoding="utf-8"), {}
    for example in EXAMPLE.finditer(text):
        blank_lines = "\n" * text.count("\n", 0, example.start(1))
        exec(compile(blank_lines + example[1], page, "exec"), names)
    return names


@pytest.mark.parametrize("page", PAGES_WITH_EXAMPLES, ids=name)
def test_the_examples_run(page, monkeypatch, tmp_path):
    text = page.read_text(encoding="utf-8")
    assert len(EXAMPLE.findall(text)) == text.lower().count("```py"), "start each example's fence with ```python"
    monkeypatch.chdir(tmp_path)
    run_examples(page)


def test_the_examples_are_found():
    assert ROOT / "docs/api.md" in PAGES_WITH_EXAMPLES


def test_a_faulty_example_fails_at_its_own_line(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```python\nlives = 0\n```\nThen:\n```python\n1 / lives\n```\n")
    with pytest.raises(ZeroDivisionError) as failure:
        run_examples(page)
    assert failure.traceback[-1].frame.raw.f_lineno == 6


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_to_files_and_headings(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_picture_is_shown():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [picture.name for picture in ROOT.glob("docs/images/*") if f"images/{picture.name}" not in text] == []


def test_the_reference_is_as_the_code_writes_it():
    script = runpy.run_path(str(ROOT / "scripts/write_reference.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["reference"](), "run scripts/write_reference.py"


def test_the_manual_is_no_longer_than_the_first_releases():
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in ROOT.glob("docs/**/*.md")) <= 22_000
