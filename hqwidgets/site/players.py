"""The players' screen for each game. It is no chapter, so the contents and the search lack it."""

from collections.abc import Iterator

from sphinx.application import Sphinx

from hqwidgets.locales import translator
from hqwidgets.panels.fight.players import PAGES
from hqwidgets.panels.players.screens import Hq2Screen, PostQuimeriaScreen
from hqwidgets.runtime.session import Session
from hqwidgets.site.examples import mounted


def pages(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    """Each page's name, context and template. None holds a fight until Python has read one."""
    t = translator(app.config.language)
    for kind in (Hq2Screen, PostQuimeriaScreen):
        game = kind.encounter.game.name
        title = f"{t('players.screen')} · {t(f'fight.{game}')}"
        body = mounted(Session(kind(lang=t.lang), t.lang, on_page=True))
        yield PAGES[game], {"title": title, "body": body}, "players.html"
