// The tables that the file holds.
CALL show_tables() RETURN name
