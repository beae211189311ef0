"""Which findings in a mended script are about its author's code, and not about the mending or what is yet to come."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from explorer.model.finding import Finding

if TYPE_CHECKING:
    from explorer.lua.recovery import Damage

# These judge a name or a call by itself, so they hold wherever it stands.
SELF_CONTAINED = frozenset(
    {"undefined-constant", "undefined-helper", "undefined-method", "too-few-arguments", "too-many-arguments"}
    | {"shifted-argument", "wrong-constant-family", "not-precedence", "duplicate-flag", "number-as-bool"}
    | {"empty-prompt", "unknown-passcode", "script-without-card", "passcode-too-large", "unknown-rule"}
)
# These also rest on the code above them in their function.
BACKWARD_LOOKING = frozenset(
    {"undefined-variable", "undefined-member", "index-out-of-range", "wrong-type", "void-result", "accidental-global"}
    | {"mismatched-comparison", "overwritten-setter", "prompt-during-check", "action-during-check", "wrong-stage"}
)
# These miss a definition, which a broken line outside the functions may be meant to make.
ABOUT_VARIABLES = frozenset({"undefined-variable", "index-out-of-range"})
ABOUT_MEMBERS = frozenset({"undefined-member", "use-before-definition", "duplicate-definition"})
# These miss something that any broken line may be meant to do.
ABOUT_ABSENCE = frozenset(
    {"unused-member", "no-effect", "missing-procedure", "unlisted-name", "unlisted-continuous-effect", "unchecked-need"}
    | {"target-not-set", "wrong-category", "missing-from-script", "missing-callback-argument", "check-mismatch"}
)


def unaffected(findings: list[Finding], damage: "Damage") -> Iterator[Finding]:
    """A repair is convincing if it only moved punctuation and keywords, and the result has no error."""
    elsewhere = [found for found in findings if not _touches(found, damage)]
    is_convincing = damage.keeps_every_word and all(found.severity != "error" for found in {*findings} - {*elsewhere})
    for found in elsewhere:
        section = next((lines for lines in damage.sections if found.line in lines), None)
        if found.rule in SELF_CONTAINED:
            yield found
        elif (found.rule in ABOUT_VARIABLES and damage.may_lose_variables) or (
            found.rule in ABOUT_MEMBERS and damage.may_lose_members
        ):
            continue
        elif section and not found.is_about_file:
            is_above = found.line < min(line for line in damage.lines if line in section)
            if is_above and not damage.drops_an_end and found.rule in BACKWARD_LOOKING:
                yield found
        elif is_convincing or not (found.rule in ABOUT_ABSENCE or dict(found.arguments).get("case") == "not tested"):
            yield found


def _touches(found: Finding, damage: "Damage") -> bool:
    spans = [(found.line, found.end_line), *([(found.fix.line, found.fix.end_line)] if found.fix else [])]
    return not found.is_about_file and any(first <= line <= last for first, last in spans for line in damage.lines)
