"""./run, with scripts in place of the Pythons, so that nothing is installed.

benchmarks/first_day.py runs both launchers for real.
"""

import os
import pty
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

import launch

ROOT = Path(__file__).parents[2]
# It is this Python under another version number, except that it only notes what `-m` would run.
PYTHON = """#!/bin/sh
version={version}
case "$*" in
"-m venv --clear "*) /bin/rm -rf "$4"; /bin/mkdir -p "$4/bin"; /bin/cp "$0" "$4/bin/python" ;;
"-m pip "*) echo "pip $version" >>"$LOG" ;;
"-P -m sekundant_bot "*) shift 3; echo "$*" >>"$LOG"
    if [ "$1" = setup ]; then read -r t; echo "$t" >token; fi ;;
*bot_token*) ! {{ read -r t <token && [ "$t" ]; }} ;;
"-E -c "*) exec "{real}" -Sc "import sys; sys.version_info = (3, $version)
sys.modules.update(pip=sys, sekundant_bot=sys); $3" ;;
"-c "*) exec "{real}" -S "$@" ;;
*) exec "{real}" -Sc "import sys, runpy; sys.executable = '$0'; del sys.argv[0]
runpy.run_path(sys.argv[0], run_name='__main__')" "$@" ;;
esac
"""


class Machine:
    def __init__(self, folder):
        self.folder, self.path, self.copy = folder, [], folder / "мой бот (1)"
        (self.copy / "docs").mkdir(parents=True)
        for name in ("run", "launch.py", "pyproject.toml", "constraints.txt", "docs/python-needed.txt"):
            shutil.copy(ROOT / name, self.copy / name)

    def script(self, file, text):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        file.chmod(0o755)
        return file

    def python(self, version, file):
        return self.script(self.folder / file, PYTHON.format(version=version, real=sys.executable))

    def has(self, *versions):
        self.path = [self.python(version, f"{version}/python3").parent for version in versions]

    def run(self, *arguments, typed=None):
        """Returns what was installed and started."""
        log = self.folder / "log"
        log.write_text("")
        keyboard, terminal = pty.openpty()
        os.write(keyboard, f"{typed}\n".encode())
        self.result = subprocess.run(
            [self.copy / "run", *arguments],
            env={"PATH": os.pathsep.join(map(str, [*self.path, self.folder / "tools"])), "LOG": str(log)},
            stdin=subprocess.DEVNULL if typed is None else terminal,
            stdout=terminal,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=60,
            check=False,
        )
        os.close(keyboard)
        os.close(terminal)
        return log.read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_a_supported_python_is_found_behind_others_and_installed_for_once(machine):
    machine.has(15, 10, 12)
    assert machine.run("doctor", "--json") == ["pip 12", "doctor --json"]
    assert machine.run("doctor") == ["doctor"]
    (machine.copy / "constraints.txt").write_text("changed")
    assert machine.run("doctor") == ["pip 12", "doctor"]


@pytest.mark.parametrize("fault", ["too new", "gone", "moved"])
def test_a_wrong_venv_is_made_anew(machine, fault):
    machine.has(12)
    machine.run("doctor")
    if fault == "too new":
        machine.python(15, machine.copy / ".venv/bin/python")
    elif fault == "gone":
        (machine.copy / ".venv/bin/python").unlink()
    else:
        machine.copy = machine.copy.rename(machine.folder / "elsewhere")
    machine.has(13)
    assert machine.run("doctor") == ["pip 13", "doctor"]


@pytest.mark.parametrize("versions", [[], [15, 10]])
def test_with_no_supported_python_it_says_which_in_both_languages(machine, versions):
    machine.has(*versions)
    assert (machine.run(), machine.result.returncode) == ([], 2)
    assert "от 3.11 до 3.14" in machine.result.stderr
    assert "3.11 to 3.14" in machine.result.stderr


def test_uv_is_asked_when_no_python_will_do(machine):
    machine.has(15)
    fetched = machine.python(14, "fetched/python")
    uv = f'#!/bin/sh\nfor last; do :; done\nexec "{fetched}" -m venv --clear "$last"\n'
    machine.script(machine.folder / "tools/uv", uv)
    assert machine.run("doctor") == ["pip 14", "doctor"]


def test_only_a_terminal_with_no_token_is_offered_setup(machine):
    machine.has(11)
    assert machine.run() == ["pip 11", "sandbox"]
    assert machine.run(typed="") == ["setup --optional", "sandbox"]
    assert machine.run(typed="1:token") == ["setup --optional", "run"]
    assert machine.run(typed="") == ["run"]


def test_the_launchers_and_the_package_name_the_same_pythons():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    allowed = SpecifierSet(project["requires-python"]).filter(f"3.{minor}" for minor in range(30, 0, -1))
    assert tuple(allowed) == launch.VERSIONS
    for name in ("README.md", "docs/python-needed.txt"):
        assert f"{launch.VERSIONS[-1]} to {launch.VERSIONS[0]}" in (ROOT / name).read_text(encoding="utf-8")


def test_the_batch_file_has_windows_line_ends():
    batch = (ROOT / "run.bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0
