"""Ways to get a game going, and to play it well or badly."""

from games.cota import Cota


async def start_cota(server, member, channel=None):
    result = await member.slash(channel or server.games, "cota", action="play")
    return result.response.message


async def start_duel(server, host, guest):
    board = (await host.slash(server.games, "yahtzee", seats="2")).response
    await guest.click(board, label="Join")
    return server.now(board)


def cota_answer(server, member, *, right):
    """The command of an answer that is right, or wrong. A tie makes every answer wrong."""
    rules, state = Cota(), server.table(member, "cota").state
    answers = rules.view(state).question.answers
    fitting = (a for a in answers if rules.view(rules.apply(state, a)).last.is_right is right)
    return next(fitting, answers[0]).value


def control(server, message, command):
    ids = (item.custom_id for row in server.now(message).components for item in row.children)
    return next(custom_id for custom_id in ids if custom_id.endswith(f":{command}"))
