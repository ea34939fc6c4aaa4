"""The static site's front end: the application and its jobs, each in a Web Worker with Pyodide."""
