- subject: horse
  object: horse
  names: [sire, father, sired_by]
  inverse: [sired, offspring, progeny]
  ask_object: ["who (fathered|is the dad of) {s}", "which stallion is {s} by"]
  ask_subject: ["which (foals|horses) did {o} father", "who are the (children|sons) of {o}"]

- subject: horse
  object: horse
  names: [dam, mother]
  inverse: [dam_of]
  ask_object: ["who (is the mum of|gave birth to|foaled) {s}", "which mare is {s} out of"]
  ask_subject: ["who did {o} give birth to"]

- subject: horse
  object: person
  names: [jockey, ridden_by, rider]
  inverse: [rides]
  ask_object: ["who (rides|is in the saddle on|is aboard) {s}"]
  ask_subject: ["which horse (does {o} ride|is {o} on)"]

- subject: horse
  object: person
  names: [trainer, trained_by]
  inverse: [trains]
  ask_object: ["who (trains|prepares|coaches) {s}"]
  ask_subject: ["which horses are in {o}'s yard"]

- subject: horse
  object: person
  names: [breeder, bred_by]
  inverse: [bred, breeds]
  ask_object: ["who (bred|raised) {s}", "which (stud|farm) produced {s}"]
  ask_subject: ["which horses (did {o} breed|come from {o})"]

- subject: horse
  object: person
  names: [owner, owned_by]
  inverse: [owns]
  ask_object: ["(whose horse is|who owns) {s}", "who does {s} belong to"]
  ask_subject: ["what does {o} own"]

- subject: horse
  object: person
  names: [vet, veterinarian, treated_by]
  ask_object: ["who (treats|looks after the health of) {s}", "which doctor sees {s}"]

- subject: horse
  object: person
  names: [groom, cared_for_by, keeper]
  ask_object: ["who (feeds|brushes|takes care of|looks after) {s}"]

- subject: horse
  object: text
  names: [breed, bloodline]
  ask_object: ["what (kind|type|sort) of horse is {s}"]
  ask_subject: ["which horses are {o}"]

- subject: horse
  object: text
  names: [coat, coat_colour]
  ask_object: ["what colour is {s}"]

- subject: horse
  object: text
  names: [temperament, character, personality, disposition]
  ask_object: ["what is {s} like [to handle]", "how (calm|friendly) is {s}", "how does {s} behave"]
  ask_subject: ["which horses are {o} by nature"]

- subject: horse
  object: text
  names: [sex, gender]
  ask_object: ["is {s} male or female", "is {s} a mare or a stallion"]

- subject: horse
  object: ailment
  names: [prone_to, health_issues, suffers_from, susceptible_to]
  inverse: [affects]
  ask_object: ["what (illnesses|problems|diseases|conditions) (does {s} get|trouble {s}|are common in {s})", "what is wrong with {s}"]
  ask_subject: ["who (gets|is troubled by|is at risk of) {o}"]

- subject: horse
  object: race
  names: [won, victories, races_won]
  inverse: [winner, won_by]
  ask_object: ["where (did {s} come first|has {s} triumphed)", "which (races|cups) did {s} take"]
  ask_subject: ["who (came first in|took|triumphed in) {o}"]

- subject: horse
  object: race
  names: [runner_up_in, placed_second]
  inverse: [runner_up]
  ask_object: ["where did {s} (come|finish) second"]
  ask_subject: ["who (came|finished) second in {o}"]

- subject: horse
  object: race
  names: [entered_in, competes_in, runs_in]
  inverse: [entrants, participants]
  ask_object: ["which races (is {s} in|will {s} run|does {s} take part in)"]
  ask_subject: ["who (is running|takes part|lines up) in {o}"]

- subject: horse
  object: stable
  names: [stabled_at, kept_at, home]
  ask_object: ["where (is {s} kept|does {s} live)"]
  ask_subject: ["which horses (live|are kept) at {o}"]

- subject: horse
  object: number
  names: [height, hands, withers_height]
  ask_object: ["how (tall|big) is {s}", "how high does {s} stand"]

- subject: horse
  object: number
  names: [exercise, daily_exercise]
  ask_object: ["how (much|long) does {s} need to (run|be worked) a day", "how active is {s}"]

- subject: horse
  object: number
  names: [feeding_frequency, meals_per_day]
  ask_object: ["how often (is {s} fed|should i feed {s}|does {s} eat)"]

- subject: horse
  object: number
  names: [stud_fee, covering_fee]
  ask_object: ["what does it cost to breed from {s}"]
