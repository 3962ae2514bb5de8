- subject: car
  object: company
  names: [manufacturer, make, brand, builtBy]
  inverse: [models, manufactures]
  ask_object: ["who (makes|builds) the {s}", "who is the manufacturer of the {s}", "what (make|brand) is {s}", "which (automaker|company) is behind {s}", "whose badge is on the {s}", "who sells the {s}", "{s} manufacturer"]
  ask_subject: ["which (cars|models) does {o} (make|build)", "list {o}'s (lineup|range)", "what vehicles carry the {o} badge"]
  the_object: ["the (maker|manufacturer) of {s}", "the company behind {s}"]
  the_subject: ["the cars made by {o}", "{o}'s models"]
  check: ["does {o} make {s}", "is {s} (a|an) {o} model"]

- subject: car
  object: person
  names: [designer, designed_by, styledBy]
  inverse: [designed]
  ask_object: ["who designed the {s}", "who is the designer of {s}", "who (drew|penned) the {s}", "who is responsible for the (look|shape) of {s}", "who styled {s}", "whose lines does the {s} have", "{s} designer"]
  ask_subject: ["which cars did {o} (design|style)", "what did {o} (draw|pen)", "list the models shaped by {o}"]
  the_object: ["the designer of {s}", "the person who drew {s}"]
  the_subject: ["the cars designed by {o}", "the models {o} penned"]
  check: ["did {o} design {s}", "is the shape of {s} by {o}"]

- subject: car
  object: engine
  names: [engine, poweredBy, motor, powertrain]
  inverse: [engine_of, powers]
  ask_object: ["(what|which) engine does the {s} (have|use)", "what is under the (hood|bonnet) of {s}", "what powers the {s}", "what motor is in {s}", "what drives the wheels of {s}", "{s} engine", "which unit propels {s}"]
  ask_subject: ["which cars (use|have) the {o} engine", "what does {o} power", "which models have {o} under the hood"]
  the_object: ["the engine of {s}", "the motor that propels {s}"]
  the_subject: ["the cars powered by {o}", "the models with {o} under the hood"]
  check: ["is {s} powered by {o}", "does {s} have {o} under the hood"]

- subject: car
  object: fuel
  names: [fuel_type, fuel, runsOn, energy_source]
  inverse: [fuel_for]
  ask_object: ["what fuel does {s} (use|take)", "what does the {s} run on", "what do i (fill|refill) the {s} with", "is {s} petrol or diesel or what", "what goes in the tank of {s}", "{s} fuel type", "what does {s} burn"]
  ask_subject: ["which cars run on {o}", "what models (burn|take) {o}", "list vehicles with fuel type {o}"]
  the_object: ["the fuel of {s}", "what {s} runs on"]
  the_subject: ["the cars that run on {o}", "the vehicles that burn {o}"]
  check: ["does {s} run on {o}", "can i fill {s} with {o}"]

- subject: car
  object: number
  names: [horsepower, power_hp, enginePower, bhp]
  inverse: []
  ask_object: ["how much (horsepower|power) does {s} have", "how powerful is the {s}", "how many (horses|kilowatts) does {s} (make|put out)", "what is the output of {s}", "{s} bhp", "how strong is the {s}", "how much grunt has the {s} got"]
  ask_subject: ["which cars have {o} horsepower", "what puts out {o} (horses|kilowatts)", "list models with a power of {o}"]
  the_subject: ["the cars with {o} horsepower", "the models that put out {o}"]
  check: ["does {s} have {o} horsepower", "does {s} put out {o}"]

- subject: car
  object: number
  names: [fuel_economy, mpg, consumption, litres_per_100km]
  inverse: []
  ask_object: ["what is the fuel economy of {s}", "how many miles per gallon does {s} get", "how (thirsty|efficient) is the {s}", "how much (gas|petrol) does {s} use", "what mileage does {s} get", "{s} consumption", "how far does {s} go on a gallon"]
  ask_subject: ["which cars get {o} mpg", "what has a consumption of {o}", "which models do {o} miles on a gallon"]
  the_subject: ["the cars that get {o} mpg", "the models with a consumption of {o}"]
  check: ["does {s} get {o} mpg", "is the consumption of {s} {o}"]

- subject: car
  object: number
  names: [price, msrp, listPrice, base_price]
  inverse: []
  ask_object: ["how much (is|does it cost to buy) the {s}", "what is the price of {s}", "how expensive is {s}", "what does the {s} (cost|go for)", "{s} msrp", "what will the {s} set me back", "what do dealers ask for {s}"]
  ask_subject: ["which cars cost {o}", "what can i buy for {o}", "list models priced at {o}"]
  the_subject: ["the cars that cost {o}", "the models priced at {o}"]
  check: ["does {s} cost {o}", "is the price of {s} {o}"]

- subject: car
  object: car
  names: [successor, replaced_by, succeededBy, next_generation]
  inverse: [predecessor, replaces]
  ask_object: ["what replaced the {s}", "what is the successor (of|to) {s}", "which model came after {s}", "what took the place of {s}", "what (followed|superseded) {s}", "{s} gave way to what", "name the next generation of {s}"]
  ask_subject: ["what did the {o} replace", "what is the predecessor of {o}", "which model came before {o}"]
  the_object: ["the successor of {s}", "the model that came after {s}"]
  the_subject: ["the predecessor of {o}", "the car {o} replaced"]
  check: ["did {o} replace {s}", "did {o} come after {s}"]

- subject: car
  object: style
  names: [body_style, bodyType, class, segment]
  inverse: [body_style_of]
  ask_object: ["what body style is {s}", "what (kind|type) of (car|vehicle) is {s}", "which (class|segment) is {s} in", "is {s} a sedan or a hatchback or what", "what shape does {s} come in", "{s} body type", "how is the {s} categorized"]
  ask_subject: ["which cars come as (a|an) {o}", "list the {o} models", "what is in the {o} (class|segment)"]
  the_object: ["the body style of {s}", "the kind of vehicle {s} is"]
  the_subject: ["the cars in the {o} class", "the models that come as {o}"]
  check: ["does {s} come as (a|an) {o}", "is the body style of {s} {o}"]

- subject: car
  object: city
  names: [assembled_in, assemblyLocation, factory, production_site]
  inverse: [assembles]
  ask_object: ["where is the {s} (assembled|built)", "which factory makes {s}", "what is the production site of {s}", "where does {s} roll off the line", "in which city is {s} put together", "{s} assembly location", "where do they (make|manufacture) {s}"]
  ask_subject: ["which cars are (assembled|built) in {o}", "what rolls off the line in {o}", "what does the {o} factory turn out"]
  the_object: ["the city where {s} is built", "the assembly site of {s}"]
  the_subject: ["the cars assembled in {o}", "the models put together in {o}"]
  check: ["is {s} (assembled|built) in {o}", "does {s} roll off the line in {o}"]
