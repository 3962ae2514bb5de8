- subject: hotel
  object: city
  names: [city, located_in, addressLocality, location]
  inverse: [hotels, accommodation]
  ask_object: ["where is {s} [located]", "(what|which) city is {s} in", "in what town will i find {s}", "where would i be staying at {s}", "location of {s}", "which destination is {s} in", "whereabouts is {s}"]
  ask_subject: ["which hotels are in {o}", "where can i (stay|sleep) in {o}", "find me (lodging|accommodation) in {o}"]
  the_object: ["the city {s} is in", "the town where {s} is located"]
  the_subject: ["the hotels in {o}", "the places to stay in {o}"]
  check: ["is {s} in {o}", "is {s} located in {o}"]

- subject: hotel
  object: chain
  names: [chain, brand, operatedBy, hotel_group]
  inverse: [properties, operates]
  ask_object: ["(what|which) chain is {s} part of", "who (operates|runs) {s}", "what brand is {s}", "which group does {s} belong to", "whose flag does {s} fly", "{s} chain", "what franchise is {s} under"]
  ask_subject: ["which hotels does {o} (operate|run)", "list {o}'s properties", "what belongs to the {o} chain"]
  the_object: ["the chain of {s}", "the group that runs {s}"]
  the_subject: ["the hotels in the {o} chain", "{o}'s properties"]
  check: ["is {s} part of {o}", "does {o} run {s}"]

- subject: hotel
  object: number
  names: [stars, starRating, hotel_class, official_category]
  inverse: []
  ask_object: ["how many stars does {s} have", "what is the star rating of {s}", "what class of hotel is {s}", "how (luxurious|fancy|upscale) is {s}", "{s} stars", "how is {s} officially graded", "what tier is {s}"]
  ask_subject: ["which hotels have {o} stars", "list {o} star places", "what is officially graded {o}"]
  the_subject: ["the {o} star hotels", "the places officially graded {o}"]
  check: ["does {s} have {o} stars", "is {s} a {o} star hotel"]

- subject: hotel
  object: number
  names: [guest_rating, reviewScore, average_review, customer_satisfaction]
  inverse: []
  ask_object: ["what is the guest rating of {s}", "how do (visitors|travelers) rate {s}", "what review score does {s} have", "how much do people like {s}", "how happy are people who stayed at {s}", "{s} review score", "what do travelers think of {s}"]
  ask_subject: ["which hotels have a guest rating of {o}", "what did visitors score {o}", "list places with reviews averaging {o}"]
  the_subject: ["the hotels with a review score of {o}", "the places visitors scored {o}"]
  check: ["is the guest rating of {s} {o}", "did visitors give {s} {o}"]

- subject: hotel
  object: number
  names: [nightly_rate, pricePerNight, room_rate, price]
  inverse: []
  ask_object: ["how much is (a night|a room) at {s}", "what is the nightly rate (of|at) {s}", "how (expensive|cheap) is {s}", "what does {s} charge", "what does it cost to stay at {s}", "{s} price", "what would i pay to sleep at {s}"]
  ask_subject: ["which hotels (cost|charge) {o} [a night]", "where can i stay for {o}", "list places with a rate of {o}"]
  the_subject: ["the hotels that charge {o}", "the places with a nightly rate of {o}"]
  check: ["does {s} charge {o}", "can i stay at {s} for {o}"]

- subject: hotel
  object: number
  names: [rooms, numberOfRooms, room_count, keys]
  inverse: []
  ask_object: ["how many rooms does {s} have", "how (big|large) is {s}", "what is the room count of {s}", "how many (bedrooms|units) are there at {s}", "{s} room count", "what size is {s}", "how many bookings can {s} take at once"]
  ask_subject: ["which hotels have {o} rooms", "what has a room count of {o}", "list places with {o} bedrooms"]
  the_subject: ["the hotels with {o} rooms", "the places with {o} bedrooms"]
  check: ["does {s} have {o} rooms", "are there {o} bedrooms at {s}"]

- subject: hotel
  object: amenity
  names: [amenities, facilities, amenityFeature, offers]
  inverse: [available_at]
  ask_object: ["what (amenities|facilities) does {s} have", "what does {s} (offer|provide)", "what (perks|extras) do i get at {s}", "what can guests use at {s}", "what is there on site at {s}", "{s} facilities", "what comes with a stay at {s}"]
  ask_subject: ["which hotels (have|offer) [a] {o}", "where can i stay with [a] {o}", "list places that provide {o}"]
  the_object: ["the amenities of {s}", "the perks at {s}"]
  the_subject: ["the hotels with [a] {o}", "the places that offer {o}"]
  check: ["does {s} (have|offer) [a] {o}", "can guests use [a] {o} at {s}"]

- subject: hotel
  object: landmark
  names: [near, nearbyAttraction, close_to, point_of_interest]
  inverse: [nearby_hotels]
  ask_object: ["what is near {s}", "which (attractions|sights) are close to {s}", "what can i walk to from {s}", "what is there to see around {s}", "what is in the neighborhood of {s}", "points of interest by {s}", "which landmarks are on {s}'s doorstep"]
  ask_subject: ["which hotels are (near|close to) {o}", "where can i stay (by|around) {o}", "what lodging is within walking distance of {o}"]
  the_object: ["the attractions near {s}", "the sights around {s}"]
  the_subject: ["the hotels near {o}", "the places to stay around {o}"]
  check: ["is {s} (near|close to) {o}", "can i walk to {o} from {s}"]

- subject: hotel
  object: text
  names: [check_in_time, checkinTime, arrival_from]
  inverse: []
  ask_object: ["(when|what time) is check in at {s}", "how early can i (arrive|show up) at {s}", "when will my room at {s} be ready", "from what hour can i get my key at {s}", "{s} check in", "when can i check into {s}", "when does {s} start receiving guests"]
  ask_subject: ["which hotels have check in at {o}", "where can i arrive from {o}", "where is the room ready at {o}"]
  the_subject: ["the hotels with check in at {o}", "the places where rooms are ready at {o}"]
  check: ["is check in at {s} at {o}", "can i arrive at {s} from {o}"]

- subject: hotel
  object: text
  names: [check_out_time, checkoutTime, departure_by]
  inverse: []
  ask_object: ["(when|what time) is check out at {s}", "by when must i leave {s}", "how late can i (stay|keep the room) at {s}", "when do i hand back the key at {s}", "{s} checkout", "when do i have to vacate {s}", "when must guests be gone from {s}"]
  ask_subject: ["which hotels have check out at {o}", "where must i leave by {o}", "where can i keep the room until {o}"]
  the_subject: ["the hotels with check out at {o}", "the places you must leave by {o}"]
  check: ["is check out at {s} at {o}", "must i leave {s} by {o}"]
