"""The libraries that the readers of files need, which the site's worker fetches on first import."""

# Each module's name, and the distributions that are zipped with it.
LIBRARIES = {"openpyxl": ("et_xmlfile", "defusedxml"), "defusedxml": ()}
