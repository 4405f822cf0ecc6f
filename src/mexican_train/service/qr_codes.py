"""A link as a QR code. The library is imported when first needed, since a device fetches it only then."""


def qr_svg(link: str) -> str:
    import segno

    svg = segno.make_qr(link, error="m").svg_inline(scale=8, light="#fff", omitsize=True)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def qr_data_uri(link: str) -> str:
    import segno

    return segno.make_qr(link, error="m").svg_data_uri(scale=8, light="#fff")
