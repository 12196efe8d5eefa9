"""The libraries that the readers of files need, which the site's workers fetch on first import."""

# Each module's name, and the distributions in the zip of that name.
LIBRARIES = {
    "chardet": ("chardet",),
    "defusedxml": ("defusedxml",),
    "markdown_it": ("markdown-it-py", "mdurl"),
    "openpyxl": ("openpyxl", "et_xmlfile", "defusedxml"),
}
