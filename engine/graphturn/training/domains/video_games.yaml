- subject: game
  object: company
  names: [developer, developed_by, studio, cvg.computer_videogame.developer]
  inverse: [developed]
  ask_object: ["who developed {s}", "which studio (made|is behind) {s}", "who is the developer of {s}", "who (built|programmed) {s}", "which team created {s}", "{s} dev", "who made {s}"]
  ask_subject: ["which games did {o} (develop|make)", "what has {o} (built|created)", "list the titles from the studio {o}"]
  the_object: ["the developer of {s}", "the studio that made {s}"]
  the_subject: ["the games developed by {o}", "the titles {o} made"]
  check: ["did {o} develop {s}", "was {s} made by {o}"]

- subject: game
  object: company
  names: [publisher, published_by, distributor, cvg.computer_videogame.publisher]
  inverse: [published]
  ask_object: ["who published {s}", "who is the publisher of {s}", "who (distributes|markets) {s}", "which company (put out|released) {s}", "who brought {s} to (market|stores)", "{s} publisher", "under whose label is {s} sold"]
  ask_subject: ["which games did {o} publish", "what titles did {o} (put out|distribute)", "what is in {o}'s catalogue"]
  the_object: ["the publisher of {s}", "the company that put out {s}"]
  the_subject: ["the games published by {o}", "the titles {o} put out"]
  check: ["did {o} publish {s}", "was {s} put out by {o}"]

- subject: game
  object: platform
  names: [platform, available_on, gamePlatform, system]
  inverse: [games, library]
  ask_object: ["(what|which) platforms is {s} on", "what can i play {s} on", "which (consoles|systems) (run|have) {s}", "what is {s} available (on|for)", "what hardware do i need for {s}", "{s} platforms", "which machines did {s} come out for"]
  ask_subject: ["which games are (on|available for) {o}", "what can i play on {o}", "list the {o} library"]
  the_object: ["the platforms of {s}", "the consoles that run {s}"]
  the_subject: ["the games (on|for) {o}", "the titles playable on {o}"]
  check: ["is {s} available on {o}", "can i play {s} on {o}"]

- subject: game
  object: engine
  names: [game_engine, engine, builtWith, technology]
  inverse: [engine_of, powers]
  ask_object: ["(what|which) engine does {s} use", "what is {s} built (with|in)", "what technology is behind {s}", "what powers {s}", "which framework renders {s}", "{s} engine", "what toolkit was {s} made in"]
  ask_subject: ["which games use {o}", "what was (built|made) (with|in) {o}", "which titles does {o} power"]
  the_object: ["the engine of {s}", "the framework {s} was made in"]
  the_subject: ["the games built with {o}", "the titles powered by {o}"]
  check: ["does {s} use {o}", "was {s} made in {o}"]

- subject: game
  object: genre
  names: [genre, gameGenre, category, gameplay_type]
  inverse: [genre_of]
  ask_object: ["what genre is {s}", "what (kind|sort|type) of game is {s}", "which category is {s} in", "is {s} a shooter or a puzzler or what", "how would you classify {s}", "{s} genre", "what does {s} play like"]
  ask_subject: ["which games are in the {o} genre", "(list|recommend) some {o} games", "what titles count as {o}"]
  the_object: ["the genre of {s}", "the kind of game {s} is"]
  the_subject: ["the {o} games", "the titles in the {o} genre"]
  check: ["is {s} (a|an) {o} game", "is {o} the genre of {s}"]

- subject: game
  object: character
  names: [protagonist, playableCharacter, main_character, hero]
  inverse: [protagonist_of]
  ask_object: ["who is the (protagonist|main character|hero) of {s}", "who do you play as in {s}", "who do (i|you) control in {s}", "who is the lead in {s}", "whose adventure is {s}", "list the playable characters of {s}", "whose shoes do you step into in {s}"]
  ask_subject: ["in which games do you (play as|control) {o}", "what is {o} the (hero|protagonist) of", "which titles star {o}"]
  the_object: ["the (hero|protagonist) of {s}", "the character you control in {s}"]
  the_subject: ["the games starring {o}", "the titles where you play as {o}"]
  check: ["is {o} the hero of {s}", "do you play as {o} in {s}"]

- subject: character
  object: person
  names: [voiced_by, voiceActor, voice]
  inverse: [voices, voice_of]
  ask_object: ["who voices {s}", "who is the voice [actor] of {s}", "who (speaks|recorded) {s}'s lines", "who (plays|dubs) {s}", "who do we hear as {s}", "{s} voice actor", "which performer brings {s} to life"]
  ask_subject: ["who does {o} voice", "which characters does {o} (play|dub)", "whose lines did {o} record"]
  the_object: ["the voice of {s}", "the actor who plays {s}"]
  the_subject: ["the characters voiced by {o}", "{o}'s roles"]
  check: ["does {o} voice {s}", "is {s} played by {o}"]

- subject: game
  object: game
  names: [expansion, dlc, hasAddon, downloadable_content]
  inverse: [expansion_of, baseGame]
  ask_object: ["what (expansions|dlc) does {s} have", "list the add ons for {s}", "what extra content is there for {s}", "which packs extend {s}", "what can i buy to get more out of {s}", "{s} dlc", "what bonus campaigns came out for {s}"]
  ask_subject: ["what is {o} an expansion (of|for)", "what is the base game of {o}", "which game do i need to own to play {o}"]
  the_object: ["the expansions of {s}", "the add ons for {s}"]
  the_subject: ["the base game of {o}", "the game {o} extends"]
  check: ["is {o} an expansion (of|for) {s}", "does {o} extend {s}"]

- subject: game
  object: number
  names: [copies_sold, unitsSold, sales, lifetime_sales]
  inverse: []
  ask_object: ["how many copies (did {s} sell|has {s} sold)", "what are the sales of {s}", "how well did {s} sell", "how many people bought {s}", "how big a commercial hit was {s}", "{s} units sold", "how many purchases has {s} had"]
  ask_subject: ["which games sold {o} copies", "what has sales of {o}", "which titles did {o} people buy"]
  the_subject: ["the games that sold {o} copies", "the titles {o} people bought"]
  check: ["did {s} sell {o} copies", "did {o} people buy {s}"]

- subject: game
  object: text
  names: [age_rating, esrb, pegiRating, contentRating]
  inverse: []
  ask_object: ["what is the age rating of {s}", "how old do you have to be to play {s}", "what (esrb|pegi) rating does {s} have", "who is {s} suitable for", "how kid friendly is {s}", "{s} content rating", "what audience is {s} certified for"]
  ask_subject: ["which games are rated {o}", "what has an age rating of {o}", "list titles certified {o}"]
  the_subject: ["the games rated {o}", "the titles certified {o}"]
  check: ["is {s} rated {o}", "is {s} certified {o}"]
