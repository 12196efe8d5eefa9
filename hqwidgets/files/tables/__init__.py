"""Roll tables: a file becomes `grids` of cells, then `blocks`, whose `layout` gives `drafts`."""
