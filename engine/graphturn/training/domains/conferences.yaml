- subject: conference
  object: city
  names: [host_city, held_in, location, takes_place_in]
  inverse: [hosts]
  ask_object: ["where (is {s} held|does {s} take place|is {s})", "which (town|city) (hosts|stages) {s}"]
  ask_subject: ["what (takes place|happens|is held|is on) in {o}", "what does {o} host"]

- subject: conference
  object: hall
  names: [venue, held_at]
  inverse: [venue_of]
  ask_object: ["(which|what) (building|hall|centre) is {s} in", "where exactly does {s} meet"]
  ask_subject: ["what is staged at {o}"]

- subject: conference
  object: text
  names: [month, held_in_month, time_of_year]
  ask_object: ["when (is {s}|does {s} take place|does {s} happen)", "what time of year is {s}"]
  ask_subject: ["what (falls|happens|is on) in {o}"]

- subject: conference
  object: year
  names: [first_held, inaugural_year, first_edition, running_since]
  ask_object: ["when did {s} (start|begin|first run)", "since when has {s} been (running|held|going)", "how long has {s} been around"]
  ask_subject: ["what (began|first ran|had its first edition) in {o}"]

- subject: conference
  object: number
  names: [duration_days, length, days]
  ask_object: ["how long (is {s}|does {s} last|does {s} run|does {s} go on)"]
  ask_subject: ["what (lasts|runs for) {o}"]

- subject: conference
  object: number
  names: [attendance, attendees, delegates, visitors]
  ask_object: ["how many (people (go to|come to|attend) {s}|does {s} draw)", "how big is the crowd at {s}"]
  ask_subject: ["what (draws|attracts) {o} people"]

- subject: conference
  object: number
  names: [registration_fee, ticket_price, pass_price]
  ask_object: ["how much (is it to attend|does it cost to get into|is a ticket for) {s}"]

- subject: conference
  object: number
  names: [acceptance_rate]
  ask_object: ["how (selective|hard to get a paper into) is {s}"]

- subject: conference
  object: number
  names: [exhibitors, stands]
  ask_object: ["how many (firms exhibit|booths are there) at {s}"]

- subject: conference
  object: number
  names: [prize_fund, award_money]
  ask_object: ["how much (can you win|does the winner get) at {s}", "how big is the (purse|pot) at {s}"]

- subject: conference
  object: person
  names: [keynote_speaker, headliner, main_speaker]
  inverse: [headlines, keynote_at]
  ask_object: ["who (tops the bill|is the star|gives the main talk|is the big name) at {s}"]
  ask_subject: ["where (is {o} the main act|does {o} top the bill)"]

- subject: conference
  object: person
  names: [programme_chair, curator, artistic_director, curated_by]
  ask_object: ["who (picks the talks|puts together the programme|chooses the lineup) (at|for) {s}"]
  ask_subject: ["whose programme does {o} (choose|put together)"]

- subject: conference
  object: person
  names: [moderator, host, presenter, compere]
  inverse: [hosts_event]
  ask_object: ["who (presents|introduces the speakers at|moderates) {s}"]

- subject: conference
  object: person
  names: [jury, judges, judged_by]
  inverse: [judges_at]
  ask_object: ["who (scores|marks|assesses|picks the winners) (at|of) {s}"]
  ask_subject: ["what does {o} (judge|score|assess)"]

- subject: conference
  object: firm
  names: [organizer, organised_by, run_by]
  inverse: [organizes]
  ask_object: ["who (puts on|arranges|is behind|stages) {s}"]
  ask_subject: ["what does {o} (put on|arrange)"]

- subject: conference
  object: firm
  names: [sponsor, sponsored_by]
  inverse: [sponsors]
  ask_object: ["who (backs|supports|puts money into) {s}"]
  ask_subject: ["what does {o} (back|support)"]

- subject: conference
  object: firm
  names: [broadcaster, streamed_on, shown_on]
  inverse: [broadcasts]
  ask_object: ["where can i watch {s}", "which channel (shows|airs|carries) {s}"]
  ask_subject: ["what (does {o} air|is on {o})"]

- subject: conference
  object: firm
  names: [caterer, catering_by]
  ask_object: ["who (does|provides) the food at {s}"]

- subject: conference
  object: topic
  names: [theme, topic, subject, field]
  ask_object: ["what is {s} (about|devoted to|focused on)", "what does {s} (cover|deal with)"]
  ask_subject: ["which events (are about|cover|focus on) {o}"]

- subject: conference
  object: conference
  names: [sister_event, colocated_with, twinned_with]
  ask_object: ["what (runs alongside|is paired with) {s}"]
