// Where things are on the site, and reading its data files.

const FORMAT = 2; // DATA_FORMAT in files.py
const ROOT = new URL("../../", import.meta.url).href;
// Long, because `serve` makes a large file only when it is asked for.
const PATIENCE_SECONDS = 60;

export const siteUrl = (path) => ROOT + path;

/** Its message is a whole sentence for the reader. Trying again may help. */
export class LoadError extends Error {}

export const notLoaded = (what, why = "the connection failed") => new LoadError(`${what} could not be loaded: ${why}.`);

/** A worker of the same build as this script: pages name theirs with the build's digest. */
export const startWorker = (name) =>
  new Worker(siteUrl(`assets/interactive/${name}.js${new URL(import.meta.url).search}`), { type: "module" });

/**
 * What `read` makes of a file's bytes. Any failure, and a long silence, is a LoadError that names `what`.
 * @template T
 * @param {string} path
 * @param {string} what
 * @param {(body: ReadableStream) => Promise<T>} read
 */
export async function load(path, what, read) {
  const stop = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), PATIENCE_SECONDS * 1000);
  };
  const transform = (chunk, stream) => {
    wait();
    stream.enqueue(chunk);
  };
  let response;
  try {
    wait();
    // "no-cache" revalidates, so files of two builds are never mixed.
    response = await fetch(siteUrl(path), { cache: "no-cache", signal: stop.signal });
    if (response.ok) return await read(response.body.pipeThrough(new TransformStream({ transform })));
  } catch {
    if (stop.signal.aborted) throw notLoaded(what, "the server stopped answering");
    throw response ? notLoaded(what, "the file arrived incomplete or damaged") : notLoaded(what);
  } finally {
    clearTimeout(timer);
  }
  throw notLoaded(what, `the server answered with error ${response.status}`);
}

export async function fetchData(path, what) {
  const data = await load(path, what, (body) => new Response(body).json());
  if (data?.format !== FORMAT) throw notLoaded(what, "the site has been updated, so reload the page");
  return data;
}

export const cardUrl = (id) => siteUrl(`cards/${id}/`);

/** `moved` holds the folders of names that cannot be their own folder. */
export const namedUrl = (moved, section, name) => siteUrl(`${section}/${moved[`${section}/${name}`] ?? name}/`);

export const scriptUrl = (moved, name, cardId) =>
  cardId === null ? namedUrl(moved, "library", name) : cardUrl(cardId);

/** Where a pasted card text is answered, clause by clause. Null for a query that is too short to be one. */
export function precedentsUrl(query) {
  const words = query.split(/\s+/).length + (query.match(/\p{sc=Han}/gu)?.length ?? 0) / 1.6;
  const isCardText = words >= 14 || /[[【](requirement|effect|条件|效果)[\]】]/i.test(query);
  return isCardText ? siteUrl(`precedents/#${new URLSearchParams({ q: query })}`) : null;
}
