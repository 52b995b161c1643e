import re
from math import ceil


async def test_blackjack_is_played_to_its_end_from_one_line_a_move(stream, twitch):
    await stream.start("chatcadebot")
    await stream.chat.set("twitch.lines", 100)
    assert "Type !blackjack play" in await stream.ask("ann", "!blackjack")
    lines = [await stream.ask("ann", "!blackjack play")]
    while "Final score" not in lines[-1]:
        total = int(re.search(r"You have \S+ = (?:soft )?(\d+)", lines[-1])[1])
        lines.append(await stream.ask("ann", "!hit" if total < 15 else "!stand"))
    assert len(twitch.said) == 1 + len(lines)

    results = re.findall(r"Hand (\d+): .*?\(([-+\d.]+)\)", " ".join(lines))
    assert [int(number) for number, _ in results] == list(range(1, 11))
    score = float(re.search(r"Final score: (\S+)\.", lines[-1])[1])
    assert score == sum(float(net) for _, net in results)
    assert await stream.viewer("ann").points() == max(0, ceil(15 * score))
    assert f"1. ann: {score:g}" in await stream.ask("ann", "!leaders blackjack")
