from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperlens.text.values import Expected, read_value

COUNT = Expected(whole=True)


@pytest.mark.parametrize(
    ("text", "number", "unit"),
    [
        ("8 k", 8000, None),
        ("1.5 M", 1.5e6, None),
        ("3.2 B tokens", 3.2e9, "tokens"),
        ("0,9", 0.9, None),
        ("2 048", 2048, None),
        ("12 500 steps", 12500, "steps"),
        ("200.000 steps", 200_000, "steps"),
        ("1.250.000", 1_250_000, None),
        ("２５６", 256, None),
        ("10^-6", 1e-6, None),
        ("10 epochs", 10, "epochs"),
        ("10M timesteps", 10_000_000, "timesteps"),
        ("one million timesteps", 1_000_000, "timesteps"),
        ("6%", 0.06, "share"),
        ("6% of the training steps", 0.06, "share of steps"),
        ("200M examples", 2e8, "examples"),
        ("32 images per GPU", 32, "images per GPU"),
    ],
)
def test_a_number_is_read_with_its_unit(text, number, unit):
    value = read_value(text)
    assert (value.kind, value.number, value.unit, value.doubt) == ("number", number, unit, "")


@pytest.mark.parametrize(
    ("text", "kind", "numbers"),
    [
        ("512 and 256 units", "list", (512, 256)),
        ("[400, 300]", "list", (400, 300)),
        ("512-256-128", "list", (512, 256, 128)),
        ("0.1 to 0.3", "range", (0.1, 0.3)),
        ("between 2 and 4", "range", (2, 4)),
        ("{8, 16}", "set", (8, 16)),
        ("{0,1}", "set", (0, 1)),
        ("2, 3 or 4", "set", (2, 3, 4)),
    ],
)
def test_several_numbers_stay_together(text, kind, numbers):
    value = read_value(text)
    assert (value.kind, value.number, value.numbers) == (kind, None, numbers)


@pytest.mark.parametrize(
    "text",
    [
        "B/16",
        "MLP (1 layer)",
        "log 5",
        "2π",
        "4 × hidden size",
        "2 or more",
        "1 - p",
        "10-20%",
        "3 times",
        "(8",
    ],
)
def test_what_is_not_read_whole_has_no_number(text):
    value = read_value(text)
    assert (value.kind, value.number, value.numbers) == ("name", None, ())


def test_what_is_expected_settles_what_the_print_leaves_open():
    assert (read_value("1.024", COUNT).number, read_value("1.024").number) == (1024, 1.024)
    assert read_value("224×224", Expected(square=True)).number == 224
    assert read_value("1,5").doubt and read_value("100 200").doubt
    commas = Expected(decimal_comma=True)
    assert (read_value("1,5", commas).number, read_value("1,5", commas).doubt) == (1.5, "")
    assert read_value("1,500", commas).doubt


def forms(value):
    plain, whole = f"{value:f}", value == int(value)
    mantissa, exponent = f"{value.normalize():e}".split("e")
    yield from (plain, f"{mantissa}e{exponent}", f"{mantissa} × 10^{int(exponent)}", f"{value * 100:f}%")
    yield plain.replace(".", ",")
    if whole:
        yield from (f"{int(value):,}".replace(",", mark) for mark in (",", ".", " ", "\u2009", "'"))
        yield from (f"{value / scale:f}{gap}{mark}" for scale, mark in SCALES for gap in ("", " "))


SCALES = [(1000, "k"), (10**6, "M"), (10**9, "billion")]


@given(st.integers(1, 9999), st.integers(-6, 6), st.sampled_from(["{}", "{} steps", "~{}", "{} (per GPU)"]))
def test_a_printed_value_is_read_back_as_itself_or_not_at_all(digits, power, frame):
    value = Decimal(digits).scaleb(power).normalize()
    expected = Expected(whole=value == int(value), decimal_comma=True)
    results = {form: read_value(frame.format(form), expected) for form in forms(value)}
    sure = {form: read.number for form, read in results.items() if read.number is not None and not read.doubt}
    assert sure
    assert all(number == pytest.approx(float(value)) for number in sure.values()), sure


def test_only_powers_of_two_and_ten_and_a_pictures_side_are_certain():
    assert [bool(read_value(text).doubt) for text in ("48^2", "0.2^5", "2^16", "10^4")] == [
        True,
        True,
        False,
        False,
    ]
    assert not read_value("224^2", Expected(square=True)).doubt
