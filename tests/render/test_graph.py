from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from paperlens.render.graph import NODE_HEIGHT, NODE_WIDTH, lay_out
from paperlens.schema.findings import Component


def components(needs):
    return [
        Component(id=str(index), name=f"Part {index}", depends_on=list(map(str, others)))
        for index, others in enumerate(needs)
    ]


@given(st.lists(st.lists(st.integers(0, 12), max_size=3), min_size=1, max_size=12))
def test_any_graph_is_drawn_whole_without_overlap_and_the_same_each_time(needs):
    """Loops, cycles, loose parts and unknown names included."""
    graph = lay_out(components(needs))
    assert len(graph.nodes) == len(needs)
    assert {(int(arrow.source), int(arrow.target)) for arrow in graph.arrows} == {
        (other, index)
        for index, others in enumerate(needs)
        for other in others
        if index != other < len(needs)
    }
    for node in graph.nodes:
        assert 0 <= node.x <= graph.width - NODE_WIDTH and 0 <= node.y <= graph.height - NODE_HEIGHT
    for a, b in combinations(graph.nodes, 2):
        assert abs(a.x - b.x) >= NODE_WIDTH or abs(a.y - b.y) >= NODE_HEIGHT
    assert lay_out(components(needs)) == graph


def test_a_part_stands_below_what_it_builds_on():
    base, middle, top = lay_out(components([[], [0], [0, 1]])).nodes
    assert base.y < middle.y < top.y
