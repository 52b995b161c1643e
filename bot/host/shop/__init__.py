"""The shop: what admins list, what viewers buy, and how they come to have it."""
