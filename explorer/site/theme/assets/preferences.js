// Runs before the page is drawn, so that the reader's choices never flash.
const preferences = {
  get(key) {
    try {
      return localStorage.getItem(`rush-explorer.1.${key}`);
    } catch {
      return null; // storage is blocked
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`rush-explorer.1.${key}`, value);
    } catch {
      // The choice then lasts for this page only.
    }
  },
};

document.body.dataset.mdColorScheme =
  preferences.get("scheme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "slate" : "default");
document.body.dataset.hints = preferences.get("hints") ?? "on";
