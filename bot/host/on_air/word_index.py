"""Narrowing thousands of words down to the few that a line might hold."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from string import ascii_lowercase
from typing import Generic, TypeVar

from bot.host.on_air.line import ANY

Word = TypeVar("Word")
_ROOT = 0


class WordIndex(Generic[Word]):
    """A trie of skeletons. A search costs by the length of the line, not the number of words."""

    def __init__(self, words: Iterable[tuple[str, Word]]) -> None:
        # For each letter, the node that it leads to from each node: a few big tables are much
        # quicker to build than a small one for every node.
        steps: dict[str, dict[int, int]] = defaultdict(dict)
        self._words: dict[int, list[Word]] = {}
        numbers = count(_ROOT + 1)
        for skeleton, word in words:
            node = _ROOT
            for letter in skeleton:
                node = steps[letter].setdefault(node, next(numbers))
            self._words.setdefault(node, []).append(word)
        self._steps = dict(steps)
        self._any = [steps[letter] for letter in ascii_lowercase if letter in steps]

    def search(self, skeletons: Iterable[str]) -> list[Word]:
        """The words whose skeleton is inside one of these."""
        steps, reached = self._steps, [_ROOT]
        for skeleton in skeletons:
            nodes = [_ROOT]
            for letter in skeleton:
                before, nodes = nodes, [_ROOT]
                if letter == ANY:
                    nodes = self._after_any(before)
                elif step := steps.get(letter):
                    for node in before:
                        if node in step:
                            nodes.append(step[node])
                reached += nodes
        return [word for node in self._words.keys() & reached for word in self._words[node]]

    def _after_any(self, nodes: list[int]) -> list[int]:
        # The hidden letter may be a repeat, which a skeleton leaves out, so `nodes` stay.
        return list({*nodes, *(step[node] for step in self._any for node in step.keys() & nodes)})
