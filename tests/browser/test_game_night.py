"""A night of two fights in each game, on a phone, with the players' window open."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible
from tests.browser.table import (
    CONTROLLED,
    bar,
    close,
    players_window,
    tap,
    tap_main,
    upload,
    widget,
)
from tests.fights import ACCENTS, MARKUP

SEEDED = "{ let n = 0; crypto.getRandomValues = (array) => array.fill(++n); }"
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true);"
# How many are wholly on the screen, with nothing cutting them off or lying over them.
ON_SHOW = """(all) => all.filter((each) => {
  const { left, width, top, bottom } = each.getBoundingClientRect();
  const isAt = (y) => each.contains(document.elementFromPoint(left + width / 2, y));
  return isAt(top + 1) && isAt(bottom - 1) && each.scrollHeight <= each.clientHeight + 1;
}).length"""
IS_CUT_BEFORE_ITS_NUMBER = """(name) => name.scrollWidth <= name.clientWidth
  && name.firstChild.scrollWidth > name.firstChild.clientWidth"""
ROWS, RESULT = '[data-layout="cast"] [data-hq-fighter]', '[data-layout="result"] .hq-answer'
HEROES = ACCENTS, "Bo", "Cy", "Di"


@contextmanager
def taps_at_most(page, most):
    before = page.evaluate("taps")
    yield
    assert 0 < page.evaluate("taps") - before <= most


def row(page, who):
    return page.locator("[data-hq-fighter]").filter(has=page.get_by_text(who, exact=True)).first


def keep(gm, drawer, headings, *rows):
    sheets = "\n".join([headings, *rows]).encode()
    upload(tap(gm, "More", drawer), "roster.read", "sheets.tsv", sheets)
    gm.locator('[data-action="roster.take"]').first.click()
    close(gm)


def prepared(visit, path, headings, hero, creature):
    """The GM's page, with a strong but wounded party and a creature, and the players' window."""
    gm = visit("en/manifest.json", service_workers="allow")
    gm.add_init_script(SEEDED + COUNT_TAPS)
    gm.goto(path)
    keep(gm, "The party", headings, *(f"{name}\t{hero}" for name in HEROES))
    keep(gm, "The bestiary", headings, f"{MARKUP}\t{creature}")
    return gm, players_window(gm)


def set_up(gm, *creatures):
    bar(gm).click()
    tap(gm, "With the party", *(f"Add {each}" for each in creatures))
    close(gm)


def four_against_six(gm, players, sample):
    with taps_at_most(gm, 10):
        set_up(gm, f"{MARKUP} × 3", f"{sample} × 3")
    expect(widget(players)).to_contain_text("setting the scene")
    tap(gm, "More", "Hidden from players · Show")
    close(gm)
    for page in (gm, players):
        expect(page.locator("[data-hq-fighter]")).to_have_count(10)
    assert row(players, f"{MARKUP} 2").locator("b").evaluate(IS_CUT_BEFORE_ITS_NUMBER)


def assert_on_one_screen(gm):
    rows, result, main = (
        gm.locator(each).evaluate_all(ON_SHOW) for each in (ROWS, RESULT, "[data-hq-primary]")
    )
    assert rows >= 8
    assert (result, main) == (1, 1)


def fight_it_out(gm, players, rest):
    """With the main button alone, until it offers the party a `rest`."""
    main = gm.locator("[data-hq-primary]")
    for _ in range(60):
        if main.inner_text() == rest:
            break
        tap_main(gm)
    expect(main).to_have_text(rest)
    expect(widget(players)).to_contain_text("The fight is over")


def reload_with_no_network(gm):
    gm.wait_for_function(CONTROLLED)
    gm.context.set_offline(True)
    gm.reload()


def test_an_hq2_night_through_a_reload_another_language_and_no_network(visit):
    headings = "Name\tAttack\tDefence\tBody\tCurrent body"
    gm, players = prepared(visit, "en/table-hq2.html", headings, "200\t200\t90\t60", "9\t9\t12")
    four_against_six(gm, players, "Goblin")

    with taps_at_most(gm, 3):
        row(gm, f"{MARKUP} 2").click()
        expect(gm.locator("[data-hq-primary]")).to_contain_text("200A against 9D · kills")
        expect(row(gm, f"{MARKUP} 2")).to_contain_text("the target")
        expect(tap_main(gm).locator(RESULT)).to_contain_text(f"damage to {MARKUP} 2")
        assert_on_one_screen(gm)
        expect(widget(players)).to_contain_text(f"damage to {MARKUP} 2")
        tap_main(gm)
    expect(bar(gm)).to_contain_text("Bo's turn")
    assert_on_one_screen(gm)
    assert_fits_and_is_accessible(gm)
    fight_it_out(gm, players, "Rest the party")

    tap(gm, "Rest the party", "A night's sleep")
    assert_fits_and_is_accessible(gm)
    close(gm)
    set_up(gm, f"{MARKUP} × 2")
    tap(gm, "More", "Hidden from players · Show")
    close(gm)
    reload_with_no_network(gm)
    expect(row(gm, f"{MARKUP} 2")).to_contain_text("12/12")
    for page in (gm, players):
        expect(row(page, ACCENTS)).to_contain_text("69/90")  # a night heals a tenth of 90
    tap(gm, *["Next turn"] * 6)
    refusal = tap(gm, "More", "The party", "A night's sleep").get_by_role("alert")
    assert refusal.bounding_box()["width"] == refusal.locator("..").bounding_box()["width"]
    close(gm)
    fight_it_out(gm, players, "Rest the party")

    gm.get_by_role("link", name="Español").click()
    with gm.expect_download() as download:
        tap(gm, "Más", "El registro", "Registro en Markdown")
    assert f"{ACCENTS} ataca a" in download.value.path().read_text(encoding="utf-8")
    assert [page.locator(".hq img").count() for page in (gm, players)] == [0, 0]


def test_a_postquimeria_night_and_its_file(visit):
    headings, rest = "Name\tAttack\tDefence\tWounds", "On to the party's rest"
    gm, players = prepared(visit, "en/table-pq.html", headings, "25\t40\t3", "2\t2")
    four_against_six(gm, players, "Looter")

    with taps_at_most(gm, 2):
        row(gm, ACCENTS).click()
        widget(gm)
        row(gm, "Looter 2").click()
    expect(row(gm, ACCENTS)).to_contain_text("→ Looter 2")
    for turn in (1, 2):  # they close in, and then they strike
        with taps_at_most(gm, 3):
            tap_main(gm)
            expect(row(players, ACCENTS)).to_contain_text("→ Looter 2")
            assert_on_one_screen(gm)
            tap_main(gm)
        expect(bar(gm)).to_contain_text(f"Turn {turn + 1}")
    expect(gm.locator(RESULT)).to_contain_text("blows")
    assert_on_one_screen(gm)
    for page in (gm, players):
        assert_fits_and_is_accessible(page)
    fight_it_out(gm, players, rest)

    tap(gm, rest, "One wound healed")
    close(gm)
    set_up(gm, f"{MARKUP} × 2")
    tap_main(gm)
    reload_with_no_network(gm)
    for page in (gm, players):
        expect(widget(page)).to_contain_text("plans revealed")
        expect(row(page, ACCENTS)).to_contain_text("2 wounds")
        expect(row(page, f"{MARKUP} 2")).to_contain_text("0 wounds")
    fight_it_out(gm, players, rest)
    with gm.expect_download() as download:
        tap(gm, "More", "Backup", "Download the file")

    other = visit("es/table-pq.html")
    saved = download.value.path().read_bytes()
    upload(tap(other, "Más", "Copia de seguridad"), "file.open_file", "night.json", saved)
    expect(tap(other, "Cargarlo")).to_contain_text("El combate ha terminado")
    close(other)
    expect(tap(other, "Deshacer")).not_to_contain_text("El combate ha terminado")
    bar(other).click()
    row(other, "Fight 1").click()
    expect(other.locator(ROWS)).to_have_count(10)
    expect(row(other, f"{MARKUP} 3")).to_contain_text("muert")
