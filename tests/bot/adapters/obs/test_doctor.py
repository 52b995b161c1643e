"""What `doctor` makes of OBS, by asking the running copy."""

from bot.adapters.obs.view import ObsState, ObsView
from bot.cli.doctor.obs import check_obs
from bot.cli.doctor.running import check_running
from bot.cli.lastrun import note_run
from bot.cli.saved import saved_communities
from tests.standins.obs import BROWSER


async def test_doctor_follows_obs_and_never_connects_itself(streamer, obs, chat):
    async def says():
        found = await check_running(chat.data_dir, chat.config, saved_communities(chat.data_dir))
        return "\n".join(f"{each.severity} {each.text}" for each in found if each.subject == "OBS")

    note_run(chat.data_dir, streamer.site.url)
    assert (await says()).startswith("note Chatcade can add the overlay")
    assert obs.knocks == 0
    await streamer.connect()
    await streamer.tick("BRB")
    assert await says() == 'ok OBS is connected. Scenes that start a break: "BRB".'
    obs.scenes["BRB"][0]["sceneItemEnabled"] = False
    assert 'PROBLEM The overlay is hidden in the scene "BRB".' in await says()
    obs.kinds.remove(BROWSER)
    assert (await says()).startswith("PROBLEM This OBS has no Browser source.")
    assert obs.knocks == 1


def test_each_state_has_a_finding():
    views = [ObsView(state=state) for state in ObsState if state is not ObsState.DEMO]
    assert all(list(check_obs(view.model_dump_json().encode())) for view in views)
