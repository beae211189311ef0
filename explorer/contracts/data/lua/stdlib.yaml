# Lua 5.4's base, string, table, math and utf8 functions.
# `collectgarbage`, `dofile` and `loadfile` are left out because the engines remove them.
format: 1
origin: lua
helpers:
  assert: {params: [{name: v, optional: true}, {name: message, optional: true}, &rest {name: "...", optional: true}], returns: [&values {type: any, repeats: true}]}
  error: {params: [{name: message, optional: true}, {name: level, type: integer, optional: true, default: 1}], returns: []}
  getmetatable:
    summary: Gets a value's metatable, which for a Card is its `c<passcode>` script table.
    details: A field stored there can be read from every copy of the card, as `c.field`. An alternate artwork shares the original's table.
    params: [{name: object, optional: true, doc: Any value.}]
    returns: [{type: table|nil, doc: Nil when the value has none.}]
  ipairs:
    summary: Iterates over `t[1]`, `t[2]` and so on, in order.
    params: [{name: t, type: table, doc: The list to walk.}]
    returns: [{type: function, doc: Yields each index and its value.}, {type: table, doc: The list itself.}, {type: integer, doc: "0, the index to start after."}]
    pitfalls: ["It stops at the first nil, so `ipairs{...}` drops every argument after a nil one.", "It does not walk a Group; use `aux.Next`."]
    related: [pairs]
  load:
    params:
      - {name: chunk, type: string|function, role: getter, callback: {args: [], returns: string|nil}}
      - {name: chunkname, type: string, optional: true}
      - {name: mode, type: string, optional: true}
      - {name: env, optional: true}
    returns: [{type: function|nil}, {name: message, type: string|nil}]
  next: {params: [&t {name: t, type: table}, {name: key, optional: true}], returns: [{name: key}, {name: value}]}
  pairs:
    summary: Iterates over every key and value of a table.
    params: [{name: t, type: table, doc: The table to walk.}]
    returns: [{type: function, doc: Yields each key and its value.}, {type: table, doc: The table itself.}, {type: nil, doc: The key to start after.}]
    pitfalls: ["The order is not defined. Use `ipairs` where it could change the duel."]
    related: [ipairs]
  pcall:
    params: [&protected {name: f, type: function, role: action, callback: {args: [], extra: true}}, *rest]
    returns: [&ok {name: ok, type: boolean}, *values]
  print: {params: [*rest], returns: []}
  rawequal: {params: [{name: a, optional: true}, {name: b, optional: true}], returns: [{type: boolean}]}
  rawget: {params: [*t, {name: key, optional: true}], returns: [{type: any}]}
  rawlen: {params: [{name: v, type: table|string}], returns: &integer [{type: integer}]}
  rawset: {params: [*t, {name: key}, {name: value, optional: true}], returns: [{type: table}]}
  select:
    summary: Drops the leading values of an argument list, or counts them.
    params:
      - {name: n, type: integer|string, doc: "The position to start from, counted from the end when negative; or `\"#\"` to count."}
      - {name: "...", optional: true, doc: The values.}
    returns: [{type: any, repeats: true, doc: "The values from position `n` on, or how many there are, nils included."}]
  setmetatable: {params: [*t, {name: metatable, type: table, optional: true}], returns: [{type: table}]}
  tonumber:
    summary: Reads a number from a string.
    params:
      - {name: v, optional: true, doc: A number is returned as it is.}
      - {name: base, type: integer, optional: true, doc: "From 2 to 36; `v` must then be a string that holds an integer."}
    returns: [{type: number|nil, doc: Nil when `v` is not a numeral.}]
  tostring: {params: [{name: v, optional: true}], returns: &string [{type: string}]}
  type:
    summary: Names the Lua type of a value.
    params: [{name: v, optional: true, doc: "Any value. It may be nil, but leaving it out is an error."}]
    returns: [{type: string, doc: "`nil`, `boolean`, `number`, `string`, `table`, `function`, `userdata` or `thread`, as a string."}]
    pitfalls: ["Cards, Groups and Effects are all `userdata`; `aux.GetValueType` tells them apart."]
  warn: {params: [{name: message, type: string|number}, {name: "...", type: string|number, optional: true}], returns: []}
  xpcall:
    params: [*protected, {name: handler, type: function, role: action, callback: {args: [message any]}}, *rest]
    returns: [*ok, *values]

  # String functions convert a number given in place of a string.
  string.byte: {params: [&s {name: s, type: string|number}, &from {name: i, type: integer, optional: true, default: 1}, &to {name: j, type: integer, optional: true}], returns: &integers [{type: integer, repeats: true}]}
  string.char: {params: &codes [{name: "...", type: integer, optional: true}], returns: *string}
  string.dump: {params: [{name: f, type: function}, {name: strip, type: boolean, optional: true}], returns: *string}
  string.find:
    params: [*s, &pattern {name: pattern, type: string|number}, &init {name: init, type: integer, optional: true, default: 1}, {name: plain, type: boolean, optional: true}]
    returns: [{name: first, type: integer|nil}, {name: last, type: integer|nil}, {name: capture, type: string|integer, repeats: true}]
  string.format: {params: [&format {name: format, type: string|number}, *rest], returns: *string}
  string.gmatch:
    summary: Iterates over the successive matches of a pattern in a string.
    params:
      - {<<: *s, doc: The text to search.}
      - {<<: *pattern, doc: "A Lua pattern, not a regular expression."}
      - {<<: *init, doc: The byte to start at.}
    returns: [{type: function, doc: "Yields the captures of each match, or the whole match when the pattern has none."}]
  string.gsub:
    params:
      - *s
      - *pattern
      - {name: replacement, type: string|number|table|function, role: getter, callback: {args: [... string|integer]}}
      - {name: n, type: integer, optional: true}
    returns: [{type: string}, {name: count, type: integer}]
  string.len: {params: [*s], returns: *integer}
  string.lower: {params: [*s], returns: *string}
  string.match: {params: [*s, *pattern, *init], returns: [{type: string|integer|nil, repeats: true}]}
  string.pack: {params: [*format, *rest], returns: *string}
  string.packsize: {params: [*format], returns: *integer}
  string.rep: {params: [*s, {name: n, type: integer}, &separator {name: separator, type: string|number, optional: true}], returns: *string}
  string.reverse: {params: [*s], returns: *string}
  string.sub: {params: [*s, {name: i, type: integer}, &to_end {name: j, type: integer, optional: true, default: -1}], returns: *string}
  string.unpack: {params: [*format, *s, *init], returns: [*values]}
  string.upper: {params: [*s], returns: *string}

  table.concat: {params: [&list {name: list, type: table}, *separator, *from, *to], returns: *string}
  table.insert:
    summary: Adds a value to a list, at the end or at a given position.
    details: "`table.insert(list, value)` appends. `table.insert(list, position, value)` moves the later entries up to make room."
    params:
      - {<<: *list, doc: Changed in place.}
      - {name: position_or_value, doc: "The value to append, or its position when a third argument follows."}
      - {name: value, optional: true, doc: The value to put at that position.}
    returns: []
    pitfalls: ["A call in last place passes on all its results, so a second result turns the first into a position. Wrap such a call in parentheses."]
    related: [table.remove]
  table.move:
    params: [{name: source, type: table}, {name: first, type: integer}, {name: last, type: integer}, {name: to, type: integer}, {name: destination, type: table, optional: true}]
    returns: [{type: table}]
  table.pack: {params: [*rest], returns: [{type: table}]}
  table.remove:
    summary: Takes one entry out of a list and closes the gap.
    params:
      - {<<: *list, doc: Changed in place.}
      - {name: position, type: integer, optional: true, doc: The last entry when nil.}
    returns: [{type: any, doc: The entry removed; nil for an empty list.}]
    related: [table.insert]
  table.sort:
    params: [*list, {name: before, type: function, optional: true, role: getter, callback: {args: [a any, b any], returns: boolean}}]
    returns: []
  table.unpack:
    summary: Spreads a list's entries into separate values, usually the arguments of a call.
    params:
      - {<<: *list, doc: The entries.}
      - {<<: *from, doc: The first index.}
      - {<<: *to, doc: The last index; the list's length when nil.}
    returns: [{type: any, repeats: true, doc: "`list[i]` to `list[j]`."}]
    pitfalls:
      - Only the first value survives unless the call comes last in its argument list.
      - The length of a list with nils inside is unreliable; give `j`.

  math.abs:
    summary: Drops a number's sign, as for the difference between two ATK or LP values.
    params: [{name: x, type: number, doc: An integer gives an integer.}]
    returns: [{type: number, doc: The distance of `x` from 0.}]
  math.acos: &unary {params: [&x {name: x, type: number}], returns: &number [{type: number}]}
  math.asin: *unary
  math.atan: {params: [&y {name: "y", type: number}, {name: x, type: number, optional: true, default: 1}], returns: *number}
  math.ceil: {params: [*x], returns: *integer}
  math.cos: *unary
  math.deg: *unary
  math.exp: *unary
  math.floor:
    summary: Rounds down to an integer.
    details: "`/` always gives a float, so scripts use this after halving a value."
    params: [{<<: *x, doc: "Negative values round away from zero: -1.5 gives -2."}]
    returns: [{type: integer, doc: The largest integer that is not above `x`.}]
  math.fmod: {params: [*x, *y], returns: *number}
  math.log: {params: [*x, {name: base, type: number, optional: true}], returns: *number}
  math.max:
    summary: Gives the largest of its arguments. Scripts often use it to give a value a minimum.
    params: &compared
      - {<<: *x, doc: At least one number is required.}
      - {name: "...", type: number, optional: true, doc: The others.}
    returns: &picked [{type: number, doc: "One of the arguments, so integers give an integer."}]
    related: [math.min]
  math.min:
    summary: Picks the smallest of its arguments, often to cap a count at what is available.
    params: *compared
    returns: *picked
    related: [math.max]
  math.modf: {params: [*x], returns: [{name: whole, type: number}, {name: fraction, type: number}]}
  math.rad: *unary
  math.random:
    summary: Draws a pseudo-random number from Lua's own generator.
    params:
      - {name: m, type: integer, optional: true, doc: "Alone, the top of the range 1 to `m` (0 asks for any integer); with `n`, the bottom."}
      - {name: "n", type: integer, optional: true, doc: The top of the range.}
    returns: [{type: number, doc: "An integer in the range, ends included; with no arguments, a float from 0 up to but not including 1."}]
    pitfalls: ["It does not follow the duel's seed, so a replay can differ. Cards use `Duel.TossCoin`, `Duel.TossDice` or `Group.RandomSelect`."]
  math.randomseed:
    summary: Restarts the sequence that `math.random` draws from.
    params:
      - {name: x, type: number, optional: true, doc: "The seed. With no arguments, Lua makes one up."}
      - {name: "y", type: integer, optional: true, default: 0, doc: The second half of the seed.}
    returns: [{type: integer, doc: The first half of the seed used.}, {type: integer, doc: The second half.}]
  math.sin: *unary
  math.sqrt: *unary
  math.tan: *unary
  math.tointeger: {params: &anything [{name: x, optional: true}], returns: [{type: integer|nil}]}
  math.type: {params: *anything, returns: [{type: string|nil}]}
  math.ult: {params: [{name: m, type: integer}, {name: "n", type: integer}], returns: [{type: boolean}]}

  utf8.char: {params: *codes, returns: *string}
  utf8.codepoint: {params: [*s, *from, *to, &lax {name: lax, type: boolean, optional: true}], returns: *integers}
  utf8.codes: {params: [*s, *lax], returns: [{type: function}, {type: string}, {type: integer}]}
  utf8.len: {params: [*s, *from, *to_end, *lax], returns: [{type: integer|nil}, {name: bad_position, type: integer|nil}]}
  utf8.offset: {params: [*s, {name: "n", type: integer}, {name: i, type: integer, optional: true}], returns: [{type: integer|nil}]}
