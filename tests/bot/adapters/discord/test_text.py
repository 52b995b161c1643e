import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.adapters.discord.controls import Click, read_click
from bot.adapters.discord.markdown import as_shown
from bot.adapters.discord.slash import respell
from bot.adapters.discord.text import GAP, escape, pages
from bot.model.message import Ticket
from config.errors import Problem
from config.settings.tree import find_setting
from config.words import Words
from tests.declared import COMMANDS


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("**a** _b_ ~~c~~ `d` ||e||", r"\*\*a\*\* \_b\_ \~\~c\~\~ \`d\` \|\|e\|\|"),
        ("[free](x) \\", r"\[free\](x) \\"),
        ("# big\n> quote\n- item\n-# small", "\\# big\n\\> quote\n\\- item\n\\-# small"),
        ("@everyone @here", "@¦everyone @¦here"),
        ("<@1> <@&2> <#3> <t:0> <:e:4> </x:5>", "<¦@1> <¦@&2> <¦#3> <¦t:0> <¦:e:4> <¦/x:5>"),
        ("https://a.bc discord.gg/abc www.a.bc", "https:¦//a.bc discord.¦gg/abc www.¦a.bc"),
        ("1. Zoë: -60, barrage.reward (5).", "1. Zoë: -60, barrage.reward (5)."),
    ],
)
def test_text_stays_text(text, escaped):
    assert escape(text).replace(GAP, "¦") == escaped


@settings(deadline=None, max_examples=60)
@given(st.text("a *\\\n🎲", max_size=300))
def test_pages_fit_and_lose_nothing(text):
    parts = pages(escape(text), 1000, 20)
    assert all(len(part.encode("utf-16-le")) <= 40 for part in parts)
    assert "".join("".join(parts).split()) == "".join(escape(text).split())
    assert all("*" not in part.replace("\\\\", "").replace("\\*", "") for part in parts)


@pytest.mark.parametrize(
    "text",
    [
        *("cool_guy_99", "2*3=6", "-_-", "2 * 3 * 4", "a|b ~5 `", "_cool_guy", ">_<", ">:(", "#1"),
        *(r"¯\_(ツ)_/¯", r"C:\games", "*sigh", "[a](b)", "5 > 3", "-5", "@everyone", "<3 **"),
        "https://a.example/_b_/c",
    ],
)
def test_signs_that_are_no_markup_are_shown(text):
    assert as_shown(text, {}) == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**a** *b* _c_ __d__ ~~e~~ ***f*** *g **h** i*", "a b c d e f g h i"),
        ("**snake_case** `*a*` ``b`c`` ```py\n_d_```", "snake_case *a* b`c _d_"),
        (r"\*a\* \\ \_", r"*a* \ _"),
        ("# a\n> b\n-# c\n- d", "a\nb\nc\n• d"),
        ("**a ||b** c|| d", "**a … d"),
        ("[see](https://a.example) <:big_o_:1> </cota play:2><t:3:R>", "see :big_o_: /cota play"),
        ("<@1> *<@!1>* <#2>", "@_a_ @_a_"),
    ],
)
def test_markup_is_not(text, shown):
    assert as_shown(text, {"1": "@_a_"}) == shown


@settings(deadline=None, max_examples=100, derandomize=True)
@given(st.text("ab *_~`|\\[]#>-\n", max_size=12))
def test_what_is_escaped_is_shown_as_it_was(text):
    assert as_shown(escape(text), {}) == text.strip()


def test_a_command_is_respelled_in_any_script():
    words = Words(renames={"rewards": "गोली"})
    assert respell("!गोली", words, COMMANDS, "@bot") == "/rewards"


def test_what_is_past_the_last_page_is_cut():
    assert pages("one two three four five", 2, 9) == ["one two", "three…"]


def test_typed_commands_are_respelled_in_ways_that_discord_delivers():
    text = "Hi! Try !cota or !cota play, !mod end, !red or !black (!roll), but not !lurk or a!cota."
    assert respell(text, Words(), COMMANDS, "@bot") == (
        "Hi! Try /cota or /cota action:play, /mod end, @bot red or @bot black (@bot roll), "
        "but not !lurk or a!cota."
    )


@pytest.mark.parametrize(
    ("typed", "slash"),
    [
        ("As in !yahtzee 2.", "As in /yahtzee seats:2."),
        ("As in !barrage start 60.", "As in /barrage action:start seconds:60."),
        ("As in !yahtzee join @name", "As in /yahtzee action:join host:@name"),
        ("Type !yahtzee join to sit.", "Type /yahtzee action:join to sit."),
        ("Type !cota play now.", "Type /cota action:play now."),
        ("Type !fire !roll 2 !red.", "Type /fire @bot roll 2 @bot red."),
        ("Use !mod panic off.", "Use /mod panic off."),
    ],
)
def test_an_argument_is_given_as_the_option_that_it_fills(typed, slash):
    assert respell(typed, Words(), COMMANDS, "@bot") == slash


def test_a_rename_holds_after_a_mention_but_not_after_a_slash():
    words = Words(prefix="*", renames={"fire": "shoot", "roll": "toss"})
    assert respell(escape("*shoot or *toss"), words, COMMANDS, "@bot") == "/fire or @bot toss"


def test_the_ids_on_old_messages_stay_readable():
    assert read_click("cc:0a1b2c:7:3:hold 4", []) == Click("hold 4", Ticket("0a1b2c", 7))
    assert read_click("cc:0a1b2c:7:10:", ["score ones"]) == Click("score ones", Ticket("0a1b2c", 7))
    assert read_click("cc:::0:fire", []) == Click("fire", None)


@pytest.mark.parametrize(
    ("raw", "channels"),
    [
        ("<#12>", (12,)),
        ("12", (12,)),
        (12, (12,)),
        ('"12"', (12,)),
        ("<#12><#34> 56, 12", (12, 34, 56)),
        ('"12" "34"', (12, 34)),
        (["12", 34, "<#56>"], (12, 34, 56)),
        ("https://discord.com/channels/99/12", (12,)),
        ("none", ()),
    ],
)
def test_channels_are_read_as_people_give_them(raw, channels):
    assert find_setting("discord.barrier_channels").parse(raw) == channels


@pytest.mark.parametrize("raw", ["#general", "<@12>", "-5", "0", "9" * 30, "1.5", [True], [[1]]])
def test_what_is_no_channel_is_refused(raw):
    with pytest.raises(Problem, match="#mention"):
        find_setting("discord.announce_channels").parse(raw)
