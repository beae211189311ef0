import argparse
import time
from pathlib import Path

from explorer.cli import options
from explorer.cli.output import say, say_json, warn
from explorer.site.build import BuildReport, build_site, checked_address
from explorer.workspace import project_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", help="the site's folder (default: site)")
    parser.add_argument("--site-url", metavar="URL", help="where it will be published, for the sitemap")
    options.add_jobs(parser)
    options.add_db(parser)
    options.add_format(parser)


def site_folder(args: argparse.Namespace) -> Path:
    return project_folder() / "site" if args.out is None else Path(args.out)


def run(args: argparse.Namespace) -> int:
    started = time.perf_counter()
    checked_address(args.site_url)  # before the index is brought up to date, which can take a while
    with options.open_index(args, strict=True) as index:
        db = index.path
    report = build_site(db, site_folder(args), args.site_url, args.jobs)
    if args.format == "json":
        say_json(report)
    else:
        _print_report(report, time.perf_counter() - started, args.db)
    return 0


def _print_report(report: BuildReport, seconds: float, db: str | None) -> None:
    for note in report.notes:
        warn(note)
    say(f"Built {report.pages:,} pages in {report.site} in {seconds:.1f} s.")
    say("To read them, run `rush-explorer serve`" + (f" with --db {db}." if db else "."))
