"""The installer, and the test suite, under Wine: `python scripts/dev.py wine`."""
