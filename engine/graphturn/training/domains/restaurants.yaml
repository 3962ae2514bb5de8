- subject: restaurant
  object: person
  names: [chef, head_chef, executive_chef]
  inverse: [cooks_at]
  ask_object: ["who (cooks at|runs the kitchen (at|of)|is in charge of the food at) {s}"]
  ask_subject: ["where does {o} cook", "whose kitchen does {o} run"]

- subject: restaurant
  object: person
  names: [owner, owned_by, proprietor]
  inverse: [owns]
  ask_object: ["who (owns {s}|does {s} belong to)", "whose (place|restaurant) is {s}"]
  ask_subject: ["what (does {o} own|belongs to {o})"]

- subject: restaurant
  object: person
  names: [sommelier, wine_steward]
  ask_object: ["who (picks|looks after|pours) the wine at {s}"]

- subject: restaurant
  object: person
  names: [interior_designer, decorated_by]
  ask_object: ["who (did the decor of|furnished|fitted out) {s}"]

- subject: restaurant
  object: cuisine
  names: [cuisine, food_style, serves_cuisine]
  ask_object: ["what (kind|sort|type) of food does {s} (do|serve)", "what style of cooking is {s}"]
  ask_subject: ["where can i (eat|get) {o} [food]"]

- subject: restaurant
  object: dish
  names: [signature_dish, specialty, known_for, famous_for]
  ask_object: ["what should i order at {s}", "what is {s} (famous|renowned|noted) for", "what is the best known dish at {s}"]
  ask_subject: ["who is (famous|renowned) for {o}"]

- subject: restaurant
  object: number
  names: [seats, covers, seating_capacity]
  ask_object: ["how many (guests|diners|people) (can {s} seat|fit in {s}|does {s} hold)", "how big is {s}"]
  ask_subject: ["which place (holds|seats) {o}"]

- subject: restaurant
  object: number
  names: [max_party_size, largest_group]
  ask_object: ["how (big|large) a (group|party) can {s} take", "up to how many can book together at {s}"]

- subject: restaurant
  object: number
  names: [min_age, age_limit, minimum_age]
  ask_object: ["how old (must i|do you have to) be for {s}", "from what age is {s} (allowed|suitable)"]

- subject: restaurant
  object: number
  names: [average_bill, price_per_head]
  ask_object: ["how (expensive|pricey) is {s}", "what does (dinner|a meal) at {s} cost"]

- subject: restaurant
  object: number
  names: [rating, review_score, stars]
  ask_object: ["how (good|well reviewed) is {s}", "what do (critics|reviewers) give {s}", "how is {s} rated"]
  ask_subject: ["what (scored|is rated) {o}"]

- subject: restaurant
  object: text
  names: [opens_at, opening_time]
  ask_object: ["(when|what time) does {s} open", "how early can i go to {s}"]
  ask_subject: ["what opens at {o}"]

- subject: restaurant
  object: text
  names: [closes_at, closing_time]
  ask_object: ["(when|what time) does {s} (close|shut)", "how late is {s} open", "until when can i eat at {s}"]
  ask_subject: ["what (closes|shuts) at {o}"]

- subject: restaurant
  object: text
  names: [closed_on, rest_day, day_off]
  ask_object: ["which day is {s} (shut|not open)"]
  ask_subject: ["what is shut on {o}"]

- subject: restaurant
  object: text
  names: [dress_code, attire]
  ask_object: ["what (should|do) i wear (to|at) {s}", "how smart must i dress for {s}"]

- subject: restaurant
  object: text
  names: [accepts, payment_methods]
  ask_object: ["how can i pay at {s}", "which cards does {s} take"]
  ask_subject: ["who takes {o}"]

- subject: restaurant
  object: district
  names: [neighbourhood, district, area, quarter]
  ask_object: ["(where|which part of town) is {s}", "whereabouts is {s}"]
  ask_subject: ["where can i eat in {o}"]

- subject: restaurant
  object: supplier
  names: [supplied_by, supplier, sources_from]
  inverse: [supplies, customers, clients]
  ask_object: ["where does {s} (buy|get) its (produce|ingredients)", "who (delivers to|provides for) {s}"]
  ask_subject: ["who (buys from|are the customers of) {o}", "who does {o} (deliver|sell) to"]

- subject: restaurant
  object: restaurant
  names: [branch_of, parent, spin_off_of]
  inverse: [branches, outlets]
  ask_object: ["which (chain|restaurant) is {s} an (offshoot|outpost) of"]
  ask_subject: ["what (offshoots|outposts|other sites|satellites) does {o} have"]
