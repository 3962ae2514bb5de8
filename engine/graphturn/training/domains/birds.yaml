- subject: bird
  object: number
  names: [wingspan, wing_span_cm]
  ask_object: ["how wide are the wings of {s}", "how far does {s} measure from tip to tip"]
  ask_subject: ["which bird has wings {o} across"]

- subject: bird
  object: number
  names: [body_length, length]
  ask_object: ["how long is {s} [from beak to tail]"]

- subject: bird
  object: number
  names: [mass, weight, body_weight]
  ask_object: ["how (heavy is {s}|much does {s} weigh)", "what does {s} weigh"]
  ask_subject: ["what weighs {o}"]

- subject: bird
  object: number
  names: [clutch_size, eggs_per_clutch, brood_size]
  ask_object: ["how many (eggs does {s} lay|chicks does {s} have|young does {s} raise) [at a time]"]

- subject: bird
  object: number
  names: [incubation_period, incubation_days]
  ask_object: ["how long (does {s} sit on its eggs|do the eggs of {s} take to hatch)"]

- subject: bird
  object: number
  names: [longevity, life_expectancy, lifespan]
  ask_object: ["how long (does|can) {s} live", "how old does {s} get", "what age does {s} reach"]
  ask_subject: ["which birds live for {o}"]

- subject: bird
  object: number
  names: [population, estimated_numbers]
  ask_object: ["how many {s} are (there|left)", "how (common|numerous) is {s}"]

- subject: bird
  object: place
  names: [nests_in, nesting_site, breeding_ground]
  ask_object: ["where does {s} (nest|breed|lay its eggs|raise its young)"]
  ask_subject: ["which birds (nest|breed) in {o}"]

- subject: bird
  object: place
  names: [winters_in, migrates_to, wintering_area]
  ask_object: ["where does {s} (go|fly) (in|for) [the] winter", "where does {s} spend the cold months"]
  ask_subject: ["who spends the winter in {o}"]

- subject: bird
  object: food
  names: [feeds_on, eats, diet, prey]
  inverse: [eaten_by]
  ask_object: ["what does {s} (eat|hunt|live on)", "what food does {s} take"]
  ask_subject: ["what (eats|hunts|preys on) {o}"]

- subject: bird
  object: text
  names: [call, song, vocalization]
  ask_object: ["what does {s} sound like", "what (noise|sound) does {s} make"]

- subject: bird
  object: text
  names: [plumage, feather_colour]
  ask_object: ["what colour is {s}", "what do the feathers of {s} look like"]

- subject: bird
  object: text
  names: [scientific_name, latin_name, binomial]
  ask_object: ["what is {s} called in latin", "what do (scientists|biologists) call {s}"]
  ask_subject: ["which bird is known to science as {o}"]

- subject: bird
  object: text
  names: [common_name, also_known_as, nickname, alias]
  ask_object: ["what else is {s} called", "what other name does {s} go by", "how do people refer to {s}"]
  ask_subject: ["what is also called {o}", "which bird goes by {o}"]

- subject: bird
  object: threat
  names: [threatened_by, threats, at_risk_from]
  inverse: [threatens]
  ask_object: ["what (endangers|harms|is a danger to) {s}", "why is {s} in decline"]
  ask_subject: ["which birds (suffer from|are harmed by) {o}"]

- subject: bird
  object: person
  names: [described_by, first_described_by]
  ask_object: ["who first (described|named|recorded) {s}"]
  ask_subject: ["which species did {o} describe"]

- subject: bird
  object: text
  names: [breeding_season, mating_season]
  ask_object: ["when does {s} (breed|mate)", "what time of year does {s} nest"]
