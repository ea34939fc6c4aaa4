error-unknown-table-size = LONETABLE_TABLES must be "small" or "full", not "{ $size }".
