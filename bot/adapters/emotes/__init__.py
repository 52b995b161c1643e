"""7TV, BetterTTV and FrankerFaceZ, whose emotes are ordinary words to the chat platforms."""
