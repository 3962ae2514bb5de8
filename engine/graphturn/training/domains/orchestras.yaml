- subject: orchestra
  object: person
  names: [conductor, conducted_by, music_director]
  inverse: [conducts]
  ask_object: ["who (conducts|directs|holds the baton at) {s}", "who is on the podium at {s}"]
  ask_subject: ["which orchestra does {o} (conduct|direct)"]

- subject: orchestra
  object: person
  names: [concertmaster, first_violin, leader]
  ask_object: ["who (plays first violin in|leads the strings of) {s}"]

- subject: orchestra
  object: person
  names: [patron, benefactor, sponsor]
  inverse: [sponsors]
  ask_object: ["who (backs|supports|funds|bankrolls|pays for) {s}", "where does {s} get its money"]
  ask_subject: ["what does {o} (back|fund|support)"]

- subject: orchestra
  object: person
  names: [member, has_member, musicians, lineup]
  inverse: [member_of, plays_in]
  ask_object: ["who (plays in|is in|belongs to|makes up) {s}", "list the players of {s}"]
  ask_subject: ["which (orchestra|ensemble) (is {o} in|does {o} play with|has {o} joined)"]

- subject: orchestra
  object: person
  names: [former_member, past_members, alumni]
  inverse: [formerly_in]
  ask_object: ["who (used to play in|has left|was once in) {s}"]
  ask_subject: ["where did {o} (use to play|play before)"]

- subject: orchestra
  object: hall
  names: [home_venue, resident_at, home_hall]
  ask_object: ["where does {s} (usually play|perform|give its concerts)", "which hall is home to {s}"]
  ask_subject: ["who (is resident|plays regularly) at {o}", "what does {o} host"]

- subject: orchestra
  object: city
  names: [based_in, home_city, seat]
  ask_object: ["where is {s} (based|from)", "what city does {s} call home"]
  ask_subject: ["which orchestras (are based in|come from) {o}"]

- subject: orchestra
  object: country
  names: [toured, toured_in, visited]
  ask_object: ["where has {s} (been on tour|travelled)", "which countries has {s} (visited|played in)"]
  ask_subject: ["who has (visited|toured) {o}"]

- subject: orchestra
  object: year
  names: [formed_in, established, inception, founded]
  ask_object: ["when (was {s} set up|did {s} start|did {s} begin|did {s} come together)", "how far back does {s} go", "since when has {s} (existed|been around)", "what year does {s} date from"]
  ask_subject: ["what (started|began|was set up) in {o}"]

- subject: orchestra
  object: year
  names: [disbanded_in, dissolved, end_year]
  ask_object: ["when did {s} (split up|break up|fold|stop)", "when was {s} wound up"]
  ask_subject: ["what (folded|broke up) in {o}"]

- subject: orchestra
  object: work
  names: [premiered, gave_premiere_of]
  inverse: [premiered_by]
  ask_object: ["which works did {s} play first", "what did {s} give the first performance of"]
  ask_subject: ["who first (played|performed) {o}"]

- subject: orchestra
  object: label
  names: [record_label, signed_to, label]
  ask_object: ["who (puts out|releases|issues) the (records|albums|recordings) of {s}", "which label is {s} (on|with)"]
  ask_subject: ["who (records for|is signed to) {o}", "who is on the roster of {o}"]

- subject: orchestra
  object: award
  names: [won, awards, award_received, honours]
  inverse: [won_by, winner]
  ask_object: ["what (prizes|trophies|honours) has {s} (got|taken|picked up|received)", "what has {s} won"]
  ask_subject: ["who (took|got|received|picked up|was awarded) {o}"]

- subject: orchestra
  object: award
  names: [nominated_for, nominations, shortlisted_for]
  inverse: [nominee]
  ask_object: ["what was {s} (up for|in the running for)"]
  ask_subject: ["who was (up|shortlisted) for {o}"]

- subject: orchestra
  object: number
  names: [size, number_of_players, headcount]
  ask_object: ["how many (people|musicians) (are in|play in) {s}", "how (big|large) is {s}"]

- subject: orchestra
  object: number
  names: [ticket_price, admission, entry_fee]
  ask_object: ["how much (is a seat|does it cost to hear|is it to see) {s}", "what do i pay to get in to {s}"]
