// Holds the index and answers the page's requests.
// A running query cannot be reached from outside, so the page stops one by ending this worker.

import { LoadError } from "../shared/site.js";
import { Connection, PartsMissing, startSqlite } from "./connection.js";
import { Download } from "./download.js";
import { setPolicy } from "./policy.js";
import { Queries } from "./query.js";

/** @type {Download} */
let download;
/** @type {Connection} */
let connection;
/** @type {Queries} */
let queries;
let manifest;
let starting = null;
let prefetching = null;
let awaited = []; // the parts that the reader is waiting for
const arrived = new Map(); // files that the page has not been given, because it may not be listening yet
let isHeard = false;

function tell() {
  if (!isHeard) return;
  if (arrived.size || awaited.length) postMessage({ arrived, progress: awaited.length && download.progress(awaited) });
  arrived.clear();
}

async function unpack(parts, isAwaited) {
  if (isAwaited) awaited = parts;
  tell();
  try {
    return await Promise.all(parts.map((part) => download.unpack(part)));
  } finally {
    if (awaited === parts) awaited = [];
  }
}

function start(kept) {
  download = new Download(kept, (path, content) => {
    arrived.set(path, content);
    tell();
  });
  download.onArrival = tell;
  const firstPart = async () => {
    manifest = await download.manifest();
    return unpack(manifest.parts.slice(0, 1), true);
  };
  return Promise.all([startSqlite(), firstPart()]);
}

/** The names that cells can link to. Their tables are in the first part. */
function catalogue() {
  // One JSON text crosses from SQLite much sooner than thousands of rows.
  const all = (row, view) =>
    JSON.parse(String(connection.db.selectValue(`SELECT json_group_array(${row}) FROM ${view}`)));
  return {
    cards: new Map(
      all("json_array(card_id, json_object('names', json_array(name, name_en), 'script', script))", "cards"),
    ),
    scripts: new Map(all("json_array(script, json_object('cardId', card_id, 'lines', lines))", "scripts")),
    helpers: new Set(all("helper", "helpers")),
    constants: new Set(all("name", "constants")),
    moved: manifest.moved,
  };
}

const requests = {
  async open({ policy, kept }) {
    setPolicy(policy);
    isHeard = true;
    tell();
    const [sqlite, [firstPart]] = await (starting ?? start(kept));
    starting = null;
    connection = new Connection(sqlite, manifest, firstPart);
    queries = new Queries(connection);
    return { catalogue: catalogue(), wholeDownload: manifest.whole.download };
  },
  async load({ parts, isAwaited }) {
    (await unpack(parts, isAwaited)).forEach((bytes, place) => connection.addPart(parts[place], bytes));
  },
  /** One at a time, so that a part that a query asks for has most of the line. A failure shows when one does. */
  prefetch() {
    prefetching ??= (async () => {
      for (const part of manifest.parts) await download.fetch(part);
    })().catch(() => {});
  },
  run: (query) => queries.run(query),
  values: (query) => queries.values(query),
};

onmessage = async ({ data: { id, kind, request } }) => {
  try {
    postMessage({ id, answer: await requests[kind](request) });
  } catch (error) {
    if (error instanceof PartsMissing) postMessage({ id, answer: { missing: error.parts } });
    else postMessage({ id, error: error instanceof LoadError ? error.message : `SQLite failed: ${error.message}.` });
  }
};

// The page starts its first worker before its own script has arrived.
if (self.name === "early") {
  starting = start(new Map());
  starting.catch(() => {}); // `open` reports it
}
