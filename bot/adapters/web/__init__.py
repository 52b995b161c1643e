"""The web server: the HTTP API, the overlay and the files that pages load."""
