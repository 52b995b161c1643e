from render.tunes import Tune
from tests.games.test_cota import cards
from tests.rigging import cota_answer, rig


def labels(reply):
    return [choice.label for choice in reply.usable]


async def win(viewer, tries=1):
    await viewer.say("!cota play")
    rig(viewer, "cota", deck=cards("2C " * (tries - 1) + "3H 9S 5D 4H 8C"))
    for answer in ["red"] * tries + ["over", "inside", "hearts"]:
        reply = await viewer.say(f"!{answer}")
    return reply


async def test_the_menu_and_its_pages(chat):
    ann = chat.viewer("Ann")
    menu = await ann.say("!cota")
    assert labels(menu) == ["Play", "Rules", "Stats", "Credits"]
    assert (await chat.app.draw(menu.picture)).startswith(b"\x89PNG")
    assert "Ace is high" in (await ann.click(menu, "cota rules")).text
    thanks = (await ann.say("!cota credits")).text
    assert "Chatcade contributors" in thanks
    assert "Ride the Bus" in thanks
    assert "No games of Ride the Cota yet" in (await ann.say("!cota stats")).text


async def test_a_whole_game(chat):
    ann = chat.viewer("Ann")
    assert (await ann.say("!cota play")).text == "Try 1, 52 cards left.\nBlack or Red?"
    rig(ann, "cota", deck=cards("7H 7S 3H 9S 5D 4H 8C"))
    assert (await ann.say("!red")).text.endswith("Over or Under?")

    wrong = await ann.say("!over")
    assert wrong.text == (
        "Wrong! It's the 7 of Spades, and an equal rank is always wrong.\n"
        "Try 2, 5 cards left.\nBlack or Red?"
    )
    assert (wrong.sound, labels(wrong)) == (Tune.SAD, ["Black", "Red", "Odds", "Quit"])

    refused = await ann.say("!spades")
    assert refused.private
    assert "!black or !red" in refused.text
    await ann.say("!red")
    inside = await ann.say("!over")
    assert inside.text.endswith("Inside or Outside Previous Cards?")
    assert inside.hint == "Your cards: 3 of Hearts, 9 of Spades. Type !inside or !outside."
    assert (await ann.say("!inside")).text.endswith("Clubs, Diamonds, Hearts or Spades?")

    won = await ann.say("!hearts")
    assert "Congratulations, You Have Won The Game!\nIt took 2 tries." in won.text
    assert (won.sound, labels(won)) == (Tune.HAPPY, ["Play Again", "Menu", "Quit"])
    assert await ann.points() == 50
    assert (await ann.say("!rewards")).text == "You have 50 points, Ann."
    assert (await ann.click(won, "cota quit")).text == "Thank you for playing Ride the Cota!"
    assert "52 cards left" in (await ann.click(won, "cota play")).text


async def test_the_deck_runs_out(chat):
    ann = chat.viewer("Ann")
    await ann.say("!cota play")
    for _ in range(52):
        reply = await ann.say(f"!{cota_answer(ann, right=False)}")
    assert reply.text.endswith("No cards are left.\nYou Lose!")
    assert (reply.sound, labels(reply)) == (Tune.SAD, ["Play Again", "Menu", "Quit"])
    assert await ann.points() == 0


async def test_every_game_is_logged_and_quitting_is_a_loss(chat):
    ann = chat.viewer("Ann")
    await win(ann, tries=3)
    await ann.say("!cota play")
    assert "You Lose!" in (await ann.say("!cota quit")).text
    assert (await ann.say("!cota stats")).text.splitlines()[:3] == [
        "Games of Ride the Cota for Ann: 2 played, 1 won.",
        "Best: 3 tries.",
        "Latest: lost (quit), won in 3 tries.",
    ]


async def test_high_score_ties_go_to_most_often_then_first(chat):
    ann, bob, cy, di = (chat.viewer(name) for name in ("Ann", "Bob", "Cy", "Di"))
    for viewer, tries in [(di, 2), (bob, 3), (ann, 1), (bob, 1), (cy, 1), (cy, 1), (ann, 4)]:
        await win(viewer, tries)
    assert (await ann.say("!leaders cota")).text.splitlines()[1:] == [
        "1. Cy: 1 try (2 times)",
        "2. Ann: 1 try",
        "3. Bob: 1 try",
        "4. Di: 2 tries",
        "You are number 2.",
    ]


async def test_a_renamed_viewer_keeps_their_game_and_points(chat):
    await win(chat.viewer("Ann", user_id="7"))
    await win(chat.viewer("Анна", user_id="7"))
    assert (await chat.viewer("Ann").say("!leaders")).text == "Most points:\n1. Анна: 100"
