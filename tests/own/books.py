"""A group's book, with all that an author might write in it."""

import struct
import zlib

import nbformat

from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES
from hqwidgets.storage import saves

CONTENTS = """\
format: jb-book
root: welcome
chapters:
  - file: lore/Dragón rojo
    sections:
      - file: glossary.md
  - file: table-manners
  - file: hqwidgets/hq2-melee
  - file: hqwidgets/table-hq2
"""
WRITING = r"""# The red dragon

It breathes fire[^hot] for $\frac{1}{2}$ of its [damage](#hq2-damage). See https://example.org/dragons,
[our words](../glossary.md#wyrmling) and [the wounds](../hqwidgets/hq2-wounds.ipynb#hq2-wounds).

## HQ2 tactics

Scorchmarks cover the lair. A map costs 5$ and a guide 20$, or $30 and $40 at night.

#### Deep

###### Deepest

$$
P = \sum_{k=0}^{n} \binom{n}{k} \left(\frac12\right)^n
$$ (odds)

\begin{align}
a &= b + 1 \\
c &= 2
\end{align}

See {eq}`odds` and {numref}`lair`.

:::{warning}
Do not wake it.
:::

```{admonition} Spoiler
:class: dropdown
It is afraid of geese.
```

- [x] Buy a shield
- [ ] ~~Win~~ Survive

![The lair](../pictures/la%20guarida.png)

```{figure} ../pictures/map.png
:name: lair
:width: 900px
The map.
```

<img src="../pictures/map.png" width="100" alt="Small">

| Name | Attack | Defence | Body points | Movement | Intelligence | Treasure |
|---|--:|--:|--:|--:|--:|--:|
| Dragon | 54 | 40 | 300 | 12 | 6 | 10,000 coins, and a crown that it stole from the last king |

> Here be dragons. <!-- the butler -->

<!-- It was

the butler. -->

[^hot]: Very hot.
"""
WORDS = "# Our words\n\n## Wyrmling\n\nA dragón’s pequeño niño, él solo.\n"
MANNERS = """\
# Table manners

```{code-cell}
from hqwidgets import DiceRoller, HouseRulesEditor, live
from hqwidgets.resolver import hq2
```

```{code-cell}
:tags: [hide-input]
DiceRoller(attack=20, defence=11, seed=5, topic="damage")
```

```{code-cell}
HouseRulesEditor(topic="summary")
```

```{code-cell}
@live
def handshake(rules=hq2.Rules()):
    return f"Criticals are {'on' if rules.criticals else 'off'}"
```
"""


def picture(width, height):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    rows = zlib.compress((b"\0" + b"\x80" * width) * height)
    head = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def write(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return folder


def notebook(*cells):
    made = [
        (nbformat.v4.new_markdown_cell if each.startswith("#") else nbformat.v4.new_code_cell)(each)
        for each in cells
    ]
    return nbformat.writes(nbformat.v4.new_notebook(cells=made))


def small(folder, **files):
    """A book whose front page is followed by these, with `_` for the dot in their names."""
    named = {".".join(name.rsplit("_", 1)): contents for name, contents in files.items()}
    listed = "".join(f"  - file: {name}\n" for name in named)
    contents = "format: jb-book\nroot: index\n" + f"chapters:\n{listed}" * bool(listed)
    return write(folder, {"_toc.yml": contents, "index.md": "# Front\n", **named})


def full(folder):
    return write(
        folder,
        {
            "_config.yml": 'title: "Crows & <b>Co</b>"\nauthor: The Thursday group\n',
            "_toc.yml": CONTENTS,
            "welcome.md": "# Welcome\n\n- One\n- Two\n\n```{tableofcontents}\n```\n",
            "glossary.md": WORDS.replace("\n", "\r\n").encode("cp1252"),  # as Notepad once did
            "lore/Dragón rojo.md": WRITING,
            "table-manners.md": MANNERS,
            "plans.md": "# The villain is the butler\n",
            "pictures/map.png": picture(1200, 500),
            "pictures/la guarida.png": picture(900, 300),
        },
    )


SECRETS = ("Lurking curse", "Ogre's tricks", "Flees from geese")


def saved_game(path):
    """House rules and bestiaries with one secret of each kind, and a party."""
    poison = hq2.Effect("Spider venom", drain=4, turns=3)
    curse = hq2.Effect(SECRETS[0], drain=1, secret=True)
    tricks = pq.Table(STARTER_TABLES["edged"].rows, name=SECRETS[1])
    fangs = [hq2.Weapon(5, inflicts=poison), hq2.Weapon(3, inflicts=curse)]
    spider = hq2.Character("Cave spider", 20, 12, 30, "monsters", weapons=fangs, note=SECRETS[2])
    ogre = pq.Fighter(7, 5, name="Bog ogre", side="enemies", table=tricks)
    save = saves.Save(
        HouseRules(
            hq2.Rules(criticals=True, effects=(poison, curse)), pq.Rules(own_tables=(tricks,))
        ),
        saves.SavedGame(roster=(hq2.Character("Ysolde", 30, 24, 60),), bestiary=(spider,)),
        saves.SavedGame(bestiary=(ogre,)),
    )
    path.write_text(saves.written(save), encoding="utf-8")
    return path
