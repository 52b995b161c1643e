"""The local file that OBS opens. OBS never retries a page that failed to load, so this one waits
for Chatcade to answer and only then hands over to the overlay."""

import base64
import hashlib
from html import escape

# Only Chatcade passes these probes: a plain request from another origin learns just that something
# answered, and Docker or a proxy answers even while Chatcade is down. OBS serves a local file as
# http://absolute/, an insecure origin that Chromium may let reach this PC by a socket only. The
# picture is for a file:// page, whose socket Chatcade refuses.
_SCRIPT = """
const overlay = document.querySelector("link[rel=next]").href;
function knock() {
  const address = new URL(`overlay/ready?${Date.now()}`, overlay).href;
  const bySocket = location.protocol !== "file:";
  const probe = bySocket ? new WebSocket(address.replace("http", "ws")) : new Image();
  const stop = () => {
    clearTimeout(giveUp);
    probe.onopen = probe.onload = probe.onerror = null;
    if (bySocket) probe.close();
    else probe.removeAttribute("src");
  };
  const retry = () => {
    stop();
    setTimeout(knock, 1000);
  };
  const giveUp = setTimeout(retry, 5000);
  probe.onerror = retry;
  probe.onopen = probe.onload = () => {
    stop();
    location.replace(overlay);
  };
  if (!bySocket) probe.src = address;
}
knock();
"""

_PAGE = """<!doctype html>
<!-- In OBS, add a Browser source, tick "Local file" and pick this file. Width 1920, height 1080.
     It holds the overlay's token: keep it to yourself. -->
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'sha256-{digest}'; img-src http: https:;
               connect-src ws: wss:">
<title>Chatcade overlay</title>
<link rel="next" href="{address}">
<script>{script}</script>
</html>
"""


def loader_html(overlay_url: str) -> str:
    """A blank, transparent page that becomes the overlay once Chatcade is running."""
    digest = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
    return _PAGE.format(digest=digest, address=escape(overlay_url), script=_SCRIPT)
