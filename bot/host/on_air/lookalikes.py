"""Letters that chat types in place of the Latin ones that they look like."""

import unicodedata
from functools import lru_cache

import regex
from anyascii import anyascii

# `anyascii` goes by sound, so the Cyrillic letter that looks like p is r to it. These go by shape:
# Cyrillic and Greek, then the scripts that "fancy text" sites draw on.
_SHAPES = {
    "аьсԁеёєһђніјкӏмпиорԛгяѕтцѵԝшхузв": "abcdeeehhhijklmnnopqrrstuvwwxyeb",
    "αβϲεϝηικμνορτυωχγ": "abcefnikuvoptuwxy",
    "ցհոռօզս": "ghnnoqu",
    "ᎪᏴᏏᏟᎠᎬᏀᎶᎻᏂᎥᏆᎫᏦᏞᎷᏁᎾᏢᏒᎡᏚᏕᎢᏌᏙᎳᏔᎩᏃ": "abbcdegghhiijklmnoprrsstuvwwyz",
    "ꓮꓐꓚꓓꓰꓝꓖꓧꓲꓙꓗꓡꓟꓠꓳꓑꓣꓢꓔꓴꓦꓪꓫꓬꓜ": "abcdefghijklmnoprstuvwxyz",
    "ᗩᗷᑕᑢᗪᕲᘿᖴᘜᕼᓰᒍᒪᗰᑎᘉᓍᑭᕵᑫᖇᔕᖶᑌᑘᐯᗯ᙭ᘔ": "abccddefghijlmnnoppqrstuuvwxz",
    "卂乃匚乇千卄丨ҝㄥ爪几ㄖ卩尺丂ㄒㄩ山乂ㄚ乙": "abcefhiklmnoprstuwxyz",
}
_BY_SHAPE = str.maketrans("".join(_SHAPES), "".join(_SHAPES.values()))
_GREEK_CAPITALS = str.maketrans("ΗΜΝΥΖ", "HMNYZ")
_LATIN_LIKE = regex.compile(r"[\p{Latin}\p{Common}]")


def as_latin(text: str) -> str:
    """In lower case, with each look-alike replaced by the Latin letter that it looks like."""
    letters = unicodedata.normalize("NFKD", text).translate(_GREEK_CAPITALS).casefold()
    return letters if letters.isascii() else "".join(map(_latin, letters.translate(_BY_SHAPE)))


@lru_cache(maxsize=4096)
def _latin(character: str) -> str:
    if unicodedata.combining(character) or character in "\ufe0f\u20e3\u200c\u200d":
        return ""
    spelled = anyascii(character).strip(":()").lower() if _LATIN_LIKE.match(character) else ""
    return spelled if len(spelled) == 1 and spelled.isalnum() else character
