// Runs before the page is drawn, so that the reader's choices never flash.

import { preferences } from "../shared/preferences.js";

document.body.dataset.mdColorScheme =
  preferences.get("scheme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "slate" : "default");
document.body.dataset.hints = preferences.get("hints") ?? "on";
