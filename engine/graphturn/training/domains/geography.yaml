- subject: country
  object: city
  names: [capital, capitalCity, seat_of_government, location.country.capital]
  inverse: [capital_of]
  ask_object: ["what is the capital of {s}", "which city is {s}'s capital", "where is {s} governed from", "where does the government of {s} sit", "{s} capital", "which city hosts the parliament of {s}", "what is the political center of {s}"]
  ask_subject: ["{o} is the capital of (what|which country)", "which country is governed from {o}", "whose government sits in {o}"]
  the_object: ["the capital of {s}", "{s}'s seat of government"]
  the_subject: ["the country whose capital is {o}", "the nation governed from {o}"]
  check: ["is {o} the capital of {s}", "is {s} governed from {o}"]

- subject: city
  object: country
  names: [country, located_in, inCountry, containedBy]
  inverse: [cities, contains]
  ask_object: ["(what|which) country is {s} in", "where is {s} [located]", "which nation does {s} belong to", "{s} lies in which (country|state)", "within whose territory is {s}", "country of {s}", "what nation would i travel to for {s}"]
  ask_subject: ["(what|which) cities are in {o}", "list the towns of {o}", "which places (lie|are located) in {o}"]
  the_object: ["the country {s} is in", "the nation where {s} lies"]
  the_subject: ["the cities (in|of) {o}", "the towns located in {o}"]
  check: ["is {s} in {o}", "does {s} belong to {o}"]

- subject: country
  object: country
  names: [borders, shares_border_with, neighbour, adjacentTo, location.adjoins]
  inverse: [bordered_by]
  ask_object: ["which countries does {s} border", "who are {s}'s (neighbors|neighbours)", "what (is|lies) next to {s}", "which nations (touch|surround) {s}", "what does {s} share a (border|frontier) with", "where can i cross to by land from {s}", "countries adjacent to {s}"]
  ask_subject: ["which countries border {o}", "who has {o} as a (neighbor|neighbour)", "which states lie next door to {o}"]
  the_object: ["the neighbors of {s}", "the countries next to {s}"]
  the_subject: ["the countries that border {o}", "the nations touching {o}"]
  check: ["does {s} border {o}", "is {s} next to {o}"]

- subject: country
  object: number
  names: [population, populationTotal, inhabitants, num_residents]
  inverse: []
  ask_object: ["what is the population of {s}", "how many people live in {s}", "how many (inhabitants|residents) does {s} have", "how populous is {s}", "{s} population", "how many people call {s} home", "what is the head count of {s}"]
  ask_subject: ["which countries have a population of {o}", "where do {o} people live", "what has {o} inhabitants"]
  the_subject: ["the countries with {o} inhabitants", "the nations where {o} people live"]
  check: ["is the population of {s} {o}", "do {o} people live in {s}"]

- subject: country
  object: number
  names: [area, areaTotal, surface_km2, landArea]
  inverse: []
  ask_object: ["what is the area of {s}", "how (big|large) is {s}", "how many square (kilometers|miles) is {s}", "how much (land|ground) does {s} cover", "what is the size of {s}'s territory", "{s} surface area", "how vast is {s}"]
  ask_subject: ["which countries have an area of {o}", "what covers {o} square kilometers", "which nation is {o} in size"]
  the_subject: ["the countries with an area of {o}", "the nations covering {o} square kilometers"]
  check: ["is the area of {s} {o}", "does {s} cover {o} square kilometers"]

- subject: country
  object: currency
  names: [currency, legalTender, currency_used, monetary_unit]
  inverse: [currency_of, usedIn]
  ask_object: ["what is the currency of {s}", "what money (do they use|is used) in {s}", "what do (you|people) pay with in {s}", "what is legal tender in {s}", "which (coins|banknotes) circulate in {s}", "{s} currency", "what cash should i bring to {s}"]
  ask_subject: ["which countries use the {o}", "where can i pay (with|in) {o}", "whose currency is {o}"]
  the_object: ["the currency of {s}", "the money used in {s}"]
  the_subject: ["the countries that use the {o}", "the places where you pay in {o}"]
  check: ["is {o} the currency of {s}", "can i pay (with|in) {o} in {s}"]

- subject: country
  object: language
  names: [official_language, languagesSpoken, language, nationalLanguage]
  inverse: [spoken_in, official_in]
  ask_object: ["what language (is spoken|do they speak) in {s}", "what is the official language of {s}", "what do people speak in {s}", "which tongue is used in {s}", "what should i learn to talk to the locals in {s}", "{s} languages", "how do the locals of {s} talk to each other"]
  ask_subject: ["where is {o} spoken", "which countries have {o} as an official language", "where do people (speak|talk) {o}"]
  the_object: ["the language of {s}", "the tongue spoken in {s}"]
  the_subject: ["the countries where {o} is spoken", "the {o} speaking nations"]
  check: ["is {o} spoken in {s}", "is {o} an official language of {s}"]

- subject: river
  object: country
  names: [flows_through, basinCountry, traverses, crosses]
  inverse: [rivers, crossedBy]
  ask_object: ["which countries does {s} (flow|run) through", "what nations does {s} (cross|pass through)", "where does {s} (flow|run)", "which lands lie along {s}", "list the countries on the course of {s}", "whose territory does {s} traverse", "{s} passes through where"]
  ask_subject: ["which rivers (flow|run) through {o}", "what rivers are in {o}", "name the streams that cross {o}"]
  the_object: ["the countries {s} flows through", "the nations along {s}"]
  the_subject: ["the rivers (of|in) {o}", "the rivers that cross {o}"]
  check: ["does {s} (flow|run) through {o}", "does {s} cross {o}"]

- subject: river
  object: river
  names: [tributary_of, flowsInto, mouth, drains_to]
  inverse: [tributaries, fedBy]
  ask_object: ["what does {s} flow into", "{s} is a tributary of what", "which river does {s} (join|feed)", "where does {s} (end|empty)", "what does {s} (drain|discharge) into", "where is the mouth of {s}", "what does {s} merge with downstream"]
  ask_subject: ["what are the tributaries of {o}", "which rivers (feed|join) {o}", "what (flows|empties) into {o}"]
  the_object: ["the river {s} flows into", "the river that {s} joins"]
  the_subject: ["the tributaries of {o}", "the rivers that feed {o}"]
  check: ["is {s} a tributary of {o}", "does {s} (empty|flow) into {o}"]

- subject: city
  object: number
  names: [elevation, altitude, height_above_sea_level, elevationM]
  inverse: []
  ask_object: ["what is the (elevation|altitude) of {s}", "how high [up] is {s}", "how far above sea level is {s}", "at what height does {s} (sit|lie)", "how many meters up is {s}", "{s} altitude", "how high does {s} lie"]
  ask_subject: ["which cities have an elevation of {o}", "what (lies|sits) {o} meters up", "list towns at an altitude of {o}"]
  the_subject: ["the cities at an altitude of {o}", "the towns that lie {o} meters up"]
  check: ["is the elevation of {s} {o}", "does {s} lie {o} meters up"]

- subject: country
  object: continent
  names: [continent, onContinent, world_region, part_of]
  inverse: [countries, hasCountry]
  ask_object: ["(what|which) continent is {s} (in|on)", "what part of the world is {s} in", "which landmass is {s} on", "where on the globe is {s}", "what world region does {s} belong to", "continent of {s}", "is {s} in asia or africa or where"]
  ask_subject: ["which countries are (in|on) {o}", "list the nations of {o}", "what states make up {o}"]
  the_object: ["the continent {s} is on", "the part of the world where {s} lies"]
  the_subject: ["the countries (of|in) {o}", "the nations that make up {o}"]
  check: ["is {s} on the continent of {o}", "is the country {s} part of {o}"]
