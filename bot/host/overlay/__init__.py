"""A community's overlay: the feed to its pages, and who has the screen."""
