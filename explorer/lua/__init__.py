"""One Lua file to a syntax tree with resolved scopes. Nothing here looks at another file."""
