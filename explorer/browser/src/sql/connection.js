// The index in SQLite's WebAssembly build, behind the same guard as in explorer/queries/guard.py.

import initialise from "@sqlite.org/sqlite-wasm";
import { notLoaded } from "../shared/site.js";
import { FlatViews } from "./flat-views.js";
import { policy } from "./policy.js";
import { RELOAD_STATISTICS, Twin } from "./twin.js";

const MAX_VALUE_BYTES = 20_000_000;
const START_SECONDS = 120;
const BUDGET_CHECKS = 100;
const SPARE_ROOM = 1.1; // this SQLite's indexes may be a little larger than those that were measured

/** Load these, and then ask again. */
export class PartsMissing extends Error {
  /** @param {import("./download.js").Part[]} parts */
  constructor(parts) {
    super("a part of the index is missing");
    this.parts = parts;
  }
}

export async function startSqlite() {
  // The storage back ends would ask for files and headers that a static host does not give.
  const vfs = { kvvfs: true, opfs: true, "opfs-vfs": true, "opfs-sahpool": true, "opfs-wl": true };
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs }, warn: () => {} } });
  try {
    // It fetches its own file, and would wait for that for ever.
    const tooLate = new Promise((_, reject) => setTimeout(reject, START_SECONDS * 1000));
    return await Promise.race([initialise(), tooLate]);
  } catch {
    throw notLoaded("SQLite", "its file did not arrive whole");
  }
}

export class Connection {
  #checksLeft = Infinity;
  #isOurOwnWork = false;
  #twin;
  #write;
  #missingParts;
  #missingIndexes;

  /**
   * The whole database has its place in memory from the start. SQLite never reads a page that is not there yet,
   * because every statement goes through `makeReady`.
   * @param {import("@sqlite.org/sqlite-wasm").Sqlite3Static} sqlite
   * @param {any} manifest
   * @param {Uint8Array} firstPart
   */
  constructor({ capi, wasm, oo1 }, manifest, firstPart) {
    const { parts, whole, indexes, expansions } = manifest;
    this.capi = capi;
    this.db = new oo1.DB();
    const { db } = this;
    const [size, room] = [parts.at(-1).offset + parts.at(-1).size, Math.ceil(whole.size * SPARE_ROOM)];
    const start = wasm.alloc(room);
    this.#write = (bytes, offset) => wasm.heap8u().set(bytes, start + offset);
    this.#missingParts = new Map(parts.map((part) => [part.offset, part]));
    this.#missingIndexes = new Map(Object.entries(indexes));
    this.addPart(parts[0], firstPart);
    db.checkRc(capi.sqlite3_deserialize(db, "main", start, size, room, capi.SQLITE_DESERIALIZE_FREEONCLOSE));
    capi.sqlite3_limit(db, capi.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);
    // Lua's strings are in double quotes, and the command line accepts those too.
    const twin = new oo1.DB();
    for (const each of [db, twin]) capi.sqlite3_db_config(each, capi.SQLITE_DBCONFIG_DQS_DML, 1, 0);
    db.exec("PRAGMA journal_mode = OFF; PRAGMA temp_store = MEMORY");
    this.#twin = new Twin(twin, db, Object.values(indexes));
    this.flatViews = new FlatViews(this, expansions);
    const authorize = (_, action, first, second) =>
      this.#isOurOwnWork || this.#allows(action, first, second) ? capi.SQLITE_OK : capi.SQLITE_DENY;
    capi.sqlite3_set_authorizer(db, authorize, 0);
    capi.sqlite3_progress_handler(db, policy.LOOKUP_STEPS / BUDGET_CHECKS, () => Number(this.#checksLeft-- <= 0), 0);
  }

  #allows(action, first, second) {
    const { capi } = this;
    if (action === capi.SQLITE_FUNCTION) return !policy.LOADING_FUNCTIONS.includes(second.toLowerCase());
    if (action === capi.SQLITE_PRAGMA) {
      const name = first.toLowerCase();
      return policy.DESCRIBING_PRAGMAS.includes(name) || (policy.SETTINGS.includes(name) && !second);
    }
    // SQLite asks for this as it sets up `json_each` and its like. It refuses a real change to that table itself.
    if (action === capi.SQLITE_UPDATE) return first === "sqlite_master";
    return policy.READING_ACTIONS.some((name) => capi[name] === action);
  }

  addPart({ offset }, bytes) {
    if (this.#missingParts.delete(offset)) this.#write(bytes, offset);
  }

  /**
   * @template T
   * @param {() => T} work
   */
  unguarded(work) {
    const before = this.#isOurOwnWork;
    this.#isOurOwnWork = true;
    try {
      return work();
    } finally {
      this.#isOurOwnWork = before;
    }
  }

  changeSchema(sql) {
    for (const db of [this.db, this.#twin.db]) db.exec(sql);
  }

  /** Builds the indexes that a statement will use, once the guard has let it through. Throws PartsMissing. */
  makeReady(sql) {
    const needed = this.#twin.readBy(sql);
    const parts = [...this.#missingParts.values()].filter(({ tables }) => tables.some((table) => needed.has(table)));
    if (parts.length) throw new PartsMissing(parts);
    for (const [name, statement] of this.#missingIndexes) {
      if (!needed.has(name)) continue;
      this.unguarded(() => this.db.exec(`${statement}; ${RELOAD_STATISTICS}`));
      this.#missingIndexes.delete(name);
    }
  }

  /** `valueOf(name)` gives each parameter's value. The caller finalizes the statement. */
  bind(statement, valueOf) {
    for (let place = 1; place <= statement.parameterCount; place++) {
      const value = valueOf(statement.getParamName(place));
      // `bind` would make 2.0 an integer.
      if (typeof value === "number") this.capi.sqlite3_bind_double(statement, place, value);
      else statement.bind(place, value);
    }
  }

  /** The rows of one of our own look-ups, or null if it would take too long. */
  lookUp(sql, params = {}) {
    const statement = this.db.prepare(sql);
    try {
      this.makeReady(sql);
      this.#checksLeft = BUDGET_CHECKS;
      this.bind(statement, (name) => params[name.slice(1)] ?? null);
      const rows = [];
      while (statement.step()) rows.push(statement.get([]));
      return rows;
    } catch (error) {
      if (error.resultCode === this.capi.SQLITE_INTERRUPT) return null;
      throw error;
    } finally {
      this.#checksLeft = Infinity;
      statement.finalize();
    }
  }
}
