from sekundant_bot.render.data import ChronicleEntry, PaperPassport

HOSTILE = (
    "<script>alert(1)</script> & \"q\" 'q'",
    "Ш" * 64,
    "🦊" * 64,
    "小龙 👩‍👩‍👧 𝓐𝓷𝓷𝓪",
    "**a** __b__ {nb} { $x } (\\) %s",
    "a\x00b\nc\td\u202ee" + "\u0489" * 40,
    "=1+1",
    "﷽" * 64,
)


def link(number):
    return f"https://t.me/sekundant_bot?start=p_{number * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128:032x}"


def passport(name="Ар-Нель", link=None, poison=False, antidote=False):
    return PaperPassport(name, 14, ("Полёт Ястреба", "Укус Паука"), poison, antidote, link)


def entry(number=1, **changes):
    fought = {
        "at": 1_800_000_000 + 60 * number,
        "names": ("Ар-Нель", "Юу"),
        "swords": ("knees", "ground"),
        "opening_sword": "knees",
        "winner": 0,
        "end": "points",
        "fate": "trophy",
        "points": ((12, 10), (9, 6), (4, -2)),
    }
    return ChronicleEntry(number, **fought | changes)


def unfought(number, ruling, **changes):
    return entry(number, ruling=ruling, swords=(), winner=None, end=None, fate=None, points=(), **changes)
