import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network.join_code import (
    ALPHABET,
    DEFAULT_PORT,
    JoinCode,
    normalize_code,
    parse_join_code,
)

JOIN_CODE = JoinCode("192.168.4.27", DEFAULT_PORT, 0x12_3456_789A, 654_321)


@given(
    st.ip_addresses(v=4) | st.ip_addresses(network="10.0.0.0/8"),
    st.just(DEFAULT_PORT) | st.integers(1, 65535),
    st.integers(0, 2**40 - 1),
    st.integers(0, 2**20 - 1),
)
def test_join_code_round_trips(address, port, fingerprint, secret):
    join_code = JoinCode(str(address), port, fingerprint, secret)
    assert parse_join_code(str(join_code)) == join_code


@pytest.mark.parametrize(
    ("address", "port", "length"),
    [
        ("10.0.0.0", DEFAULT_PORT, 18),
        ("172.31.255.255", DEFAULT_PORT, 18),
        ("169.254.255.255", DEFAULT_PORT, 18),
        ("127.0.0.255", DEFAULT_PORT, 18),
        ("198.51.100.7", DEFAULT_PORT, 24),
        ("255.255.255.255", 65535, 24),
    ],
)
def test_maximum_field_values_fit_the_code_length(address, port, length):
    join_code = JoinCode(address, port, 2**40 - 1, 2**20 - 1)
    assert len(normalize_code(str(join_code))) == length
    assert parse_join_code(str(join_code)) == join_code


def test_parsing_ignores_case_and_separators():
    assert parse_join_code(f" {str(JOIN_CODE).lower().replace('-', ' – ')}\n") == JOIN_CODE


def test_checksum_detects_every_substitution_and_transposition():
    valid = normalize_code(str(JOIN_CODE))
    typos = {
        valid[:index] + symbol + valid[index + 1 :] for index in range(18) for symbol in ALPHABET
    }
    for i, j in itertools.combinations(range(18), 2):
        typos.add(valid[:i] + valid[j] + valid[i + 1 : j] + valid[i] + valid[j + 1 :])
    for typo in typos - {valid}:
        with pytest.raises(UserError, match="typing mistake"):
            parse_join_code(typo)


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("", "typed 0"),
        ("ABC-DEF", "code for browsers"),
        ("ABC-DEF-G", "typed 7"),
        ("AB0", "never has “0”"),
    ],
)
def test_parse_error_names_the_invalid_length_or_symbol(text, expected_message):
    with pytest.raises(UserError, match=expected_message):
        parse_join_code(text)
