- subject: building
  object: person
  names: [architect, designed_by, hasArchitect, architecture.structure.architect]
  inverse: [designed, buildings_designed]
  ask_object: ["who designed {s}", "who (is|was) the architect of {s}", "who drew up the (plans|blueprints) for {s}", "whose design is {s}", "who conceived {s}", "{s} architect", "whose vision was {s}"]
  ask_subject: ["what did {o} design", "which buildings have {o} as architect", "what did {o} draw up the plans for"]
  the_object: ["the architect of {s}", "the person who drew up the plans for {s}"]
  the_subject: ["the buildings designed by {o}", "{o}'s designs"]
  check: ["did {o} design {s}", "was {o} the architect of {s}"]

- subject: building
  object: company
  names: [main_contractor, builder, constructedBy, built_by]
  inverse: [built, constructed]
  ask_object: ["who (built|constructed) {s}", "who was the [main] contractor (for|on) {s}", "which firm (put up|erected) {s}", "whose crews raised {s}", "who did the construction work on {s}", "{s} builder", "who poured the concrete for {s}"]
  ask_subject: ["what did {o} (build|construct)", "which structures did {o} (put up|erect)", "where was {o} the contractor"]
  the_object: ["the (builder|contractor) of {s}", "the firm that erected {s}"]
  the_subject: ["the buildings constructed by {o}", "the structures {o} put up"]
  check: ["did {o} build {s}", "was {s} erected by {o}"]

- subject: building
  object: company
  names: [owner, owned_by, propertyOf, landlord]
  inverse: [owns, properties]
  ask_object: ["who owns {s}", "who is the (owner|landlord) of {s}", "who does {s} belong to", "whose property is {s}", "who holds the (deed|title) to {s}", "who collects the rent at {s}", "{s} owner"]
  ask_subject: ["which buildings does {o} own", "what belongs to {o}", "list {o}'s (properties|real estate)"]
  the_object: ["the owner of {s}", "the company {s} belongs to"]
  the_subject: ["the buildings owned by {o}", "{o}'s properties"]
  check: ["does {o} own {s}", "does {s} belong to {o}"]

- subject: building
  object: company
  names: [tenants, occupant, occupiedBy, leased_to]
  inverse: [occupies, tenant_of]
  ask_object: ["who are the tenants of {s}", "who occupies {s}", "which firms have offices in {s}", "who (rents|leases) space in {s}", "who has moved into {s}", "what businesses are inside {s}", "{s} occupants"]
  ask_subject: ["which building does {o} occupy", "where does {o} rent space", "where are {o}'s offices"]
  the_object: ["the tenants of {s}", "the firms with offices in {s}"]
  the_subject: ["the buildings {o} occupies", "the place where {o} rents space"]
  check: ["is {o} a tenant of {s}", "does {o} have offices in {s}"]

- subject: building
  object: city
  names: [location, city, locatedIn, situated_in]
  inverse: [buildings, landmarks]
  ask_object: ["where is {s} [located]", "(what|which) city is {s} in", "where does {s} stand", "where do i go to (see|visit) {s}", "which skyline includes {s}", "location of {s}", "what town is home to {s}"]
  ask_subject: ["which buildings are in {o}", "what (stands|is situated) in {o}", "list the landmarks of {o}"]
  the_object: ["the city {s} is in", "the place where {s} stands"]
  the_subject: ["the buildings in {o}", "the landmarks of {o}"]
  check: ["is {s} in {o}", "does {s} stand in {o}"]

- subject: building
  object: number
  names: [height, heightMeters, structural_height, roof_height]
  inverse: []
  ask_object: ["how (tall|high) is {s}", "what is the height of {s}", "how many (meters|feet) does {s} rise", "how far up does {s} (go|reach)", "{s} height", "what does {s} measure from base to tip", "how far is the top of {s} from the ground"]
  ask_subject: ["which buildings are {o} meters tall", "what has a height of {o}", "which towers rise to {o}"]
  the_subject: ["the buildings that are {o} meters tall", "the towers with a height of {o}"]
  check: ["is {s} {o} meters tall", "is the height of {s} {o}"]

- subject: building
  object: number
  names: [floors, floorCount, storeys, number_of_levels]
  inverse: []
  ask_object: ["how many (floors|storeys) does {s} have", "how many (levels|stories) are in {s}", "what is the floor count of {s}", "what is the top button in the elevator of {s}", "{s} floors", "how many flights up is the top of {s}", "number of storeys in {s}"]
  ask_subject: ["which buildings have {o} floors", "what is {o} stories high", "list towers with {o} levels"]
  the_subject: ["the buildings with {o} floors", "the {o} story towers"]
  check: ["does {s} have {o} floors", "is {s} {o} stories high"]

- subject: building
  object: year
  names: [completed, completionYear, year_built, finished_in]
  inverse: []
  ask_object: ["when was {s} (completed|finished)", "what year was {s} built", "when did (construction|work) on {s} end", "since when has {s} been standing", "when was {s} ready", "{s} completion year", "when was the last stone of {s} laid"]
  ask_subject: ["which buildings were (completed|finished) in {o}", "what was built in {o}", "where did work end in {o}"]
  the_subject: ["the buildings completed in {o}", "the structures built in {o}"]
  check: ["was {s} completed in {o}", "did work on {s} end in {o}"]

- subject: building
  object: year
  names: [construction_start, groundbreaking, startedIn, building_start_date]
  inverse: []
  ask_object: ["when did construction (of|on) {s} (start|begin)", "when was the groundbreaking for {s}", "when did they break ground on {s}", "when was the first stone of {s} laid", "what year did work on {s} get under way", "{s} construction start", "when were the foundations of {s} dug"]
  ask_subject: ["which buildings were (started|begun) in {o}", "where did they break ground in {o}", "what got under way in {o}"]
  the_subject: ["the buildings begun in {o}", "the structures whose groundbreaking was in {o}"]
  check: ["did work on {s} begin in {o}", "was the groundbreaking of {s} in {o}"]

- subject: building
  object: style
  names: [architectural_style, style, architectureStyle]
  inverse: [examples, style_of]
  ask_object: ["what style is {s} [built in]", "what is the architectural style of {s}", "is {s} gothic or baroque or what", "which (school|movement) does {s} represent", "what is {s} an example of", "what aesthetic does {s} follow", "{s} style"]
  ask_subject: ["which buildings are in the {o} style", "give me examples of {o} [architecture]", "what structures represent {o}"]
  the_object: ["the style of {s}", "the movement {s} represents"]
  the_subject: ["the buildings in the {o} style", "the examples of {o}"]
  check: ["is {s} in the {o} style", "is {s} an example of {o}"]
