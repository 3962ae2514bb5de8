- subject: artwork
  object: artist
  names: [creator, artist, painted_by, visual_art.artwork.artist, madeBy]
  inverse: [artworks, painted]
  ask_object: ["who (painted|made|created) {s}", "who is the artist (of|behind) {s}", "whose work is {s}", "who is {s} by", "who (sculpted|drew) {s}", "from whose hand is {s}", "to whom is {s} attributed"]
  ask_subject: ["what did {o} (paint|create)", "list the works (of|by) {o}", "which pieces are attributed to {o}"]
  the_object: ["the (artist|creator) of {s}", "the person who painted {s}"]
  the_subject: ["the works by {o}", "{o}'s (paintings|pieces)"]
  check: ["did {o} (paint|make) {s}", "is {s} by {o}"]

- subject: artwork
  object: museum
  names: [collection, housed_in, currentLocation, exhibitedAt, museum]
  inverse: [holdings, exhibits]
  ask_object: ["where is {s} (housed|kept|exhibited)", "which (museum|gallery) has {s}", "where can i see {s}", "where does {s} hang", "what collection is {s} in", "where is {s} on (display|view)", "current location of {s}"]
  ask_subject: ["what is (on display|housed) (at|in) {o}", "which works does {o} (hold|have)", "what can i see at {o}"]
  the_object: ["the museum that holds {s}", "the gallery where {s} hangs"]
  the_subject: ["the works in {o}", "the pieces on display at {o}"]
  check: ["is {s} housed in {o}", "can i see {s} at {o}"]

- subject: artwork
  object: year
  names: [year_created, inception, dateCompleted, creation_date]
  inverse: []
  ask_object: ["when was {s} (painted|made|created)", "what year does {s} date from", "when was {s} (finished|completed)", "what is the date of {s}", "how far back does {s} go", "{s} creation date", "when did the artist finish {s}"]
  ask_subject: ["which works were (made|painted) in {o}", "what dates from {o}", "list pieces completed in {o}"]
  the_subject: ["the works created in {o}", "the pieces dating from {o}"]
  check: ["was {s} (painted|made) in {o}", "does {s} date from {o}"]

- subject: artwork
  object: material
  names: [medium, material, artMedium, made_of]
  inverse: [medium_of, usedIn]
  ask_object: ["what is {s} made (of|from)", "what (medium|material) is {s}", "what was {s} (painted with|carved from)", "is {s} oil or watercolor or what", "which substances were used for {s}", "{s} medium", "what was {s} executed in"]
  ask_subject: ["which works are made of {o}", "what was (done|executed) in {o}", "list pieces in the medium {o}"]
  the_object: ["the (medium|material) of {s}", "what {s} is made of"]
  the_subject: ["the works made of {o}", "the pieces executed in {o}"]
  check: ["is {s} made of {o}", "was {s} executed in {o}"]

- subject: artwork
  object: motif
  names: [depicts, subject, portrays, motif]
  inverse: [depicted_in]
  ask_object: ["what does {s} (depict|portray)", "what is the subject of {s}", "(what|who) is (shown|pictured) in {s}", "what is {s} a picture of", "what scene does {s} (show|represent)", "what do you see in {s}", "who sat for {s}"]
  ask_subject: ["which works (depict|show) {o}", "where is {o} (portrayed|pictured)", "list pictures of {o}"]
  the_object: ["the subject of {s}", "what is shown in {s}"]
  the_subject: ["the works depicting {o}", "the pictures of {o}"]
  check: ["does {s} depict {o}", "is {o} shown in {s}"]

- subject: artwork
  object: person
  names: [commissioned_by, patron, orderedBy]
  inverse: [commissioned, patron_of]
  ask_object: ["who commissioned {s}", "who was the patron (of|behind) {s}", "who (ordered|requested) {s}", "for whom was {s} (made|painted)", "who paid to have {s} made", "who hired the artist for {s}", "at whose request was {s} created"]
  ask_subject: ["what did {o} commission", "which works were made for {o}", "what did {o} (order|pay to have made)"]
  the_object: ["the patron of {s}", "the person {s} was made for"]
  the_subject: ["the works commissioned by {o}", "the pieces made for {o}"]
  check: ["did {o} commission {s}", "was {s} made for {o}"]

- subject: artist
  object: movement
  names: [movement, artMovement, school, associated_style]
  inverse: [artists, exponents]
  ask_object: ["(what|which) movement (was {s} part of|did {s} belong to)", "what style did {s} (paint|work) in", "which school is {s} associated with", "was {s} a cubist or an impressionist or what", "what current does {s} represent", "{s} movement", "how do art historians classify {s}"]
  ask_subject: ["which artists belonged to {o}", "who (painted|worked) in the {o} style", "name the exponents of {o}"]
  the_object: ["{s}'s movement", "the (school|current) {s} belonged to"]
  the_subject: ["the artists of {o}", "the painters associated with {o}"]
  check: ["was {s} part of {o}", "did {s} work in the {o} style"]

- subject: artist
  object: artist
  names: [student_of, trainedBy, teacher, apprenticed_to]
  inverse: [pupils, taught]
  ask_object: ["who (taught|trained) {s}", "who was {s}'s (teacher|master)", "whose (student|pupil) was {s}", "who did {s} (study under|learn from)", "in whose workshop did {s} start", "to whom was {s} apprenticed", "teacher of {s}"]
  ask_subject: ["who did {o} (teach|train)", "list {o}'s (pupils|students|apprentices)", "who learned the craft from {o}"]
  the_object: ["{s}'s (teacher|master)", "the artist {s} studied under"]
  the_subject: ["{o}'s (pupils|students)", "the artists trained by {o}"]
  check: ["did {o} teach {s}", "did {s} study under {o}"]

- subject: artwork
  object: number
  names: [sale_price, auctionPrice, sold_for, hammer_price]
  inverse: []
  ask_object: ["how much did {s} sell for", "what was the (sale|auction) price of {s}", "what did {s} (fetch|go for)", "how much was paid for {s}", "what was the winning bid for {s}", "{s} hammer price", "how expensive was {s}"]
  ask_subject: ["which works sold for {o}", "what fetched {o} [at auction]", "for which piece was {o} paid"]
  the_subject: ["the works that sold for {o}", "the pieces that fetched {o}"]
  check: ["did {s} sell for {o}", "did {s} fetch {o}"]

- subject: artwork
  object: number
  names: [width, width_cm, horizontalSize]
  inverse: []
  ask_object: ["how wide is {s}", "what is the width of {s}", "what does {s} measure (across|from side to side)", "how broad is {s}", "how much wall does {s} span", "{s} width", "how many centimeters across is {s}"]
  ask_subject: ["which works are {o} wide", "what has a width of {o}", "which pieces measure {o} across"]
  the_subject: ["the works that are {o} wide", "the pieces measuring {o} across"]
  check: ["is {s} {o} wide", "does {s} measure {o} across"]
