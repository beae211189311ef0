import argparse
from pathlib import Path

from explorer.atomic import write_atomically
from explorer.cli.output import say
from explorer.lsp.vsix import vsix
from explorer.model.errors import ExplorerError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", default="rush-explorer.vsix", metavar="FILE", help="default: rush-explorer.vsix")


def run(args: argparse.Namespace) -> int:
    out = Path(args.out)
    if out.suffix.lower() != ".vsix":
        raise ExplorerError(f"--out must name a .vsix file, not {args.out!r}.")
    try:
        write_atomically(out, vsix())
    except OSError as error:
        raise ExplorerError(f"cannot write {out}: {error.strerror}") from error
    say(f'Wrote {out}. Install it with `code --install-extension "{out}"`, or "Install from VSIX" in VS Code.')
    return 0
