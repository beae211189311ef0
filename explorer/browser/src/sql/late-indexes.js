// The console's database comes without its indexes, which would be over a quarter of the download.
// An empty twin that has them all tells which ones a query would use, and those are built before it runs.

const RELOAD_STATISTICS = "ANALYZE sqlite_master";

export class LateIndexes {
  #db;
  #twin;
  #missing;

  /**
   * @param {import("@sqlite.org/sqlite-wasm").Database} db
   * @param {import("@sqlite.org/sqlite-wasm").Database} twin an empty database
   * @param {Record<string, string>} statements the one that makes each index, by its name
   */
  constructor(db, twin, statements) {
    this.#db = db;
    this.#twin = twin;
    this.#missing = new Map(Object.entries(statements));
    const schema = db.selectValues("SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*'");
    const counts = db.selectValue("SELECT json_group_array(json_array(tbl, idx, stat)) FROM sqlite_stat1");
    twin.exec([...schema, ...this.#missing.values(), RELOAD_STATISTICS].join(";\n"));
    twin.exec("INSERT INTO sqlite_stat1 SELECT value->>0, value->>1, value->>2 FROM json_each(?)", { bind: [counts] });
    twin.exec(RELOAD_STATISTICS);
  }

  /** For a statement that the database itself has accepted. */
  buildFor(sql) {
    const needed = new Set(this.#planOf(sql).flatMap((step) => step.split(" ")));
    const names = [...this.#missing.keys()].filter((name) => needed.has(name));
    if (names.length) this.#db.exec([...names.map((name) => this.#missing.get(name)), RELOAD_STATISTICS].join(";\n"));
    for (const name of names) this.#missing.delete(name);
  }

  #planOf(sql) {
    let statement;
    try {
      statement = this.#twin.prepare(`EXPLAIN QUERY PLAN ${sql.replace(/^\s*EXPLAIN(\s+QUERY\s+PLAN)?/i, "")}`);
    } catch {
      return []; // it has no plan, as when it is only a comment
    }
    const steps = [];
    while (statement.step()) steps.push(statement.getString(3));
    statement.finalize();
    return steps;
  }
}
