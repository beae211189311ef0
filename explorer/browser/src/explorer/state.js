// The explorer's state, which is all in its URL.

export const MODES = { all: "All", cards: "Cards", text: "Text", code: "Code", reference: "Reference" };

// A card has one race but many helpers, so choosing two means "either" for one and "both" for the other.
export const FACETS = {
  type: { title: "Card type", needsAll: true },
  action: { title: "Action", needsAll: true },
  cost: { title: "Cost", needsAll: true },
  trigger: { title: "Trigger" },
  race: { title: "Race" },
  attribute: { title: "Attribute" },
  level: { title: "Level" },
  category: { title: "Effect category", needsAll: true },
  helper: { title: "Helper", needsAll: true },
  set: { title: "Set" },
};

export const CODE_OPTIONS = ["exact", "regex", "context"];

export function readState(search) {
  const params = new URLSearchParams(search);
  const mode = params.get("mode");
  const page = Number(params.get("page"));
  return {
    mode: Object.hasOwn(MODES, mode) ? mode : "all",
    q: params.get("q") ?? "",
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
    ...Object.fromEntries(CODE_OPTIONS.map((name) => [name, params.get(name) === "1"])),
    ...Object.fromEntries(Object.keys(FACETS).map((name) => [name, [...new Set(params.getAll(name))].filter(Boolean)])),
  };
}

export function stateUrl(state) {
  const params = new URLSearchParams({ mode: state.mode });
  if (state.q) params.set("q", state.q);
  for (const name of Object.keys(FACETS)) for (const value of state[name]) params.append(name, value);
  for (const name of CODE_OPTIONS) if (state[name]) params.set(name, "1");
  if (state.page > 1) params.set("page", state.page);
  return `?${params}`;
}
