- subject: instrument
  object: family
  names: [family, instrument_class, category, type]
  inverse: [includes]
  ask_object: ["what (kind|sort|type) of instrument is {s}", "which (section|group) is {s} in"]
  ask_subject: ["which instruments (count as|are) {o}", "give examples of {o}"]

- subject: instrument
  object: number
  names: [strings, string_count]
  ask_object: ["how many strings does {s} have"]

- subject: instrument
  object: number
  names: [keys, number_of_keys]
  ask_object: ["how many keys are on {s}"]

- subject: instrument
  object: number
  names: [range, octaves, compass]
  ask_object: ["how many octaves does {s} (span|cover)", "how high and low does {s} go"]

- subject: instrument
  object: text
  names: [tuning, tuned_to, pitch]
  ask_object: ["what (key|note) is {s} in", "how is {s} tuned"]

- subject: instrument
  object: text
  names: [played_with, playing_technique]
  ask_object: ["how (do you play|is sound made on) {s}", "what do you (hit|strike|bow) {s} with"]

- subject: instrument
  object: text
  names: [timbre, tone, sound]
  ask_object: ["what does {s} sound like", "how does {s} sound"]

- subject: instrument
  object: wood
  names: [body_material, made_from, wood]
  ask_object: ["what is {s} (made|carved|built) (of|from)", "which timber goes into {s}"]
  ask_subject: ["what is (carved|built) from {o}"]

- subject: instrument
  object: genre
  names: [used_in, genres, typical_music]
  ask_object: ["what (kind of music|styles) is {s} (for|heard in)", "where is {s} played"]
  ask_subject: ["what is (heard|played) in {o}"]

- subject: instrument
  object: person
  names: [notable_players, played_by, virtuoso]
  inverse: [plays]
  ask_object: ["who (plays|is famous on|performs on) {s}"]
  ask_subject: ["what (does {o} play|is {o}'s instrument)"]

- subject: instrument
  object: person
  names: [maker, luthier, built_by, crafted_by]
  inverse: [built]
  ask_object: ["who (made|crafted|built) {s}", "whose workshop is {s} from"]
  ask_subject: ["what did {o} (make|craft)"]

- subject: instrument
  object: person
  names: [restored_by, restorer]
  ask_object: ["who (repaired|fixed up|conserved) {s}"]

- subject: instrument
  object: person
  names: [donated_by, donor, gift_of]
  inverse: [donated]
  ask_object: ["who (gave|presented|bequeathed) {s}"]
  ask_subject: ["what did {o} (give|bequeath)"]

- subject: instrument
  object: person
  names: [borrowed_by, on_loan_to, lent_to]
  inverse: [borrowed]
  ask_object: ["who has {s} (on loan|at the moment)", "who (took out|is borrowing) {s}"]
  ask_subject: ["what has {o} (borrowed|taken out)"]

- subject: instrument
  object: year
  names: [made_in, year_made, vintage, dated]
  ask_object: ["how old is {s}", "when (was {s} made|does {s} date from)", "what year is {s} from"]
  ask_subject: ["what (dates from|was made in) {o}"]

- subject: instrument
  object: year
  names: [donated_in, accession_year, acquired]
  ask_object: ["when (was {s} given|did {s} enter the collection|was {s} obtained)"]

- subject: instrument
  object: number
  names: [insured_value, worth, valuation]
  ask_object: ["(what|how much) is {s} worth", "how valuable is {s}"]

- subject: instrument
  object: text
  names: [condition, state_of_repair]
  ask_object: ["what (shape|state) is {s} in", "how well preserved is {s}"]

- subject: instrument
  object: text
  names: [shelf, storage_location, stored_in]
  ask_object: ["where (is {s} kept|do i find {s}|do we keep {s})"]
  ask_subject: ["what is (kept|stored) in {o}"]
