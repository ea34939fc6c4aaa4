"""Orders by pointing: from a touched place or enemy to a declaration and the steps that carry it out."""
