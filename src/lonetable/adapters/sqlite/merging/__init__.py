"""Merges a backup into the store, whole or not at all. Merging the same file again changes nothing.

A game that was played on from where ours stands moves ours on. One that went another way, or is damaged here, is kept
twice; the second copy's id is the first's 10 digits and 6 more, which is how a later merge recognises it. A companion
game keeps only its last moments, so where those can't tell which is the later, both are kept. A preset, gang or pack
whose name is taken by other contents gets a number. What is damaged, or needs a newer version or a plug-in, is
left out.
"""
