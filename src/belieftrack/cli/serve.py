"""`belieftrack serve`."""

from typing import Annotated

import typer

from belieftrack.cli.shared import ModelOption, SchemaOption
from belieftrack.errors import require


def serve(
    model: ModelOption = None,
    schema: SchemaOption = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but a loopback address needs an API key.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 is any free one.")
    ] = 8000,
    workers: Annotated[int, typer.Option(min=1, metavar="N", help="Processes; one core each.")] = 1,
    api_key: Annotated[
        str,
        typer.Option(
            envvar="BELIEFTRACK_API_KEY",
            metavar="KEY",
            show_default=False,
            help="Clients send it as a bearer token. The variable keeps it out of process lists.",
        ),
    ] = "",
    playground: Annotated[bool, typer.Option(help="Offer the playground at /.")] = True,
) -> None:
    """Serve the tracker over HTTP, with a playground."""
    require("serve", "fastapi", "uvicorn", "prometheus_client")
    from belieftrack.serving.server import Settings, run

    run(Settings(model, schema, api_key.strip(), playground), host, port, workers)
