"""The `steady` bot: rules of thumb for every scene."""
