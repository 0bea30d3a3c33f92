import zipfile

import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.words.lists.files import open_list
from probe_desktop.words.lists.rows import MAX_BYTES
from probe_desktop.words.lists.workbook import UnclearSheet
from probe_desktop.words.word_list import parse_word_list
from tests.support import ENGLISH, EXAMPLES

XLSX, ODS = EXAMPLES / "word-list.xlsx", EXAMPLES / "word-list.ods"


@pytest.mark.parametrize(("path", "sheet"), [(XLSX, None), (ODS, "Week 3")])
def test_a_sheet_is_read_with_its_meanings(path, sheet):
    found = parse_word_list(open_list(path, sheet), path, ENGLISH)
    assert found.words == ("CAFE", "ZORP", "QUIDDITCH")
    assert found.meanings == {"CAFE": "a place for tea, and cake", "ZORP": 'a "loud" noise'}


@pytest.mark.parametrize("sheet", [None, "Week 5"])
def test_one_of_several_sheets_must_be_chosen(sheet):
    with pytest.raises(UnclearSheet, match="“Week 3”, “Week 4”"):
        open_list(ODS, sheet)


@pytest.mark.parametrize(
    ("path", "old", "new", "reason"),
    [
        (XLSX, b"<sheetData>", b"<sheetData>" + b" " * MAX_BYTES, "too large"),
        (XLSX, b'r="B6"', b'r="XFD1048576"', "too large"),
        (ODS, b"<table:table-row>", b'<table:table-row table:number-rows-repeated="900000">', "too large"),
        (XLSX, b"</sheetData>", b"<c r=", "not a plain text file"),
    ],
    ids=["packed tight", "a far cell", "repeated rows", "damaged"],
)
def test_a_huge_or_damaged_workbook_is_refused(tmp_path, path, old, new, reason):
    changed = tmp_path / path.name
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    with pytest.raises(ProbeError, match=reason):
        open_list(changed, "Week 3" if path is ODS else None)
