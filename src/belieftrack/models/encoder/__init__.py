"""The default model: delexicalised matching and a learned update on a small transformer."""
