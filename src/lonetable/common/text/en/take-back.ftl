take-back-from = This is undone, with all that followed: “{ $line }”
take-back-at-most = At most this is undone, with all that followed: “{ $line }”
