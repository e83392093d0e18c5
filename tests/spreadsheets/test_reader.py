import zipfile

import openpyxl
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.spreadsheets import limits
from cat_desktop.spreadsheets.reader import parse_pasted_text, read_grids
from tests.support.sample_sheets import HEADER, SHEETS_DIRECTORY, STUDENT_ROWS, format_csv


def get_rows(grid):
    return [grid.get_row(row) for row in range(grid.row_count)]


def write_ods(path, rows_xml):
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {namespaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{rows_xml}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def build_ods_row(cells, repeat_count=1):
    return f'<table:table-row table:number-rows-repeated="{repeat_count}">{cells}</table:table-row>'


def build_ods_cell(value=None, repeat_count=1):
    content = f'office:value-type="float" office:value="{value}"' if value else ""
    return f'<table:table-cell table:number-columns-repeated="{repeat_count}" {content}/>'


def write_xlsx(path, cells, formats=()):
    workbook = openpyxl.Workbook()
    for address, value in cells.items():
        workbook.active[address] = value
    for address, number_format in formats:
        workbook.active[address].number_format = number_format
    workbook.save(path)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_read_grids_detects_encoding_and_delimiter(tmp_path, encoding, delimiter):
    path = tmp_path / "marks.xls"  # Some school systems export text with this suffix.
    path.write_bytes(format_csv([HEADER, *STUDENT_ROWS], delimiter).encode(encoding))
    assert get_rows(read_grids(path)[0]) == [HEADER, *STUDENT_ROWS]


def test_explicit_encoding_overrides_detection(tmp_path):
    path = tmp_path / "marks.csv"
    path.write_bytes("Šťastná,1".encode("iso8859-2"))
    assert read_grids(path, "iso8859-2")[0].get_row(0) == ["Šťastná", "1"]
    with pytest.raises(UserError, match="not in the encoding utf-8"):
        read_grids(path, "utf-8")


@pytest.mark.parametrize(
    ("text", "last_row"),
    [
        ("name;1;2\nNovák, Jan;1;0\nKrál, Petr;0;1", ["Král, Petr", "0", "1"]),
        ("Test, 2B\nMonday, 3 May\nid;1;2\na;0,5;1,5\nb;1,0;2,0", ["b", "1,0", "2,0"]),
        ("item,skills\n1,a;b\n2,a;b;c", ["2", "a;b;c"]),
        ("sep=;\na,b;c", ["a,b", "c"]),
        ('id,note\n1,"two\nlines"', ["1", "two lines"]),
    ],
)
def test_delimiter_detection_ignores_delimiters_inside_cells(text, last_row):
    assert get_rows(parse_pasted_text("text", text))[-1] == last_row


def test_unclosed_quote_raises_with_line_number():
    with pytest.raises(UserError, match="line 3 opens a quotation mark"):
        parse_pasted_text("text", 'id,name,1\n1,Al,0\n2,"Bo,1\n3,Cy,1\n4,Di,0\n')


def test_xlsx_preserves_addresses_leading_zeros_and_errors(tmp_path):
    cells = {"C3": 7, "D3": 12.0, "E3": "#DIV/0!"}
    (grid,) = read_grids(write_xlsx(tmp_path / "a.xlsx", cells, [("C3", "000")]))
    assert grid.get_row(2) == ["", "", "007", "12", "#DIV/0!"]


def test_distant_empty_formatted_cells_are_ignored(tmp_path):
    xlsx = write_xlsx(tmp_path / "a.xlsx", {"A1": 5}, [("XFD1048576", "0.0")])
    empty = build_ods_cell(repeat_count=16_000)
    ods = write_ods(
        tmp_path / "a.ods",
        build_ods_row(build_ods_cell(5) + empty) + build_ods_row(empty, 1_048_000),
    )
    assert get_rows(read_grids(xlsx)[0]) == get_rows(read_grids(ods)[0]) == [["5"]]


@pytest.mark.parametrize(
    "distant_address", ["XFD1048576", "A300001", "A999999", "XFD2", "BXX200000"]
)
def test_sparse_xlsx_exceeding_limits_is_rejected(tmp_path, distant_address):
    with pytest.raises(UserError, match="too large"):
        read_grids(write_xlsx(tmp_path / "a.xlsx", {"A1": 1, distant_address: 1}))


@pytest.mark.parametrize(
    "rows",
    [
        build_ods_row(build_ods_cell(1, 1_000), 250_000),
        build_ods_row(build_ods_cell(1))
        + build_ods_row(build_ods_cell(), 900_000)
        + build_ods_row(build_ods_cell(1)),
        build_ods_row(build_ods_cell(repeat_count=16_000) + build_ods_cell(1)),
    ],
)
def test_sparse_ods_exceeding_limits_is_rejected(tmp_path, rows):
    with pytest.raises(UserError, match="too large"):
        read_grids(write_ods(tmp_path / "a.ods", rows))


def test_zip_bomb_is_rejected(tmp_path):
    with pytest.raises(UserError, match="would unpack to 30 MB"):
        read_grids(write_ods(tmp_path / "a.ods", " " * 30 * limits.MB))


@pytest.mark.parametrize(
    "text", ["1,1\n" * (limits.MAX_ROWS + 1), "1," * 3_000], ids=["tall", "wide"]
)
def test_text_exceeding_limits_is_rejected(text):
    with pytest.raises(UserError, match="too large"):
        parse_pasted_text("text", text)


def test_oversized_file_is_rejected(tmp_path):
    with (tmp_path / "a.csv").open("wb") as file:
        file.truncate(101 * limits.MB)
    with pytest.raises(UserError, match="the limit is 100 MB"):
        read_grids(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("data", "expected_message"),
    [
        (b"", "is empty"),
        (b",,\n,,\n", "is empty"),
        (b"%PDF-1.4\n\0\1\2", "not a spreadsheet"),
        (b"<html><table></table></html>", "not a spreadsheet"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        ((SHEETS_DIRECTORY / "same-markbook.xlsx").read_bytes()[:2000], "damaged"),
    ],
    ids=range(6),
)
def test_unreadable_file_error_names_cause(tmp_path, data, expected_message):
    (tmp_path / "a.xlsx").write_bytes(data)
    with pytest.raises(UserError, match=expected_message):
        read_grids(tmp_path / "a.xlsx")
