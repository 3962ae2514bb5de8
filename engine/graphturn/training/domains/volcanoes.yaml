- subject: volcano
  object: number
  names: [elevation, height, altitude]
  ask_object: ["how (high|tall) is {s}", "how far above sea level is {s}", "how high does {s} (rise|stand)"]
  ask_subject: ["what (stands|sits|rises) {o} (high|up)"]

- subject: volcano
  object: number
  names: [crater_diameter, crater_width]
  ask_object: ["how (wide|big) is the crater of {s}", "how far across is the top of {s}"]

- subject: volcano
  object: number
  names: [crater_depth, depth]
  ask_object: ["how deep is [the crater of] {s}", "how far down does {s} go"]

- subject: volcano
  object: year
  names: [last_eruption, last_active, latest_activity]
  ask_object: ["when did {s} last (erupt|blow|go off)", "when was {s} most recently active"]
  ask_subject: ["what (erupted|blew) in {o}"]

- subject: volcano
  object: year
  names: [first_ascent, first_climbed]
  ask_object: ["when did (someone|anyone) first (reach the top of|climb|scale) {s}"]

- subject: volcano
  object: person
  names: [first_climbed_by, first_ascent_by]
  ask_object: ["who (first reached the top of|conquered|was first up) {s}"]
  ask_subject: ["which peak did {o} (conquer|scale) first"]

- subject: volcano
  object: range
  names: [mountain_range, range, chain]
  inverse: [peaks]
  ask_object: ["which (chain|mountains) does {s} belong to", "what is {s} part of"]
  ask_subject: ["which (peaks|summits) (are in|make up) {o}"]

- subject: volcano
  object: text
  names: [type, volcano_type, classification, kind]
  ask_object: ["what (kind|sort) of volcano is {s}", "how is {s} (classed|categorised)"]
  ask_subject: ["which volcanoes are of the {o} (kind|sort)", "give me an example of a {o}"]

- subject: volcano
  object: text
  names: [status, activity, state]
  ask_object: ["is {s} active or dormant", "what (state|condition) is {s} in"]
  ask_subject: ["which volcanoes are currently {o}"]

- subject: volcano
  object: rock
  names: [rock_type, composed_of, composition]
  ask_object: ["what is {s} made (of|from)", "what (stone|rock) forms {s}"]
  ask_subject: ["what (consists|is made) of {o}"]

- subject: volcano
  object: agency
  names: [monitored_by, observed_by, observatory]
  inverse: [monitors]
  ask_object: ["who (watches|keeps an eye on|tracks) {s}"]
  ask_subject: ["what does {o} (watch|keep an eye on)"]

- subject: volcano
  object: town
  names: [nearest_town, close_to, near]
  ask_object: ["what (town|settlement) is (closest to|next to|by) {s}", "what lies at the foot of {s}"]
  ask_subject: ["which volcano is (near|close to) {o}"]

- subject: volcano
  object: town
  names: [destroyed, buried]
  inverse: [destroyed_by]
  ask_object: ["what did {s} (wipe out|ruin|devastate)"]
  ask_subject: ["what (wiped out|ruined) {o}"]

- subject: volcano
  object: number
  names: [death_toll, fatalities, victims]
  ask_object: ["how many (people did {s} kill|died because of {s}|lives did {s} claim)", "how deadly was {s}"]

- subject: volcano
  object: number
  names: [annual_visitors, tourists_per_year, attendance]
  ask_object: ["how many people (visit|come to|go to) {s}", "how (popular|busy) is {s}"]

- subject: volcano
  object: country
  names: [country, located_in, nation]
  ask_object: ["where is {s}", "(which|what) (country|nation) is {s} in", "where in the world is {s}"]
  ask_subject: ["which volcanoes (are in|does) {o}"]
