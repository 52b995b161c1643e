"""What the running copy says of OBS. `doctor` itself never reads OBS's settings or connects."""

from collections.abc import Iterator

from pydantic import ValidationError

from bot.adapters.obs.view import InScene, ObsState, ObsView
from bot.host.checks import Finding, note, ok, problem

_PANEL = "under Overlay on the control page"
_SETTINGS = "Tools, WebSocket Server Settings"
_NOTES = {
    ObsState.OFF: f"Chatcade can add the overlay to OBS for you, {_PANEL}.",
    ObsState.CONNECTING: "Chatcade is connecting to OBS. Check again in a moment.",
    ObsState.BUSY: "OBS is busy or frozen. Check again in a moment.",
    ObsState.NOT_RUNNING: "OBS isn't running. Chatcade connects when it starts.",
    ObsState.KICKED: f"Chatcade was kicked out in OBS. Connect it again {_PANEL}.",
}
_PROBLEMS = {
    ObsState.NO_SETTINGS: f"OBS's settings weren't found. Type its port and password {_PANEL}.",
    ObsState.SERVER_OFF: f"OBS's WebSocket server is off. Switch it on in OBS, under {_SETTINGS}.",
    ObsState.WRONG_PASSWORD: f"OBS didn't accept the password. Type it {_PANEL}.",
    ObsState.NOT_OBS: f"Another program has OBS's port. Choose another in OBS, under {_SETTINGS}.",
}
_IN_A_SCENE = {
    InScene.MISSING: 'The overlay isn\'t in the scene "{}". Add it',
    InScene.HIDDEN: 'The overlay is hidden in the scene "{}". Mend it',
    InScene.OUTDATED: 'The overlay in the scene "{}" has the wrong size or an old address. Mend it',
    InScene.GONE: 'OBS has no scene "{}" now, so it starts no break. Choose another',
}


def check_obs(answer: bytes | None) -> Iterator[Finding]:
    try:
        view = ObsView.model_validate_json(answer or b"")
    except ValidationError:  # The overlay's check says why there is no answer.
        return
    if view.state in _NOTES:
        yield note("OBS", _NOTES[view.state])
    elif view.state in _PROBLEMS:
        yield problem("OBS", _PROBLEMS[view.state])
    elif view.overlay is InScene.NO_BROWSER:
        yield problem("OBS", "This OBS has no Browser source. Install OBS from obsproject.com.")
    elif view.state is ObsState.CONNECTED:
        breaks = ", ".join(f'"{scene.name}"' for scene in view.scenes if scene.starts_break)
        yield ok("OBS", f"OBS is connected. Scenes that start a break: {breaks or 'none'}.")
        for scene in view.scenes:
            if scene.overlay in _IN_A_SCENE and (scene.starts_break or scene.on_air):
                # A scene without the overlay may be meant so.
                tell = note if scene.overlay in (InScene.MISSING, InScene.GONE) else problem
                yield tell("OBS", f"{_IN_A_SCENE[scene.overlay].format(scene.name)} {_PANEL}.")
