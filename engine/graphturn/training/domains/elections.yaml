- subject: election
  object: person
  names: [winner, won_by, elected]
  inverse: [won]
  ask_object: ["who (won|came first in|came out on top in|carried) {s}"]
  ask_subject: ["which (vote|election) did {o} win"]

- subject: election
  object: person
  names: [runner_up, second_place, loser]
  ask_object: ["who (lost|came second in|was beaten in) {s}"]

- subject: election
  object: person
  names: [candidates, contested_by, nominees]
  inverse: [stood_in, ran_in]
  ask_object: ["who (stood|ran|was on the ballot) in {s}"]
  ask_subject: ["where did {o} (stand|run)"]

- subject: election
  object: person
  names: [incumbent, outgoing_holder]
  ask_object: ["who (held office before|was in power going into) {s}"]

- subject: election
  object: person
  names: [returning_officer, overseen_by, supervisor]
  ask_object: ["who (supervised|oversaw the count (of|in)) {s}"]

- subject: election
  object: number
  names: [turnout, participation]
  ask_object: ["how many (people voted|went to the polls) in {s}", "what share voted in {s}"]

- subject: election
  object: number
  names: [electorate, registered_voters]
  ask_object: ["how many (could vote|were eligible) in {s}"]

- subject: election
  object: number
  names: [margin, majority]
  ask_object: ["how close was {s}", "by how much was {s} won"]

- subject: election
  object: number
  names: [seats, seats_contested]
  ask_object: ["how many (seats|places) were (at stake|up) in {s}"]

- subject: election
  object: number
  names: [campaign_spending, campaign_cost]
  ask_object: ["how much was spent on {s}"]

- subject: election
  object: date
  names: [date, polling_day, held_on]
  ask_object: ["when (was {s}|did {s} take place|did people vote in {s})"]
  ask_subject: ["what was held on {o}"]

- subject: election
  object: text
  names: [voting_system, method]
  ask_object: ["how (were votes counted in|was the winner chosen in) {s}"]

- subject: election
  object: text
  names: [main_issue, key_topic]
  ask_object: ["what was {s} (about|fought over)"]

- subject: election
  object: office
  names: [office, position, for_post]
  ask_object: ["what (job|post|role) was {s} for"]
  ask_subject: ["which elections (fill|choose the) {o}"]

- subject: election
  object: region
  names: [constituency, district, area]
  ask_object: ["where was {s} held", "what (region|area) did {s} cover"]
