error-companion-tap = "{ $tap }" is not possible now. Load the game again to see what is.
