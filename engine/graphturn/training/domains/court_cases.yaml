- subject: case
  object: person
  names: [judge, presiding_judge, heard_by]
  inverse: [presided_over]
  ask_object: ["who (heard|tried|judged|sat on the bench in) {s}"]
  ask_subject: ["which cases did {o} (hear|try|judge)"]

- subject: case
  object: person
  names: [plaintiff, claimant, brought_by, filed_by]
  inverse: [filed]
  ask_object: ["who (sued|brought|started|lodged) {s}"]
  ask_subject: ["which (suits|cases) did {o} (bring|lodge)"]

- subject: case
  object: person
  names: [defendant, accused, respondent]
  ask_object: ["who (was sued|stood trial|was charged|was in the dock) in {s}"]
  ask_subject: ["in which case was {o} (sued|charged|tried)"]

- subject: case
  object: person
  names: [prosecutor, prosecuted_by]
  ask_object: ["who (prosecuted|argued for the state in) {s}"]

- subject: case
  object: person
  names: [defence_counsel, defended_by, defense_attorney]
  ask_object: ["who (acted|argued|appeared) for the (accused|defence) in {s}"]
  ask_subject: ["which cases did {o} defend"]

- subject: case
  object: person
  names: [witnesses, testimony_from]
  inverse: [testified_in]
  ask_object: ["who (testified|gave evidence|took the stand) in {s}"]
  ask_subject: ["where did {o} (give evidence|take the stand)"]

- subject: case
  object: person
  names: [victim, injured_party]
  ask_object: ["who (was harmed|suffered|was hurt) in {s}"]

- subject: case
  object: person
  names: [investigator, investigated_by, detective]
  inverse: [investigated]
  ask_object: ["who (looked into|probed|solved) {s}"]
  ask_subject: ["what did {o} (look into|probe)"]

- subject: case
  object: court
  names: [court, heard_at, venue, tribunal]
  ask_object: ["where was {s} (tried|heard|held)"]
  ask_subject: ["what was (tried|heard) (at|in) {o}"]

- subject: case
  object: text
  names: [verdict, ruling, outcome, decision]
  ask_object: ["how (did {s} end|was {s} decided)", "what did the (court|jury) (decide|find) in {s}"]
  ask_subject: ["which cases ended in {o}"]

- subject: case
  object: text
  names: [sentence, penalty, punishment]
  ask_object: ["what did the accused get in {s}", "how was the offender in {s} punished"]

- subject: case
  object: text
  names: [charge, offence, crime]
  ask_object: ["what was the (accusation|allegation) in {s}", "what was {s} about"]
  ask_subject: ["which cases (concern|involve|are about) {o}"]

- subject: case
  object: number
  names: [damages, compensation, amount_awarded]
  ask_object: ["how much (was paid out|money was awarded) in {s}"]

- subject: case
  object: number
  names: [legal_fees, costs]
  ask_object: ["what did the lawyers (charge|bill) in {s}"]

- subject: case
  object: date
  names: [filed_on, filing_date, opened]
  ask_object: ["when (was {s} brought|did {s} begin|was {s} lodged)"]

- subject: case
  object: date
  names: [decided_on, judgment_date, closed]
  ask_object: ["when (did {s} end|was {s} settled|did the ruling in {s} come)"]

- subject: case
  object: case
  names: [overturned_by, reversed_by]
  inverse: [overturned, overrules]
  ask_object: ["what (undid|struck down|set aside) {s}"]
  ask_subject: ["what did {o} (undo|strike down|set aside)"]

- subject: case
  object: law
  names: [statute, legal_basis, under_law]
  ask_object: ["which (law|act|rule) (applied in|governs) {s}"]
  ask_subject: ["which cases rest on {o}"]
