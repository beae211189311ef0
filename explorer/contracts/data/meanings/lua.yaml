# Lua's own functions.
format: 2
meanings:
  type(v): Type(v)
  ipairs(t): t
  pairs(t): t
  table.unpack(t): Unpack(t)
  table.pack(...): "{...}"
  math.min(a, b, c): Number.smaller(a, b, c)
  math.max(a, b, c): Number.larger(a, b, c)
  math.abs(a): Number.absolute(a)
  math.floor(a): Number.rounded_down(a)
  math.ceil(a): Number.rounded_up(a)
  math.log(a, base): Number.logarithm(a, base)
  bit.band(a, b): a & b
  bit.bor(a, b): a | b
  bit.lshift(a, b): a << b
  bit.rshift(a, b): a >> b
