- subject: cocktail
  object: spirit
  names: [base_spirit, base, main_ingredient]
  ask_object: ["what (liquor|spirit) is {s} (built on|based on)", "what is {s} mostly"]
  ask_subject: ["what can i (make|mix) with {o}", "which drinks are built on {o}"]

- subject: cocktail
  object: item
  names: [garnish, garnished_with, topping]
  ask_object: ["what goes on top of {s}", "what do i (decorate|finish) {s} with"]
  ask_subject: ["what is (topped|decorated) with {o}"]

- subject: cocktail
  object: glass
  names: [served_in, glassware, glass, vessel]
  ask_object: ["what do i (pour|put) {s} in", "what (glass|cup) does {s} come in"]
  ask_subject: ["what is poured into a {o}"]

- subject: cocktail
  object: text
  names: [method, preparation, technique]
  ask_object: ["how (is {s} made|do i make {s}|do you prepare {s})", "is {s} shaken or stirred"]
  ask_subject: ["which drinks are made by {o}"]

- subject: cocktail
  object: number
  names: [alcohol_content, abv, strength, alcohol_by_volume]
  ask_object: ["how (strong|boozy|potent) is {s}", "how much alcohol is in {s}", "what (percentage|proof) is {s}"]
  ask_subject: ["which drinks have {o} alcohol"]

- subject: cocktail
  object: number
  names: [sugar, sugar_content, sweetness]
  ask_object: ["how (sweet|sugary) is {s}"]

- subject: cocktail
  object: number
  names: [caffeine, caffeine_mg]
  ask_object: ["how much caffeine is in {s}", "how much will {s} keep me awake"]

- subject: cocktail
  object: number
  names: [volume, serving_size, size_ml]
  ask_object: ["how (big|large) is a {s}", "how much {s} is in a glass"]

- subject: cocktail
  object: number
  names: [serving_temperature, served_at]
  ask_object: ["how (cold|warm|hot|chilled) should {s} be", "at what temperature do i (pour|drink) {s}"]

- subject: cocktail
  object: number
  names: [prep_time, preparation_time]
  ask_object: ["how long does {s} take [to make]", "how quick is {s}"]

- subject: cocktail
  object: person
  names: [inventor, created_by, invented_by, creator]
  inverse: [created, invented]
  ask_object: ["who (came up with|thought up|devised|dreamed up|first mixed) {s}", "whose (idea|creation|brainchild) is {s}"]
  ask_subject: ["what (did {o} come up with|has {o} devised|did {o} think up)"]

- subject: cocktail
  object: person
  names: [popularized_by, made_famous_by]
  ask_object: ["who (made {s} popular|spread {s}|put {s} on the map)"]

- subject: cocktail
  object: bar
  names: [invented_at, birthplace, place_of_origin]
  ask_object: ["where (was {s} first made|did {s} start|was {s} born)"]
  ask_subject: ["what was first (made|mixed) at {o}"]

- subject: cocktail
  object: cocktail
  names: [variation_of, derived_from, based_on, descends_from]
  inverse: [variants, derivatives]
  ask_object: ["what is {s} a (twist|take|riff) on", "what are the (ancestors|roots|parents) of {s}", "what did {s} (evolve|develop) from"]
  ask_subject: ["what (grew out of|came from|descends from) {o}", "what twists on {o} are there"]

- subject: cocktail
  object: text
  names: [occasion, best_for, recommended_for]
  ask_object: ["when (should i|do people) drink {s}", "what is {s} (good|suited|ideal) for"]
  ask_subject: ["what (should i have|suits|is good) for {o}"]
