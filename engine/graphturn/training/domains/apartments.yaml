- subject: apartment
  object: number
  names: [rent, monthly_rent]
  ask_object: ["(what|how much) (does {s} cost a month|do tenants pay for {s})", "how expensive is it to live in {s}"]
  ask_subject: ["what (rents|lets) for {o}"]

- subject: apartment
  object: number
  names: [deposit, security_deposit]
  ask_object: ["how much (do i pay up front|must i put down) for {s}"]

- subject: apartment
  object: number
  names: [service_charge, maintenance_fee]
  ask_object: ["what does upkeep of {s} cost"]

- subject: apartment
  object: number
  names: [floor_area, size, square_metres, living_space]
  ask_object: ["how (big|large|spacious|roomy) is {s}", "how much space does {s} have"]
  ask_subject: ["which flat measures {o}"]

- subject: apartment
  object: number
  names: [bedrooms, bedroom_count]
  ask_object: ["how many (bedrooms|rooms to sleep in) does {s} have"]

- subject: apartment
  object: number
  names: [bathrooms, bathroom_count]
  ask_object: ["how many (baths|bathrooms) are in {s}"]

- subject: apartment
  object: number
  names: [floor, storey, level]
  ask_object: ["how high up is {s}", "which (storey|level) is {s} on"]
  ask_subject: ["what is on (level|floor) {o}"]

- subject: apartment
  object: number
  names: [ceiling_height]
  ask_object: ["how high are the (ceilings|rooms) in {s}"]

- subject: apartment
  object: number
  names: [max_occupants, sleeps, occupancy]
  ask_object: ["how many (people|guests) (can live|can stay|fit) in {s}", "what is the (largest|biggest) group {s} can (take|house)"]

- subject: apartment
  object: number
  names: [minimum_stay, min_lease]
  ask_object: ["what is the shortest time i can rent {s} for", "for at least how long must i take {s}"]

- subject: apartment
  object: number
  names: [notice_period]
  ask_object: ["how (early|far ahead) must i give notice on {s}"]

- subject: apartment
  object: person
  names: [landlord, let_by, lessor]
  inverse: [lets]
  ask_object: ["who (owns|rents out) {s}", "who do i pay for {s}"]
  ask_subject: ["what does {o} rent out"]

- subject: apartment
  object: person
  names: [tenant, occupant, rented_by, occupied_by]
  inverse: [rents, lives_in]
  ask_object: ["who (lives in|rents|occupies|has moved into) {s}"]
  ask_subject: ["where does {o} (live|stay)", "which flat does {o} have"]

- subject: apartment
  object: person
  names: [agent, listed_by, broker]
  inverse: [lists]
  ask_object: ["who (is marketing|handles|shows) {s}", "who do i contact about {s}"]
  ask_subject: ["what is {o} (marketing|handling)"]

- subject: apartment
  object: building
  names: [building, block, located_in]
  inverse: [units]
  ask_object: ["where is {s}", "which (house|block) is {s} in"]
  ask_subject: ["which flats are in {o}"]

- subject: apartment
  object: text
  names: [heating, heated_by]
  ask_object: ["how is {s} (heated|kept warm)", "what warms {s}"]

- subject: apartment
  object: text
  names: [faces, orientation, aspect]
  ask_object: ["which (way|direction) does {s} (face|look)"]
  ask_subject: ["which flats look {o}"]

- subject: apartment
  object: text
  names: [view, overlooks]
  ask_object: ["what (can i see|do you see) from {s}"]

- subject: apartment
  object: text
  names: [amenities, facilities, features]
  ask_object: ["what does {s} (offer|come with|have)", "what extras are there in {s}"]
  ask_subject: ["which flats (have|offer|come with) a {o}"]

- subject: apartment
  object: text
  names: [pets_allowed, pet_policy]
  ask_object: ["can i (bring|keep) a (dog|cat) (to|in) {s}", "what are the rules on animals in {s}"]

- subject: apartment
  object: text
  names: [parking, garage]
  ask_object: ["where do i (park|leave my car) at {s}"]

- subject: apartment
  object: date
  names: [available_from, move_in_date, vacant_from]
  ask_object: ["when (can i move into {s}|is {s} free|does {s} become vacant)"]

- subject: apartment
  object: date
  names: [lease_ends, expiry_date, valid_until]
  ask_object: ["when does the (contract|lease) (on|for) {s} (run out|expire)"]

- subject: apartment
  object: station
  names: [nearest_station, transport_link]
  ask_object: ["where do i (catch|get) the (train|metro) from {s}", "what stop is closest to {s}"]
