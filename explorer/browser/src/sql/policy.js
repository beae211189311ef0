// The lists, look-ups and sentences of explorer/queries/user_sql/policy.py, which the console's page carries.

/** @type {Record<string, any>} */
export const policy = {};

export const setPolicy = (data) => Object.assign(policy, data);

export const filled = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const sentence = (key, values = {}) => filled(policy.SENTENCES[key], values);

/** Keys come from the user's query, so `constructor` must not find a prototype's. */
export const entryOf = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
