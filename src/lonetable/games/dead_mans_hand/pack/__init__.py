"""The standard pack, its checks, and its columns in a spreadsheet."""
