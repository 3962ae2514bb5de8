"""Changes knowledge: loads, edits and the changes that turns make."""
