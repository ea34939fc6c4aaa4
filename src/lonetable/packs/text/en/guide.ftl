## Notes on the headings of an exported workbook

kind-fills = A row of this kind fills only these columns: { $columns }.
column-kind = What the row is: { $kinds }. To make a new one, copy a row of its kind and change the id.
column-id = What other rows call it: small Latin letters, digits and hyphens. If empty, it is made from the name.
column-name = The name that players see. One language is enough.
column-name_acc = The Russian name in the accusative, where it differs.
column-flavour = A line of colour, with no effect on play.
column-manual = A rule in your own words. The game shows it, and you apply it by hand. For two languages, use manual_en and manual_ru.
column-format = The file's version. Leave it as it is.
column-add_on = "yes" if this file is only laid over another pack. One that lacks a needed kind of row is an add-on anyway.
column-picture = A picture of your own, as the workshop put it here. Keep the cell as it is, or empty it.
column-on = no: the rule is off until a game switches it on.
