"""The bundled general model: its weights in `model/`, and what they are built from."""
