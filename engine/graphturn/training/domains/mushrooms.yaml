- subject: mushroom
  object: text
  names: [edibility, edible, safe_to_eat]
  ask_object: ["can (i|you) eat {s}", "is {s} (poisonous|safe) or not"]

- subject: mushroom
  object: text
  names: [season, fruiting_period, picked_in, harvest_time]
  ask_object: ["when (can i pick|do you gather|should i look for|do you collect) {s}", "what time of year does {s} (appear|come up)"]
  ask_subject: ["what (can i pick|comes up|is gathered) in {o}"]

- subject: mushroom
  object: place
  names: [habitat, grows_in, found_in]
  ask_object: ["where (does {s} grow|do i look for {s}|can {s} be found)", "what (surroundings|environment) does {s} (like|prefer)"]
  ask_subject: ["what (grows|lives|can i find) in {o}"]

- subject: mushroom
  object: tree
  names: [host, symbiont, associated_with]
  ask_object: ["which tree does {s} (live with|grow under|depend on)"]

- subject: mushroom
  object: number
  names: [cap_diameter, cap_width]
  ask_object: ["how (wide|broad|big) is the cap of {s}"]

- subject: mushroom
  object: number
  names: [stem_height, stalk_length]
  ask_object: ["how tall (is {s}|does {s} get)"]

- subject: mushroom
  object: text
  names: [cap_colour, colour]
  ask_object: ["what colour is {s}"]

- subject: mushroom
  object: text
  names: [spore_print, spore_colour]
  ask_object: ["what colour are the spores of {s}"]

- subject: mushroom
  object: text
  names: [odor, smell, scent]
  ask_object: ["what does {s} smell (of|like)"]

- subject: mushroom
  object: toxin
  names: [toxin, active_compound, contains]
  inverse: [found_in_species]
  ask_object: ["what (poison|substance|chemical) is in {s}", "what makes {s} dangerous"]
  ask_subject: ["what (has|contains) {o}"]

- subject: mushroom
  object: symptom
  names: [causes, symptoms, effects]
  inverse: [caused_by]
  ask_object: ["what (happens if you eat|comes of eating) {s}", "what does {s} (lead to|bring on|trigger)"]
  ask_subject: ["what (brings on|leads to|triggers|is to blame for) {o}"]

- subject: mushroom
  object: drug
  names: [antidote, treated_with, remedy, cure]
  inverse: [cures, treats]
  ask_object: ["what (helps against|counteracts|do you take for) {s}", "how do you (treat|deal with|get rid of) {s}"]
  ask_subject: ["what does {o} (help against|cure|work on)"]

- subject: mushroom
  object: text
  names: [spreads_by, dispersal, transmitted_by, reproduction]
  ask_object: ["how does {s} (spread|reproduce|get around|multiply)"]

- subject: mushroom
  object: text
  names: [preserved_by, storage_method]
  ask_object: ["how do i (keep|store|preserve) {s}"]

- subject: mushroom
  object: dish
  names: [cooked_in, recipes, used_in_dish]
  ask_object: ["what can i (cook|make) with {s}"]
  ask_subject: ["which mushroom goes into {o}"]
