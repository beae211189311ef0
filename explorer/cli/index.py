import argparse
import time

from explorer.cli import options
from explorer.cli.output import say, say_json, warn
from explorer.indexer.run import IndexReport, build_index
from explorer.model.corpus import Recipe
from explorer.model.plurals import counted
from explorer.project.updating import choose, locked

_SHADOWED_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths",
        nargs="*",
        metavar="PATH",
        help="scripts, databases, packs or folders (default: the same as last time)",
    )
    add("--library", action="append", default=[], metavar="PATH", help="take only library files from here")
    add("--corpus", metavar="NAME", help="a named corpus, which the PATHs add to")
    add("--text", action="append", default=[], type=_translation, metavar="LANG=FILE.cdb", help="translations")
    add("--match-english", metavar="FILE.cdb", help="match English names from a database with other passcodes")
    options.add_indexing(parser)
    add("--rebuild", action="store_true", help="redo every script, changed or not")
    add("--reset", action="store_true", help="forget the paths and options of earlier runs")
    options.add_db(parser)
    options.add_format(parser)


def _translation(text: str) -> tuple[str, str]:
    language, _, path = text.partition("=")
    if not language or not path:
        raise argparse.ArgumentTypeError(f"{text!r} is not LANG=FILE.cdb")
    return language, path


def run(args: argparse.Namespace) -> int:
    typed = Recipe(
        paths=tuple(args.paths),
        libraries=tuple(args.library),
        texts=tuple(args.text),
        match_english=args.match_english,
        corpus=args.corpus,
        config=args.config,
        engine=args.engine,
        encoding=args.encoding,
    )
    started = time.perf_counter()
    recipe, db = choose(typed, args.db, reset=args.reset)
    is_repeat = bool(recipe.paths) and not typed.paths
    with locked(db):
        report = build_index(
            recipe, db, processes=args.jobs, progress=True, rebuild=args.rebuild, may_be_empty=is_repeat
        )
    if args.format == "json":
        say_json(report)
    else:
        print_report(report, time.perf_counter() - started)
    return 0


def print_report(report: IndexReport, seconds: float) -> None:
    for line in report.shadowed[:_SHADOWED_SHOWN]:
        warn(line)
    if len(report.shadowed) > _SHADOWED_SHOWN:
        warn(f"{len(report.shadowed) - _SHADOWED_SHOWN:,} more such files; `rush-explorer check` lists them.")
    counts = (
        counted(report.cards, "card"),
        counted(report.scripts, "script"),
        counted(report.library_files, "library file"),
    )
    redone = "" if report.changed_cards is None else f" ({report.reindexed:,} changed)"
    say(f"Indexed {report.title}: {counts[0]}, {counts[1]}{redone} and {counts[2]} in {seconds:.1f} s.")
    if report.broken:
        say(f"{counted(report.broken, 'broken script')} could not be parsed.")
    if report.errors or report.warnings:
        aside = ", put in the sample on purpose" if report.is_sample else ""
        found = f"{counted(report.errors, 'error')} and {counted(report.warnings, 'warning')}"
        say(f"{found}{aside}: see `rush-explorer check`.")
