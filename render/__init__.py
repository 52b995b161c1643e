"""Pictures, sounds and the static pages."""
