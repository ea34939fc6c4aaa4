error-preset-equals = "{ $preset }" would read as a setting. Choose a name without "=".
error-record-sorted = A program has sorted this record's keys, and the order of its pack's cards is lost. Import that pack first, or use the record as it was exported.
