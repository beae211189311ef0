// The summary of a helper or a constant, for a link that is pointed at or focused.

import { fill, h, on, prose } from "../shared/dom.js";
import { siteUrl } from "../shared/site.js";

const SUMMARISED = '#content a[href*="helpers/"]:not(.bar), #content a[href*="constants/"]:not(.bar)';
const tip = h("div", { id: "tip", class: "tip", role: "tooltip", hidden: true });
let tips, described, timer;

function hideTip() {
  described?.removeAttribute("aria-describedby");
  described = null;
  tip.hidden = true;
}

async function showTip(link) {
  hideTip();
  if (link.hash || link.pathname === location.pathname) return;
  described = link;
  tips ??= fetch(siteUrl("assets/tips.json"))
    .then((answer) => answer.json())
    .then((file) => new Map(Object.entries(file.tips)))
    .catch(() => (tips = undefined));
  const found = (await tips)?.get(link.pathname.slice(new URL(siteUrl("")).pathname.length));
  if (!found || described !== link) return;
  const [heading, summary, label] = found;
  fill(tip, h("strong", {}, heading), prose(summary), h("small", {}, label && `Contract: ${label}`));
  tip.style.left = "0";
  tip.hidden = false;
  link.setAttribute("aria-describedby", tip.id);
  const box = link.getBoundingClientRect();
  const fitsBelow = box.bottom + tip.offsetHeight + 8 < innerHeight;
  const left = Math.max(4, Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 4));
  tip.style.left = `${scrollX + left}px`;
  tip.style.top = `${scrollY + (fitsBelow ? box.bottom + 4 : box.top - tip.offsetHeight - 4)}px`;
}

function soon(action) {
  clearTimeout(timer);
  timer = setTimeout(action, 150);
}

export function summariseLinks() {
  document.body.append(tip);
  on("mouseover", SUMMARISED, (link) => soon(() => showTip(link)));
  on("mouseout", `${SUMMARISED}, .tip`, () => soon(hideTip));
  on("mouseover", ".tip", () => clearTimeout(timer));
  on("focusin", SUMMARISED, showTip);
  on("focusout", SUMMARISED, hideTip);
  addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
}
