"""Every language's folder is whole, and the checks that say so can fail."""

import pytest

from config.languages import ENGLISH, languages
from scripts.translations.checks import Translation
from tests.declared import COMMANDS
from tests.made_up_language import TAG, installed, made_up_files

FIRE = next(command for command in COMMANDS if command.name == "fire")


def test_every_translation_is_whole_and_sound():
    others = [language for language in languages() if language != ENGLISH]
    faults = [f"{tag}: {fault}" for tag in others for fault in Translation(tag, COMMANDS).faults()]
    assert not faults, "See docs/extending.md.\n" + "\n".join(faults[:50])


def faults_of(tmp_path, files, tag=TAG):
    with installed(tmp_path, files, tag):
        return [each for each in Translation(tag, COMMANDS).faults() if "blocked_words" not in each]


def test_a_translation_that_is_made_by_rule_has_no_fault(tmp_path):
    assert faults_of(tmp_path, made_up_files()) == []


def test_the_sentence_after_a_command_may_be_translated(tmp_path):
    files = made_up_files()
    files["tug"]["play"] = "Typ {prefix}play om mee te doen."  # "Type {prefix}play to join in."
    assert faults_of(tmp_path, files) == []


MISTAKES = [
    ("host", "barred", None, "lines: missing: host.barred"),
    ("host", "too_fast_one", None, "lines: missing: host.too_fast_one"),
    ("host", "banned", "Nee", "no longer: host.banned"),
    ("host", "too_fast_few", "{count}", "no longer: host.too_fast_few"),
    ("host", "too_fast", "{aantal}", "host.too_fast: must have the placeholders ['count']"),
    ("host", "busy", " ", "host.busy: is empty"),
    ("help", "mode.race", "Typ {prefix}speel.", "help.mode.race: must teach ['play']"),
    ("help", "mode.tug", "{prefix}fireで", "help.mode.tug: needs a space"),
    ("pages", "Save", None, "pages: missing: Save"),
    ("pages", "Cancel", "<img>", "pages: Cancel: must have just these marks"),
    ("phrases", "Gone from the code.", "Weg.", "no longer: Gone from the code."),
    ("phrases", FIRE.about, "x" * 101, "Discord takes up to 100 characters"),
    ("typed", "commands.hit", ["stánd"], '"stand" stands for hit and stand'),
    ("typed", "commands.aim", ["fireqe"], '"fireqe" stands for aim and fire'),
    ("typed", "actions.bar", ["endqé"], "among the actions of mod"),
    ("typed", "arguments.bomb", ["laser"], "among the arguments"),
    ("typed", "arguments.left", ["fh"], '"fh" is English for the box'),
    ("typed", "options.team", "weapon", '"weapon" names two fields of /fire'),
]
UNFIT_FOR_DISCORD = [
    ("typed", "commands.shop", ["de winkel"], 'commands.shop has "de winkel"'),
    ("typed", "commands.buy", ["Koop"], 'commands.buy has "Koop"'),
    ("typed", "options.game", "s" * 33, "options.game must be"),
]


@pytest.mark.parametrize("mistakes", [MISTAKES, UNFIT_FOR_DISCORD])
def test_each_kind_of_mistake_is_found(tmp_path, mistakes):
    files = made_up_files()
    for name, key, value, _ in mistakes:
        files[name][key] = value
        if value is None:
            del files[name][key]
    found = "\n".join(faults_of(tmp_path, files))
    assert [fault for *_, fault in mistakes if fault not in found] == []


@pytest.mark.parametrize(
    ("tag", "fault"),
    [("ja", "no longer: host.too_fast_one"), ("fr", "host.too_fast_one: needs {count}")],
)
def test_the_plural_forms_are_those_of_the_language(tmp_path, tag, fault):
    assert fault in "\n".join(faults_of(tmp_path, made_up_files(), tag))
