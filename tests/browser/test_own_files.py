import io

import openpyxl
from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press, settled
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


def pick(widget, action, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    widget.locator(f'[data-action="{action}"] input').set_input_files(file)


def test_tables_are_pasted_and_picked_and_openpyxl_comes_only_for_a_workbook(visit):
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
    assert "openpyxl.zip" not in asked

    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["1+", 0, "Del libro de cálculo"])
    book.save(out)
    pick(editor, "open_table", "ogro.xlsx", out.getvalue())
    expect(editor).to_contain_text("Del libro de cálculo")
    assert "openpyxl.zip" in asked

    board.locator(".hq-file").evaluate(DROP, list(QUEST))
    expect(board.get_by_title("Orco 2")).to_be_visible()


def test_a_maps_picture_is_shown_and_is_there_after_a_reload(visit):
    page = visit("en/table-hq2.html")
    fight = page.locator("[data-hq-widget]")
    pick(fight, "open_map", "crypt.dd2vtt", crypt())
    expect(fight.locator("[data-pictured]")).to_be_visible()
    assert_fits_and_is_accessible(page)
    page.reload()
    expect(fight.locator("[data-pictured]")).to_be_visible()
