// The page's side of the SQL worker: loading, and stopping a query by replacing the worker.

import { LoadError, notLoaded, startWorker } from "../shared/site.js";
import { policy } from "../sql/policy.js";

export class Cancelled extends Error {}

export class Database {
  /** The cards, scripts, helpers and constants that have pages. */
  catalogue = null;
  /** The size of the database that the page links to. */
  wholeDownload = 0;
  /** @type {Worker} */
  #worker = null;
  #ready = null;
  #kept = new Map(); // the index's files by path, so that a new worker needs no second download
  #pending = new Map();
  #requests = 0;
  #latest = null;
  #hasFailed = false;

  /** @param {(progress: {share: number, download: number}) => void} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /** After a LoadError, the next call tries again. */
  open() {
    return (this.#ready ??= this.#start());
  }

  async #start() {
    this.#worker = globalThis.earlyWorker ?? startWorker("sql-worker");
    globalThis.earlyWorker = null;
    this.#worker.onerror = () => this.#discardWorker(notLoaded("SQLite"));
    this.#worker.onmessage = ({ data: { arrived, progress, id, answer, error } }) => {
      if (arrived) return this.#note(arrived, progress);
      if (error) return this.#fail(new LoadError(error));
      this.#pending.get(id).resolve(answer);
      this.#pending.delete(id);
    };
    Object.assign(this, await this.#ask("open", { policy, kept: this.#kept }));
  }

  #note(arrived, progress) {
    for (const [path, content] of arrived) {
      if (content) this.#kept.set(path, content);
      else this.#kept.delete(path);
    }
    if (progress) this.onProgress(progress);
  }

  /** The site may have been built again, so the next worker reads the list of parts anew. */
  #fail(error) {
    for (const [path, content] of this.#kept) if (!(content instanceof Blob)) this.#kept.delete(path);
    this.#discardWorker(error);
  }

  /** Fetches the rest of the index while the reader thinks. */
  prefetch() {
    if (this.#ready) this.#ask("prefetch").catch(() => {});
  }

  #ask(kind, request) {
    const id = ++this.#requests;
    this.#worker.postMessage({ id, kind, request });
    return new Promise((resolve, reject) => this.#pending.set(id, { kind, resolve, reject }));
  }

  #discardWorker(reason) {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#ready = null;
    this.#hasFailed = reason instanceof LoadError;
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }

  /** Cancels any query before it. `query.seconds` counts from when its tables have arrived. */
  async run(query) {
    this.stop();
    this.#latest = query;
    await this.open();
    const tooSlow = new Error(`The query was stopped at the time limit of ${query.seconds} s.`);
    while (this.#latest === query) {
      const timer = setTimeout(() => this.stop(tooSlow), query.seconds * 1000);
      const answer = await this.#ask("run", query).finally(() => clearTimeout(timer));
      if (!answer.missing) return answer;
      await this.#ask("load", { parts: answer.missing, isAwaited: true });
    }
    throw new Cancelled();
  }

  /** The values that fit the operand at `query.place`. Typing never tries again after a failure to load. */
  async values(query) {
    try {
      if (!this.#ready && this.#hasFailed) return [];
      await this.open();
      for (;;) {
        const answer = await this.#ask("values", query);
        if (!answer.missing) return answer;
        await this.#ask("load", { parts: answer.missing, isAwaited: false });
      }
    } catch {
      return []; // the page reports a failure to load, and completion can do without
    }
  }

  stop(reason = new Cancelled()) {
    this.#latest = null;
    if ([...this.#pending.values()].some(({ kind }) => kind === "run")) this.#discardWorker(reason);
  }
}
