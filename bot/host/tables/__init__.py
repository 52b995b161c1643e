"""Turn games at tables: lobbies, moves, deadlines, and saving each change before it is told."""
