"""One module a command, each with a function of the same name.

They are all imported for `--help`, so each imports what is slow only when it runs.
"""
