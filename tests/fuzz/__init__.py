"""Each parser's promise, as a function of bytes. `python -m tests.fuzz` runs atheris on them."""
