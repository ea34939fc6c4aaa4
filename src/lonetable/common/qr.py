"""QR codes."""


def qr_code(text: str) -> str:
    """Return the `data:` address of a picture of the code."""
    import segno  # the static site fetches it when it is needed

    return segno.make(text, error="l").svg_data_uri(light="#fff", omitsize=True)
