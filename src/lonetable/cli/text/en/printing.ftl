printed = Wrote { $file }: { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    } of { $paper }. Open it in a browser and print it at 100%.
error-print-two-outputs = "--out -" and --json both write to standard output. Name a file for --out, or leave --json out.
error-print-not-pdf = A printout is HTML. Use --out { $file }, then open it in a browser and print it to a PDF.
