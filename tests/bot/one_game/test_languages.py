"""Communities in the languages that come with Chatcade."""

import pytest

from bot.host.on_air.filter import is_fit
from bot.host.parse import without_courtesy
from bot.model.message import Role
from bot.model.moderation import Cleared
from config.languages import ENGLISH, languages
from config.phrases import page_phrases
from config.typed_words import typed_words
from tests.bot.one_game.chats import viewer


@pytest.fixture
async def ana(chat):
    await chat.set("chat.language", "pt-BR")
    admin = viewer(chat, "twitch", "Ana")
    admin.role = Role.ADMIN
    return admin


async def told(who, text):
    return (await who.say(text)).text


async def test_zero_is_a_plural_in_brazil_and_a_change_is_grouped(ana):
    assert "0 pontos" in await told(ana, "!saldo")
    assert "+1.200 para Ana, que agora tem 1.200" in await told(ana, "!admin points @Ana 1200")
    assert "-1.199 para" in await told(ana, "!admin points @Ana -1199")
    assert "1 ponto," in await told(ana, "!saldo")


async def test_a_command_keeps_the_languages_word_beside_one_more_name(chat, ana):
    assert "!saldo agora também" in await told(ana, "!admin command saldo also grana")
    assert chat.community.words.renamed("rewards") == "saldo"
    for word in ("saldo", "grana", "rewards"):
        assert "0 pontos" in await told(ana, f"!{word}")
    assert "!saldo foi desligado" in await told(ana, "!admin command saldo off")
    assert await ana.send("!saldo") == []
    assert "!saldo voltou" in await told(ana, "!admin command grana on")
    assert "!rewards agora é !saldo" in await told(ana, "!admin command rewards saldo")


async def test_resetting_every_setting_keeps_the_language_and_says_so(chat, ana):
    await chat.set("barrage.reward", "7")
    assert "idioma foi mantido" in await told(ana, "!admin reset tudo")
    assert list(chat.host.communities.overrides(chat.community)) == ["chat.language"]
    await ana.say("!admin reset chat.language")
    assert "language" not in await told(ana, "!admin reset all")


async def test_a_please_or_a_label_is_no_part_of_a_purchase(ana):
    for line in ("loja add Caneca 10", "loja add Música 10 ask: Qual?", "points @Ana 50"):
        await ana.say(f"!admin {line}")
    await ana.say("!comprar musica por favor")
    assert await ana.points() == 50
    assert "comprou Caneca" in await told(ana, "!comprar caneca, por favor!")
    for label in ("text: ", "Texto:"):
        assert '"Evidências"' in await told(ana, f"!comprar musica {label}Evidências")
    assert '"Live: 1999"' in await told(ana, "!comprar musica Live: 1999")
    assert [without_courtesy(text) for text in ("マグお願いします", "Kopf")] == ["マグ", "Kopf"]


async def test_a_starter_skin_gains_its_accent(chat, ana):
    await ana.say("!admin set chat.language es")
    await chat.clock.advance(1)
    assert "#6 Dragón" in await told(viewer(chat, "discord", "Bia"), "!shop")


async def test_a_login_may_be_typed_in_full_width(chat, ana):
    await viewer(chat, "discord", "Mia").send("!vincular twitch ａｎａ")
    assert "Cuidado" in await told(ana, "!vincular discord mia")


async def test_a_chats_clear_leaves_the_other_chats_comments(chat):
    said = [viewer(chat, where, "Maria").message("oi") for where in ("kick", "twitch", "tiktok")]
    since = chat.on_air.moment
    chat.moderate(Cleared(), "kick")
    assert [chat.on_air.is_withdrawn(each, since) for each in said] == [True, False, False]
    chat.moderate(Cleared(None))
    assert all(chat.on_air.is_withdrawn(each, since) for each in said)


@pytest.mark.parametrize(
    ("language", "slip", "address"),
    [
        ("es", "no.me gusta", "no.me/gusta"),
        ("es", "gracias.te quiero", "regalos.me"),
        ("de", "so.jetzt aber", "gratis.jetzt"),
        ("pt-BR", "calma.ja vou", "calma.com"),
    ],
)
def test_a_forgotten_space_is_no_web_address(language, slip, address):
    assert [is_fit(text, (), language=language) for text in (slip, address)] == [True, False]


def test_the_welcome_picture_shows_the_word_that_chat_teaches():
    for language in set(languages()) - {ENGLISH}:
        assert page_phrases(language)["!fire"] == f"!{typed_words(language).name('fire')}"
