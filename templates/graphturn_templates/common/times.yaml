# Where days, clock times and durations stand in an utterance. Numbers are digits by the time these patterns run.
parts:
  weekday: "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
  month: "(?:january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|apr|aug|sept?|oct|nov|dec)"
  nth: "\\d{1,2}(?:st|nd|rd|th)"
  hour: "(?:2[0-3]|[01]?\\d)"
  minute: "[0-5]\\d"
  half_day: "(?:[ap] ?m)"
  hours: "(?:hours?|hrs?|h)"
  minutes: "(?:minutes?|mins?)"

# Earlier patterns win where two overlap.
patterns:
  - [days_ahead, "(?:the )?day after tomorrow|in \\d+ (?:days?|weeks?)|in a week"]
  - [duration, "(?:(?P<whole>an|\\d+) (?:{hours} and a half|and a half {hours})|(?P<half>(?:a )?half (?:of )?(?:an? )?{hours})|(?P<quarter>(?:a )?quarter (?:of )?(?:an )?{hours})|(?:an|\\d{1,3}(?:\\.\\d+)?) ?{hours}(?: (?:and )?\\d{1,2} ?{minutes})?|\\d{1,4} ?{minutes}|hour(?= long| meeting))"]
  - [date, "\\d{4}-\\d\\d-\\d\\d|(?:{weekday} )?(?:{month} (?:the )?(?:{nth}|\\d{1,2}(?! (?:{half_day}|o'clock)))|(?:the )?(?:{nth}|\\d{1,2}) (?:of )?{month}(?! (?:i|we) ))(?: (?:19|20)\\d\\d)?"]
  - [day_of_month, "(?:(?<=on )|(?<=to )|(?<=for )|(?<=until )|^)the (?P<day>{nth})(?! (?:1|ones?|floor|meeting|event|film|movie|available|free|possible|slot|time|room|option)\\b)"]
  - [week, "(?<!day )(?P<which>this|next|last) week(?! on {weekday})"]
  - [weekday, "(?:(?P<which>next|this|last) (?:week on )?)?(?<!good )(?P<day>{weekday})s?(?: (?P<week>this|next|last) week)?"]
  - [weekend, "(?P<which>this|next|the) weekend"]
  - [unclear_day, "someday|good friday|(?:next|last) month"]
  - [days_ahead, "today|tomorrow|yesterday"]
  - [part, "(?<!good )(?P<today>this )?(?P<part>morning|afternoon|evening)|(?P<tonight>tonight)"]
  - [now, "right now|at the moment|currently|at present|just now|at this time|now"]
  - [noon, "(?:12 )?(?:noon|midday)"]
  - [past, "(?:a )?(?P<amount>half|quarter|\\d{1,2}(?= past)) (?P<way>past|to) (?P<hour>{hour})(?: ?(?P<half_day>{half_day}))?"]
  - [clock, "(?P<hour>{hour})(?:[:. ]?(?P<minute>{minute}))?(?: ?(?P<half_day>{half_day})| (?P<oclock>o ?'?clock))?"]

# A number with no other sign of being a time is one after these words.
before_clock: [at, around, until, till]
ranges: [to, until, till, and, through]
parts_of_day: {morning: [0, 12], afternoon: [12, 18], evening: [17, 24]}

# For mending a day that was misheard.
days:
  names: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, tomorrow, today, yesterday]
  unclear: someday
  preceded_by: ["on", next, this]
  followed_by: [at, in, from, between, around, morning, afternoon, evening, please]
  # Before "on", these words leave no doubt that a day follows.
  expecting: [have, got, free, available, busy, meetings, calendar, agenda, schedule, booked, doing]
  never: [one, that, this, what, which, any, each, every, same, next, holiday, birthday, weekday, site, call, there, "no",
          morning, afternoon, evening, tonight, the, a, my, your, his, her, their, them, some, again, then, later]
