"""The largest input accepted. docs/formats.md lists these for users."""

TURN_CHARACTERS = 10_000  # of the system's text, and of each hypothesis
SLOT_TOKENS = 500_000  # an `encoder` model's slots and requests, times a hypothesis's tokens
HYPOTHESES = 100
ACTS = 200
CANDIDATES = 250  # of one slot, in one conversation
VALUE_CHARACTERS = 500  # also bounds names and synonyms
DESCRIPTION_CHARACTERS = 2_000
SLOTS = 1_000  # requestable items and domains included
VALUES = 500_000  # in a whole schema, synonyms included
SCHEMA_BYTES = 64_000_000
SCHEMA_NODES = 2_000_000  # after YAML aliases or JSON Schema references are expanded
SCHEMA_DEPTH = 50
DIALOGUE_BYTES = 16_000_000  # one line of a JSON Lines file
JSON_FILE_BYTES = 500_000_000  # a file that has to be parsed whole
STATE_BYTES = 4_000_000
ENSEMBLE = 64  # members
VECTOR_LENGTH = 10_000  # numbers in one word vector
MATRIX_VALUES = 3_000  # of a schema under the one-step update, whose matrices are square
REQUEST_BYTES = 2_000_000  # the body of an HTTP request
BATCH_TURNS = 256
WAITING_TURNS = 512  # in one worker of the service
PLAYGROUND_TURNS = 60
PLAYGROUND_SCHEMA_CHARACTERS = 20_000
