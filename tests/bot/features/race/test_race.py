import io
import re

import pytest
from PIL import Image

from bot.features.race.frames import LEADERS, MOST_SHOWN
from bot.model.message import Via
from bot.model.moderation import Deleted
from bot.model.support import Sub
from tests.bot.features.race.track import RaceTrack
from tests.chat import Chat
from tests.crashed import crashed_copy


async def own_place(viewer):
    return (await viewer.say("!event me")).text


async def test_one_word_or_a_button_enters_once_and_the_winner_is_named(track, chat):
    await track.mod.send("!event start race 20")
    (opening,) = chat.unasked
    assert opening.text.startswith("Race! It starts in 1 s. Type !play once")
    ann, bob, cy = map(chat.viewer, ("Ann", "Bob", "Cy"))
    assert (await ann.click(opening, "play")).text == "You are in the race."
    assert "already" in (await ann.click(opening, "play")).text
    await track.enter(4)
    await track.wait(10)
    await bob.send("!fire")
    await track.wait(2)
    assert (await cy.click(opening, "play")).text == "Entry has closed. Join the next one!"
    assert "A race is on: 9 s left, 6 racers." in (await cy.say("!event")).text

    closing = await track.closing()
    winner, *_ = await track.runner.winners(10)
    assert closing.text.startswith(f"The race is over, and {winner} wins!")
    assert f"1. {winner}: Winner" in closing.picture.alt
    assert Image.open(io.BytesIO(closing.picture.draw())).width == 900
    assert (await bob.points() > 0, await cy.points()) == (True, 0)


async def test_a_viewer_learns_their_place_during_and_after_and_after_a_restart(track, chat):
    await track.mod.send("!event start race 20")
    viewers = await track.enter(30)
    assert await own_place(viewers[0]) == "You are in the race."
    await track.wait(12)
    leader = (await track.state())["field"]["top"][0]
    said = await own_place(viewers[leader["id"]])
    assert said == f"You are in place 1 of 30. Points so far: {leader['points']}."

    await track.closing()
    standings = (await track.state())["results"]["standings"]
    await chat.restart()
    for place, each in enumerate(standings, 1):
        said = await own_place(viewers[each["id"]])
        assert said == f"You finished in place {place} of 30. Points won: {each['points']}."


async def test_a_race_that_is_stopped_or_crashes_pays_its_checkpoints(track, chat):
    await track.mod.send("!event start race")
    ann, *_ = await track.enter(6)
    await track.wait(13)
    async with Chat(crashed_copy(chat)) as revived:
        said = await own_place(revived.viewer("Viewer0"))
        assert said == "You didn't get to finish the last race. Points won: 15."
    await track.mod.send("!event stop")
    assert re.match(r"You were in place \d of 6 when .* Points won: 15\.", await own_place(ann))


async def test_nothing_that_is_typed_or_given_changes_the_race(tmp_path):
    async def poses(folder, is_noisy):
        async with Chat(tmp_path / folder) as chat, RaceTrack(chat).page() as page:
            track = RaceTrack(chat)
            await chat.set("barrage.countdown", "1")
            await track.mod.send("!event start race 20")
            viewers = await track.enter(8)
            for second in range(22):
                for text in ("a very long comment " * 3, "!play", "!aim 5", "!move up") * is_noisy:
                    await viewers[second % 8].send(text)
                if is_noisy:
                    track.runner.support(Sub(viewers[0].player))
                await track.wait(1)
        crates = [each for each in page.all("moments") if each["kind"] == "crate"]
        assert (bool(crates), "a very long" in page.text) == (is_noisy, is_noisy)
        return page.all("poses"), page.of_type("results")[0]["results"]["standings"]

    assert await poses("noisy", True) == await poses("quiet", False)


async def test_the_track_has_the_leaders_and_a_mass_and_200_all_see_their_name(track):
    async with track.page() as page:
        await track.mod.send("!event start race")
        viewers = await track.enter(200)
        await track.closing()
    fields = [tick["field"] for tick in page.of_type("tick") if "field" in tick]
    for field in fields[10:]:
        assert (len(field["rockets"]), field["rest"]) == (MOST_SHOWN, 200 - MOST_SHOWN)
        assert sorted(each["place"] for each in field["rockets"])[LEADERS - 1] == LEADERS
    called = {each["name"] for field in fields for each in field["roll"]}
    assert called == {viewer.player.name for viewer in viewers}
    assert page.size / 46 < 100_000


async def test_computer_players_are_labelled_and_make_way(track):
    await track.mod.send("!event start race 20")
    await track.enter(3)
    await track.wait(1)
    names = {each["name"] for each in (await track.state())["field"]["rockets"]}
    assert names == {"Viewer0", "Viewer1", "Viewer2", "Computer 1", "Computer 2"}
    assert "Computer" not in (await track.closing()).picture.alt
    assert len(await track.chat.host.db.rows("SELECT * FROM event_players")) == 3


@pytest.mark.parametrize("how", ["delete", "panic", "filter"])
async def test_a_comment_is_a_wall_until_it_is_withdrawn(track, chat, how):
    await chat.set("barrage.comment_delay", "0")
    await track.mod.send("!event start race 20")
    await chat.viewer("Ann").send("pineapple", id="1")
    await track.wait(2)
    assert "pineapple" in str(await track.state())
    if how == "delete":
        chat.moderate(Deleted("1"))
    elif how == "filter":
        await chat.set("barrage.blocked_words", "pineapple")
    else:
        await track.mod.send("!mod panic")
        await track.mod.send("!mod panic off")
    assert "pineapple" not in str(await track.state())


async def test_only_a_command_that_works_is_taught(track, chat):
    await chat.set("chat.commands", "play=off")
    await track.mod.send("!event start race")
    assert "Type !fire once" in chat.unasked[0].text
    assert (await track.state())["works"] == ["fire", "event me"]
    assert "in the race" in (await chat.viewer("Ann").say("play", via=Via.BUTTON)).text


async def test_a_long_stream_delay_lengthens_the_countdown(track, chat):
    await chat.set("stream.delay", "30")
    await track.mod.send("!event start race")
    await track.wait(30 + 1)
    await track.enter(1)
    assert track.runner.report().players == 1
