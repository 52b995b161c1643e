"""The local file that OBS opens. OBS never retries a page that failed to load, so this one waits
for Chatcade to answer and only then hands over to the overlay."""

import base64
import hashlib
from html import escape

# The probe is a picture that only Chatcade serves: a plain request from another origin learns just
# that something answered, and Docker or a proxy answers even while Chatcade is down.
_SCRIPT = """
const overlay = document.querySelector("link[rel=next]").href;
function knock() {
  const probe = new Image();
  const giveUp = setTimeout(() => probe.dispatchEvent(new Event("error")), 5000);
  probe.onload = () => location.replace(overlay);
  probe.onerror = () => {
    clearTimeout(giveUp);
    probe.onload = probe.onerror = null;
    probe.removeAttribute("src");
    setTimeout(knock, 1000);
  };
  probe.src = new URL(`overlay/ready?${Date.now()}`, overlay).href;
}
knock();
"""

_PAGE = """<!doctype html>
<!-- In OBS, add a Browser source, tick "Local file" and pick this file. Width 1920, height 1080.
     It holds the overlay's token: keep it to yourself. -->
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'sha256-{digest}'; img-src http: https:">
<title>Chatcade overlay</title>
<link rel="next" href="{address}">
<script>{script}</script>
</html>
"""


def loader_html(overlay_url: str) -> str:
    """A blank, transparent page that becomes the overlay once Chatcade is running."""
    digest = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
    return _PAGE.format(digest=digest, address=escape(overlay_url), script=_SCRIPT)
