// Holds the index and answers one request at a time.
// A running query cannot be reached from outside, so the page stops one by ending this worker.

import { LoadError, fetchData, load } from "../shared/site.js";
import { Connection, startSqlite } from "./connection.js";
import { setPolicy } from "./policy.js";
import { Queries } from "./query.js";

const GZIP_FIRST_BYTE = 0x1f;
const PROGRESS_REPORTS = 100;

/** @type {Queries} */
let queries;

async function unpack(body, { size, download }) {
  const [probe, whole] = body.tee();
  const reader = probe.getReader();
  const { value: start } = await reader.read();
  reader.cancel().catch(() => {}); // the other branch reports a failure
  // A host that labels the file `Content-Encoding: gzip` has had it unpacked by the browser.
  const stream = start?.[0] === GZIP_FIRST_BYTE ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
  const bytes = new Uint8Array(size);
  let [length, reported] = [0, 0];
  const write = (chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
    if (length < size && length - reported < size / PROGRESS_REPORTS) return;
    reported = length;
    postMessage({ progress: { share: length / size, download } });
  };
  await stream.pipeTo(new WritableStream({ write }));
  if (length < size) throw new Error("The file ends early");
  return bytes;
}

async function fetchIndex() {
  const manifest = await fetchData("data/sql/console.json", "The index");
  postMessage({ progress: { share: 0, download: manifest.download } });
  const path = `data/sql/index.db.gz?${manifest.checksum}`;
  return { manifest, bytes: await load(path, "The index", (body) => unpack(body, manifest)) };
}

/** `kept` is the download of an earlier worker. It is handed back with the names that cells can link to. */
async function open({ policy, kept }) {
  setPolicy(policy);
  const [sqlite, download] = await Promise.all([startSqlite(), kept ?? fetchIndex()]);
  const connection = new Connection(sqlite, download.bytes);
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
    if (kind === "open") {
      const answer = await open(request);
      postMessage({ id, answer }, { transfer: [answer.download.bytes.buffer] });
    } else postMessage({ id, answer: kind === "run" ? queries.run(request) : queries.values(request) });
  } catch (error) {
    postMessage({ id, error: error instanceof LoadError ? error.message : `SQLite failed: ${error.message}.` });
  }
};
