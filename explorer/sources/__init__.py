"""Config, git fetch, finding scripts and reading card databases. Never parses Lua, never prints."""
