"""Roll tables: a file becomes `grids` of cells, whose `layout` gives `drafts` of tables."""
