// What every page does.

import { on, one } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";
import { narrowCallsites } from "./callsites.js";
import { setUpListings } from "./listings.js";
import { lightWhatIsPointedAt } from "./pointing.js";
import { putInReadersOrder } from "./readers-order.js";
import { summariseLinks } from "./summaries.js";

putInReadersOrder();

on("click", ".site-scheme", () => {
  const data = document.body.dataset;
  data.mdColorScheme = data.mdColorScheme === "slate" ? "default" : "slate";
  preferences.set("scheme", data.mdColorScheme);
});

setUpListings();
if (one("table.steps, .clause", HTMLElement)) lightWhatIsPointedAt();
summariseLinks();
narrowCallsites();
