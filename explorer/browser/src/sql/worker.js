// Holds the index and answers one request at a time.
// A running query cannot be reached from outside, so the page stops one by ending this worker.

import { LoadError } from "../shared/site.js";
import { Connection, startSqlite } from "./connection.js";
import { setPolicy } from "./policy.js";
import { Queries } from "./query.js";

let sqlite;
/** @type {Queries} */
let queries;

/** The download is handed back, for a later worker, with the names that cells can link to. */
function open(download) {
  const connection = new Connection(sqlite, download.bytes, download.manifest.indexes);
  queries = new Queries(connection);
  // One JSON text crosses from SQLite much sooner than thousands of rows.
  const all = (row, view) =>
    JSON.parse(String(connection.db.selectValue(`SELECT json_group_array(${row}) FROM ${view}`)));
  const catalogue = {
    cards: new Map(
      all("json_array(card_id, json_object('names', json_array(name, name_en), 'script', script))", "cards"),
    ),
    scripts: new Map(all("json_array(script, json_object('cardId', card_id, 'lines', lines))", "scripts")),
    helpers: new Set(all("helper", "helpers")),
    constants: new Set(all("name", "constants")),
    moved: download.manifest.moved,
  };
  return { catalogue, download };
}

onmessage = async ({ data: { id, kind, request } }) => {
  try {
    if (kind === "start") {
      setPolicy(request);
      sqlite = await startSqlite();
      postMessage({ id });
    } else if (kind === "open") {
      const answer = open(request);
      postMessage({ id, answer }, { transfer: [answer.download.bytes.buffer] });
    } else postMessage({ id, answer: kind === "run" ? queries.run(request) : queries.values(request) });
  } catch (error) {
    postMessage({ id, error: error instanceof LoadError ? error.message : `SQLite failed: ${error.message}.` });
  }
};
