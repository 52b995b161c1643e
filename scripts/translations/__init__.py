"""What there is to translate, and what is wrong with a translation."""
