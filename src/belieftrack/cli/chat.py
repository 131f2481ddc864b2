"""`belieftrack chat`."""

from belieftrack.cli.shared import ModelOption, SchemaOption


def chat(model: ModelOption = None, schema: SchemaOption = None) -> None:
    """Type a conversation and watch the beliefs move."""
    from belieftrack import Tracker
    from belieftrack.cli.conversation import Conversation

    Conversation(Tracker.load(model, schema=schema)).run()
