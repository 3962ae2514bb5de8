- subject: animal
  object: food
  names: [diet, feeds_on, foodSource, eats]
  inverse: [food_of]
  ask_object: ["what does {s} eat", "what is the diet of {s}", "what does {s} (feed|live) on", "what should i give {s} for dinner", "how does {s} nourish itself", "{s} diet", "what is on the menu for {s}"]
  ask_subject: ["which animals (feed|live) on {o}", "whose diet includes {o}", "which creatures consume {o}"]
  the_object: ["the diet of {s}", "the food {s} lives on"]
  the_subject: ["the animals that feed on {o}", "the creatures whose diet includes {o}"]
  check: ["does {s} feed on {o}", "is {o} part of the diet of {s}"]

- subject: animal
  object: habitat
  names: [habitat, lives_in, biome, naturalEnvironment]
  inverse: [habitat_of, inhabitants]
  ask_object: ["what is the habitat of {s}", "what (kind|sort) of (environment|place) does {s} live in", "which biome is {s} found in", "what terrain does {s} (prefer|inhabit)", "in what surroundings does {s} thrive", "{s} habitat", "what ecosystem is home to {s}"]
  ask_subject: ["which animals live in {o}", "whose habitat is {o}", "what creatures (inhabit|thrive in) {o}"]
  the_object: ["the habitat of {s}", "the surroundings {s} lives in"]
  the_subject: ["the animals that live in {o}", "the creatures inhabiting {o}"]
  check: ["does {s} live in {o}", "is {o} the habitat of {s}"]

- subject: animal
  object: region
  names: [native_to, range, endemicTo, distribution]
  inverse: [native_species, fauna]
  ask_object: ["where is {s} native [to]", "what is the (range|distribution) of {s}", "where in the world does {s} (come from|occur)", "on which continent is {s} found", "which countries have wild {s}", "{s} is indigenous to where", "what region is {s} from"]
  ask_subject: ["which animals are (native|endemic) to {o}", "list the (fauna|wildlife) of {o}", "what species come from {o}"]
  the_object: ["the range of {s}", "the region {s} comes from"]
  the_subject: ["the animals native to {o}", "the wildlife of {o}"]
  check: ["is {s} native to {o}", "does {s} come from {o}"]

- subject: animal
  object: animal
  names: [predators, hunted_by, preyOf, naturalEnemy]
  inverse: [preys_on, hunts]
  ask_object: ["what are the predators of {s}", "what (hunts|preys on) {s}", "what (kills|catches) {s} in the wild", "who are the natural enemies of {s}", "what does {s} have to (hide|run) from", "{s} is prey to what", "which animals go after {s}"]
  ask_subject: ["what does {o} (hunt|prey on)", "what is {o} a predator of", "which animals does {o} (catch|stalk)"]
  the_object: ["the predators of {s}", "the animals that hunt {s}"]
  the_subject: ["the prey of {o}", "the animals {o} (hunts|catches)"]
  check: ["does {o} (hunt|prey on) {s}", "is {o} a predator of {s}"]

- subject: animal
  object: family
  names: [family, parentTaxon, taxonomic_family, classifiedUnder]
  inverse: [species, includes_taxon]
  ask_object: ["(what|which) family (is {s} in|does {s} belong to)", "how is {s} classified", "what is the parent taxon of {s}", "what (kind|type) of animal is {s}", "which group is {s} a member of", "where does {s} sit in the tree of life", "{s} family"]
  ask_subject: ["which animals belong to {o}", "list the (species|members) of {o}", "what is classified under {o}"]
  the_object: ["the family of {s}", "the group {s} belongs to"]
  the_subject: ["the animals in the {o} family", "the members of {o}"]
  check: ["is {s} in the {o} family", "does {s} belong to {o}"]

- subject: animal
  object: number
  names: [lifespan, lifeExpectancy, longevity, max_age_years]
  inverse: []
  ask_object: ["how long does {s} live", "what is the (lifespan|life expectancy) of {s}", "how old (does|can) {s} get", "how many years does {s} (last|survive)", "what age does {s} reach", "{s} longevity", "at what age does {s} usually die"]
  ask_subject: ["which animals live [for] {o} years", "what has a lifespan of {o}", "which creatures reach the age of {o}"]
  the_subject: ["the animals that live {o} years", "the species with a lifespan of {o}"]
  check: ["does {s} live {o} years", "is the lifespan of {s} {o}"]

- subject: animal
  object: number
  names: [weight, bodyMass, mass_kg, averageWeight]
  inverse: []
  ask_object: ["how much does {s} weigh", "how heavy is {s}", "what is the (weight|mass) of {s}", "how many (kilos|pounds) is {s}", "what does {s} tip the scales at", "{s} weight", "how hefty does {s} get"]
  ask_subject: ["which animals weigh {o}", "what has a body mass of {o}", "which creatures tip the scales at {o}"]
  the_subject: ["the animals that weigh {o}", "the species with a mass of {o}"]
  check: ["does {s} weigh {o}", "is {s} {o} kilos"]

- subject: animal
  object: number
  names: [top_speed, maxSpeed, speed_kmh, velocity]
  inverse: []
  ask_object: ["how fast (is {s}|can {s} run)", "what is the (top|maximum) speed of {s}", "how quickly can {s} move", "how many (miles|kilometers) an hour can {s} do", "what pace can {s} reach", "{s} speed", "how swift is {s}"]
  ask_subject: ["which animals have a top speed of {o}", "what can run at {o}", "which creatures reach {o} miles an hour"]
  the_subject: ["the animals with a top speed of {o}", "the creatures that run at {o}"]
  check: ["can {s} run at {o}", "is the top speed of {s} {o}"]

- subject: animal
  object: number
  names: [gestation_period, gestationDays, pregnancy_length]
  inverse: []
  ask_object: ["what is the gestation period of {s}", "how long is {s} pregnant", "how long does {s} carry its young", "how many days until {s} gives birth", "{s} gestation", "how long does pregnancy last in {s}", "how long do {s} babies stay in the womb"]
  ask_subject: ["which animals have a gestation of {o}", "what is pregnant for {o} days", "which species carry their young for {o}"]
  the_subject: ["the animals with a gestation period of {o}", "the species pregnant for {o} days"]
  check: ["is {s} pregnant for {o} days", "is the gestation period of {s} {o}"]

- subject: animal
  object: status
  names: [conservation_status, iucnStatus, threat_level, redListCategory]
  inverse: [status_of]
  ask_object: ["what is the conservation status of {s}", "how (endangered|threatened) is {s}", "how close to extinction is {s}", "how is {s} rated on the red list", "how much danger is {s} in of dying out", "{s} iucn status", "how secure is the survival of {s}"]
  ask_subject: ["which animals are listed as {o}", "what species have the status {o}", "which creatures are considered {o}"]
  the_object: ["the conservation status of {s}", "{s}'s threat level"]
  the_subject: ["the animals listed as {o}", "the species with the status {o}"]
  check: ["is {s} listed as {o}", "is the status of {s} {o}"]
