// The page's side of the SQL worker: loading, and stopping a query by replacing the worker.

export class QueryError extends Error {
  constructor({ message, place = null }) {
    super(message);
    this.place = place;
  }
}

export class Cancelled extends Error {}

export class Database {
  /** The cards, scripts, helpers and constants that have pages. */
  catalogue = null;
  #worker = null;
  #ready = null;
  #bytes = null; // kept, so that a new worker needs no second download
  #pending = null;
  #latest = null;

  constructor(manifest, onProgress) {
    this.manifest = manifest;
    this.onProgress = onProgress;
  }

  open() {
    return (this.#ready ??= this.#start());
  }

  async #start() {
    this.#worker = new Worker(new URL("sql-worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#settle("reject", new QueryError({ message: "SQLite could not start" }));
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) this.onProgress(data.progress);
      else if (data.failure) this.#settle("reject", new QueryError(data.failure));
      else this.#settle("resolve", data);
    };
    const kept = this.#bytes;
    this.#bytes = null;
    try {
      const { opened } = await this.#ask({ manifest: this.manifest, kept }, kept ? [kept.buffer] : []);
      this.catalogue = opened.catalogue;
      this.#bytes = opened.bytes;
    } catch (error) {
      this.#discardWorker();
      throw error;
    }
  }

  #ask(message, transfer = []) {
    this.#worker.postMessage(message, transfer);
    return new Promise((resolve, reject) => (this.#pending = { resolve, reject, isQuery: "query" in message }));
  }

  #settle(how, value) {
    this.#pending?.[how](value);
    this.#pending = null;
  }

  #discardWorker() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#ready = null;
  }

  /** Cancels any query before it. `query.seconds` counts from when the database is open. */
  async run(query) {
    this.stop();
    this.#latest = query;
    await this.open();
    if (this.#latest !== query) throw new Cancelled();
    const tooSlow = new QueryError({ message: `The query was stopped at the time limit of ${query.seconds} s` });
    const timer = setTimeout(() => this.stop(tooSlow), query.seconds * 1000);
    try {
      return (await this.#ask({ query })).result;
    } finally {
      clearTimeout(timer);
    }
  }

  stop(reason = new Cancelled()) {
    this.#latest = null;
    if (!this.#pending?.isQuery) return;
    this.#settle("reject", reason);
    this.#discardWorker();
  }
}
