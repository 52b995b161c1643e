"""A community in another language, with a small translation of its own."""

import pytest

from bot.adapters.discord.slash import declare, respell
from bot.model.message import Role
from config.model import Config
from config.words import Words
from tests.chat import Chat
from tests.declared import COMMANDS
from tests.made_up_language import installed

FILES = {
    "typed": {
        "commands.fire": ["atirar", "撃つ"],
        "commands.games": ["jogos"],
        "commands.points": ["pontos"],
        "commands.rewards": ["saldo"],
        "commands.score": ["marcar"],
        "commands.keep": ["guardar"],
        "commands.roll": ["würfeln"],
        "commands.event": ["evento"],
        "commands.shop": ["loja"],
        "actions.start": ["começar"],
        "actions.solo": ["sozinho"],
        "arguments.bomb": ["bomba", "ボム"],
        "arguments.boss": ["chefão"],
        "arguments.and": ["y"],
        "arguments.all": ["todos"],
        "arguments.seconds": ["segundos", "秒"],
        "arguments.please": ["por favor"],
        "arguments.full house": ["casa cheia"],
        "options.weapon": "arma",
    },
    "yahtzee": {"box.sixes": "Senas"},
    "shop": {"skins.neon": "Foguete neon", "skins.shark": "Tubarão"},
    "scores": {"rewards": "{name}: {count} pontos."},
    "event": {"start.seconds": "De {low} a {high}: {prefix}event start {mode} 60."},
    "phrases": {
        "List the games and commands": "Lista os jogos",
        "{key} must be {expected}, not {given}.": "{key} deve ser {expected}, e não {given}.",
        "{kind} from {low} to {high}": "{kind} de {low} a {high}",
        "a whole number": "um inteiro",
        "{others} or {last}": "{others} ou {last}",
        "There is no setting {key}.": "Não há {key}.",
        "Did you mean {meant}?": "Seria {meant}?",
    },
}


@pytest.fixture(scope="module", autouse=True)
def _portuguese(tmp_path_factory):
    with installed(tmp_path_factory.mktemp("language"), FILES, "pt-BR"):
        yield


@pytest.fixture
async def admin(chat):
    await chat.set("chat.language", "pt-BR")
    return chat.viewer("Ana", Role.ADMIN)


async def test_a_language_is_chosen_by_any_of_its_names_if_it_has_a_folder(chat, admin):
    for typed in ("pt", "PT_br", "pt-PT", "Português", "portuguese"):
        await admin.say("!admin set chat.language English")
        assert chat.community.words.locale == "en"
        await admin.say(f"!admin set chat.language {typed}")
        assert chat.community.words.locale == "pt-BR"
    assert (
        'deve ser en ou pt-BR, e não "de"' in (await admin.say("!admin set chat.language de")).text
    )
    await chat.restart()
    assert chat.community.words.locale == "pt-BR"


@pytest.mark.parametrize(
    "typed",
    [
        "!evento começar chefão 60 segundos",
        "！ＥＶＥＮＴＯ　comecar CHEFAO ６０秒",
        "!event start boss 60",
    ],
)
async def test_commands_actions_and_arguments_are_typed_in_it_or_in_english(chat, admin, typed):
    assert not any(reply.refused for reply in await admin.send(typed))
    assert chat.host.events[chat.community].report(None).mode == "boss"


async def test_a_prompt_teaches_its_words_and_then_an_admins(admin):
    refusal = "!evento começar chefão 99999"
    assert (await admin.say(refusal)).text.endswith(": !evento começar chefão 60.")
    await admin.say("!admin command evento festa")
    assert await admin.send(refusal) == []
    assert (await admin.say("!festa start boss 99999")).text.endswith(": !festa começar chefão 60.")


async def test_a_word_that_an_admin_gave_to_another_command_is_not_taught(chat, admin):
    await admin.say("!admin command games atirar")
    assert chat.community.words.renamed("fire bomb") == "fire bomba"


@pytest.mark.parametrize(
    ("typed", "box"),
    [
        ("senas", "Senas"),
        ("Casa Cheia por favor", "Full House"),
        ("sixes", "Senas"),
        ("y", "Yahtzee"),
    ],
)
async def test_a_box_is_typed_as_it_is_shown(admin, typed, box):
    await admin.send("!yahtzee sozinho")
    for move in ("!wuerfeln", "!guardar todos"):
        await admin.send(move)
    assert f" in {box}." in (await admin.say(f"!marcar {typed}")).text


@pytest.mark.parametrize(
    ("command", "typed", "meant"),
    [
        ("fire", "ﾎﾞﾑ", "bomb"),
        ("keep", "6 y 6 PogChamp", "6 and 6 PogChamp"),
        ("buy", "bomba", "bomba"),
        ("giveaway start", "Casa cheia", "Casa cheia"),
        ("mod end", "todos", "all"),
        ("mod end", "@todos", "@todos"),
        ("mod end", "todos_santos", "todos_santos"),
    ],
)
def test_names_and_free_text_stay_as_typed(command, typed, meant):
    assert Words(locale="pt-BR").typed.in_english(command, typed) == meant


async def test_a_vote_is_counted_in_its_words(chat, admin):
    await admin.send("!yahtzee crowd")
    await chat.clock.advance(1)
    for name, vote in (("Bia", "!marcar senas kkk"), ("Caio", "!score sixes")):
        await chat.viewer(name).send(vote)
    ballot = chat.host.tables.ballots.open[chat.community.id]
    counts = zip(ballot.choices, ballot.counts, strict=True)
    assert {choice.command: votes for choice, votes in counts if votes} == {"score sixes": 2}


async def test_its_common_words_are_left_to_other_bots_with_the_english_ones(chat, admin):
    assert (await admin.say("!pontos")).text == "Ana: 0 pontos."
    await chat.set("chat.common_words", "off")
    assert await admin.send("!pontos") == []
    assert (await admin.say("!saldo")).text == "Ana: 0 pontos."


async def test_amounts_are_read_as_it_writes_them(chat, admin):
    await admin.say("!saldo")
    await admin.say("!admin points @Ana 12.500")
    for unclear in ("1,000", "5 mil", "1万5"):
        assert (await admin.say(f"!admin points @Ana {unclear}")).refused
    assert (await admin.say("!saldo")).text == "Ana: 12.500 pontos."
    await admin.say("!admin set event.break_points 2.000")
    assert chat.community.settings.event.break_points == 2000
    assert "1.500" in (await admin.say("!admin loja add Caneca price: 1.500")).text


async def test_the_skins_that_a_shop_began_with_follow_the_language(chat):
    ana = chat.viewer("Ana", Role.ADMIN)
    await ana.say("!admin shop change 2 price: 7")
    await ana.say("!admin set chat.language pt")
    await chat.clock.advance(1)
    said = (await ana.say("!loja")).text
    assert "#1 Foguete neon" in said
    assert "#2 Space shark" in said


async def test_descriptions_and_errors_from_the_code_are_translated(admin):
    assert "!jogos [command]: Lista os jogos." in (await admin.say("!jogos jogos")).text
    said = (await admin.say("!admin set chat.commands_per_minute x")).text
    assert said.endswith('deve ser um inteiro de 0 a 10000, e não "x".')
    said = (await admin.say("!admin set chat.prefx ?")).text
    assert said == 'Não há "chat.prefx". Seria chat.prefix?'
    assert Words(locale="pt-BR").phrase("Ana bought tea or coffee.") == "Ana bought tea or coffee."


async def test_the_streamers_own_wording_wins_in_any_language(tmp_path):
    async with Chat(tmp_path, Config(lines={"scores.rewards": "{count}! {prefix}fire"})) as chat:
        await chat.set("chat.language", "pt-BR")
        assert (await chat.viewer("Bia").say("!saldo")).text == "0! !atirar"


def test_slash_commands_carry_its_names_and_descriptions():
    declared = {each["name"]: each for each in declare(COMMANDS, Words())}
    assert declared["fire"]["name_localizations"] == {"pt-BR": "atirar"}
    assert declared["fire"]["options"][0]["name_localizations"] == {"pt-BR": "arma"}
    assert declared["games"]["description_localizations"] == {"pt-BR": "Lista os jogos"}
    assert "name_localizations" not in declared["buy"]


def test_where_typing_is_not_heard_a_prompt_gives_the_slash_command_that_every_member_has():
    said = respell("!atirar bomba, !evento começar", Words(locale="pt-BR"), COMMANDS, "@bot")
    assert said == "/fire weapon:bomb, /event action:start"
