"""Records as sentences. A language is a catalogue and a grammar; the rest only looks up and fills in."""
