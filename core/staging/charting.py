"""Shows a chart twice over: as a picture, and as words that say the same."""

from core.locales import plain, say
from core.messages import File, Markdown, bullets, join
from core.pictures.diagrams import Diagram, Look, Node
from core.pictures.links import Link
from core.staging.illustrations import Illustration, as_alt
from core.staging.picture_maker import PictureMaker
from core.world.charts import Chart, Point, Standing

_LOOKS: dict[Standing, Look] = {
    "party": "bright",
    "apart": "marked",
    "visited": "solid",
    "unvisited": "faint",
    "shut": "dark",
    "reached": "bright",
    "next": "marked",
    "ahead": "solid",
    "lost": "faint",
    "found": "bright",
    "private": "marked",
    "unfound": "solid",
    "ending": "dark",
}
_NUMBERED = ("plot", "clues")
_LONGEST_CLUE = 90  # /secrets has them in full.


async def piece(
    pictures: PictureMaker, lang: str, kind: str, story: str, chart: Chart, drawn: bool
) -> Illustration:
    """`kind` is `map`, or one of the keeper's: `keeper`, `plot` or `clues`."""
    points = (
        each.but(name=pictures.mask(each.name), notes=tuple(map(pictures.mask, each.notes)))
        for each in chart.points
    )
    chart = chart.but(points=tuple(points))
    title = plain(lang, f"staging.title_{kind}", title=story)
    data = await pictures.draw(diagram(lang, kind, pictures.mask(title), chart)) if drawn else None
    text = join([say(lang, "staging.heading", title=title), _in_words(lang, kind, chart)])
    name = "map" if kind == "keeper" else kind
    return Illustration(
        text, File(name=f"{name}.jpg", data=data, alt=as_alt(text)) if data else None
    )


def diagram(lang: str, kind: str, title: str, chart: Chart) -> Diagram:
    nodes = tuple(
        Node(
            f"{n}. {each.name}" if kind in _NUMBERED else each.name,
            _LOOKS[each.standing],
            each.notes,
        )
        for n, each in enumerate(chart.points, 1)
    )
    used = {each.standing for each in chart.points}
    legend = tuple((look, plain(lang, f"staging.{s}")) for s, look in _LOOKS.items() if s in used)
    if kind in _NUMBERED:
        pairs = tuple(Link(*pair) for pair in chart.links)
        return Diagram("tree" if kind == "plot" else "web", title, nodes, pairs, legend)
    links = []
    for start, end in chart.links:
        # Players cannot tell whether there is a way back from where they have not been.
        untried = kind == "map" and chart.points[end].standing == "unvisited"
        both_ways = (end, start) in chart.links
        if not both_ways or start < end:
            links.append(Link(start, end, arrow=not (both_ways or untried), dashed=untried))
    return Diagram("map", title, nodes, tuple(links), legend)


def _in_words(lang: str, kind: str, chart: Chart) -> Markdown:
    comma, lines = plain(lang, "staging.comma"), []
    numbered = kind in _NUMBERED
    for n, point in enumerate(chart.points):
        name = f"{n + 1} · {_shortened(point, kind)}" if numbered else point.name
        ends = [end for start, end in chart.links if start == n]
        onward = comma.join(str(end + 1) if numbered else chart.points[end].name for end in ends)
        about = " · ".join(
            filter(None, (plain(lang, f"staging.{point.standing}"), comma.join(point.notes)))
        )
        line = say(lang, "staging.step" if numbered else "staging.place", name=name, about=about)
        lines.append(join([line, onward], " → "))
    return bullets(lines)


def _shortened(point: Point, kind: str) -> str:
    whole = kind != "clues" or len(point.name) <= _LONGEST_CLUE
    return point.name if whole else f"{point.name[:_LONGEST_CLUE].rstrip()}…"
