// Holds the index in SQLite's WebAssembly build and runs one query at a time, read-only.
// A running query cannot be reached from outside, so the page stops one by ending this worker.

import initialise from "@sqlite.org/sqlite-wasm";
import { fetchFile } from "../shared/site.js";

const MAX_VALUE_BYTES = 20_000_000;
const MAX_RESULT_CHARACTERS = 50_000_000;
const GZIP_FIRST_BYTE = 0x1f;
const DESCRIBING_PRAGMA = /^(table_(x?info|list)|index_(x?info|list)|(function|collation)_list|compile_options)$/i;
const WRITING = /not authorized|authorization denied|readonly|cannot modify|may not be/;

let capi, wasm, db;

async function download({ checksum, size }) {
  const response = await fetchFile(`data/sql/index.db.gz?${checksum}`);
  const [probe, body] = response.body.tee();
  const reader = probe.getReader();
  const { value: start } = await reader.read();
  reader.cancel();
  // A host that labels the file `Content-Encoding: gzip` has had it unpacked by the browser.
  const stream = start?.[0] === GZIP_FIRST_BYTE ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  const bytes = new Uint8Array(size);
  let length = 0;
  let reported = 0;
  const write = (chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
    if (length - reported > size / 50) postMessage({ progress: (reported = length) / size });
  };
  const isWhole = await stream.pipeTo(new WritableStream({ write })).then(
    () => length === size,
    () => false,
  );
  if (!isWhole) throw new Error("The database arrived incomplete or damaged");
  return bytes;
}

async function startSqlite() {
  // The storage back ends would ask for files and headers that a static host does not give.
  const vfs = { kvvfs: true, opfs: true, "opfs-vfs": true, "opfs-sahpool": true, "opfs-wl": true };
  globalThis.sqlite3ApiConfig = { disable: { vfs }, warn: () => {} };
  return initialise();
}

function authorize(_, action, first) {
  const reading = [capi.SQLITE_SELECT, capi.SQLITE_READ, capi.SQLITE_FUNCTION, capi.SQLITE_RECURSIVE];
  const allowed = reading.includes(action) || (action === capi.SQLITE_PRAGMA && DESCRIBING_PRAGMA.test(first));
  return allowed ? capi.SQLITE_OK : capi.SQLITE_DENY;
}

/** `kept` is the database from an earlier worker. It is handed back with the names that cells can link to. */
async function open(manifest, kept) {
  const [sqlite, bytes] = await Promise.all([startSqlite(), kept ?? download(manifest)]);
  ({ capi, wasm } = sqlite);
  db = new sqlite.oo1.DB();
  const flags = capi.SQLITE_DESERIALIZE_READONLY | capi.SQLITE_DESERIALIZE_FREEONCLOSE;
  db.checkRc(capi.sqlite3_deserialize(db, "main", wasm.allocFromTypedArray(bytes), bytes.length, bytes.length, flags));
  capi.sqlite3_limit(db, capi.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);
  capi.sqlite3_set_authorizer(db, authorize, 0);
  const all = (row, view) => JSON.parse(db.selectValue(`SELECT json_group_array(${row}) FROM ${view}`));
  const catalogue = {
    cards: new Map(all("json_array(card_id, json_array(name, name_en))", "cards")),
    scripts: new Map(all("json_array(script, card_id)", "scripts")),
    helpers: new Set(all("helper", "helpers")),
    constants: new Set(all("name", "constants")),
  };
  postMessage({ opened: { catalogue, bytes } }, [bytes.buffer]);
}

/** Digits are a number, as on the command line. An empty box takes the saved query's default, which is SQL. */
function valueOf(name, given = "", fallback) {
  if (/^-?\d{1,18}$/.test(given)) return BigInt(given);
  if (given) return given;
  if (fallback === undefined) throw new Error(`The query needs a value for its parameter ${name}`);
  return db.selectValue(`SELECT ${fallback}`);
}

const hex = (bytes) => `x'${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}'`;
const isBlank = (sql) => !sql.replace(/--.*|\/\*[^]*?(\*\/|$)|[\s;]+/g, "");

function run({ sql, params, defaults, rows: rowLimit }) {
  if (isBlank(sql)) throw new Error("The query is empty");
  const started = performance.now();
  const statement = db.prepare(sql);
  try {
    if (!isBlank(sql.slice(capi.sqlite3_sql(statement).length))) throw new Error("Give one SQL statement at a time");
    if (!capi.sqlite3_stmt_readonly(statement) || !statement.columnCount) throw new Error("not authorized");
    const used = {};
    for (let place = 1; place <= statement.parameterCount; place++) {
      const name = statement.getParamName(place);
      if (!name?.startsWith(":")) throw new Error("Write a parameter as :name");
      statement.bind(place, (used[name] = valueOf(name, params[name], defaults[name])));
    }
    const columns = statement.getColumnNames();
    const rows = [];
    let characters = 0;
    let cutBy = null;
    while (statement.step()) {
      cutBy = rows.length === rowLimit ? "rows" : characters > MAX_RESULT_CHARACTERS ? "size" : null;
      if (cutBy) break;
      const row = statement.get([]).map((value) => (value instanceof Uint8Array ? hex(value) : value));
      for (const value of row) characters += value?.length ?? 8;
      rows.push(row);
    }
    return { columns, rows, cutBy, used, milliseconds: performance.now() - started };
  } finally {
    statement.finalize();
  }
}

function explain(error, sql = "") {
  const message = error.message.replace(/^SQLITE_\w+: (sqlite3 result code \d+: )?/, "");
  if (WRITING.test(message)) return { message: "The index is read-only: a query cannot write, attach or set a pragma" };
  const offset = db && error.resultCode ? capi.sqlite3_error_offset(db) : -1;
  // SQLite counts bytes.
  const place = offset < 0 ? null : new TextDecoder().decode(new TextEncoder().encode(sql).slice(0, offset)).length;
  return { message, place };
}

onmessage = async ({ data: { manifest, kept, query } }) => {
  try {
    if (query) postMessage({ result: run(query) });
    else await open(manifest, kept);
  } catch (error) {
    postMessage({ failure: explain(error, query?.sql) });
  }
};
