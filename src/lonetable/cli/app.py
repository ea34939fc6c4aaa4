"""The commands."""

import typer

app = typer.Typer()


@app.callback()
def lonetable() -> None:
    """A tabletop for people who play alone or with a few friends."""


@app.command()
def serve(port: int = 8734, browser: bool = True) -> None:
    from lonetable.web.server import serve

    serve(port, lambda address, _: print(address, flush=True))


def main() -> None:
    app()
