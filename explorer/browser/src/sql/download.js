// The index comes in parts, each with the pages of a few tables, so a query waits only for those that it reads.

import { fetchData, load, notLoaded } from "../shared/site.js";

const GZIP_FIRST_BYTE = 0x1f;
const MANIFEST = "data/sql/console.json";
const WHAT = "The index";

/** @typedef {{path: string, tables: string[], offset: number, size: number, download: number}} Part */

// A host that labels a file `Content-Encoding: gzip` has had it unpacked by the browser.
const isPacked = (start) => start[0] === GZIP_FIRST_BYTE;

export class Download {
  /** Called with each file that has arrived whole. The page keeps them for the worker after this one. */
  onKept;
  /** Called whenever more of a part has arrived. */
  onArrival = () => {};
  #files = new Map();
  #shares = new Map();

  /** @param {Map<string, any>} kept */
  constructor(kept, onKept) {
    for (const [path, content] of kept) this.#files.set(path, Promise.resolve(content));
    for (const path of kept.keys()) this.#shares.set(path, 1);
    this.onKept = onKept;
  }

  /** A file is asked for again after a failure. */
  #once(path, fetchIt) {
    if (!this.#files.has(path)) {
      const arrival = fetchIt();
      this.#files.set(path, arrival);
      arrival.then(
        (content) => this.onKept(path, content),
        () => this.#files.delete(path),
      );
    }
    return this.#files.get(path);
  }

  manifest() {
    return this.#once(MANIFEST, () => fetchData(MANIFEST, WHAT));
  }

  /**
   * @param {Part} part
   * @returns {Promise<Blob>}
   */
  fetch(part) {
    let [length, expected] = [0, 0];
    const transform = (chunk, stream) => {
      expected ||= isPacked(chunk) ? part.download : part.size;
      length += chunk.length;
      this.#shares.set(part.path, length / expected);
      this.onArrival();
      stream.enqueue(chunk);
    };
    const read = async (body) => {
      const file = await new Response(body.pipeThrough(new TransformStream({ transform }))).blob();
      if (!length || length !== expected) throw new Error("The file has another size");
      return file;
    };
    return this.#once(part.path, () => load(part.path, WHAT, read));
  }

  /** @param {Part} part */
  async unpack(part) {
    const file = await this.fetch(part);
    try {
      const bytes = new Uint8Array(part.size);
      let length = 0;
      const write = (chunk) => {
        bytes.set(chunk, length);
        length += chunk.length;
      };
      const stream =
        file.size === part.size ? file.stream() : file.stream().pipeThrough(new DecompressionStream("gzip"));
      await stream.pipeTo(new WritableStream({ write }));
      return bytes;
    } catch {
      this.#files.delete(part.path);
      this.onKept(part.path, null);
      throw notLoaded(WHAT, "the file arrived incomplete or damaged");
    }
  }

  /** @param {Part[]} parts */
  progress(parts) {
    const sum = (share) => parts.reduce((total, part) => total + part.download * share(part), 0);
    const download = sum(() => 1);
    return { download, share: sum((part) => this.#shares.get(part.path) ?? 0) / download };
  }
}
