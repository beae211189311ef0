// The console's database comes in parts and without its indexes, which would be over a quarter of the download.
// An empty twin that has them all tells which tables and indexes a statement would read.

export const RELOAD_STATISTICS = "ANALYZE sqlite_master";
const [OPCODE, ROOT_PAGE, DATABASE] = [1, 3, 4]; // columns of EXPLAIN
const READS_RAW_PAGES = /dbstat|dbpage/i;

export class Twin {
  #byRootPage = new Map();

  /**
   * @param {import("@sqlite.org/sqlite-wasm").Database} db an empty database
   * @param {import("@sqlite.org/sqlite-wasm").Database} original
   * @param {string[]} indexes the statements that make those that the original lacks
   */
  constructor(db, original, indexes) {
    this.db = db;
    const schema = original.selectValues(
      "SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*'",
    );
    const counts = original.selectValue("SELECT json_group_array(json_array(tbl, idx, stat)) FROM sqlite_stat1");
    db.exec(["BEGIN", ...schema, ...indexes, RELOAD_STATISTICS, "COMMIT"].join(";\n"));
    db.exec("INSERT INTO sqlite_stat1 SELECT value->>0, value->>1, value->>2 FROM json_each(?)", { bind: [counts] });
    db.exec(RELOAD_STATISTICS);
    for (const [page, ...names] of db.selectArrays("SELECT rootpage, name, tbl_name FROM sqlite_master WHERE rootpage"))
      this.#byRootPage.set(page, names);
  }

  /** The names of the tables and indexes, for a statement that the original has accepted. */
  readBy(sql) {
    const everything = () => new Set([...this.#byRootPage.values()].map(([, table]) => table));
    let statement;
    try {
      statement = this.db.prepare(`EXPLAIN ${sql.replace(/^\s*EXPLAIN(\s+QUERY\s+PLAN)?/i, "")}`);
    } catch {
      return everything();
    }
    const names = READS_RAW_PAGES.test(sql) ? everything() : new Set();
    while (statement.step()) {
      if (!["OpenRead", "ReopenIdx"].includes(statement.getString(OPCODE)) || statement.getInt(DATABASE)) continue;
      for (const name of this.#byRootPage.get(statement.getInt(ROOT_PAGE)) ?? []) names.add(name);
    }
    statement.finalize();
    return names;
  }
}
