"""What pictures are made of: the theme, a canvas, cards, dice and emblems."""
