from tests.bot.features.test_cota import win

DAY = 24 * 3600


async def test_leaderboards_for_today_this_month_and_all_time(chat):
    ann, bob, cy = (chat.viewer(name) for name in ("Ann", "Bob", "Cy"))
    await win(ann, 1)
    await win(ann, 4)
    await chat.restart(after=50 * DAY)  # From the 15th of January to the 6th of March.
    await win(bob, 2)
    await chat.restart(after=2 * DAY)
    await win(cy, 3)

    async def listed(text):
        return (await cy.say(text)).text.splitlines()[1:-1]

    assert await listed("!leaders cota today") == ["1. Cy: 3 tries"]
    assert await listed("!leaders this month cota") == ["1. Bob: 2 tries", "2. Cy: 3 tries"]
    assert (await listed("!leaders Cota"))[0] == "1. Ann: 1 try"
    assert await listed("!leaders today") == ["1. Cy: 50"]
    assert await listed("!leaders month") == ["1. Bob: 50", "2. Cy: 50"]
    assert await listed("!leaders") == ["1. Ann: 100", "2. Bob: 50", "3. Cy: 50"]
    assert "Choose from: points, cota, yahtzee" in (await cy.say("!leaders chess")).text
    picture = (await cy.say("!leaders cota")).picture
    assert all(word in picture.alt for word in ("Today", "This month", "All time", "Ann"))
    assert (await chat.app.draw(picture)).startswith(b"\x89PNG")


async def test_a_renamed_game_is_asked_for_by_its_new_name(chat):
    ann = chat.viewer("Ann")
    await win(ann)
    await chat.set("chat.commands", "cota=bus")
    assert "1. Ann: 1 try" in (await ann.say("!leaders bus")).text
    assert "Choose from: points, bus, yahtzee" in (await ann.say("!leaders chess")).text


async def test_a_players_card_averages_their_wins(chat):
    ann = chat.viewer("Ann")
    await win(ann, 1)
    await win(ann, 4)
    await ann.say("!cota play")
    await ann.say("!cota quit")
    card = (await ann.say("!cota stats")).picture
    assert "2.5 tries" in card.alt
    assert (await chat.app.draw(card)).startswith(b"\x89PNG")
