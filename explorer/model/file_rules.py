"""The rules about files and databases. `sources` and `lua.reading` report them, before any script is linked."""

from explorer.model.rule import Example, FileExample, Rule

CARD_DATA = Rule(
    id="card-data",
    family="Card data",
    summary="A row of a card database is damaged or incomplete.",
    explanation="A row lacks its other half, has an id that is no passcode, or holds a value of the wrong kind.",
    messages={
        "half": "card {card} has no row in `{table}`, so the game does not load it",
        "id": "the row with id {value} was not read: that is not a passcode",
        "number": "card {card} has {value} as its `{column}`, which is not an integer",
        "text": "card {card} has text that is not valid UTF-8",
        "noted race": "card {card} has {note} in its text, but this engine reads its `race` {race:#x} as {read}."
        " For {meant}, write {bit:#x}",
        "foreign race": "card {card} is marked as an EDOPro row, but this engine reads its `race` {race:#x} as"
        " {read}. For {meant}, write {bit:#x}",
    },
    example=FileExample("a card with a row in `datas` and none in `texts`", "a row in both"),
)

NEVER_LOADED = Rule(
    id="never-loaded",
    family="Loading",
    summary="The game would never run a script.",
    explanation="The file's name, its place in a pack or game folder, or its size keeps the game from opening it."
    " Or the card's row does: it is a Normal Monster, or its alias makes it another artwork of a card.",
    messages={
        "alias": "Because of its alias, the game runs c{owner}.lua for this card, and never this script.",
        "normal": "The database makes this card a Normal Monster, so the game never loads this script.",
        "size": "The game does not load a script of 1 MiB or more.",
        "name": "The game opens `{wanted}`, so it never loads a script named `{name}`.",
        "letter case": "The game opens `{wanted}`, so on Linux and Android it never loads a script named `{name}`.",
        "folder": "The game does not look in the folder of {file}, so it loads no script from there.",
        "pack": "The game looks only in the `script` folder at the top of a pack, so it never loads {files} from"
        " {pack}. Pack the `script` folder itself.",
    },
    example=FileExample("`c0100001.lua`, with a leading zero", "`c100001.lua`"),
)

SYNTAX = Rule(
    id="syntax",
    family="Files",
    summary="The file is not valid Lua 5.4.",
    explanation="The verdict and the message are those of Lua 5.4's compiler, for the first mistake in each function."
    " The other rules still run on the rest of the file, except those that the broken code could mislead.",
    messages={
        "": "The script will not load: {error}{line}{rest}",
        "unfinished": "The script will not load: {error}{line}{rest}. Line {cause_line} seems unfinished.",
        "unclosed": "The script will not load: {error}{line}{rest}. The block of line {cause_line} seems to stay open.",
        "character": "The script will not load: {error} (the line holds {character!r}, U+{code:04X})",
        "utf-16": "The file is saved as UTF-16, which the engine cannot load. Save it as UTF-8.",
    },
    example=Example(
        """
        function cm.filter(c)
            return c:IsLevel(7，8)
        end
        """,
        ("，", ","),
    ),
    fix="For a full-width mark such as `，`, the ASCII one is offered.",
)

BYTE_ORDER_MARK = Rule(
    id="byte-order-mark",
    family="Files",
    summary="The file starts with a byte-order mark.",
    explanation="Some Windows editors add one. The YGOPro engine takes it for code.",
    messages={
        "": "The engine stops at this byte-order mark, so the script will not load. Save it as UTF-8 without one.",
    },
    example=FileExample('a script saved as "UTF-8 with BOM"', 'the script saved as "UTF-8"'),
)

ENCODING = Rule(
    id="encoding",
    family="Files",
    summary="Some text is not in the expected encoding.",
    explanation="The script runs, but its comments and strings are shown wrongly. If all your scripts use another"
    " encoding, name it with `index --encoding`.",
    messages={"": "Some text cannot be read as {encoding}; the code is unaffected. Save this file as {wanted}."},
    example=FileExample("a Chinese comment saved as GBK", "the comment saved as UTF-8"),
)

UNREADABLE = Rule(
    id="unreadable",
    family="Files",
    summary="The file could not be read, or is past a limit.",
    explanation="The script is left out of the index, and nothing else in it is checked.",
    messages={
        "": "This script was not read: {reason}",
        "limit": "This script was not indexed: {reason}.",
    },
    example=FileExample("a sum of 1,000 terms", "a sum of 100 terms"),
)

SHADOWED_FILE = Rule(
    id="shadowed-file",
    family="Files",
    summary="Two files of one name differ, and only one is used.",
    explanation="The file that is not used may be the one that was edited.",
    messages={"": "{used} is used in place of {other}, which differs"},
    example=FileExample("`a/c100001.lua` and `b/c100001.lua` with different code", "the same code in both"),
)

SKIPPED_FILE = Rule(
    id="skipped-file",
    family="Files",
    summary="A file looks like a script or database but was left out.",
    explanation="It is named like a copy and has no original beside it, its passcode is too large, or it is a link"
    " that leads outside the corpus.",
    messages={
        "": "{file} was not read: {reason}",
        "copy": "{file} was not read: it is named like a copy of {original}",
        "differing copy": "{file} was not read: it is named like a copy of {original}, and differs from it",
    },
    example=FileExample("`c100001100001.lua`, whose passcode was pasted twice", "`c100001.lua`"),
)
