"""The search's own ranking, under Node, against the index of the built site."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest

from hqwidgets.locales import LANGUAGES
from hqwidgets.site.sources import ROOT
from hqwidgets.ui.citations import PAGE_OF

QUERIES = tomllib.loads(Path(__file__).with_name("queries.toml").read_text(encoding="utf-8"))
ASK = """
import { readFileSync } from "node:fs";
import { ranker } from "./ranking.mjs";
const [listed, asked] = JSON.parse(readFileSync(0, "utf8"));
const rank = ranker(listed);
const found = asked.map(([query, game]) => rank(query, game));
console.log(JSON.stringify(found.map(({ term, sections }) => [sections[0]?.url, term?.name])));
"""


def index(site, lang):
    return json.loads((site / lang / "sections.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    """Answers (query, game) pairs with the first anchor or page, and the word explained."""
    folder = tmp_path_factory.mktemp("ranking")
    bundle = ["hqwidgets/frontend/search/ranking.ts", "--bundle", "--format=esm"]
    esbuild = ROOT / "node_modules" / ".bin" / "esbuild"
    subprocess.run([esbuild, *bundle, f"--outfile={folder}/ranking.mjs"], cwd=ROOT, check=True)

    def answers(listed, asked):
        command = ["node", "--input-type=module", "-e", ASK]
        printed = subprocess.check_output(
            command, cwd=folder, input=json.dumps([listed, asked]).encode()
        )
        return [(url and url.rpartition("#")[2], term) for url, term in json.loads(printed)]

    return answers


def test_every_rule_has_five_queries_in_each_language():
    assert set(QUERIES) == {*PAGE_OF, "hq2-terms"}
    assert min(len(each[lang]) for each in QUERIES.values() for lang in LANGUAGES) >= 5


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("rewritten", [{}, {"text": ""}], ids=["as written", "without prose"])
def test_a_players_words_find_the_rule_first(ask, site, lang, rewritten):
    listed = [each | rewritten for each in index(site, lang)]
    wanted = [(query, rule) for rule, each in QUERIES.items() for query in each[lang]]
    found = ask(listed, [(query, rule.partition("-")[0]) for query, rule in wanted])
    pairs = zip(wanted, found, strict=True)
    assert [(query, rule, first) for (query, rule), (first, _) in pairs if first != rule] == []


@pytest.mark.parametrize(
    ("lang", "query", "game", "first", "term"),
    [
        ("es", "EN", "", "hq2-die", "Escudo negro"),
        ("es", "¿qué significa EN?", "pq", "hq2-die", "Escudo negro"),
        ("en", "HP", "hq2", "hq2-terms", "Body points"),
        ("en", "wounds", "hq2", "hq2-wounds", "Wound (HQ2)"),
        ("en", "wounds", "pq", "pq-wounds", "Wound (PostQuimeria)"),
        ("en", "flee", "", "hq2-retreat", None),
        ("es", "huir", "", "hq2-retreat", None),
        ("en", "martial arts", "pq", "hq2-martial-arts", "Martial arts (AM-A, AM-B, AM-C)"),
        ("es", "ballesta de imanes", "pq", "duel", None),
        ("es", "retir", "hq2", "hq2-retreat", None),
        ("en", "5.7", "", "hq2-facing.html", None),
        ("en", "house rules", "hq2", "house-rules.html", None),
        ("en", "zzzz", "", None, None),
        ("en", " ¿? ", "", None, None),
    ],
)
def test_glossary_words_chapters_and_the_current_game(ask, site, lang, query, game, first, term):
    assert ask(index(site, lang), [(query, game)]) == [(first, term)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_is_found_by_its_title_and_has_sentences_to_show(ask, site, lang):
    listed = index(site, lang)
    rules = {each["url"].rpartition("#")[2]: each for each in listed if "<p" in each["html"]}
    assert set(rules) == set(QUERIES)
    found = ask(listed, [(each["title"], each["game"]) for each in rules.values()])
    assert [first for first, _ in found] == list(rules)
