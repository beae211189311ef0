// The reader's choices, kept in the browser.

export const STORAGE_PREFIX = "rush-explorer.1.";

export const preferences = {
  get(key) {
    try {
      return localStorage.getItem(STORAGE_PREFIX + key);
    } catch {
      return null; // storage is blocked
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(STORAGE_PREFIX + key, value);
    } catch {
      // The choice then lasts for this page only.
    }
  },
};
