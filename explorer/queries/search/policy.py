"""How a request is read and scored, as data. The search follows it, and so does its twin in the browser.

Each pattern means the same in Python and in JavaScript, and a replacement names a group as `$1`.
"""

from typing import TypedDict

Rule = tuple[str, str]

_NAME = "[A-Za-z_][A-Za-z0-9_]*"
_TRADITIONAL = (
    "擊組壞喚對傷龍獸場棄捨選擇發動級屬種儀裝備極傳說續戰鬥階結復貫頂開確認觀變條價敵會無數張這個從將與為時蓋側減"
    "檢額樣寫標記隨機擲幣權複換護禦貨給讓"
)
_SIMPLIFIED = (
    "击组坏唤对伤龙兽场弃舍选择发动级属种仪装备极传说续战斗阶结复贯顶开确认观变条价敌会无数张这个从将与为时盖侧减"
    "检额样写标记随机掷币权复换护御货给让"
)


class Points(TypedDict):
    """A request's words give an entry up to about 1,000 points, and its use up to `USE`."""

    whole: int  # the whole name
    slip: int  # a whole name but for one slip
    doubtful_slip: int  # the same, if the request is part of a name, or is short and makes sense
    per_byte: int  # part of a name, for each byte of it up to `telling_bytes`
    telling_bytes: int
    start: int  # more, if the name starts with it
    share: int  # and up to this much more, by the share of the name that it is
    parts: int  # each of its words is somewhere in the name
    uncovered: int  # the percentage of its points that an entry would lose if it had none of the words
    beside_whole: int  # the least, if the request is a whole name
    least: int  # fewer points than this from words are no hit
    printing: int  # off a card for each better hit with its name
    repeat: int  # off another entry for each better hit in its family
    repeats: int  # the most that count
    unknown_word: int  # the weight of a word that leads nowhere
    unknown_pair: int  # and of two such Chinese characters


class Policy(TypedDict):
    letters: dict[str, str]
    accents: str
    marks: str
    unit: str
    han: str  # from this character on, scripts are read like Chinese, without spaces between their words
    humps: list[Rule]
    endings: list[Rule]
    pasted: list[Rule]
    statement: str  # marks a pasted line of Lua that calls nothing. Its words are no request
    spellings: list[Rule]
    plurals: list[Rule]
    points: Points


POLICY = Policy(
    # An input method in Chinese mode types 。 for the dot and curly quotes for straight ones.
    letters=dict(zip("。‘’“”ςß" + _TRADITIONAL, [*".''\"\"σ", "ss", *_SIMPLIFIED], strict=True)),
    accents=r"[\u0300-\u036f]",
    marks=r"[\x00-\x22\x24\x26-\x2f\x3a-\x40\x5b-\x60\x7b-\xbf\xd7\u2000-\u2bff\u3000-\u3004\u3008-\u303f\u30fb]+",
    unit=r"[0-9]+|[a-z\xc0-\u058f]+|[^ #%]",
    han="\u0590",
    humps=[("([a-z])([A-Z])", "$1 $2"), ("([A-Z])([A-Z][a-z][a-z])", "$1 $2")],
    endings=[
        ("^[0-9]+00$", "100"),  # any amount
        ("^(...+)ie[sd]$", "$1y"),
        ("^(..+[^su])s$", "$1"),
        ("^(.*[aeiouy].*[^e])(?:ing|ed)$", "$1"),
        ("^(...+)e$", "$1"),
        (r"^(..+)([bgmnpt])\2$", "$1$2"),
    ],
    # Each makes a further reading from the one before. Letter case makes no difference.
    pasted=[
        (r"^.*[/\\]([^/\\]+\.lua)(?:[:#].*)?$", "$1"),
        (r"^c([0-9]{3,})(?:\.l?u?a?(?:[:#].*)?)?$", "$1"),
        (r" \(rush\)$", ""),
        (rf"^.*?({_NAME}[.:]{_NAME}) ?\(.*$", "$1"),
        (rf"^({_NAME})\(.*$", "$1"),
        (r"^(?:(?:r?u)?s)?hduel\.|^rushd(?:u(?:el?)?)?$", "RD."),
        (r"^auxiliary\.", "aux."),
        # Scripts end a variable's name with its class: c, tc, e1, sg.
        (rf"^[a-z]*c[0-9]*:({_NAME})$", "Card.$1"),
        (rf"^[a-z]*e[0-9]*:({_NAME})$", "Effect.$1"),
        (rf"^[a-z]*g[0-9]*:({_NAME})$", "Group.$1"),
        (rf"^{_NAME}[.:]({_NAME})$", "$1"),
    ],
    statement=r"[=~]=|\.[A-Za-z_]+ ?=",
    spellings=[("(^|[^a-z])gys?(?![a-z])", "$1graveyard"), ("life points?", "lp")],  # in card text
    plurals=[("^([a-z]{2,}[a-rt-z])s$", "$1")],
    points=Points(
        whole=5000,
        slip=2500,
        doubtful_slip=300,
        per_byte=60,
        telling_bytes=10,
        start=150,
        share=300,
        parts=400,
        uncovered=50,
        least=110,
        beside_whole=500,
        printing=6000,
        repeat=40,
        repeats=4,
        unknown_word=15,
        unknown_pair=5,
    ),
)
USE = 250
