// A few views come as joins of shared rows, which keeps the download small. Once a query has read one, its rows are
// written out between queries, a little at a time, and from then on it is the flat table that the index itself has.

const SLICE_MILLISECONDS = 20;

const pause = () => new Promise((resolve) => setTimeout(resolve));

export class FlatViews {
  #waiting;
  #work = Promise.resolve();

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {Record<string, {start: string, scripts: string, add: string, finish: string}>} expansions by view
   */
  constructor(connection, expansions) {
    this.connection = connection;
    this.#waiting = new Map(Object.entries(expansions));
  }

  /** @param {string[]} views those that a query has just read */
  expand(views) {
    for (const view of views.filter((name) => this.#waiting.has(name))) {
      const expansion = this.#waiting.get(view);
      if (!this.#waiting.delete(view)) continue;
      // If this fails, as for lack of memory, the view stays a join and gives the same rows.
      this.#work = this.#work.then(() => this.#writeOut(expansion)).catch(() => {});
    }
  }

  async #writeOut({ start, scripts, add, finish }) {
    const { connection } = this;
    const { db } = connection;
    await pause();
    const [statement, ids] = connection.unguarded(() => {
      connection.changeSchema(start);
      connection.makeReady(add);
      return [db.prepare(add), db.selectValues(scripts).reverse()];
    });
    try {
      while (ids.length) {
        await pause();
        const end = performance.now() + SLICE_MILLISECONDS;
        connection.unguarded(() => {
          do statement.bind([ids.pop()]).stepReset();
          while (ids.length && performance.now() < end);
        });
      }
    } finally {
      statement.finalize();
    }
    connection.unguarded(() => connection.changeSchema(finish));
  }
}
