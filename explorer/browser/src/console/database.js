// The page's side of the SQL worker: loading, and stopping a query by replacing the worker.

import { LoadError, notLoaded, startWorker } from "../shared/site.js";
import { policy } from "../sql/policy.js";

export class Cancelled extends Error {}

function downloadIndex(onProgress) {
  const worker = globalThis.earlyDownload ?? startWorker("download-worker");
  globalThis.earlyDownload = null;
  worker.postMessage("report");
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(notLoaded("The index"));
    worker.onmessage = ({ data: { progress, download, error } }) => {
      if (progress) onProgress(progress);
      else if (download) resolve(download);
      else reject(new LoadError(error));
    };
  }).finally(() => worker.terminate());
}

export class Database {
  /** The cards, scripts, helpers and constants that have pages. */
  catalogue = null;
  /** @type {Worker} */
  #worker = null;
  #ready = null;
  #download = null; // kept, so that a new worker needs no second one
  #pending = new Map();
  #requests = 0;
  #latest = null;

  /** @param {(progress: {share: number, download: number}) => void} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /** After a LoadError, the next call tries again. */
  open() {
    return (this.#ready ??= this.#start());
  }

  async #start() {
    this.#worker = startWorker("sql-worker");
    this.#worker.onerror = () => this.#discardWorker(notLoaded("SQLite"));
    this.#worker.onmessage = ({ data: { progress, id, answer, error } }) => {
      if (progress) return this.onProgress(progress);
      if (error) return this.#discardWorker(new LoadError(error));
      this.#pending.get(id).resolve(answer);
      this.#pending.delete(id);
    };
    this.#download ??= downloadIndex(this.onProgress).catch((error) => {
      this.#download = null;
      this.#discardWorker(error);
      throw error;
    });
    const [download] = await Promise.all([this.#download, this.#ask("start", policy)]);
    this.#download = null;
    const opened = await this.#ask("open", download, [download.bytes.buffer]);
    this.catalogue = opened.catalogue;
    this.#download = Promise.resolve(opened.download);
  }

  #ask(kind, request, transfer = []) {
    const id = ++this.#requests;
    this.#worker.postMessage({ id, kind, request }, transfer);
    return new Promise((resolve, reject) => this.#pending.set(id, { kind, resolve, reject }));
  }

  #discardWorker(reason) {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#ready = null;
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }

  /** Cancels any query before it. `query.seconds` counts from when the database is open. */
  async run(query) {
    this.stop();
    this.#latest = query;
    await this.open();
    if (this.#latest !== query) throw new Cancelled();
    const tooSlow = new Error(`The query was stopped at the time limit of ${query.seconds} s.`);
    const timer = setTimeout(() => this.stop(tooSlow), query.seconds * 1000);
    try {
      return await this.#ask("run", query);
    } finally {
      clearTimeout(timer);
    }
  }

  /** The values that fit the operand at `query.place`. Typing never starts a download. */
  async values(query) {
    try {
      if (!this.#ready && !(this.catalogue && this.#download)) return [];
      await this.open();
      return await this.#ask("values", query);
    } catch {
      return []; // the page reports a failure to load, and completion can do without
    }
  }

  stop(reason = new Cancelled()) {
    this.#latest = null;
    if ([...this.#pending.values()].some(({ kind }) => kind === "run")) this.#discardWorker(reason);
  }
}
