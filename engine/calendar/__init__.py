"""The calendar's logic: finding times, drafting changes, and the rules that they must keep."""
