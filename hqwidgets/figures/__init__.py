"""What a chapter shows of a panel: one idea, the controls that it needs, and the answer.

A figure is a function from a panel to blocks, so it has no state of its own, and the whole tool
opens on what it shows. Its `title` and its instruction, `try`, are under `figure.<widget>.<topic>`
in the locales.
"""
