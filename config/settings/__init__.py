"""What a community can set, each key declared once with its type, range and description."""
