"""Small pure functions on boxes, which are (x0, y0, x1, y1) with y growing downward."""

from collections.abc import Iterable

from paperlens.schema.paper import Box


def union(boxes: Iterable[Box]) -> Box:
    x0, y0, x1, y1 = zip(*boxes, strict=True)
    return min(x0), min(y0), max(x1), max(y1)


def width(box: Box) -> float:
    return box[2] - box[0]


def height(box: Box) -> float:
    return box[3] - box[1]


def area(box: Box) -> float:
    return width(box) * height(box)


def centre_x(box: Box) -> float:
    return (box[0] + box[2]) / 2


def centre_y(box: Box) -> float:
    return (box[1] + box[3]) / 2


def overlap_x(a: Box, b: Box) -> float:
    """The width that two boxes share; negative when there is a gap between them."""
    return min(a[2], b[2]) - max(a[0], b[0])


def overlap_y(a: Box, b: Box) -> float:
    return min(a[3], b[3]) - max(a[1], b[1])


def near(a: Box, b: Box, reach: float = 0.0) -> bool:
    return a[0] - reach <= b[2] and b[0] - reach <= a[2] and a[1] - reach <= b[3] and b[1] - reach <= a[3]


def contains(outer: Box, inner: Box, slack: float = 0.0) -> bool:
    return (
        outer[0] - slack <= inner[0]
        and outer[1] - slack <= inner[1]
        and inner[2] <= outer[2] + slack
        and inner[3] <= outer[3] + slack
    )


def holds_centre(outer: Box, inner: Box) -> bool:
    return outer[0] <= centre_x(inner) <= outer[2] and outer[1] <= centre_y(inner) <= outer[3]


def same_extent(a: Box, b: Box) -> bool:
    return abs(a[0] - b[0]) < 2 and abs(a[2] - b[2]) < 2


def padded(box: Box, margin: float) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def moved(box: Box, right: float, down: float) -> Box:
    return box[0] + right, box[1] + down, box[2] + right, box[3] + down


def merge_ranges(ranges: Iterable[tuple[float, float]], reach: float = 0.0) -> list[tuple[float, float]]:
    """The ranges in order, with those that come within `reach` of each other joined."""
    merged: list[tuple[float, float]] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1] + reach:
            merged[-1] = (merged[-1][0], max(merged[-1][1], end))
        else:
            merged.append((start, end))
    return merged
