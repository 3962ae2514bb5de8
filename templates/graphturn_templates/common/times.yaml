# The words of the time grammar. Its rules are in engine/graphturn/understand/times/.

# Each table is a symbol of the grammar: phrases, and what they stand for.
symbols:
  ones: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
  teens: {ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
          eighteen: 18, nineteen: 19}
  tens: {twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  ordinal_word: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
                 eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
                 eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
  fraction: {half: 0.5, a half: 0.5, one half: 0.5, 1/2: 0.5, quarter: 0.25, a quarter: 0.25, one quarter: 0.25, 1/4: 0.25,
             three quarters: 0.75, 3 quarters: 0.75, 3/4: 0.75}
  weekday_name: {monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4, saturday: 5, sunday: 6, sat: 5, sun: 6}
  plural_weekday: {mondays: [0], tuesdays: [1], wednesdays: [2], thursdays: [3], fridays: [4], saturdays: [5], sundays: [6],
                   weekdays: [0, 1, 2, 3, 4], workdays: [0, 1, 2, 3, 4], weekends: [5, 6]}
  month: {january: 1, february: 2, march: 3, april: 4, may: 5, june: 6, july: 7, august: 8, september: 9, october: 10,
          november: 11, december: 12, jan: 1, mar: 3, jun: 6}
  days_ahead: {today: 0, tomorrow: 1, yesterday: -1}
  which: {this: 0, the current: 0, current: 0, this current: 0, next: 1, coming: 1, upcoming: 1, this coming: 1, this upcoming: 1,
          this next: 1, the next: 1, the coming: 1, the upcoming: 1, last: -1, past: -1, this past: -1, previous: -1}
  clock_unit: {minute: 1, minutes: 1, hour: 60, hours: 60, h: 60}
  calendar_unit: {day: [day, 1], days: [day, 1], week: [week, 1], weeks: [week, 1], fortnight: [week, 2],
                  month: [month, 1], months: [month, 1], year: [year, 1], years: [year, 1]}
  frequency: {daily: [day, 1], everyday: [day, 1], nightly: [day, 1], weekly: [week, 1], fortnightly: [week, 2],
              biweekly: [week, 2], bi weekly: [week, 2], monthly: [month, 1], quarterly: [month, 3],
              every quarter: [month, 3], yearly: [year, 1], annually: [year, 1]}
  part: {morning: morning, afternoon: afternoon, evening: evening, night: evening, lunchtime: lunchtime,
         lunch time: lunchtime, dinnertime: evening, dinner time: evening}
  plural_part: {mornings: morning, afternoons: afternoon, evenings: evening, nights: evening, lunchtimes: lunchtime}
  # From and until which hour.
  hours_of_day: {first thing: [null, 10], before lunch: [null, 12], after lunch: [13, null], before work: [null, 9],
                 after work: [17, null]}
  named_clock: {noon: 12, midday: 12, mid day: 12, 12 noon: 12, twelve noon: 12, "12:00 noon": 12, noontime: 12,
                midnight: 24, 12 midnight: 24, twelve midnight: 24, eod: 17, cob: 17, close of business: 17, end of day: 17,
                end of the day: 17, the end of the day: 17, end of work day: 17, end of workday: 17,
                the end of the work day: 17, the end of the workday: 17}
  # Month and day.
  holiday: {christmas: [12, 25], christmas day: [12, 25], christmas eve: [12, 24], boxing day: [12, 26], halloween: [10, 31],
            "new year 's": [1, 1], "new year 's day": [1, 1], new years: [1, 1], new years day: [1, 1],
            "new year 's eve": [12, 31], new years eve: [12, 31], nye: [12, 31], "valentine 's": [2, 14],
            "valentine 's day": [2, 14], valentines: [2, 14], valentines day: [2, 14]}
  # People say EST for New York's time in summer too. "own" is the engine's zone.
  zone_name: {est: America/New_York, edt: America/New_York, et: America/New_York, eastern: America/New_York,
              east coast: America/New_York, nyc: America/New_York, cst: America/Chicago, cdt: America/Chicago,
              ct: America/Chicago, central: America/Chicago, mst: America/Denver, mdt: America/Denver, mt: America/Denver,
              mountain: America/Denver, pst: America/Los_Angeles, pdt: America/Los_Angeles, pt: America/Los_Angeles,
              pacific: America/Los_Angeles, west coast: America/Los_Angeles, akst: America/Anchorage, hst: Pacific/Honolulu,
              utc: UTC, gmt: UTC, zulu: UTC, bst: Europe/London, cet: Europe/Paris, cest: Europe/Paris,
              central european: Europe/Paris, eet: Europe/Athens, eest: Europe/Athens, eastern european: Europe/Athens,
              jst: Asia/Tokyo, kst: Asia/Seoul, hkt: Asia/Hong_Kong, sgt: Asia/Singapore, aest: Australia/Sydney,
              aedt: Australia/Sydney, nzst: Pacific/Auckland, nzdt: Pacific/Auckland, local time: own, my time: own,
              our time: own, your time: own}

# Before "time". The cities that name a zone in the tz database need no entry.
places: {uk: Europe/London, british: Europe/London, irish: Europe/Dublin, german: Europe/Berlin, germany: Europe/Berlin,
         french: Europe/Paris, india: Asia/Kolkata, indian: Asia/Kolkata, delhi: Asia/Kolkata, mumbai: Asia/Kolkata,
         bangalore: Asia/Kolkata, china: Asia/Shanghai, beijing: Asia/Shanghai, california: America/Los_Angeles,
         la: America/Los_Angeles, san francisco: America/Los_Angeles, seattle: America/Los_Angeles,
         boston: America/New_York, ny: America/New_York}

# Each of these is more than one zone.
unclear_zones: [ist, ast, sst, gst]

# Symbols that stand for nothing but themselves.
phrases:
  now: [now, right now, just now, at the moment, currently, at present, at this time]
  all_day: [all day, all day long, whole day, the whole day, entire day, the entire day, full day, a full day, allday]
  recurring: [recurring, reoccurring, recurrent, repeating, regularly]
  # Times that differ by country or by year, or that no rule can give.
  unclear: [someday, easter, easter sunday, easter monday, good friday, black friday, palm sunday, ash wednesday,
            thanksgiving, thanksgiving day, labor day, labour day, memorial day, independence day, veterans day,
            presidents day, mothers day, fathers day, "mother 's day", "father 's day", bank holiday, may day, hanukkah,
            passover, diwali, eid, ramadan, chinese new year, bimonthly, bi monthly, hourly, every hour, every few days,
            every few weeks, a few hours, the next day, the following day, the day after, the day before,
            the following week, the week after, the following month]
  no_time: [first one,
            good morning, good afternoon, good evening, good night, one on one, one to one, 1 on 1, 1 to 1, 1 2 1, "1:1", 1 - 1,
            from now on, for now, now on, 24/7, same time, same day, a minute ago, just a minute, wait a minute, last minute,
            in a minute, happy hour, office hours, rush hour]

spellings: {tmrw: tomorrow, tmr: tomorrow, tmw: tomorrow, tmrow: tomorrow, tomoz: tomorrow, tomo: tomorrow, 2moro: tomorrow,
            2morrow: tomorrow, 2mrw: tomorrow, tomorow: tomorrow, tommorow: tomorrow, tommorrow: tomorrow,
            tomorrows: tomorrow, 2day: today, tdy: today, todays: today, tonite: tonight, 2nite: tonight, nite: night,
            mon: monday, tue: tuesday, tues: tuesday, wed: wednesday, weds: wednesday, thu: thursday, thur: thursday,
            thurs: thursday, fri: friday, feb: february, apr: april, jul: july, aug: august, sep: september, sept: september,
            oct: october, nov: november, dec: december, xmas: christmas, nxt: next, wk: week, wks: weeks, wknd: weekend,
            yr: year, yrs: years, hr: hour, hrs: hours, min: minute, mins: minutes, oclock: "o'clock", till: until,
            til: until, untill: until, thru: through, "&": and, each: every, arvo: afternoon, fourty: forty}

# From and until which hour. "Early" and "late" cut a part at its turn.
parts_of_day: {morning: [0, 12], lunchtime: [12, 14], afternoon: [12, 18], evening: [17, 24]}
turns_of_parts: {morning: 10, lunchtime: 13, afternoon: 15, evening: 20}

# What an event is tells which half of the day a bare hour is in, unless the word is only its topic.
occasions: {dinner: evening, supper: evening, drinks: evening, party: evening, tonight: evening, night: evening,
            movie: evening, concert: evening, bbq: evening, breakfast: morning}
topics: [plan, planning, discuss, discussing, regarding, committee, prep, organize, organise]

# What the words around a phrase say about it.
context:
  # These are other words too.
  doubtful: [may, march, mar, jan, jun, sat, sun]
  # A number is a clock time after one of the first, and may be after one of the second.
  before_clock: [at, around, until, "@"]
  maybe_before_clock: [after, before, by, from, between, than, about, starting, say]
  never_before_clock: [room, office, floor, number, level, gate, table, version, chapter, page, option]
  before_the_pronoun_one: [the, a, which, that, this, other, another, next, last, first, second, third, new, any, "no", every]
  hedges: [about, around, at, "on", the, approximately, roughly, say, like]
  after_every: [other, few, so, couple, second, third, fourth, last, two, three, four]
  repeating: [every, daily, weekly, fortnightly, biweekly, monthly, recurring, repeating, repeat, mondays, tuesdays,
              wednesdays, thursdays, fridays, saturdays, sundays, weekdays]
  past: [was, were, did, had]
  counted: [people, persons, person, guests, attendees, members, seats, others, of, more, floor, percent, stars, points,
            times, dollars, euros, pounds, miles, point, st, street, avenue, road]
  before_day: ["on", for, to, until, from, by, before, after, through, since, between, and, or, next, this, last, every,
               starting, beginning, about, "-"]
  before_month: [in, of, during, until, through, from, by, before, since, for, to, starting]
  # After a phrase, these show that it has ended.
  following: [at, "on", in, for, with, to, from, until, through, and, or, but, then, please, thanks, instead, is, works,
              would, will, if, so, not, "no", called, about, around, between, sharp, ish, "-", "'s", today, tomorrow, tonight,
              this, next, every, morning, afternoon, evening, night, monday, tuesday, wednesday, thursday, friday, saturday,
              sunday, starting, after, before, by, all, actually, ok, okay, too, i, we]
  events: [meeting, meetings, call, appointment, event, schedule, agenda, calendar, session]
  starting: [starting, start, starts, beginning, begin, begins, from, commencing, effective]
  ending: [end, ends, ending, finish, finishes, finishing]
  # After one of these, "to Friday" is where something goes, and ends no range.
  moving: [move, moved, moving, reschedule, rescheduled, push, pushed, shift, change, changed, postpone, postponed, bring,
           bump, switch, delay, swap]
  # The "in" after one of these belongs to the verb.
  putting: [put, stick, pencil, book, slot, squeeze, fit, pop]
  correcting: ["no", not, sorry, actually, mean, meant, rather, instead, wait]
  # These are words of a time wherever they stand.
  only_of_time: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, february, september, october, november,
                 december, fortnight, "o'clock", est, edt, cst, cdt, mst, pst, pdt, utc, gmt, bst, cet, cest, ist, ast, jst,
                 aest, timezone]
  # Among the words of a time, these say nothing that its phrases do not.
  filler: [starting, start, starts, beginning, begin, begins, commencing, end, ends, ending, finish, finishes, finishing,
           until, between, since, long, length, lasting, lasts, last, sharp, ish, exactly, roughly, approximately, approx,
           maybe, say, like, sometime, some, time, anytime, any, just, only, later, earlier, latest, earliest, back, forward,
           longer, shorter, more, less, extra, another, "no", not, so, then, but, please, um, uh, er, erm, sorry, actually,
           mean, repeat, repeats, repeated, straight, total, onward, onwards, day, date, slot, one, my, rest, "-", "+", "@"]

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
