"""Break mode: events and crowd games back to back, with a card between them."""
