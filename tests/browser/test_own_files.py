import io

import openpyxl
from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press, settled
from tests.browser.table import tap, upload
from tests.browser.test_editor import opened, run
from tests.maps import QUEST, crypt

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
DROP = """(zone, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "quest.xml"));
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
NOTE = """## Ogro
| Tirada | Efecto |
|-|-|
| 1-10 | Fallas, ¡qué lástima! |
| 11+ | Un **tajo** en el [[Cuerpo|riñón]] |

## Precios
| Cuerda | Cinco monedas |
"""


def test_tables_are_pasted_and_picked_and_each_library_comes_only_when_needed(visit):
    page, asked = visit("es/own-files.html"), []
    page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    editor, attack, board = page.locator("[data-hq-widget]").all()
    editor.get_by_label("O pega aquí").evaluate(
        PASTE, "Tirada\tFilo\n1-10\t<b>Nada</b>\n12+\tAy (2 heridas)"
    )
    expect(editor).to_contain_text("Falta una fila para 11")
    assert_fits_and_is_accessible(page)
    press(editor, "Añadir una fila para 11")
    editor.get_by_label("Heridas", exact=True).fill("1")
    press(settled(editor), "Guardar esta tabla")
    expect(attack).to_contain_text("<b>Nada</b>")
    with page.expect_download() as download:
        press(editor, "CSV: Tabla de filo")
    assert download.value.path().read_bytes().startswith(b"\xef\xbb\xbfResultado;Heridas")
    assert not {"openpyxl.zip", "markdown_it.zip"} & {*asked}

    upload(editor, "bench.open_table", "notas.md", NOTE.encode("cp1252"))
    expect(editor).to_contain_text("Un tajo en el riñón")
    expect(editor).to_contain_text("por no tener columna de resultados: Precios")
    press(editor, "Cancelar")

    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["1+", 0, "Del libro de cálculo"])
    book.save(out)
    upload(editor, "bench.open_table", "ogro.xlsx", out.getvalue())
    expect(editor).to_contain_text("Del libro de cálculo")
    assert "openpyxl.zip" in asked

    board.locator(".hq-file").evaluate(DROP, list(QUEST))
    expect(board.get_by_title("Orco 2")).to_be_visible()


def test_a_maps_picture_is_shown_and_is_there_after_a_reload(visit):
    page = visit("en/table-hq2.html")
    fight = tap(page, "More", "The board")
    upload(fight, "map_file.open", "crypt.dd2vtt", crypt())
    expect(fight.locator("[data-pictured]")).to_be_visible()
    assert_fits_and_is_accessible(page)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.reload()
    expect(fight.locator("[data-pictured]")).to_be_visible()
    settled(fight)
    assert "hqwidgets.zip" in asked
    assert "chardet.zip" not in asked


def test_a_readers_cell_fetches_what_it_needs_to_read_a_table_and_runs_once(visit, problems):
    page = visit("en/cookbook.html")
    cell = opened(page)
    code = f"""from hqwidgets import files
files.runs = getattr(files, "runs", 0) + 1
print(files.read_table({NOTE.encode("mac_roman")!r}).row(11).text, files.runs)"""
    page.context.route("**/chardet.zip", lambda route: route.abort(), times=1)
    expect(run(cell, code)).to_contain_text("chardet could not be downloaded")
    problems.clear()
    expect(run(cell, code)).to_have_text("Un tajo en el riñón 2")
