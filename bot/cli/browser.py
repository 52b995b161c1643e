"""Opening a page in the user's browser."""

import threading
import webbrowser


def open_page(url: str) -> None:
    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
