"""Table games on the overlay's page."""

from bot.model.message import Role
from tests.bot.features.table_overlay.feed import (
    answer,
    close_vote,
    crowd,
    decide,
    rig_crowd_dice,
    vote,
)
from tests.browser.studio import until
from tests.rigging import cota_answer

FIRST_CARD = (1310, 180, 1416, 344)
FIRST_DIE, OTHER_DICE = (1300, 165, 1398, 262), (1420, 165, 1870, 262)
TUNE_SECONDS = 2  # Both tunes are longer than this, and every effect of a table is shorter.


async def tunes(studio):
    return [seconds for seconds in await studio.sounds() if seconds > TUNE_SECONDS]


async def test_cota_from_the_first_vote_to_the_shared_reward(chat, studio):
    await studio.open()
    await studio.page.mouse.click(1, 1)
    await chat.set("crowd.vote_seconds", "3")
    await studio.mod.send("!cota crowd")
    await studio.shows("Chat plays Ride the Cota", "Black or Red?", "To vote, type", "!black0")
    wrong = answer(chat, right=False)
    await vote(chat, *[f"!{wrong}"] * 7)
    await studio.play(0.25)
    await studio.shows(f"!{wrong}7", "7 votes")
    await studio.shows("Counting the last votes")
    face_down = await studio.pixels()
    left, _, _, bottom = face_down.getbbox()
    assert left > 1920 * 0.6
    assert bottom < 1080 * 0.7

    await close_vote(chat)
    await studio.shows(f"Chat chose {wrong.title()}", "Wrong!")
    assert (await studio.pixels()).crop(FIRST_CARD) != face_down.crop(FIRST_CARD)
    await studio.shows("Try 2", "51 cards left", "Black or Red?")
    await until(lambda: tunes(studio))

    await studio.page.reload()
    await studio.shows("Try 2", "Black or Red?")
    assert not await studio.has("Wrong!")
    assert not await studio.sounds()

    await chat.set("overlay.volume", "0")
    while crowd(chat):
        await decide(chat, f"!{answer(chat, right=True)}")
    await studio.shows("Chat wins!", "The voters share 50 points")
    assert not await studio.sounds()
    await studio.play(12)
    await studio.comes_to_rest()


async def test_yahtzee_rolls_the_free_dice_and_gives_way_to_a_barrage(chat, studio):
    await studio.open()
    await studio.mod.send("!yahtzee crowd streamer")
    dice = crowd(chat).state.board.dice
    await studio.shows("Round 1 of 13", f"Chance+{sum(dice)}", "!keep none", "The streamer0")

    await decide(chat, f"!keep {dice[0]}")
    await studio.shows(f"Chat chose Keep {dice[0]}", "1 roll left")
    rolling = await studio.pixels()
    dice = crowd(chat).state.board.dice
    await studio.shows("Keep dice, or score?", f"Chance+{sum(dice)}")
    landed = await studio.pixels()
    assert rolling.crop(OTHER_DICE) != landed.crop(OTHER_DICE)
    assert rolling.crop(FIRST_DIE) == landed.crop(FIRST_DIE)

    await vote(chat, "!score chance")
    await studio.begin(duration=3)
    await studio.drops("Chat plays")
    await studio.play_to_the_end()
    await studio.shows("Sorry")
    assert not await studio.has("Chat plays")
    await studio.play(10.5)
    await studio.drops("Sorry")
    await studio.shows("Chat plays Yahtzee", f"!score chance{sum(dice)} pts1")

    await close_vote(chat)
    await studio.shows("The streamer to play", f"Chat+{sum(dice)} Chance")
    theirs = sum(crowd(chat).state.board.dice)
    await chat.viewer("Sam", Role.ADMIN).send("!score chance")
    await studio.shows("Round 2 of 13", f"The streamer+{theirs} Chance{theirs}")

    arcade = (await studio.pixels()).getpixel((1290, 400))
    await chat.set("overlay.theme", "ember")

    async def is_ember():
        red, _, blue, _ = (await studio.pixels()).getpixel((1290, 400))
        return red > blue

    assert arcade[0] < arcade[2]
    await until(is_ember)


async def test_a_viewers_table_is_followed_until_a_mod_takes_it_off(chat, studio):
    ann = chat.viewer("Ann")
    await studio.open()
    await studio.page.mouse.click(1, 1)
    await ann.send("!cota play")
    await studio.mod.send("!mod show @ann")

    async def picture():
        """What the page shows once it has stopped changing."""
        first, second = await studio.pixels(), await studio.pixels()
        return first if first.getbbox() and first == second else None

    async def changes_from(before):
        async def other():
            return (now := await picture()) != before and now

        return await until(other)

    opening = await until(picture)
    await ann.send(f"!{cota_answer(ann, right=False)}")
    named = await changes_from(opening)
    await until(lambda: tunes(studio))
    await studio.mod.send("!mod panic")
    await changes_from(named)
    assert len(await tunes(studio)) == 1
    await studio.mod.send("!mod show off")
    await studio.comes_to_rest()


async def test_a_yahtzee_bonus_gets_a_row_of_its_own(chat, studio):
    await studio.open()
    await studio.mod.send("!yahtzee crowd")
    for box in ("yahtzee", "fours"):
        await rig_crowd_dice(chat, 4, 4, 4, 4, 4)
        await studio.shows(f"{box.title()}+")
        await decide(chat, f"!score {box}")
    await studio.shows("Yahtzee bonus100", "Chat+120 Fours170", "Round 3 of 13", "Keep dice")
