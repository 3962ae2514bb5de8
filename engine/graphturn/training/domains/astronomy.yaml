- subject: body
  object: body
  names: [orbits, satellite_of, parentBody, primary]
  inverse: [satellites, orbitedBy]
  ask_object: ["what does {s} orbit", "what does {s} (go|revolve|circle) around", "{s} is a (satellite|moon) of what", "what is the parent body of {s}", "whose moon is {s}", "what is {s} gravitationally bound to", "which (planet|star) does {s} circle"]
  ask_subject: ["what orbits {o}", "list the (moons|satellites) of {o}", "what (goes|revolves) around {o}"]
  the_object: ["the body {s} orbits", "the (planet|star) {s} circles"]
  the_subject: ["the (moons|satellites) of {o}", "the objects that go around {o}"]
  check: ["does {s} orbit {o}", "does {s} go around {o}"]

- subject: body
  object: person
  names: [discovered_by, discoverer, foundBy, astronomy.discovery.discoverer]
  inverse: [discovered]
  ask_object: ["who discovered {s}", "who (found|first spotted) {s}", "who is the discoverer of {s}", "which astronomer first (saw|observed) {s}", "who is credited with detecting {s}", "who first identified {s}", "{s} discoverer"]
  ask_subject: ["what did {o} discover", "which objects did {o} (find|spot)", "list {o}'s discoveries"]
  the_object: ["the discoverer of {s}", "the astronomer who first saw {s}"]
  the_subject: ["the objects discovered by {o}", "{o}'s finds"]
  check: ["did {o} discover {s}", "was {s} first spotted by {o}"]

- subject: body
  object: year
  names: [discovery_year, discoveredOn, date_of_discovery, first_observed]
  inverse: []
  ask_object: ["when was {s} (discovered|found)", "what year was {s} first (seen|observed)", "since when have we known about {s}", "when was {s} (spotted|detected)", "{s} discovery date", "when did astronomers identify {s}", "when did we learn that {s} exists"]
  ask_subject: ["what was discovered in {o}", "which objects were (found|spotted) in {o}", "list the discoveries of the year {o}"]
  the_subject: ["the objects discovered in {o}", "the bodies first seen in {o}"]
  check: ["was {s} discovered in {o}", "was {s} first seen in {o}"]

- subject: body
  object: constellation
  names: [constellation, inConstellation, sky_region]
  inverse: [stars, containsObject]
  ask_object: ["(what|which) constellation is {s} in", "where in the sky is {s}", "where should i (look|point my telescope) for {s}", "which star pattern contains {s}", "{s} constellation", "what part of the heavens holds {s}", "in which figure of the night sky does {s} lie"]
  ask_subject: ["which (stars|objects) are in {o}", "what does the constellation {o} contain", "what can i see in {o}"]
  the_object: ["the constellation of {s}", "the part of the sky where {s} lies"]
  the_subject: ["the (stars|objects) in {o}", "the bodies that lie in {o}"]
  check: ["is {s} in {o}", "does {s} lie in {o}"]

- subject: body
  object: number
  names: [mass, massKg, solar_masses]
  inverse: []
  ask_object: ["what is the mass of {s}", "how (heavy|massive) is {s}", "how much does {s} weigh", "how much matter is in {s}", "{s} mass", "how many kilograms is {s}", "what would {s} weigh on a scale"]
  ask_subject: ["which objects have a mass of {o}", "what weighs {o}", "list bodies of {o} solar masses"]
  the_subject: ["the objects with a mass of {o}", "the bodies that weigh {o}"]
  check: ["is the mass of {s} {o}", "does {s} weigh {o}"]

- subject: body
  object: number
  names: [diameter, meanDiameter, size_km, equatorial_diameter]
  inverse: []
  ask_object: ["what is the diameter of {s}", "how (big|large) is {s}", "how wide is {s}", "how many kilometers across is {s}", "what size is {s}", "{s} diameter", "what does {s} measure from side to side"]
  ask_subject: ["which objects have a diameter of {o}", "what is {o} kilometers (across|wide)", "list bodies of size {o}"]
  the_subject: ["the objects with a diameter of {o}", "the bodies {o} kilometers across"]
  check: ["is the diameter of {s} {o}", "is {s} {o} kilometers across"]

- subject: body
  object: number
  names: [distance, distanceFromEarth, distance_ly, light_years]
  inverse: []
  ask_object: ["how far [away] is {s}", "what is the distance to {s}", "how many light years away is {s}", "how (remote|close) is {s}", "how far would i travel to reach {s}", "{s} distance from earth", "how much space lies between us and {s}"]
  ask_subject: ["what is {o} light years away", "which objects are at a distance of {o}", "what lies {o} from us"]
  the_subject: ["the objects {o} light years away", "the bodies at a distance of {o}"]
  check: ["is {s} {o} light years away", "is the distance to {s} {o}"]

- subject: body
  object: number
  names: [orbital_period, period, revolutionTime, year_length]
  inverse: []
  ask_object: ["what is the orbital period of {s}", "how long is a year on {s}", "how long does {s} take to (go around|complete an orbit)", "how many days does one lap of {s} take", "{s} period", "how long is one revolution of {s}", "how often does {s} complete a circuit"]
  ask_subject: ["which objects have an orbital period of {o}", "what takes {o} days to go around", "where does a year last {o}"]
  the_subject: ["the objects with a period of {o}", "the bodies that take {o} to go around"]
  check: ["is the orbital period of {s} {o}", "does a year on {s} last {o}"]

- subject: body
  object: number
  names: [apparent_magnitude, magnitude, brightness, vmag]
  inverse: []
  ask_object: ["how bright is {s}", "what is the [apparent] magnitude of {s}", "how (faint|dim) is {s}", "how easy is {s} to see", "how strongly does {s} shine in our sky", "{s} magnitude", "what is the brightness of {s}"]
  ask_subject: ["which objects have a magnitude of {o}", "what shines at {o}", "list stars with a brightness of {o}"]
  the_subject: ["the objects of magnitude {o}", "the stars that shine at {o}"]
  check: ["is the magnitude of {s} {o}", "does {s} shine at {o}"]

- subject: mission
  object: body
  names: [target, destination, visited, explores]
  inverse: [visited_by, exploredBy]
  ask_object: ["what did {s} (visit|explore)", "what (is|was) the (target|destination) of {s}", "where (did {s} go|was {s} sent)", "where is {s} headed", "which world did {s} (study|fly by|land on)", "what was {s} launched to look at", "{s} target"]
  ask_subject: ["which missions (visited|explored) {o}", "what probes were sent to {o}", "which spacecraft (went to|studied) {o}"]
  the_object: ["the target of {s}", "the world {s} was sent to"]
  the_subject: ["the missions to {o}", "the probes that visited {o}"]
  check: ["did {s} visit {o}", "was {s} sent to {o}"]
