import argparse
from collections import Counter
from contextlib import suppress
from pathlib import Path

from explorer.checks import explaining, formats
from explorer.checks.baseline import DEFAULT_BASELINE, Baseline, identity, not_accepted, read_baseline, write_baseline
from explorer.checks.finding_in_file import FindingInFile
from explorer.checks.fixes import is_fixable
from explorer.checks.rules import RULES, require_rule, rules_named
from explorer.cli import options
from explorer.cli.finding_text import as_text
from explorer.cli.output import say, say_json, say_wrapped, warn
from explorer.cli.tables import say_csv
from explorer.model.errors import ExplorerError
from explorer.model.plurals import counted
from explorer.model.rule import Rule
from explorer.project.findings import check_index, check_paths
from explorer.project.fixing import reason_to_leave
from explorer.sources.config import load_config
from explorer.workspace import project_folder


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="scripts or folders to check (default: the whole index)")
    add("--disable", action="append", default=[], metavar="RULE", help="leave out a rule; may be repeated or a list")
    add("--rule", action="append", default=[], metavar="RULE", help="show only this rule; may be repeated or a list")
    add("--all", action="store_true", help="also check the library and the named corpus under your own cards")
    warnings = parser.add_mutually_exclusive_group()
    warnings.add_argument("--errors-only", action="store_true", help="leave out warnings")
    warnings.add_argument("--strict", action="store_true", help="exit with status 1 for warnings too")
    add("--baseline", metavar="FILE", help="leave out the findings that this file accepts (default: the one written)")
    baseline = parser.add_mutually_exclusive_group()
    baseline.add_argument("--no-baseline", action="store_true", help="show accepted findings too")
    baseline.add_argument("--write-baseline", action="store_true", help="accept today's findings")
    add("--fix", action="store_true", help="apply the fixes that are certain, and show what is left")
    add("--diff", action="store_true", help="show what --fix would change, and change nothing")
    options.add_config(parser)
    add("--list-rules", action="store_true", help="list the rules and stop")
    add("--explain", metavar="RULE", help="describe a rule, with a wrong and a right example, and stop")
    options.add_db(parser)
    options.add_format(parser, "csv", "sarif", "github")


def run(args: argparse.Namespace) -> int:
    if args.list_rules:
        _list_rules(args.format)
        return 0
    if args.explain is not None:
        _explain(require_rule(args.explain), args.format)
        return 0
    settings = load_config(args.config).check
    rules = rules_named(args.rule) or set(RULES) - rules_named(settings.disable)
    rules -= rules_named(args.disable)
    default_baseline = project_folder() / DEFAULT_BASELINE
    baseline = args.baseline or settings.baseline or _written_baseline(default_baseline)
    if (args.fix or args.diff) and args.write_baseline:
        raise ExplorerError("--write-baseline cannot go with --fix or --diff: fix first, then accept what is left.")
    if args.diff and args.format != "text":
        raise ExplorerError(f"--diff prints a patch, and cannot go with --format {args.format}.")
    uses_baseline = baseline and not (args.no_baseline or args.write_baseline)
    accepted = read_baseline(Path(str(baseline))) if uses_baseline else Baseline()

    def asked_for(findings: list[FindingInFile]) -> list[FindingInFile]:
        severities = ("error",) if args.errors_only and not args.write_baseline else ("error", "warning")
        return [found for found in findings if found.finding.rule in rules and found.finding.severity in severities]

    def fresh_among(findings: list[FindingInFile]) -> list[FindingInFile]:
        return not_accepted(asked_for(findings), accepted)

    with options.open_index(args, strict=True) as index:
        outcome = check_paths(index, args.paths) if args.paths else check_index(index, args.all)
        if set_apart := sum(found.finding.rule in rules for found in outcome.set_apart):
            warn(f"Not shown: {counted(set_apart, 'finding')} in the library and cards that yours build on; see --all.")
        if outcome.unchecked:
            warn(f"Not checked: {'; '.join(outcome.unchecked)}.")
        findings, can_fix = outcome.findings, bool(args.paths) or index.is_current
        if args.fix or args.diff:
            from explorer.cli import check_fixes

            if not can_fix:
                raise ExplorerError(f"{index.path} does not match today's files. Update it, or name the files to fix.")
            if args.diff:
                return int(check_fixes.show_diff(index, outcome, fresh_among))
            findings, can_fix = check_fixes.apply_fixes(index, outcome, fresh_among), False
    if args.write_baseline:
        _accept(Path(baseline or default_baseline), asked_for(findings), outcome.scripts, rules)
        return 0
    fresh = fresh_among(findings)
    certain = [found.path for found in fresh if is_fixable(found.finding)] if can_fix else []
    fixable = sum(count for path, count in Counter(certain).items() if not reason_to_leave(path, index.project))
    with suppress(BrokenPipeError):  # `check | head` must still fail
        _print(args.format, fresh, len(asked_for(findings)) - len(fresh), fixable, outcome.unchecked)
    return int(any(args.strict or found.finding.severity == "error" for found in fresh))


def _written_baseline(default: Path) -> Path | None:
    return next((path for path in (Path(DEFAULT_BASELINE), default) if path.is_file()), None)


def _accept(path: Path, findings: list[FindingInFile], scripts: set[str] | None, rules: set[str]) -> None:
    """Entries for scripts and rules that this run did not check are kept."""
    accepted: Baseline = Counter(identity(found) for found in findings)
    earlier = read_baseline(path) if path.exists() else Counter()
    for (script, rule, code), count in earlier.items():
        if rule not in rules or (scripts is not None and script not in scripts):
            accepted[script, rule, code] = count
    write_baseline(path, accepted)
    warn(f"{path} accepts {counted(accepted.total(), 'finding')}.")


def _print(form: str, findings: list[FindingInFile], accepted: int, fixable: int, notes: list[str]) -> None:
    if form == "json":
        say_json([formats.as_record(found) for found in findings])
    elif form == "csv":
        say_csv(formats.COLUMNS, map(formats.as_row, findings))
    elif form == "sarif":
        from importlib.metadata import version

        say_json(formats.as_sarif(findings, notes, version("rush-script-explorer")))
    elif form == "github":
        for found in findings:
            say(formats.as_annotation(found))
    else:
        for found in findings:
            say(as_text(found))
        errors = sum(found.finding.severity == "error" for found in findings)
        total = f"\n{counted(errors, 'error')} and {counted(len(findings) - errors, 'warning')}"
        remarks = [f"--fix corrects {fixable:,}"] if fixable else []
        remarks += [f"the baseline accepts {accepted:,} more"] if accepted else []
        say("; ".join((total if findings else "No findings", *remarks)) + ".")


def _explain(rule: Rule, form: str) -> None:
    if form == "json":
        about = {"rule": rule.id, "family": rule.family, "summary": rule.summary, "explanation": rule.explanation}
        say_json({**about, "bad": rule.example.bad, "good": rule.example.good, "fix": rule.fix or None})
        return
    say(f"{rule.id} ({rule.family})\n")
    for line in explaining.as_text(rule).split("\n"):
        (say if line.startswith(" ") else say_wrapped)(line)


def _list_rules(form: str) -> None:
    summaries = [(rule.id, rule.summary) for rule in RULES.values()]
    if form == "json":
        say_json([{"rule": name, "summary": summary} for name, summary in summaries])
    elif form == "csv":
        say_csv(("rule", "summary"), summaries)
    else:
        for name, summary in summaries:
            say(f"{name:{max(map(len, RULES))}}  {summary}")
