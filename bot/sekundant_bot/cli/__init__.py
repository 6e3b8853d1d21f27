"""The `sekundant` command. Each command imports what it needs when it runs: aiogram takes seconds."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from sekundant_bot.cli.backups import backup, restore
from sekundant_bot.cli.balance import balance
from sekundant_bot.cli.cards import cards
from sekundant_bot.cli.deck import deck
from sekundant_bot.cli.doctor import doctor
from sekundant_bot.cli.output import printable, use_utf8
from sekundant_bot.cli.passports import passports
from sekundant_bot.cli.replay import replay
from sekundant_bot.cli.run import run
from sekundant_bot.cli.sandbox import sandbox
from sekundant_bot.cli.setup import setup
from sekundant_bot.cli.simulate import simulate
from sekundant_bot.cli.standings import standings
from sekundant_bot.errors import UsageError

# Typer's own tracebacks can show local variables, and so a token.
app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in (run, setup, sandbox, doctor, backup, restore, replay, simulate, balance, standings):
    app.command()(command)
for group in (passports, cards, deck):
    app.add_typer(group)


@app.callback(invoke_without_command=True)
def sekundant(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A Telegram bot that referees card duels."""
    if version:
        from importlib import metadata

        print(f"sekundant {metadata.version('sekundant')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def main(arguments: Sequence[str] | None = None) -> int:
    use_utf8(sys.stdout, sys.stderr)
    try:
        return app(arguments, prog_name="sekundant", standalone_mode=False) or 0
    except UsageError as mistake:
        message = str(mistake)
    except typer.TyperException as error:
        usage = getattr(error, "ctx", None)
        message = f"{error.format_message()} (see `{usage.command_path if usage else 'sekundant'} --help`)"
    print(f"sekundant: {printable(' '.join(message.splitlines()))}", file=sys.stderr)
    return 2
