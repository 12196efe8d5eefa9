# One configuration for both editions. The extension takes the language, and with it the title,
# from the folder being built: `jupyter-book build book/es`.
author: The hqwidgets contributors
only_build_toc_files: true

execute:
  execute_notebooks: "off" # outputs are stored, and nbval checks them

html:
  use_multitoc_numbering: false

latex:
  use_jupyterbook_latex: false

parse:
  myst_enable_extensions: [deflist]

sphinx:
  config:
    # Replaces Jupyter Book's list, whose theme and buttons our own theme has no use for.
    extensions: [myst_nb, sphinx_external_toc, hqwidgets.site.extension]
    html_theme: rulebook
    html_theme_options: {}
    html_permalinks_icon: "§"
    html_copy_source: false
    html_show_search_summary: false
    html_use_index: false
    nb_ipywidgets_js: {}
    numfig: false
