from PIL import Image

from render.art.sprites import SpriteCache


def test_the_least_used_sprite_goes_when_the_cache_is_full():
    cache, drawn = SpriteCache(limit=25_000), []

    @cache.keep
    def square(shade):
        drawn.append(shade)
        return Image.new("L", (100, 100), shade)

    for shade in (1, 2, 1, 3, 1, 2):
        assert square(shade).getpixel((0, 0)) == shade
        assert cache.bytes <= cache.limit
    assert drawn == [1, 2, 3, 2]
