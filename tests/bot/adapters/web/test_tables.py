"""Table games through the API: a bridged chat's limits, and the buttons of a rich reply."""


async def text(client, user, line, token="", **fields):
    (reply,) = await client.say(user, line, token, **fields)
    return reply["text"]


async def test_a_bridged_chat_has_room_for_few_tables_and_the_control_token_for_any(client):
    bridge = client.tokens.bridge
    for user in ("a", "b", "c"):
        assert "Black or Red?" in await text(client, user, "!cota play")
    for user in ("d", "e"):
        assert "Black or Red?" in await text(client, user, "!cota play", bridge)
    assert "room for 2 tables" in await text(client, "f", "!cota play", bridge)
    assert "Black or Red?" in await text(client, "g", "!cota play")
    assert await text(client, "mo", "!mod end all", role="mod") == "Ended 6 games."


async def test_only_bridged_tables_pause_for_an_event(client):
    bridge = client.tokens.bridge
    await client.say("ann", "!yahtzee solo", bridge)
    await client.say("bob", "!yahtzee solo")
    await client.say("mo", "!barrage start", role="mod")
    assert "paused" in await text(client, "ann", "!roll", bridge)
    assert "1 roll left" in await text(client, "bob", "!roll")
    await client.say("mo", "!barrage stop", role="mod")
    await client.clock.advance(1)
    assert "1 roll left" in await text(client, "ann", "!roll", bridge)


async def test_a_bridged_viewer_can_join_a_table_that_the_streamer_opened(client):
    await client.say("boss", "!yahtzee 2")
    assert "Round 1" in await text(client, "ann", "!yahtzee join", client.tokens.bridge)


async def test_choices_can_all_be_made_and_buttons_has_the_disabled_ones_too(client):
    (board,) = await client.say("ann", "!cota play", query="?rich=1")
    assert [choice["label"] for choice in board["choices"]] == ["Black", "Red", "Odds", "Quit"]
    assert [button.pop("disabled") for button in board["buttons"]].count(True) == 8
    assert all(choice in board["buttons"] for choice in board["choices"])
