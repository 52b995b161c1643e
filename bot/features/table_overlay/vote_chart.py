"""The few options of a vote that get a bar."""

from collections.abc import Sequence

from bot.host.tables.ballot import Ballot
from bot.host.tables.scene import TableScene
from bot.model.reply import Frame
from config.text import fold
from config.words import Words

MAX_BARS = 4


def vote_chart(ballot: Ballot, words: Words, scene: TableScene) -> Frame:
    def bar(n: int) -> Frame:
        choice = ballot.choices[n]
        word, space, args = words.renamed(choice.command).partition(" ")
        typed = word + space + args.replace("_", " ")
        label = "" if fold(choice.label) == fold(typed) else choice.label
        is_off = words.is_off(choice.command)
        return {
            "type": choice.label if is_off else words.prefix + typed,
            "note": "" if is_off else scene.notes.get(choice.command, label),
            "votes": ballot.counts[n],
            "won": n == ballot.chosen,
        }

    total = sum(ballot.counts)
    return {
        "options": [bar(n) for n in _leaders(ballot, scene.examples)],
        "total": total,
        "caption": words("showcase.votes", count=total),
    }


def _leaders(ballot: Ballot, examples: Sequence[str]) -> Sequence[int]:
    numbers = range(len(ballot.choices))
    if len(numbers) <= MAX_BARS:  # All fit, so each stays in its place.
        return numbers
    places = {command: place for place, command in enumerate(dict.fromkeys(examples))}

    def rank(n: int) -> tuple[bool, int, int]:
        place = places.get(ballot.choices[n].command, len(places))
        return n != ballot.chosen, -ballot.counts[n], place

    return sorted(numbers, key=rank)[:MAX_BARS]
