// The queries that were run, and the drafts that were not, kept in the browser.
// Each has a storage key of its own, so that two tabs never overwrite each other's.

import { STORAGE_PREFIX } from "../shared/preferences.js";

/**
 * @typedef {{sql: string, params: Record<string, string>, saved?: string}} Form `saved` names where defaults come from
 * @typedef {Form & {id: string, time: number, ran: boolean}} Entry
 */

const PREFIX = `${STORAGE_PREFIX}sql.`;
const KEPT = 100; // of each sort, so that running queries never pushes out a draft

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2);

export const isSame = (a, b) => a.sql === b.sql && JSON.stringify(a.params) === JSON.stringify(b.params);

/** Storage may be blocked or full, or hold something else. */
function guarded(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** @returns {Entry | null} */
export function recall(id) {
  const entry = guarded(() => JSON.parse(localStorage.getItem(PREFIX + id)), null);
  return typeof entry?.sql === "string" ? { params: {}, ...entry, id } : null;
}

export const forget = (id) => guarded(() => localStorage.removeItem(PREFIX + id));

/** The newest first. */
export function entries() {
  const keys = guarded(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  return keys.flatMap((key) => recall(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.time - a.time);
}

/** Whether it could be stored. */
export function keep(id, { sql, params, saved }, ran) {
  const write = () => {
    localStorage.setItem(PREFIX + id, JSON.stringify({ sql, params, saved, ran, time: Date.now() }));
    return true;
  };
  if (guarded(write, false)) return true;
  // A draft is worth more than the record of what was run.
  const expendable = ran
    ? null
    : entries()
        .filter((entry) => entry.ran)
        .at(-1);
  if (!expendable) return false;
  forget(expendable.id);
  return keep(id, { sql, params, saved }, ran);
}

export function recordRun(form) {
  const id = newId();
  if (!keep(id, form, true)) return;
  for (const entry of entries()) if (entry.id !== id && entry.ran && isSame(entry, form)) forget(entry.id);
  for (const ran of [true, false])
    for (const old of entries()
      .filter((e) => e.ran === ran)
      .slice(KEPT))
      forget(old.id);
}
