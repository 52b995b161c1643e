import re

import pytest

from scripts.reference import DOCS, PAGES, fresh

ALL_PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize("page", PAGES)
def test_the_generated_tables_are_current(page):
    assert (DOCS / page).read_text("utf-8") == fresh(page), "run python scripts/reference.py"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = ALL_PAGES[0].read_text("utf-8")
    assert [page.name for page in ALL_PAGES[1:] if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_the_source_files_that_a_page_names_are_there(page):
    paths = re.findall(
        r"`((?:bot|config|games|render|scripts|tests)/[\w./-]*)`", page.read_text("utf-8")
    )
    assert [
        path for path in paths if "NAME" not in path and not (DOCS.parent / path).exists()
    ] == []
