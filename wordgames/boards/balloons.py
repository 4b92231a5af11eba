"""Hangman's picture: a cat in a basket, which sinks a little as each balloon pops."""

from wordgames.boards import parts
from wordgames.boards.parts import Part

BALLOONS = (
    (0, -58, "#e5484d"),
    (-24, -52, "#f5a623"),
    (24, -52, "#3a86d4"),
    (-46, -43, "#2fa866"),
    (46, -43, "#9b6bdf"),
    (-67, -30, "#ee74b0"),
)
SCENE = (
    '<rect width="300" height="124" rx="16" fill="#cfeaff"/>'
    '<circle cx="268" cy="26" r="14" fill="#ffd84d"/>'
    '<path d="M16 44a9 9 0 0 1 8-13 13 13 0 0 1 25-1 8 8 0 0 1 5 14z" fill="#fff"/>'
    '<path d="M0 108q80-8 150 6t150-8v2a16 16 0 0 1-16 16H16A16 16 0 0 1 0 108" fill="#6cc070"/>'
)
CAT = (
    '<path d="M-12-8l-1-16 9 6h8l9-6-1 16z" fill="#f09a3e"/>'
    '<ellipse cy="-8" rx="14" ry="11" fill="#f09a3e"/>'
    '<path d="M-5-12v2M5-12v2" stroke="#332" stroke-width="3" stroke-linecap="round"/>'
    '<path d="M-19 0h38l-4 17h-30z" fill="#a8703a"/>'
    '<path d="M-17 6h34M-16 12h32" stroke="#7d4f22"/>'
)
SMILE, GASP = '<path d="M-4-6q4 4 8 0"/>', '<circle cy="-4" r="2"/>'


def balloons(left: int, status: str) -> Part:
    strings = "".join(
        f'<path d="M{x} {y}L{x / 4} 0" stroke="#678"/>' for x, y, _ in BALLOONS[:left]
    )
    flying = "".join(
        f'<ellipse cx="{x}" cy="{y}" rx="12" ry="15" fill="{colour}"/>'
        f'<ellipse cx="{x - 4}" cy="{y - 6}" rx="2" ry="4" fill="#fff" opacity=".6"/>'
        for x, y, colour in BALLOONS[:left]
    )
    mouth = GASP if status == "playing" and left <= 2 else SMILE
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 124">{SCENE}'
        f'<g transform="translate(150 {100 - 4 * left})">{strings}{flying}{CAT}'
        f'<g fill="none" stroke="#332" stroke-width="1.5">{mouth}</g></g></svg>'
    )
    label = f"A cat in a basket, held up by {left} of 6 balloons"
    return parts.picture(svg, label if left else "The cat's basket has landed softly on the grass")
