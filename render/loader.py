"""The local file that OBS opens. OBS never retries a page that failed to load, and covers the
stream with an error, so this one waits for Chatcade to answer and only then hands over to the
overlay. The overlay comes back here whenever it loses Chatcade."""

import base64
import hashlib
from html import escape

PULSE_FILE = "running.txt"  # Beside the loader: Chatcade's address, a space, and a changing word.

# Any one of three signs will do, as each Chromium lets a local file see different ones. Only
# Chatcade gives them: a plain request from another origin learns just that something answered,
# and Docker or a proxy answers even while Chatcade is down.
_SCRIPT = """
const overlay = document.querySelector("link[rel=next]").href;
let isLeaving = false;
let lastPulse = "";

function handOver() {
  if (!isLeaving) location.assign(`${overlay}&loader`);
  isLeaving = true;
}

async function readPulse() {
  const pulse = await (await fetch("PULSE_FILE", { cache: "no-store" })).text();
  if (!overlay.startsWith(`${pulse.split(" ")[0]}/overlay#`)) return;
  if (lastPulse && pulse !== lastPulse) handOver();
  lastPulse = pulse;
}

function knock() {
  const address = new URL(`overlay/ready?${Date.now()}`, overlay).href;
  const picture = Object.assign(new Image(), { onload: handOver, src: address });
  setTimeout(() => picture.removeAttribute("src"), 5000);
  // Chatcade refuses the socket of a file:// page. OBS serves local files as http://absolute/.
  if (location.protocol === "file:") return;
  const socket = Object.assign(new WebSocket(address.replace("http", "ws")), { onopen: handOver });
  setTimeout(() => socket.close(), 5000);
  readPulse().catch(() => {});
}

// Leaving any sooner would take this page out of the history, which is the overlay's way back.
onpageshow = ({ persisted }) => (persisted ? location.reload() : setInterval(knock, 1000));
""".replace("PULSE_FILE", PULSE_FILE)

_PAGE = """<!doctype html>
<!-- In OBS, add a Browser source, tick "Local file", and pick this file with Browse.
     Width 1920, height 1080. It holds the overlay's token: keep it to yourself. -->
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'sha256-{digest}'; img-src http: https:;
               connect-src 'self' ws: wss:">
<title>Chatcade overlay</title>
<link rel="next" href="{address}">
<script>{script}</script>
</html>
"""


def loader_html(overlay_url: str) -> str:
    """A blank, transparent page that becomes the overlay while Chatcade is running."""
    digest = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
    return _PAGE.format(digest=digest, address=escape(overlay_url), script=_SCRIPT)
