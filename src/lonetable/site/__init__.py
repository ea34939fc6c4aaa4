"""Builds the static site: the page, Pyodide, and Lonetable's Python as bytecode."""
