"""Help with the SQL that a user writes: reading its parameters, and advice on errors and misleading results.

The site's console must do the same in JavaScript. `policy` holds every list, look-up and sentence, and is handed to it
as data. Each other module has a twin of the same name in `explorer/browser/src/sql`, and both run the cases in
`tests/sql_cases.py`.
"""
