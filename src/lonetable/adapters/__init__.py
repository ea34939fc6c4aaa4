"""What the application is handed on a computer: the SQLite store, worker processes and Dask."""
