- subject: expedition
  object: person
  names: [leader, led_by, commander, commanded_by]
  inverse: [led, commanded]
  ask_object: ["who (led|headed|was in charge of|was in command of) {s}"]
  ask_subject: ["what did {o} (lead|head|command)"]

- subject: expedition
  object: person
  names: [crew, participants, team_members, personnel]
  inverse: [took_part_in, crew_of]
  ask_object: ["who (was on|went on|took part in|joined|travelled with) {s}", "who was in the party of {s}"]
  ask_subject: ["which (trips|expeditions) (did {o} go on|was {o} on|did {o} join)"]

- subject: expedition
  object: person
  names: [doctor, physician, medic]
  ask_object: ["who (treated the sick|gave medical care) on {s}"]

- subject: expedition
  object: person
  names: [guide, guided_by, navigator]
  ask_object: ["who (showed the way|found the route) (for|on) {s}"]

- subject: expedition
  object: body
  names: [organized_by, run_by, agency, organiser]
  inverse: [organized]
  ask_object: ["(who|which organisation) (is behind|arranged|mounted|put together) {s}"]
  ask_subject: ["what did {o} (arrange|mount|put on)"]

- subject: expedition
  object: body
  names: [financed_by, funder, backer]
  inverse: [financed]
  ask_object: ["who (paid for|footed the bill for|bankrolled) {s}"]
  ask_subject: ["what did {o} pay for"]

- subject: expedition
  object: place
  names: [destination, target, goal, bound_for]
  ask_object: ["where (was {s} headed|did {s} go|was {s} going|was {s} sent)", "what was {s} trying to reach"]
  ask_subject: ["which expeditions (went|headed|were sent) to {o}", "who aimed for {o}"]

- subject: expedition
  object: place
  names: [departed_from, starting_point, launch_point, origin]
  ask_object: ["where did {s} (set off|set out|leave|take off|start) from"]
  ask_subject: ["what (left|set out|took off) from {o}"]

- subject: expedition
  object: vehicle
  names: [vehicle, transport, travelled_by, carried_by]
  inverse: [carried]
  ask_object: ["how did {s} (travel|get there)", "what (carried|took|transported) {s}"]
  ask_subject: ["what did {o} (carry|transport)"]

- subject: expedition
  object: tool
  names: [instruments, equipment, payload, gear]
  ask_object: ["what (did {s} carry|devices were on {s}|kit did {s} take along|apparatus did {s} have)"]
  ask_subject: ["who (took|brought|was equipped with) {o}"]

- subject: expedition
  object: finding
  names: [discovered, findings, results]
  inverse: [discovered_by]
  ask_object: ["what did {s} (find|turn up|reveal|learn)"]
  ask_subject: ["which expedition (found|turned up) {o}"]

- subject: expedition
  object: text
  names: [objective, purpose, aim]
  ask_object: ["why was {s} (sent|undertaken)", "what was {s} (meant|supposed) to do", "what was the point of {s}"]

- subject: expedition
  object: text
  names: [outcome, result, fate]
  ask_object: ["how did {s} (end|go|turn out)", "what (happened to|became of) {s}", "did {s} succeed or fail"]
  ask_subject: ["which expeditions ended in {o}"]

- subject: expedition
  object: date
  names: [departure_date, start_date, began]
  ask_object: ["when did {s} (set off|leave|start|get under way)"]
  ask_subject: ["what set off on {o}"]

- subject: expedition
  object: date
  names: [return_date, end_date, returned]
  ask_object: ["when did {s} (come back|get home|finish)"]

- subject: expedition
  object: date
  names: [arrival_date, reached_on]
  ask_object: ["when did {s} (arrive|get there)"]

- subject: expedition
  object: number
  names: [duration, days, length_of_trip]
  ask_object: ["how long (did {s} last|was {s} away|did {s} take)"]
  ask_subject: ["what lasted {o}"]

- subject: expedition
  object: number
  names: [distance_covered, kilometres]
  ask_object: ["how far did {s} (go|travel|get)"]

- subject: expedition
  object: number
  names: [cost, budget]
  ask_object: ["how (much did {s} cost|expensive was {s})"]

- subject: expedition
  object: expedition
  names: [followed_by, successor, next]
  inverse: [preceded_by, predecessor, follows]
  ask_object: ["what came (after|next after) {s}", "which trip followed {s}", "what was the (successor|sequel) (of|to) {s}"]
  ask_subject: ["what (came before|preceded|led up to) {o}", "what was the (predecessor|forerunner) of {o}", "which trip did {o} follow"]
