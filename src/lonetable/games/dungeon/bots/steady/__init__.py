"""The `steady` bot: rules of thumb that work for any pack."""
