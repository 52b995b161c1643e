"""What docs/architecture.md promises of the code's shape, beyond import-linter's layers."""

import ast
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

from bot.adapters import PLATFORMS
from tests.declared import MODES

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "config", "games", "render")
WIRING = {"bot.app", "bot.wiring", "bot.features", "bot.adapters.web.wiring"}
# The API's name is an everyday word, so only its constants are looked for.
NAMES = {platform.name for platform in PLATFORMS if platform.keys} | {"youtube", "kick"}
A_PLATFORM = re.compile(rf"(?i:{'|'.join(NAMES)})|\bAPI_CHANNEL\b|import .*\bAPI\b|\"api\"")


@pytest.fixture(scope="module")
def imports():
    """Also those inside functions and under TYPE_CHECKING."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    return {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}


def sources(*folders):
    return {
        path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
    }


def cycle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_module_imports_itself_by_way_of_others(imports):
    assert cycle_in(imports) is None
    assert "bot.host.host" in cycle_in(imports | {"bot.host.clock": {"bot.host.host"}})


def test_the_host_names_no_platform():
    found = {name: A_PLATFORM.findall(text) for name, text in sources("bot/host").items()}
    assert {name: words for name, words in found.items() if words} == {}
    assert any(map(A_PLATFORM.search, sources("bot/adapters/twitch").values()))


def test_only_wiring_sees_the_whole_host(imports):
    assert {name for name, used in imports.items() if "bot.host.host" in used} == WIRING


def test_no_event_mode_imports_another(imports):
    def mode(name):
        return next((part for part in name.split(".")[1:3] if part in MODES), None)

    pairs = {(mode(name), mode(other)) for name, used in imports.items() for other in used}
    assert {pair for pair in pairs if all(pair)} == {(each, each) for each in MODES}


def test_no_two_public_classes_have_one_name():
    homes = defaultdict(list)
    for name, text in sources(*PACKAGES).items():
        for node in ast.parse(text).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(name)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
