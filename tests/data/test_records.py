import codecs
import subprocess
import sys

import pytest

from sekundant_data.records import DEEPEST, LARGEST, read_record, write_record
from sekundant_engine.core import RecordError

TEXT = 'title = "Поединок у реки"\ngame = "duel"\nmoves = [\n  "A pass",\n]\n'
RECORD = {"title": "Поединок у реки", "game": "duel", "moves": ["A pass"]}

SAVED = {
    "utf-8": TEXT.encode(),
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "utf-16 le": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "utf-16 be": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "windows-1251": TEXT.encode("cp1251"),
}

FAULTY = {
    "empty": (b"", "empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    "half a utf-16 character": (TEXT.encode("utf-16")[:-1], "not a text file"),
    "no quotes": (b'title = "x"\ngame = duel\n', "not valid TOML.*line 2"),
    "a huge number": (b"game = " + b"9" * 5000, "not valid TOML"),
    "deep brackets": (b"game = " + b"[" * 100_000, "nested too deeply"),
    "huge": (b"#" * (LARGEST + 1), "too large"),
    "no game": (b"moves = []", "`game` is missing; the games are: duel"),
    "unknown game": (b'game = "chess"', "no game 'chess'; the games are: duel"),
    "a list of games": (b'game = ["duel"]', "there is no game"),
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "record.toml"


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_record_reads_the_same_however_it_was_saved(file, content):
    file.write_bytes(content)
    assert read_record(file) == RECORD


@pytest.mark.parametrize(("content", "cause"), FAULTY.values(), ids=FAULTY)
def test_a_file_that_is_no_record_is_refused_with_the_cause(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(RecordError, match=cause):
        read_record(file)


def test_a_missing_file_and_a_folder_are_told_apart(file):
    with pytest.raises(RecordError, match="no such file"):
        read_record(file)
    with pytest.raises(RecordError, match="folder"):
        read_record(file.parent)


def test_any_name_survives_writing(file):
    record = RECORD | {"players": {"A": '"""\nseed = "00" \\ \0\r\x1b', "B": "<3 & 🗡\u2028"}}
    file.write_text(write_record(record), encoding="utf-8")
    assert read_record(file) == record


DEEP = ".".join("a" * (DEEPEST - 2))
COSTLY = {
    "a dotted key": ("a." * 40_000 + "a = 1", "too deeply"),
    "quoted parts": ("\"=\" . ',' . " * 20_000 + "a = 1", "too deeply"),
    "a header": ("[" + "a." * 40_000 + "a]", "too deeply"),
    "a header of a list": ("[[" + "a." * 40_000 + "a]]", "too deeply"),
    "in a table": ("x = {" + "a." * 40_000 + "a = 1}", "too deeply"),
    "after odd strings": (
        'x = """\\"""#""""\ny = \'\'\'"\\\'\'\'\' # "\n' + "a." * 40_000 + "a = 1",
        "too deeply",
    ),
    "keys within keys": ("game = " + f"{{{DEEP} = " * 100 + "1" + "}" * 100, "too deeply"),
    "spaced brackets": ("game = " + "[ " * 5000, "too deeply"),
    "many headers": ("".join(f"[k{n}.{DEEP}]\n" for n in range(11_000)), "over 60,000 keys"),
    "as many as may be": ("".join(f"k{n}.{DEEP} = 1\n" for n in range(1500)), "`game` is missing"),
    "copies in a duel": (
        'game = "duel"\nA.deck = [' + '"attack 1/2 x60",' * 50_000 + "]",
        "over 10,000 cards",
    ),
    "copies of a Pokémon card": (
        'game = "pokemon"\nA.active.card = "x"\nB.active.card = "x"\nA.deck = [' + '"x x60",' * 100_000 + "]",
        "over 10,000 cards",
    ),
    "open quotes": ('"\\' * 400_000, "not valid TOML"),
}
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from sekundant_bot.cli import main
print(*[main(["replay", file]) for file in sys.argv[1:]])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_replay_refuses_what_is_costly_to_parse_under_a_cap_on_memory(tmp_path):
    for name, (text, _) in COSTLY.items():
        (tmp_path / name).write_text(text)
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, *COSTLY], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.stdout.split() == ["2"] * len(COSTLY), done.stderr[-500:]
    for line, (name, (_, cause)) in zip(done.stderr.splitlines(), COSTLY.items(), strict=True):
        assert line.startswith(f"sekundant: {name}: ")
        assert cause in line


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_and_brackets_in_text_are_not_keys(file, quote):
    text = "a.[[{=" * 20_000 + "." * 100 + "[" * 100
    file.write_text(f'game = "duel" # {text}\nwhy = {quote}{text}{quote}')
    assert read_record(file) == {"game": "duel", "why": text}
