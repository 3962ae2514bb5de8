- subject: language
  object: country
  names: [spoken_in, used_in, region]
  inverse: [languages]
  ask_object: ["where (do people speak|can you hear) {s}", "which countries use {s}"]
  ask_subject: ["what do (they|people) speak in {o}"]

- subject: language
  object: country
  names: [official_in, official_status]
  inverse: [official_language]
  ask_object: ["where is {s} (official|the state language)"]
  ask_subject: ["what is the state language of {o}"]

- subject: language
  object: number
  names: [speakers, native_speakers, number_of_speakers]
  ask_object: ["how many people (speak|know|use) {s}", "how (widespread|big) is {s}"]

- subject: language
  object: number
  names: [letters, alphabet_size]
  ask_object: ["how many (letters|characters) does {s} have"]

- subject: language
  object: number
  names: [cases, grammatical_cases]
  ask_object: ["how many cases are there in {s}"]

- subject: language
  object: family
  names: [family, language_family, branch, group]
  inverse: [includes]
  ask_object: ["what (group|family) (is {s} in|does {s} belong to)", "how is {s} classified"]
  ask_subject: ["which languages (belong to|fall under|are in) {o}"]

- subject: language
  object: language
  names: [descended_from, ancestor, evolved_from, parent_language]
  inverse: [descendants, gave_rise_to]
  ask_object: ["where does {s} come from", "what did {s} (develop|grow) out of", "what are the (origins|forebears) of {s}"]
  ask_subject: ["what (came|developed|sprang) from {o}"]

- subject: language
  object: language
  names: [borrowed_from, loanwords_from, influenced_by]
  inverse: [influenced]
  ask_object: ["where did {s} take words from", "what (shaped|left its mark on) {s}"]
  ask_subject: ["what did {o} (shape|lend words to)"]

- subject: language
  object: language
  names: [related_to, closest_relative, similar_to]
  ask_object: ["what is {s} (like|close to|akin to)", "what resembles {s}"]

- subject: language
  object: dialect
  names: [dialects, varieties]
  inverse: [dialect_of]
  ask_object: ["what (forms|regional kinds) of {s} are there"]
  ask_subject: ["what is {o} a (form|variety) of"]

- subject: language
  object: script
  names: [script, writing_system, alphabet, written_in]
  ask_object: ["how is {s} written", "what letters does {s} use"]
  ask_subject: ["which languages are written (in|with) {o}"]

- subject: language
  object: body
  names: [regulated_by, governing_body, regulator]
  inverse: [regulates]
  ask_object: ["who (sets the rules for|oversees|governs|supervises) {s}"]
  ask_subject: ["what does {o} (oversee|govern)"]

- subject: language
  object: text
  names: [word_order, syntax]
  ask_object: ["how are sentences arranged in {s}"]

- subject: language
  object: text
  names: [iso_code, code, identifier]
  ask_object: ["what is {s} abbreviated as", "what (tag|id) does {s} have"]
  ask_subject: ["what (has the code|is coded) {o}"]

- subject: language
  object: text
  names: [greeting, word_for_hello]
  ask_object: ["how do (you|i) say hello in {s}"]

- subject: language
  object: year
  names: [first_attested, earliest_record]
  ask_object: ["how old is {s}", "when was {s} first written down", "how far back does {s} go"]

- subject: language
  object: year
  names: [extinct_since, died_out]
  ask_object: ["when did {s} (die|vanish|disappear)"]
