- subject: tea
  object: region
  names: [grown_in, growing_region, cultivated_in]
  inverse: [grows]
  ask_object: ["where (does {s} grow|is {s} from|do they farm {s})"]
  ask_subject: ["what (is farmed|comes from|do they raise) in {o}"]

- subject: tea
  object: estate
  names: [estate, producer, grower]
  inverse: [produces]
  ask_object: ["who (grows|makes|farms) {s}"]
  ask_subject: ["what does {o} (grow|make|offer)"]

- subject: tea
  object: text
  names: [harvest, flush, picking_season, plucked_in]
  ask_object: ["when is {s} (picked|harvested|gathered)"]
  ask_subject: ["what is (picked|gathered) in {o}"]

- subject: tea
  object: text
  names: [processing, process, treatment]
  ask_object: ["how is {s} (processed|treated|dried|cured)"]

- subject: tea
  object: text
  names: [roast, roast_level]
  ask_object: ["how (dark|light) is {s}"]

- subject: tea
  object: number
  names: [steeping_time, brew_time, infusion_time]
  ask_object: ["how long (do i|should i) (brew|steep|leave) {s}"]

- subject: tea
  object: number
  names: [water_temperature, brewing_temperature]
  ask_object: ["how hot should the water be for {s}"]

- subject: tea
  object: number
  names: [dose, grams_per_cup, amount]
  ask_object: ["how much {s} (do i use|goes in a cup)"]

- subject: tea
  object: number
  names: [oxidation, oxidation_level]
  ask_object: ["how oxidised is {s}"]

- subject: tea
  object: number
  names: [annual_yield, production_volume, output]
  ask_object: ["how much {s} is (produced|made|harvested) [a year]"]

- subject: tea
  object: number
  names: [growing_altitude, altitude]
  ask_object: ["how high up is {s} grown"]

- subject: tea
  object: leaf
  names: [blend_of, ingredients, made_from, components]
  inverse: [used_in]
  ask_object: ["what (is in|goes into) {s}", "what is {s} a (mix|mixture|blend) of", "what does {s} (contain|consist of)"]
  ask_subject: ["what (has {o} in it|contains {o}|is made with {o})"]

- subject: tea
  object: text
  names: [packaging, sold_in, container]
  ask_object: ["what does {s} come in", "how is {s} packed"]

- subject: tea
  object: text
  names: [aged_in, matured_in, stored_in_vessel]
  ask_object: ["what (does {s} mature in|is {s} kept in to age)", "where does {s} spend its time ripening"]
  ask_subject: ["what (matures|spends time|rests) in {o}"]

- subject: tea
  object: text
  names: [benefits, good_for, health_effects]
  ask_object: ["(what does {s} help with|why should i drink {s})"]
  ask_subject: ["what (helps with|is good against) {o}"]

- subject: tea
  object: text
  names: [certification, label, standard]
  ask_object: ["(what|which) (seal|mark) does {s} carry", "is {s} organic or fair trade"]

- subject: tea
  object: country
  names: [exported_to, markets, buyers]
  ask_object: ["where is {s} (sold|sent)", "who (buys|imports) {s}"]
  ask_subject: ["what is (sold|sent) to {o}"]
