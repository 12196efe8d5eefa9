"""The check that keeps the front end within what the oldest supported browsers have."""

import subprocess

from hqwidgets.site.sources import ROOT

TOO_NEW = {
    "a.css": ("p { color: light-dark(#000, #fff) }", "light-dark("),
    "b.css": ("label:has(:checked) { color: red }", ":has"),
    "c.html": ('<nav class="menu" popover></nav>', "popover"),
    "d.ts": ("document.body.hidePopover();", ".hidePopover"),
    "e.tsx": ('export const menu = <nav popover="auto" />;', "popover"),
    "f.ts": ("Promise.withResolvers<void>();", ".withResolvers"),
}
OLD_ENOUGH = {"g.css": "p:hover { color: rgb(0 0 0) }", "h.ts": "[1].findLast(Boolean);"}


def test_it_names_each_feature_that_is_too_new_and_no_other(tmp_path):
    files = {name: text for name, (text, _) in TOO_NEW.items()} | OLD_ENOUGH
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    command = ["node", "hqwidgets/frontend/compat.mjs", *(tmp_path / name for name in files)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    named = [line.partition(" is not in ")[0] for line in run.stderr.splitlines()]
    assert named == [f"{tmp_path / name}: {feature}" for name, (_, feature) in TOO_NEW.items()]
    assert run.returncode == 1
