"""Positions for the component graph. An arrow leads from a component to one that builds on it."""

import textwrap
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from fast_sugiyama import from_edges

from paperlens.render.wording import unmarked
from paperlens.schema.findings import Component

NODE_WIDTH, NODE_HEIGHT = 156, 50
_COLUMN, _ROW, _MARGIN = 172, 84, 4
_PANEL_WIDTH = 4 * _COLUMN
_CHARACTERS_A_LINE = 23

Point = tuple[float, float]
Edge = tuple[int, int]


@dataclass(frozen=True)
class Node:
    component: Component
    x: int  # of its top left corner
    y: int
    lines: list[str]


@dataclass(frozen=True)
class Arrow:
    source: str
    target: str
    path: str


@dataclass
class Graph:
    nodes: list[Node] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    width: int = 0
    height: int = 0


@dataclass(frozen=True)
class _Island:
    """A connected part, in columns and rows. A route is the points between an edge's ends."""

    places: dict[int, Point]
    routes: dict[Edge, list[Point]]

    @property
    def size(self) -> Point:
        points = [*self.places.values(), *(point for route in self.routes.values() for point in route)]
        return (max(x for x, _ in points) + 1) * _COLUMN, max(y for _, y in points) * _ROW + NODE_HEIGHT


def lay_out(components: list[Component]) -> Graph:
    number = {component.id: index for index, component in enumerate(components)}
    pairs = {
        (number[name], index)
        for index, part in enumerate(components)
        for name in part.depends_on
        if name in number
    }
    # A loop from a node to itself would abort the layout library, and Python with it.
    edges = sorted((source, target) for source, target in pairs if source != target)
    graph, left, top = Graph(), 0.0, 0.0
    for members in _connected(len(components), edges):
        island = _island(members, [edge for edge in edges if edge[0] in members])
        width, height = island.size
        if left and left + width > max(_PANEL_WIDTH, graph.width):
            left, top = 0.0, graph.height + _COLUMN - NODE_WIDTH
        _add(graph, island, components, (left + _MARGIN, top + _MARGIN))
        left += width
        graph.width = max(graph.width, round(left - _COLUMN + NODE_WIDTH + 2 * _MARGIN))
        graph.height = max(graph.height, round(top + height + 2 * _MARGIN))
    return graph


def _connected(count: int, edges: list[Edge]) -> list[list[int]]:
    group = list(range(count))
    for source, target in edges:
        old, new = group[target], group[source]
        group = [new if name == old else name for name in group]
    parts = [[node for node in range(count) if group[node] == name] for name in dict.fromkeys(group)]
    return sorted(parts, key=len, reverse=True)


def _island(members: list[int], edges: list[Edge]) -> _Island:
    if not edges:
        return _Island({members[0]: (0, 0)}, {})
    one_way = [(a, b) for a, b in edges if a < b or (b, a) not in edges]
    local = [(members.index(a), members.index(b)) for a, b in one_way]
    layout: Any = from_edges(local, vertex_spacing=100, dummy_vertices=True, dummy_size=0.2)[0]
    positions, _, _, segments = layout
    left = min(x for _, (x, _) in positions)
    levels = sorted({y for _, (_, y) in positions}, reverse=True)
    points: dict[int, Point] = {node: ((x - left) / 100, levels.index(y)) for node, (x, y) in positions}
    onward = dict(segments)
    routes = {}
    for source, step in segments:
        if source < len(members):
            route = []
            while step >= len(members):
                route.append(points[step])
                step = onward[step]
            routes[members[source], members[step]] = route
    return _Island(
        {member: points[index] for index, member in enumerate(members)},
        {(a, b): routes[a, b] if (a, b) in routes else routes.get((b, a), [])[::-1] for a, b in edges},
    )


def _add(graph: Graph, island: _Island, components: list[Component], corner: Point) -> None:
    def centre(point: Point) -> Point:
        return corner[0] + point[0] * _COLUMN + NODE_WIDTH / 2, corner[1] + point[1] * _ROW + NODE_HEIGHT / 2

    for index, place in island.places.items():
        x, y = centre(place)
        name = unmarked(components[index].name)
        lines = textwrap.wrap(name, _CHARACTERS_A_LINE, max_lines=2, placeholder="…")
        graph.nodes.append(
            Node(components[index], round(x - NODE_WIDTH / 2), round(y - NODE_HEIGHT / 2), lines)
        )
    for (source, target), route in island.routes.items():
        points = [centre(point) for point in (island.places[source], *route, island.places[target])]
        graph.arrows.append(Arrow(components[source].id, components[target].id, _path(points)))


def _path(centres: list[Point]) -> str:
    """Runs straight past each row of nodes, and bends only between rows."""
    half = NODE_HEIGHT / 2 if centres[-1][1] > centres[0][1] else -NODE_HEIGHT / 2
    points = list(centres)
    for end, neighbour in ((0, 1), (-1, -2)):  # arrows that share a node meet it at different spots
        pull = max(-NODE_WIDTH / 3, min(NODE_WIDTH / 3, (centres[neighbour][0] - centres[end][0]) / 4))
        points[end] = (centres[end][0] + pull, centres[end][1])
    steps: list[str] = []
    for (x0, y0), (x1, y1) in pairwise(points):
        middle = (y0 + y1) / 2
        start = f"{'L' if steps else 'M'}{x0:.0f} {y0 + half:.0f}"
        steps.append(
            f"{start}C{x0:.0f} {middle:.0f} {x1:.0f} {middle - half / 4:.0f} {x1:.0f} {y1 - half:.0f}"
        )
    return "".join(steps)
