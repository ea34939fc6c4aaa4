help-print = Make a game's sheets and cards, to print and play.
    .usage = lonetable print GAME [OPTIONS]
    .more = The result is one HTML file. Open it in a browser, and print it or save it as a PDF.
    .examples =
        lonetable print dead-and-alive --set size=8
        lonetable print dungeon --paper letter --low-ink --out cards.html
help-print-out = The file, or "-" for standard output. By default, GAME.html in this folder.
    .value = FILE
help-print-paper = The paper: { $default } by default.
    .value = a4|letter
help-print-low_ink = Line drawings on white, instead of colour.
