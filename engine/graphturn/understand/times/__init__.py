"""Days, clock times, lengths and repetitions, as people say them.

`tokens` spells the words one way. `grammar` finds the longest phrases by the rules in `numbers`, `days`, `stretches`,
`clocks`, `zones`, `lengths` and `repetitions`. `roles` and `clock_roles` read each phrase among its neighbours, and
`finding` adds the words that were left over. `periods` puts one request's spans together.
"""
