"""Table games on the overlay: the crowd's, or a viewer's own that a mod has put there."""
