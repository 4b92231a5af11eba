"""Two kinds of chart, as HTML and SVG that follow the page's theme.

They are drawn here because the lessons also run in a browser that has no compiled packages, such
as NumPy, and because a slider must redraw them at once.
"""

import math
import time
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

import ipywidgets

from wordgames.lessons.panels import Panel, Picture

# Each shows on white and on black. Lines also differ in their dashes.
COLOURS = ("#7d5bd6", "#d9730d", "#159a8a", "#d6477e", "#3a86d4")
DASHES = ("none", "9 4", "2 4", "12 4 2 4", "5 8")
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 520, 270, 70, 500, 12, 220


def number(value: float) -> str:
    return f"{value:,.0f}" if value == int(value) or abs(value) >= 100 else f"{value:.3g}"


def figure(title: str, body: str) -> str:
    return (
        '<figure class="tex2jax_ignore" style="margin:6px 0;max-width:600px;font-size:15px">'
        f'<figcaption style="font-weight:700">{escape(title)}</figcaption>{body}</figure>'
    )


def bars(title: str, values: Mapping[Any, float], unit: str = "") -> Picture:
    """A bar for each label, with its value written beside it."""
    longest = max(values.values(), default=0) or 1
    rows = "".join(
        f'<span style="text-align:right">{escape(str(label))}</span>'
        '<span style="white-space:nowrap">'
        f'<span style="display:inline-block;height:0.9em;border-radius:3px;background:{COLOURS[0]};'
        f'width:calc((100% - 5.5em)*{value / longest:.3f})"></span> '
        f"{number(value)}{escape(unit)}</span>"
        for label, value in values.items()
    )
    grid = "display:grid;grid-template-columns:fit-content(45%) 1fr;gap:2px 8px;align-items:center"
    words = ", ".join(f"{label} {number(value)}{unit}" for label, value in values.items())
    return Picture(f"{title}: {words}", figure(title, f'<div style="{grid}">{rows}</div>'))


def race(**jobs: Callable[[], object]) -> Panel:
    """Time some jobs on this computer. It is a widget, so the times are never saved."""
    times = {}
    for name, job in jobs.items():
        start = time.perf_counter()
        job()
        times[name.replace("_", " ")] = 1000 * (time.perf_counter() - start)
    chart = bars("Time taken on this computer", times, " ms")
    return Panel(f"Race: {', '.join(times)}", [ipywidgets.HTML(chart.html)])


def _ticks(low: float, high: float, whole: bool) -> list[float]:
    """A few round numbers that reach from low to high."""
    rough = max((high - low) / 6, 1 if whole or high == low else 0)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
    first = math.floor(low / step)
    return [n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _label(x: float, y: float, words: str, more: str = 'text-anchor="middle"') -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {more}>{escape(words)}</text>'


def _key(name: object, stroke: str) -> str:
    line = f'<svg width="34" height="10" aria-hidden="true"><path d="M0 5H34" {stroke}/></svg>'
    return f'<span style="white-space:nowrap;margin-right:12px">{line} {escape(str(name))}</span> '


def plot(
    title: str,
    lines: Mapping[Any, Mapping[Any, float]],
    across: str,
    up: str,
    *,
    shade: tuple[float, float] | None = None,
    log: bool = False,
) -> Picture:
    """A line for each name, through its {x: y} points. With `log`, each step up is a doubling."""
    series = {name: sorted(points.items()) for name, points in lines.items() if points}
    if not series:
        return Picture(f"{title}: nothing to plot", figure(title, "There is nothing to plot yet."))
    height = (lambda y: math.log2(max(y, 1))) if log else float
    xs = [x for points in series.values() for x, _ in points]
    ys = [height(y) for points in series.values() for _, y in points]
    x_ticks, y_ticks = _ticks(min(xs), max(xs), True), _ticks(0, max(ys), log)

    def at_x(x: float) -> float:
        return LEFT + (RIGHT - LEFT) * (x - x_ticks[0]) / (x_ticks[-1] - x_ticks[0])

    def at_y(y: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * y / y_ticks[-1]

    svg, keys, said = "", "", []
    if shade:
        left, right = at_x(shade[0] - 0.5), at_x(shade[1] + 0.5)
        svg += f'<path d="M{left:.0f} {TOP}H{right:.0f}V{BOTTOM}H{left:.0f}" opacity=".14"/>'
    for y in y_ticks:
        svg += f'<path d="M{LEFT} {at_y(y):.0f}H{RIGHT}" stroke="currentColor" opacity=".2"/>'
        svg += _label(LEFT - 6, at_y(y) + 5, number(2**y if log else y), 'text-anchor="end"')
    svg += "".join(_label(at_x(x), BOTTOM + 20, number(x)) for x in x_ticks)
    svg += _label((LEFT + RIGHT) / 2, HEIGHT - 7, across)
    svg += _label(-(TOP + BOTTOM) / 2, 13, up, 'text-anchor="middle" transform="rotate(-90)"')
    for n, (name, points) in enumerate(series.items()):
        colour, dashes = COLOURS[n % len(COLOURS)], DASHES[n % len(DASHES)]
        stroke = f'fill="none" stroke="{colour}" stroke-width="3" stroke-dasharray="{dashes}"'
        places = [(round(at_x(x)), round(at_y(height(y)))) for x, y in points]
        svg += f'<polyline points="{" ".join(f"{x},{y}" for x, y in places)}" {stroke}/>'
        if len(places) <= 25:
            svg += "".join(f'<circle cx="{x}" cy="{y}" r="4" fill="{colour}"/>' for x, y in places)
        keys += _key(name, stroke)
        peak = max(points, key=lambda point: point[1])
        first, top, last = (f"{number(y)} at {number(x)}" for x, y in (points[0], peak, points[-1]))
        said.append(f"{name} starts with {first}, peaks with {top} and ends with {last}")
    words = f"{title}. {up}, by {across}: {'; '.join(said)}."
    drawing = (
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{escape(words)}" '
        f'style="width:100%;max-height:62vh" fill="currentColor" font-size="15">{svg}</svg>'
    )
    return Picture(words, figure(title, drawing + keys))
