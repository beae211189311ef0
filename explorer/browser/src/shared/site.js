// Where things are on the site, and reading its data files.

const FORMAT = 1; // DATA_FORMAT in files.py
const ROOT = new URL("../../", import.meta.url).href;

export const siteUrl = (path) => ROOT + path;

export async function fetchFile(path, options) {
  const response = await fetch(siteUrl(path), options);
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status})`);
  return response;
}

export async function fetchData(path) {
  // "no-cache" revalidates, so files of two builds are never mixed.
  const data = await (await fetchFile(path, { cache: "no-cache" })).json();
  if (data.format !== FORMAT) throw new Error("The site has been updated. Reload the page");
  return data;
}

export const cardUrl = (id) => siteUrl(`cards/${id}/`);

/** `moved` holds the folders of names that cannot be their own folder. */
export const namedUrl = (moved, section, name) => siteUrl(`${section}/${moved[`${section}/${name}`] ?? name}/`);

export const scriptUrl = (moved, name, cardId) =>
  cardId === null ? namedUrl(moved, "library", name) : cardUrl(cardId);
