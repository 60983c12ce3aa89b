"""Puts widgets in pages: the Markdown extension and the MkDocs plugin. Not sent to browsers."""
