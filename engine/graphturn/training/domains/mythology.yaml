- subject: deity
  object: domain
  names: [god_of, domain, sphereOfInfluence, patron_of]
  inverse: [patron_deity, governedBy]
  ask_object: ["what is {s} the (god|goddess) of", "what is {s}'s (domain|sphere)", "what does {s} (rule|preside) over", "what did people pray to {s} for", "what is {s} the patron of", "what does {s} (personify|have power over)", "domain of {s}"]
  ask_subject: ["who is the (god|goddess) of {o}", "which deity (rules|presides) over {o}", "who did people pray to for {o}"]
  the_object: ["the domain of {s}", "what {s} presides over"]
  the_subject: ["the (god|goddess) of {o}", "the deities who preside over {o}"]
  check: ["is {s} the (god|goddess) of {o}", "does {s} preside over {o}"]

- subject: deity
  object: tradition
  names: [pantheon, mythology, culture, belongs_to_tradition]
  inverse: [deities, gods]
  ask_object: ["(what|which) (pantheon|mythology) is {s} (from|in)", "which (culture|people) (worshipped|believed in) {s}", "what tradition does {s} belong to", "whose legends tell of {s}", "is {s} greek or norse or what", "{s} pantheon", "what religion does {s} come from"]
  ask_subject: ["which gods belong to {o}", "list the deities of {o}", "who is in the {o} pantheon"]
  the_object: ["the pantheon of {s}", "the culture that believed in {s}"]
  the_subject: ["the gods of {o}", "the deities in the {o} pantheon"]
  check: ["is {s} part of {o}", "does {s} come from {o} legend"]

- subject: deity
  object: deity
  names: [father, hasFather, fathered_by, sire]
  inverse: [father_of, fathered]
  ask_object: ["who is the father of {s}", "who (fathered|sired) {s}", "who is {s}'s dad", "who begot {s}", "which god is {s} the (son|daughter) of", "{s}'s father", "name the male parent of {s}"]
  ask_subject: ["who did {o} (father|beget)", "who is {o} the (father|dad) of", "whose father is {o}"]
  the_object: ["the father of {s}", "{s}'s dad"]
  the_subject: ["the children fathered by {o}", "those {o} begot"]
  check: ["is {o} the father of {s}", "did {o} beget {s}"]

- subject: deity
  object: deity
  names: [mother, hasMother, borne_by]
  inverse: [mother_of, gaveBirthTo]
  ask_object: ["who is the mother of {s}", "who (gave birth to|bore) {s}", "who is {s}'s (mom|mum)", "which goddess is {s} the (son|daughter) of", "from whose womb did {s} come", "{s}'s mother", "name the female parent of {s}"]
  ask_subject: ["who did {o} (give birth to|bear)", "who is {o} the (mother|mom) of", "whose mother is {o}"]
  the_object: ["the mother of {s}", "{s}'s mom"]
  the_subject: ["the children {o} bore", "those whose mother is {o}"]
  check: ["is {o} the mother of {s}", "did {o} give birth to {s}"]

- subject: deity
  object: deity
  names: [consort, spouse, marriedTo, partner]
  inverse: [consort_of]
  ask_object: ["who is the consort of {s}", "who is {s} married to", "who is {s}'s (wife|husband)", "who did {s} wed", "name the (bride|mate) of {s}", "{s}'s spouse", "who shares {s}'s bed"]
  ask_subject: ["whose (consort|wife|husband) is {o}", "who married {o}", "who took {o} as a bride"]
  the_object: ["the consort of {s}", "{s}'s (wife|husband)"]
  the_subject: ["the deity married to {o}", "the one whose consort is {o}"]
  check: ["is {o} the consort of {s}", "did {s} wed {o}"]

- subject: deity
  object: deity
  names: [equivalent, counterpart, identified_with, equatedWith]
  inverse: [counterpart_of]
  ask_object: ["who is the (equivalent|counterpart) of {s}", "who is {s} (identified|equated) with", "who corresponds to {s} in other myths", "who is the roman version of {s}", "which foreign god matches {s}", "who plays the same part as {s} elsewhere", "{s} equivalent"]
  ask_subject: ["whose (counterpart|equivalent) is {o}", "who is equated with {o}", "which gods is {o} a version of"]
  the_object: ["the counterpart of {s}", "the foreign version of {s}"]
  the_subject: ["the gods identified with {o}", "the deities {o} is a version of"]
  check: ["is {o} the counterpart of {s}", "does {s} correspond to {o}"]

- subject: deity
  object: emblem
  names: [symbol, attribute, emblem, iconography]
  inverse: [symbol_of]
  ask_object: ["what is the (symbol|emblem) of {s}", "what are {s}'s attributes", "what is {s} (pictured|shown) with", "how do you recognize {s} in art", "which sign stands for {s}", "{s} symbols", "what object represents {s}"]
  ask_subject: ["whose (symbol|emblem) is {o}", "which god is (pictured|shown) with {o}", "who does {o} stand for"]
  the_object: ["the symbol of {s}", "the sign that stands for {s}"]
  the_subject: ["the gods whose symbol is {o}", "the deities pictured with {o}"]
  check: ["is {o} a symbol of {s}", "is {s} pictured with {o}"]

- subject: deity
  object: place
  names: [abode, dwells_in, residence, home]
  inverse: [abode_of, inhabitants]
  ask_object: ["where does {s} (live|dwell)", "what is the (abode|home) of {s}", "where is {s}'s (hall|palace)", "which realm does {s} inhabit", "where does {s} reside", "{s}'s abode", "where does {s} hold court"]
  ask_subject: ["who (lives|dwells) in {o}", "whose (abode|hall) is {o}", "which gods inhabit {o}"]
  the_object: ["the abode of {s}", "the place where {s} lives"]
  the_subject: ["the gods who dwell in {o}", "the inhabitants of {o}"]
  check: ["does {s} (live|dwell) in {o}", "is {o} the home of {s}"]

- subject: deity
  object: place
  names: [cult_center, worshippedAt, main_temple, sanctuary]
  inverse: [dedicated_to, sacredTo]
  ask_object: ["where was {s} worshipped", "what was the cult center of {s}", "where is {s}'s (temple|shrine|sanctuary)", "where did people (sacrifice|make offerings) to {s}", "where did pilgrims go to honor {s}", "which site is sacred to {s}", "{s} cult site"]
  ask_subject: ["who was worshipped at {o}", "which god has a (temple|shrine) at {o}", "to whom is {o} (sacred|dedicated)"]
  the_object: ["the cult center of {s}", "the site of {s}'s shrine"]
  the_subject: ["the gods worshipped at {o}", "the deities honored at {o}"]
  check: ["was {s} worshipped at {o}", "does {s} have a shrine at {o}"]

- subject: creature
  object: deity
  names: [slain_by, killedBy, defeated_by, slayer]
  inverse: [slew, killed]
  ask_object: ["who (killed|slew) {s}", "who defeated {s}", "who (vanquished|overcame) {s}", "at whose hands did {s} (die|fall)", "who put an end to {s}", "{s} was slain by whom", "who struck down {s}"]
  ask_subject: ["what did {o} (kill|slay)", "which monsters did {o} (defeat|vanquish)", "what beasts fell to {o}"]
  the_object: ["the slayer of {s}", "the one who vanquished {s}"]
  the_subject: ["the creatures slain by {o}", "the monsters {o} vanquished"]
  check: ["did {o} (kill|slay) {s}", "did {s} fall to {o}"]
