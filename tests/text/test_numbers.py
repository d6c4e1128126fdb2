from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperlens.text.numbers import find_numbers, parse_number, scan_numbers

RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
SCIENTIFIC = [
    "{m}e{e}",
    "{m}E{e:+03d}",
    "{m}×10^{e}",
    "{m} · 10^{e}",
    "{m} x 10^{{{e}}}",
    r"{m} \times 10^{{{e}}}",
    r"{m}\cdot10^{{{e}}}",
    "{m} × 10{raised}",
]
FRAMES = st.sampled_from(
    ["{}", "a rate of {}.", "(set to {})", "x = {}, and so on", "${}$ is used", "{}; next"]
)
UNITS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def values(text):
    return [number.value for number in find_numbers(text)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3×10^-4", 3e-4),
        ("1e−4", 1e-4),
        ("1e^-4", 1e-4),
        ("10⁻⁴", 1e-4),
        ("10^4", 10_000),
        ("5E-04", 5e-4),
        (".001", 0.001),
        ("100,000", 100_000),
        ("100, 000", 100_000),
        ("100{,}000", 100_000),
        ("20 000", 20_000),
        ("64k", 64_000),
        ("100B", 1e11),
        ("2^16", 65_536),
        ("6%", 0.06),
        (r"$6\%$", 0.06),
        ("1/2", 0.5),
        (r"\frac{3}{4}", 0.75),
        ("−0.7", -0.7),
        ("two", 2),
        ("two hundred and fifty", 250),
        ("half a million", 500_000),
        ("1.2 million", 1_200_000),
    ],
)
def test_a_notation(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Net-2, V100, β_1, x^{2}, Net-B/16, top-5, a 3D grid, the 2nd run", []),
        ("as in [13], [2, 7] and (Author et al., 2016), or Author (2017)", []),
        ("see Table 3, Section 4.2, Eq. (5) and Figures 6 and 7", []),
        ("one can use one-hot or zero-shot inputs", []),
        ("Table 3 lists 4 runs", [4]),
        ("in the range [1, 5], from [0, 1]", [1, 5, 0, 1]),
        ("sizes {128,256} or 8/16/32", [128, 256, 8, 16, 32]),
        ("epochs 5-10 of an 8-layer net at 224x224", [5, 10, 8, 224, 224]),
        ("a batch of 2048, 2000 steps", [2048, 2000]),
    ],
)
def test_only_values_are_found(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    "text", ["", "Adam", "1 or 2", "5 epochs", "9^999", "0^-1", r"\frac{1}{0}", "9" * 500]
)
def test_anything_else_is_not_a_number(text):
    assert parse_number(text) is None


@given(st.integers(10, 99), st.integers(-12, 12), st.sampled_from(SCIENTIFIC), FRAMES)
def test_every_scientific_notation_gives_the_same_number(tenths, exponent, notation, frame):
    mantissa = Decimal(tenths) / 10
    written = notation.format(m=mantissa, e=exponent, raised=str(exponent).translate(RAISED))
    [number] = find_numbers(frame.format(written))
    assert (number.value, number.text) == (float(f"{mantissa}e{exponent}"), written)


@given(st.integers(0, 10**12), st.sampled_from(["{:d}", "{:,d}"]), FRAMES)
def test_an_integer_survives_its_separators(integer, style, frame):
    assert values(frame.format(style.format(integer))) == [integer]


@given(st.integers(2, 99), st.integers(2, 9))
def test_a_power_is_never_its_digits_run_together(base, exponent):
    assert (
        values(f"{base}^{exponent}") == values(f"{base}{str(exponent).translate(RAISED)}") == [base**exponent]
    )


@given(st.integers(2, 9), st.integers(0, 9), st.sampled_from([("", 1), (" thousand", 1000)]))
def test_words_equal_digits(tens, units, scale):
    assert (
        parse_number(f"{TENS[tens - 2]}-{UNITS[units]}".rstrip("-") + scale[0])
        == (10 * tens + units) * scale[1]
    )


@given(
    st.from_regex(r"[A-Z][A-Za-z]{1,6}[-_]?[0-9]{1,4}", fullmatch=True).filter(
        lambda name: not values(name.rstrip("-_0123456789"))
    )
)
def test_the_digits_of_a_name_are_not_values(name):
    assert values(f"we use {name} here") == []


@given(st.one_of(st.text(), st.text("0123456789.,^{}()[]\\/×eEk%−- ⁴⁻")))
def test_any_text_gives_ordered_spans_that_hold_their_numbers(text):
    end = 0
    for number in scan_numbers(text):
        assert end <= number.start < number.end
        assert text[number.start : number.end] == number.text
        end = number.end
