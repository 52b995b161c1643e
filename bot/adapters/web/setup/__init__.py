"""The home page at `/`: set-up, how things stand, and the way out when Chatcade can't start."""
