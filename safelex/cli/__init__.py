"""The `safelex` command."""

import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from safelex.cli import audit, check, compare, generate, gold, lexicon, lines, models, serve
from safelex.cli.common import note
from safelex.errors import SafeLexError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(check.check)
app.command("filter")(lines.filter_lines)
app.command()(compare.compare)
app.command()(audit.audit)
app.command()(gold.gold)
app.command()(generate.generate)
app.command()(serve.serve)
app.add_typer(lexicon.app, name="lexicon")
app.add_typer(models.app, name="models")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"safelex {version('safelex')}")
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Guard a text simplifier in Catalan, Spanish and Italian: stop slurs and euphemisms, and repair the grammar."""


def main() -> None:
    """Run the command. Exit 0: done. 1: `--fail-on` was met. 2: bad input or a failure."""
    # The models' matrices are small, so more threads only compete with other workers.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app()
    except SystemExit as ending:
        # Click and rich exit with 1 on a closed pipe, which a gate would read as "harm was found".
        sys.exit(2 if isinstance(ending.__context__, BrokenPipeError) else ending.code)
    except (SafeLexError, OSError) as error:
        note(f"error: {error}", "red")
        sys.exit(2)
    except Exception:
        # Python's own exit code would be 1, which a gate would read as "harm was found".
        sys.excepthook(*sys.exc_info())
        sys.exit(2)
