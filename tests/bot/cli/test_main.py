import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

PYPROJECT = Path(__file__).parents[3] / "pyproject.toml"

MISTAKES = {
    "fight": "No such command 'fight'",
    "--colour": "--colour",
    "run": "BOT_TOKEN is not set",
    "sandbox --port 70000": "--port",
    "replay": "Missing argument",
    "replay missing.toml": "missing.toml: there is no such file",
    "replay .": "folder",
    "replay position.toml missing.toml --json": "missing.toml",
    "replay position.toml --language fr": "--language",
    "simulate duel hawk": "SIDE_B",
    "simulate chess hawk bull": "no game 'chess'; choose from: duel",
    "simulate duel hawk hamster": "no style 'hamster'; choose from: .*lynx",
    "simulate duel hawk bull --games 0": "--games",
    "simulate duel hawk bull --games many": "--games",
    "simulate duel hawk bull --players random": "--players takes two",
    "simulate duel hawk bull --players random,oracle": "no player 'oracle'.*random",
}


def in_a_process(*arguments, **environment):
    command = [sys.executable, "-m", "sekundant_bot", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, check=False)


@pytest.mark.usefixtures("position")
@pytest.mark.parametrize(("line", "cause"), MISTAKES.items(), ids=MISTAKES)
def test_a_mistake_exits_2_with_one_line_that_names_it(sekundant, line, cause):
    result = sekundant(*line.split())
    assert (result.status, result.out) == (2, "")
    assert re.fullmatch(f"sekundant: .*{cause}.*\n", result.err)


def test_a_malformed_token_is_refused_and_never_shown():
    result = in_a_process("run", BOT_TOKEN="hunter2")
    assert (result.returncode, result.stdout) == (2, "")
    assert re.fullmatch("sekundant: BOT_TOKEN is malformed.*\n", result.stderr)
    assert "hunter2" not in result.stderr


def test_the_version_is_the_projects(sekundant):
    version = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]["version"]
    assert sekundant("--version").out == f"sekundant {version}\n"


def test_with_no_command_the_commands_are_listed(sekundant):
    result = sekundant()
    assert result.status == 0
    assert all(command in result.out for command in ("run", "sandbox", "replay", "simulate"))


@pytest.mark.usefixtures("position")
@pytest.mark.parametrize("line", ["--help", "replay position.toml", "simulate duel hawk bull --games 1"])
def test_a_command_that_does_not_talk_to_telegram_loads_no_bot_and_no_database(line):
    result = in_a_process(*line.split(), PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"\| +(\w+)", result.stderr))
    assert result.returncode == 0
    assert imported & {"typer", "aiogram", "aiohttp", "sqlalchemy"} == {"typer"}


def test_a_pipe_gets_russian_whatever_the_code_page(position):
    assert "бой.toml" in in_a_process("replay", "бой.toml", PYTHONIOENCODING="cp1252").stderr
    result = in_a_process("replay", position.name, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, "")
    assert re.search("[а-я]{5}", result.stdout)
    assert "B play defence 1/3" in result.stdout
