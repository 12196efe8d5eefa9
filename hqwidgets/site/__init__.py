"""The static site: the Sphinx extension and theme, the build, and the local server."""
