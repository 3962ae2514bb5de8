- subject: bridge
  object: river
  names: [crosses, spans, obstacle]
  inverse: [crossed_by]
  ask_object: ["what does {s} (go over|cross)", "what (runs|flows) (under|beneath) {s}", "which river is {s} built over"]
  ask_subject: ["which bridges go over {o}", "how can i get across {o}"]

- subject: bridge
  object: road
  names: [carries, traffic, route_carried]
  ask_object: ["what (runs|travels) (over|across) {s}", "which road uses {s}"]
  ask_subject: ["which bridge takes {o} over the water"]

- subject: bridge
  object: person
  names: [engineer, engineered_by, structural_engineer]
  ask_object: ["who did the engineering for {s}", "who worked out the structure of {s}"]
  ask_subject: ["what did {o} engineer"]

- subject: bridge
  object: year
  names: [opened, opening_year, inaugurated_in, in_service_since]
  ask_object: ["when did {s} open", "since when has {s} been (open|in use)", "when did traffic first cross {s}", "how old is {s}"]
  ask_subject: ["what opened in {o}"]

- subject: bridge
  object: year
  names: [closed, closure_year, decommissioned_in]
  ask_object: ["when did {s} (close|shut)", "when was {s} taken out of (use|service)", "until when was {s} used"]
  ask_subject: ["what was shut in {o}"]

- subject: bridge
  object: year
  names: [renovated_in, last_restoration, refurbished]
  ask_object: ["when was {s} (restored|repaired|done up)", "when did {s} last get an overhaul"]
  ask_subject: ["what was restored in {o}"]

- subject: bridge
  object: number
  names: [length, total_length, length_m]
  ask_object: ["how long is {s}", "how far is it across {s}", "what distance does {s} (cover|stretch)"]
  ask_subject: ["which bridge is {o} long"]

- subject: bridge
  object: number
  names: [width, deck_width, breadth]
  ask_object: ["how (wide|broad) is {s}"]
  ask_subject: ["which bridge is {o} wide"]

- subject: bridge
  object: number
  names: [clearance, clearance_below, headroom]
  ask_object: ["how much room is there under {s}", "how high above the water is {s}"]

- subject: bridge
  object: number
  names: [toll, crossing_fee, toll_price]
  ask_object: ["what do i pay to cross {s}", "how much is it to (use|drive over) {s}"]

- subject: bridge
  object: number
  names: [construction_cost, build_cost, cost]
  ask_object: ["how much did {s} cost to build", "what was spent on {s}", "how expensive was building {s}"]

- subject: bridge
  object: number
  names: [weight_limit, max_load, load_capacity]
  ask_object: ["how much can {s} (bear|carry|hold)", "how heavy may a truck on {s} be", "what load can {s} take"]

- subject: bridge
  object: number
  names: [speed_limit, max_speed]
  ask_object: ["how fast (may|can) i drive on {s}"]

- subject: bridge
  object: number
  names: [daily_traffic, vehicles_per_day]
  ask_object: ["how busy is {s}", "how many cars use {s} (a|each) day"]

- subject: bridge
  object: material
  names: [made_of, material, built_from]
  ask_object: ["what is {s} (made|built|constructed) (of|from)", "what was used to build {s}"]
  ask_subject: ["which bridges are made (of|from) {o}", "what is built out of {o}"]

- subject: bridge
  object: agency
  names: [maintained_by, maintainer, upkeep]
  inverse: [maintains]
  ask_object: ["who (looks after|takes care of|keeps up) {s}", "who is responsible for repairs on {s}"]
  ask_subject: ["what does {o} look after"]

- subject: bridge
  object: person
  names: [named_after, namesake, eponym]
  ask_object: ["where does the name of {s} come from", "whose name does {s} (bear|carry)", "who does {s} honour"]
  ask_subject: ["what is named (for|in honour of) {o}", "what bears the name of {o}"]
