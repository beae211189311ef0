// Fetches and unpacks the index. That is the longest part of opening the console, so the page starts this worker
// before its other scripts arrive. Nobody may be listening yet, so it keeps the outcome until the page asks.

import { fetchData, load } from "../shared/site.js";

const GZIP_FIRST_BYTE = 0x1f;
const PROGRESS_REPORTS = 100;

let latest = null;

function report(progress) {
  latest = progress;
  if (progress) postMessage({ progress });
}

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
    report({ share: length / size, download });
  };
  await stream.pipeTo(new WritableStream({ write }));
  if (length < size) throw new Error("The file ends early");
  return bytes;
}

async function fetchIndex() {
  const manifest = await fetchData("data/sql/console.json", "The index");
  report({ share: 0, download: manifest.download });
  const path = `data/sql/console.db.gz?${manifest.checksum}`;
  return { manifest, bytes: await load(path, "The index", (body) => unpack(body, manifest)) };
}

const outcome = fetchIndex().then(
  (download) => ({ download, error: "" }),
  (error) => ({ download: null, error: error.message }),
);

onmessage = async () => {
  report(latest);
  const { download, error } = await outcome;
  postMessage({ download, error }, { transfer: download ? [download.bytes.buffer] : [] });
};
