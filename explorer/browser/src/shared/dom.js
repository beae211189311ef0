// Building elements. Strings become text nodes; nothing here parses HTML.

import { languageOf } from "./language.js";

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {any[]}
 */
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/**
 * The first match, if it is of that kind.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T | null}
 */
export function one(selector, kind) {
  const found = document.querySelector(selector);
  return found instanceof kind ? found : null;
}

/** @type {(event: Event, selector: string) => any} */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** Calls `handle(element, event)` for events inside any element that matches, now or later. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = closest(event, selector);
    if (target) handle(target, event);
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "code" || tag === "pre") element.translate = false;
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return append(element, children);
}

/** Lists are flattened; null, undefined, false and "" are left out. */
function append(element, children) {
  for (const child of children) {
    if (Array.isArray(child)) append(element, child);
    else if (child || child === 0) element.append(child);
    if (typeof child === "string" && element.lang === "" && languageOf(child)) element.lang = languageOf(child);
  }
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(append(document.createDocumentFragment(), children));
  return element;
}

/** The text with each of the ascending `[start, end]` ranges in a `<mark>`. */
export function marked(text, ranges, plain = (piece, _start) => piece) {
  const nodes = [];
  let done = 0;
  for (const [start, end] of ranges) {
    nodes.push(plain(text.slice(done, start), done), h("mark", {}, text.slice(start, end)));
    done = end;
  }
  return [nodes, plain(text.slice(done), done)];
}

/** Words in which backticks mark code. */
export const prose = (text) => text.split(/`([^`\n]+)`/).map((part, place) => (place % 2 ? h("code", {}, part) : part));

/** A sentence about a failure, and a button if there is a way to `retry`. */
export function problem(message, retry = null) {
  const again = retry && h("button", { type: "button", class: "rx-button", onclick: () => retry() }, "Try again");
  return h("p", { class: "rx-problem" }, h("span", { role: "alert" }, message), " ", again);
}

export const number = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Whether the key belongs to an input method. Safari ends a composition before it sends the key. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** Call `listener` when the text changes, but not for an input method's unfinished text. */
export function onTyped(input, listener) {
  input.addEventListener("input", (event) => event.isComposing || listener());
  input.addEventListener("compositionend", listener);
}

export const isPlainClick = (event) =>
  event.button === 0 && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

/** Links to the first, last and nearby pages. `control(page, label, attributes)` makes one. */
export function pager(page, pages, control) {
  if (pages < 2) return null;
  const shown = [...new Set([1, page - 2, page - 1, page, page + 1, page + 2, pages])].filter(
    (n) => n >= 1 && n <= pages,
  );
  shown.sort((a, b) => a - b);
  return h(
    "nav",
    { class: "rx-pager", "aria-label": "Pages of results" },
    page > 1 && control(page - 1, "Previous", { rel: "prev" }),
    shown.map((n, i) => [
      i > 0 && n > shown[i - 1] + 1 && h("span", {}, "…"),
      control(n, number(n), { "aria-current": n === page && "page", "aria-label": `Page ${n}` }),
    ]),
    page < pages && control(page + 1, "Next", { rel: "next" }),
  );
}
