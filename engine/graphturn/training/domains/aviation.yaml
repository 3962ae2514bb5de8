- subject: flight
  object: airport
  names: [origin, departs_from, departureAirport, from_airport]
  inverse: [departures, origin_of]
  ask_object: ["where does {s} (depart|leave) from", "what is the origin of {s}", "where does {s} take off", "which airport does {s} start at", "where do i (board|catch) {s}", "where is {s} coming from", "{s} departure airport"]
  ask_subject: ["which flights (leave|depart) from {o}", "what takes off from {o}", "list the departures (at|from) {o}"]
  the_object: ["the origin of {s}", "the airport {s} takes off from"]
  the_subject: ["the flights (from|out of) {o}", "the departures from {o}"]
  check: ["does {s} leave from {o}", "does {s} take off from {o}"]

- subject: flight
  object: airport
  names: [destination, arrives_at, arrivalAirport, to_airport]
  inverse: [arrivals, destination_of]
  ask_object: ["where does {s} (go|fly to)", "what is the destination of {s}", "where does {s} (land|touch down)", "which airport does {s} arrive at", "where is {s} (headed|bound)", "where will {s} take me", "{s} arrival airport"]
  ask_subject: ["which flights (go|fly) to {o}", "what lands at {o}", "list the arrivals at {o}"]
  the_object: ["the destination of {s}", "the airport where {s} lands"]
  the_subject: ["the flights (to|into) {o}", "the arrivals at {o}"]
  check: ["does {s} (go|fly) to {o}", "does {s} land at {o}"]

- subject: flight
  object: airline
  names: [operated_by, airline, carrier, operator]
  inverse: [operates, flights]
  ask_object: ["who operates {s}", "(what|which) (airline|carrier) is {s}", "who (flies|runs) {s}", "which company would i be flying with on {s}", "whose flight is {s}", "{s} carrier", "whose crew works {s}"]
  ask_subject: ["which flights does {o} (operate|run)", "list {o}'s (flights|services)", "what can i book with {o}"]
  the_object: ["the (operator|airline) of {s}", "the company that runs {s}"]
  the_subject: ["the flights operated by {o}", "{o}'s services"]
  check: ["does {o} operate {s}", "is {s} (a|an) {o} flight"]

- subject: flight
  object: aircraft
  names: [aircraft, equipment, aircraftType, flown_with]
  inverse: [used_on]
  ask_object: ["(what|which) aircraft is used (on|for) {s}", "what (plane|jet) is {s}", "what equipment does {s} use", "what will i be sitting in on {s}", "which model flies {s}", "{s} aircraft type", "is {s} a boeing or an airbus or what"]
  ask_subject: ["which flights use the {o}", "where is the {o} (deployed|flown)", "on which services can i ride the {o}"]
  the_object: ["the aircraft used on {s}", "the plane that flies {s}"]
  the_subject: ["the flights that use the {o}", "the services flown with {o}"]
  check: ["does {s} use the {o}", "is {s} flown with {o}"]

- subject: flight
  object: text
  names: [departure_time, departsAt, scheduled_departure, std]
  inverse: []
  ask_object: ["(when|what time) does {s} (leave|depart)", "what is the departure time of {s}", "when does {s} take off", "when is wheels up for {s}", "at what hour does {s} set off", "{s} scheduled departure", "when does {s} push back"]
  ask_subject: ["which flights (leave|depart) at {o}", "what takes off at {o}", "list departures scheduled for {o}"]
  the_subject: ["the flights leaving at {o}", "the services that take off at {o}"]
  check: ["does {s} leave at {o}", "does {s} take off at {o}"]

- subject: flight
  object: number
  names: [duration, flightTime, block_minutes, travel_time]
  inverse: []
  ask_object: ["how long (is {s}|does {s} take)", "what is the (duration|flight time) of {s}", "how many hours is {s}", "how long will i be in the air on {s}", "{s} travel time", "how much time does {s} spend airborne", "how long does the trip on {s} last"]
  ask_subject: ["which flights (take|last) {o}", "what has a duration of {o}", "which trips are {o} hours long"]
  the_subject: ["the flights that take {o}", "the trips with a duration of {o}"]
  check: ["does {s} take {o}", "is {s} {o} hours long"]

- subject: airline
  object: airport
  names: [hub, hubAirport, main_base, home_base]
  inverse: [hub_for]
  ask_object: ["what is the hub of {s}", "where is {s} based", "which airport is {s}'s (home|main) base", "where does {s} keep its planes", "where do {s}'s passengers usually connect", "{s} hubs", "what is the center of {s}'s network"]
  ask_subject: ["which airlines have a hub at {o}", "who is based at {o}", "whose network is centered on {o}"]
  the_object: ["{s}'s hub", "the airport where {s} is based"]
  the_subject: ["the airlines based at {o}", "the carriers with a hub at {o}"]
  check: ["is {o} a hub (of|for) {s}", "is {s} based at {o}"]

- subject: airport
  object: city
  names: [serves, city_served, servesCity, municipality]
  inverse: [airports, served_by]
  ask_object: ["(what|which) city does {s} serve", "where is {s}", "what town is {s} (near|the airport for)", "which place do you reach through {s}", "{s} is the gateway to where", "city of {s}", "which metropolis uses {s}"]
  ask_subject: ["which airports serve {o}", "where do i fly into for {o}", "what airfields are near {o}"]
  the_object: ["the city {s} serves", "the town near {s}"]
  the_subject: ["the airports serving {o}", "{o}'s airports"]
  check: ["does {s} serve {o}", "is {s} the airport for {o}"]

- subject: airport
  object: text
  names: [iata_code, iata, airportCode, location_identifier]
  inverse: []
  ask_object: ["what is the [iata] code (of|for) {s}", "which three letters stand for {s}", "how is {s} abbreviated", "what is printed on luggage tags for {s}", "{s} iata", "what is the identifier of {s}", "what is the short form of {s} on a ticket"]
  ask_subject: ["which airport has the code {o}", "what does {o} stand for", "which airport is abbreviated {o}"]
  the_subject: ["the airport with the code {o}", "the airport abbreviated {o}"]
  check: ["is {o} the code (of|for) {s}", "does {o} stand for {s}"]

- subject: aircraft
  object: number
  names: [range, maxRange, range_km, maximum_distance]
  inverse: []
  ask_object: ["what is the range of the {s}", "how far can the {s} (fly|go)", "how many (miles|kilometers) can {s} cover without refueling", "what is the longest trip {s} can make", "{s} range", "what distance can {s} manage nonstop", "how far does {s} get on full tanks"]
  ask_subject: ["which aircraft have a range of {o}", "what can fly {o} kilometers", "which planes cover {o} nonstop"]
  the_subject: ["the aircraft with a range of {o}", "the planes that can fly {o} kilometers"]
  check: ["is the range of {s} {o}", "can {s} fly {o} kilometers"]
