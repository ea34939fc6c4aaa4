error-unknown-table-size = В LONETABLE_TABLES должно быть «small» или «full», а не «{ $size }».
