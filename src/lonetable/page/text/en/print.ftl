print = Print
print-title = Print and play
print-paper = Paper
print-low-ink = Low ink
print-low-ink-help = Line drawings on white, instead of colour.
print-open = Open the printout
