"""The commands, while another program holds the database's write lock."""

from tests.bot.cli.test_doctor import problems
from tests.bot.cli.test_live import QUICK, posix_only
from tests.bot.store.folders import another_program
from tests.chat import Chat


@posix_only
async def test_doctor_names_it_and_a_stop_that_loses_points_fails(chatcade):
    chatcade.write(".env", f"{QUICK}CHATCADE_BARRAGE_HITS=10000")
    async with chatcade.live() as live:
        with another_program(chatcade.data_dir):
            await live.say("mo", "!barrage start", role="mod")
            found = problems(await chatcade("doctor"))
            await live.fire_until(lambda report: report["hits"], live.say)
            live.child.terminate()
            assert await live.end() == 1
    assert [each for each in found if "is locked by another program" in each]
    for text in (live.text, chatcade.read("logs/chatcade.log")):
        assert text.count("not all was saved. The barrage of main couldn't be paid.") == 1
        assert "Traceback" not in text


async def test_start_waits_until_it_is_let_go(chatcade, free_port, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    async with Chat(chatcade.data_dir):
        pass
    with another_program(chatcade.data_dir) as editor:
        async with chatcade.process("start", "--port", str(free_port)) as process:
            await process.shows("can't start yet.*is locked by another program")
            editor.rollback()
            await process.shows("is running at")
