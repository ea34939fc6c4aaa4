"""The commands and their flags. Each imports its work only when it runs, so that `--help` is quick.

A command's help is the message `help-<command>`, and a flag's is `help-<command>-<name>` or `help-flag-<name>`.
The name is its parameter's, or the flag's own for one that a game declares.
Numbers arrive as text, so that their errors are worded like all others.
"""
