"""Every rule's name and what it finds, by family."""

from explorer.checks.spelling import nearest
from explorer.model.errors import ExplorerError

FAMILIES: dict[str, dict[str, str]] = {
    "Names": {
        "undefined-variable": "A variable is read that nothing declares.",
        "undefined-constant": "A constant is read that the library does not define.",
        "undefined-helper": "A function is used that neither the engine nor the library has.",
        "undefined-method": "A method is called that its receiver does not have.",
        "undefined-member": "A member of the script's table is read that the script never defines.",
        "use-before-definition": "A name is read while the file loads, above its definition.",
        "unloaded-file": "A name is used that only a file defines which nothing loads.",
        "index-out-of-range": "A list is read at a place that it does not have.",
    },
    "Definitions": {
        "accidental-global": "An assignment makes a global that every script in the duel shares.",
        "duplicate-definition": "A second definition replaces the first.",
        "unused-member": "A function is defined and never used, such as a condition that is never attached.",
        "wrong-script-table": "The script defines its effects on another card's table.",
    },
    "Arguments": {
        "too-few-arguments": "A call leaves out an argument that the function needs.",
        "too-many-arguments": "A call has an argument that the function never sees.",
        "shifted-argument": "An argument sits in the place of another parameter.",
        "wrong-type": "A value is not of a type that its parameter or operator takes.",
        "wrong-constant-family": "A constant of one family stands where another is expected.",
        "missing-callback-argument": "A callback reads an argument that nobody passes to it.",
    },
    "Expressions": {
        "void-result": "The result of a function that returns nothing is used.",
        "number-as-bool": "A number is used as a condition, although 0 is true in Lua.",
        "mismatched-comparison": "Values of different types are compared.",
        "not-precedence": "`not x==n` negates `x`, not the comparison.",
        "duplicate-flag": "A flag is added twice, which makes a different flag.",
    },
    "Effects": {
        "unregistered-effect": "An effect is set up and never registered.",
        "duplicate-effect": "One effect is passed or registered twice.",
        "overwritten-setter": "A setter replaces what an earlier one set on the same effect.",
        "misplaced-setter": "A setter for a finished effect stands among the setters of the next one.",
    },
    "Timing": {
        "prompt-during-check": "A player is asked something while the engine only checks what is legal.",
        "action-during-check": "The game is changed while the engine only checks what is legal.",
        "wrong-stage": "A helper is called in a stage that it is not made for.",
    },
    "Card data": {
        "empty-prompt": "A prompt refers to a slot that has no text in the database.",
        "unknown-passcode": "A passcode has no row in the database.",
        "script-without-card": "A script has no row in the database.",
        "card-data": "A row of a card database is damaged or incomplete.",
    },
    "Loading": {
        "never-loaded": "The game would never run a script.",
        "missing-script": "A card needs a script and has none.",
        "no-effect": "A script's `initial_effect` is missing, misspelt or empty.",
        "passcode-too-large": "A passcode is past the game's limit.",
    },
    "Files": {
        "syntax": "The file is not valid Lua 5.4.",
        "byte-order-mark": "The file starts with a byte-order mark.",
        "encoding": "Some text is not in the expected encoding.",
        "unreadable": "The file could not be read, or is past a limit.",
        "shadowed-file": "Two files of one name differ, and only one is used.",
        "skipped-file": "A file looks like a script or database but was left out.",
        "unknown-rule": "A silencing comment names a rule that does not exist.",
    },
}
RULES = {name: summary for rules in FAMILIES.values() for name, summary in rules.items()}


def require_rule(name: str) -> str:
    if name not in RULES:
        likely = nearest(name, RULES)
        hint = f"Did you mean {likely}?" if likely else "`rush-explorer check --list-rules` lists them."
        raise ExplorerError(f"No rule is named {name!r}. {hint}")
    return name
