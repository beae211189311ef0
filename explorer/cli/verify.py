import argparse
from contextlib import suppress

from explorer.cli import options
from explorer.cli.output import say, say_json, warn
from explorer.cli.tables import say_rows, say_table
from explorer.model.plurals import counted
from explorer.tools.verify import Audit, Disagreement, verify

_SHOWN = 50
_CODE_SHOWN = 60


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_jobs(parser)
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        audit = verify(index, processes=args.jobs, progress=True)
    with suppress(BrokenPipeError):  # `verify | head` must still fail
        if args.format == "json":
            say_json(audit)
        elif args.format == "csv":
            say_rows(Disagreement._fields, audit.disagreements, "csv")
            for script, reason in audit.unaudited:
                warn(f"{script} was not audited: {reason}")
        else:
            _print(audit)
    return 1 if audit.disagreements else 0


def _print(audit: Audit) -> None:
    shown = audit.disagreements[:_SHOWN]
    say_table(None, ((f"{d.script}:{d.line}:{d.col}", d.message, d.code[:_CODE_SHOWN]) for d in shown))
    if len(shown) < len(audit.disagreements):
        say(f"{len(audit.disagreements) - len(shown):,} more; `--format csv` lists them all.")
    verdict = counted(len(audit.disagreements), "disagreement") if audit.disagreements else "no disagreement"
    say(f"luaparser recounted {counted(audit.calls, 'call')} in {counted(audit.scripts, 'script')}: {verdict}.")
    if audit.unaudited:
        say(f"{counted(len(audit.unaudited), 'script')} could not be audited:")
        say_table(None, audit.unaudited, "  ")
