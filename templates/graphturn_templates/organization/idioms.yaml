# Set phrases whose words mislead the tagger. They count only where the graph has a calendar or people's offices.
# A pattern runs over the utterance's words, in which a name is "@name" and a day or a time is "@time".
# The words that it matches get its act, and the last of them its cue.
parts:
  when: "(?:(?: (?:at|on|for|in the|around))? @time)"
  start: "(?:^|(?<=@name )|(?<=hi )|(?<=hello )|(?<=and )|(?<=so )|(?<=ok )|(?<=morning )|(?<=afternoon )|(?<=here )|(?<=think ))"
  where_is_it: "(?: (?:and |so )?(?:where|when|what time|which room|what room)(?: (?:is|'s|it|that|in|at|do|should|i|go|and|where|when))*)"

idioms:
  - act: appointment
    pattern: "{start}(?:(?:i|we) have|(?:i've|we've|i have|we have|i) got|i'm here for) (?:an?|my|our)(?: @time)* (?:appointment|meeting|interview|call){when}* with @name(?: and @name)*{when}*{where_is_it}?(?: please)?$"
  - act: appointment
    pattern: "{start}(?:i'm|i am|we're|we are) (?:meeting|seeing)(?: with)? @name(?: and @name)*{when}*{where_is_it}?$"
  - act: agenda
    cue: left
    pattern: "(?:what|anything|is there anything|what meetings)(?: else)?(?: 's| is| are| do i have| have i got| have i)? (?:left|remaining|remains|still on|still to come)(?: (?:on|in|of|for) (?:my|the) (?:day|calendar|agenda|schedule|diary)| for me)?{when}*$"
  - act: agenda
    cue: left
    pattern: "(?:what|anything|is there anything) else(?: 's on| is on| do i have| have i got)?{when}+$"
  - act: agenda
    cue: left
    pattern: "(?:what|how) (?:'s|is|about|does|do i have(?: for)?) the rest of (?:my day|the day|@time)(?: look(?: like)?| like)?$"
  - act: ask
    cue: start
    pattern: "(?:when|what time) (?:does|do|will|is) (?:\\S+ ){1,3}?(?:kick(?:ing)? off|get(?:ting)? (?:going|started|under ?way))"
  - act: ask
    cue: phone
    pattern: "(?:what|which)(?: number)? (?:do|should|can|would) (?:i|we) (?:dial|ring)(?= (?:for|to reach|to get|to call) )"
