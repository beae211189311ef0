"""A small project as earlier releases knew it, and the index that each of them made of it.

`formatN/index.sql` is that index as text, without the rows about bundled contracts and without the linked library,
but for the meanings of the user's in it. `format2/` also has the files that the project gained for that release.
Nothing in those folders may be changed to make a test pass: they stand for what users have stored.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FOLDERS = {version: Path(__file__).with_name(f"format{version}") for version in (1, 2)}
EMPTY = "function c{}.initial_effect(c) end\n"
# Files whose bytes git and editors would not leave alone.
ODD_FILES = {
    "script/c100003.lua": EMPTY.format(100003).replace("\n", "\r\n").encode("utf-8-sig"),
    "script/c100004.lua": EMPTY.format(100004).encode("utf-16"),
    "script/c100005.lua": b"function c100005.initial_effect(c)\n",
    "script/c100006.lua": b"--\xff\n" + EMPTY.format(100006).encode(),
    "older/c100001.lua": EMPTY.format(100001).encode(),
}
# (passcode, alias, setcode, type, ATK, DEF, level, race, attribute), then the name, the text and two prompts
CARDS = [
    ((100001, 0, 0x0A0001, 0x21, 1200, -2, 4, 0x1, 0x2), ("锡壶渔夫", "抽2张卡。", "", "要钓鱼吗？")),
    ((100002, 100001, 0, 0x21, 1200, 0, 4, 0x1, 0x2), ("锡壶渔夫", "抽2张卡。", "", "")),
    ((100007, 0, 0, 0x1000011, 0, 900, 0x03050002, 0x2000, 0x10), ("港口的龙", "它睡着了。", "", "")),
]
ENGLISH = [(CARDS[0][0], ("Pewter Angler", "Draw 2 cards.", "", "Go fishing?"))]


def _write_database(path, cards):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE datas(id, alias, setcode, type, atk, def, level, race, attribute, ot, category)")
        db.execute(f"CREATE TABLE texts(id, name, desc, {', '.join(f'str{n}' for n in range(1, 17))})")
        for data, texts in cards:
            db.execute("INSERT INTO datas VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)", data)
            db.execute("INSERT INTO texts (id, name, desc, str1, str2) VALUES (?, ?, ?, ?, ?)", (data[0], *texts))


def write_project(folder, version):
    for added in range(1, version + 1):
        shutil.copytree(FOLDERS[added], folder, ignore=shutil.ignore_patterns("index.sql"), dirs_exist_ok=True)
    for name, data in ODD_FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    _write_database(folder / "script" / "harbour.cdb", CARDS)
    _write_database(folder / "english.cdb", ENGLISH)
    return folder


def write_index(path, project, version, published=False):
    """`project` is where the index says that its files are."""
    path.parent.mkdir(exist_ok=True)
    text = (FOLDERS[version] / "index.sql").read_text(encoding="utf-8").replace("/PROJECT", project.as_posix())
    with closing(sqlite3.connect(path)) as db:
        db.executescript(text + "DROP TABLE _local;" * published)
    return path
