- subject: film
  object: person
  names: [directed_by, director, hasDirector, film.film.directed_by, filmmaker]
  inverse: [directed, director_of]
  ask_object: ["who directed {s}", "who (is|was) the director of {s}", "{s} was directed by (whom|who)", "which filmmaker (made|is behind) {s}", "name {s}'s director", "who (helmed|was at the helm of) {s}", "who (was behind the camera|called the shots) on {s}", "director of {s}", "which (person|director) directed [the (film|movie)] {s}", "(tell me|do you know) who directed {s}", "who (made|shot) [the (film|movie)] {s}", "who handled the direction of {s}", "under whose direction was {s} (made|filmed)"]
  ask_subject: ["what did {o} direct", "which (films|movies) (did|has) {o} (make|shoot) as director", "list the movies directed by {o}", "{o} (directed|was the director of) (what|which) (films|movies)", "(what|which) (films|pictures) did {o} helm", "{o} is the director of what", "what was {o} behind the camera for", "(show me|name) (a film|some films) that {o} directed"]
  the_object: ["the director of {s}", "{s}'s director", "the (person|filmmaker) who directed {s}", "whoever helmed {s}"]
  the_subject: ["the (films|movies) directed by {o}", "the movies that {o} directed", "the pictures {o} helmed", "the films whose director is {o}"]
  check: ["did {o} direct {s}", "is {o} the director of {s}", "was {s} directed by {o}", "did {o} helm {s}"]

- subject: film
  object: person
  names: [written_by, writer, screenwriter, film.film.written_by, screenplayBy]
  inverse: [wrote, writer_of]
  ask_object: ["who wrote [the (film|movie)] {s}", "who (is|was) the (writer|screenwriter) (of|on) {s}", "{s} was written by (whom|who)", "who (penned|scripted) {s}", "who did the (script|screenplay) for {s}", "name the (author|scriptwriter) of {s}", "whose script is {s}", "who came up with the (story|dialogue) (of|for) {s}", "{s} (writer|writers)", "who has the writing credit on {s}", "which person (wrote|authored) {s}", "(tell me|i wonder) who wrote the (script|screenplay) (of|for) {s}"]
  ask_subject: ["what did {o} write", "which (films|movies) were written by {o}", "{o} (wrote|was the writer of) (what|which) (films|movies)", "what (has {o}|movies has {o}) (scripted|penned)", "list {o}'s (screenplays|scripts)", "which films did {o} do the (story|script) for", "{o} is the (screenwriter|author) of what", "what are {o}'s writing credits"]
  the_object: ["the (writer|screenwriter) of {s}", "{s}'s (writer|scriptwriter)", "the person who (wrote|scripted) {s}", "the author of the script for {s}"]
  the_subject: ["the (films|movies) written by {o}", "the movies {o} (wrote|penned)", "the films with a script by {o}", "the films whose screenwriter is {o}"]
  check: ["did {o} write {s}", "is {o} the (writer|screenwriter) of {s}", "was {s} scripted by {o}", "is the script of {s} by {o}"]

- subject: film
  object: person
  names: [starring, cast_member, hasActor, actors, features_performer]
  inverse: [acted_in, appearsIn]
  ask_object: ["who (starred|stars) in {s}", "who (acted|acts) in {s}", "(who are|list|name) the (actors|stars) (of|in) {s}", "who (is|was) in {s}", "(what is|show me) the cast of {s}", "who (appears|appeared) in {s}", "which (actors|actresses|performers) (are|were) in {s}", "who (played|had a role|had a part) in {s}", "{s} (stars|starred|features) (who|whom)", "who (do we see|is) on screen in {s}", "{s} cast", "who (plays the lead|performed) in {s}"]
  ask_subject: ["what (films|movies) did {o} (star|act) in", "what (has {o} been|was {o}) in", "{o} (appears|acted|starred) in (what|which) (films|movies)", "list (films|movies) (starring|featuring) {o}", "in which films did {o} (play|have) a (role|part)", "what does {o} (act|appear|star) in", "which movies can i see {o} in", "what was {o} (cast|an actor) in"]
  the_object: ["the (actors|stars|cast) of {s}", "the people who (acted|appeared) in {s}", "{s}'s (cast|leads)", "the performers in {s}"]
  the_subject: ["the (films|movies) (starring|featuring) {o}", "the movies {o} (acted|appeared|starred) in", "the films in which {o} has a role", "the movies that have {o} in the cast"]
  check: ["did {o} (act|star) in {s}", "(is|was) {o} in {s}", "does {s} (star|feature) {o}", "did {o} have a (role|part) in {s}"]

- subject: film
  object: year
  names: [release_year, released, yearOfRelease, film.film.initial_release_date, premiere]
  inverse: []
  ask_object: ["when was {s} released", "(what|which) year did {s} come out", "what is the release (year|date) of {s}", "when did {s} (premiere|debut)", "when did {s} (hit|open in|reach) (theaters|cinemas)", "what year is {s} from", "{s} was released (when|in what year)", "when was {s} first (shown|screened)", "year of {s}", "when did [the (film|movie)] {s} come out", "give me {s}'s year of release", "in what year was {s} made"]
  ask_subject: ["which (films|movies) were released in {o}", "what came out in {o}", "list (films|movies) from the year {o}", "what (premiered|debuted) in {o}", "which pictures hit (theaters|cinemas) in {o}", "name a movie with release year {o}"]
  the_subject: ["the (films|movies) released in {o}", "the movies that came out in {o}", "the films from the year {o}"]
  check: ["was {s} released in {o}", "did {s} come out in {o}", "is {s} from the year {o}", "did {s} premiere in {o}"]

- subject: film
  object: genre
  names: [genre, has_genre, filmGenre, category, film.film.genre]
  inverse: [genre_of, includesFilm]
  ask_object: ["what genre is {s}", "what (kind|type|sort) of (film|movie) is {s}", "(what is|what are|give me) the genres of {s}", "which category does {s} (fall under|belong to)", "how (is {s} classified|would you classify {s})", "{s} genre", "what style of (film|picture) is {s}", "{s} (is|falls) in which genre", "is {s} a comedy or a drama or what", "what is {s}'s (genre|category)", "{s} is what (kind|type) of movie", "which genres does {s} (fit|belong to)"]
  ask_subject: ["which (films|movies) are in the {o} genre", "(list|show me|name) [some] {o} (films|movies)", "what films (fall under|are classed as) {o}", "which movies have the genre {o}", "what is in the {o} category", "which pictures count as {o}"]
  the_object: ["the (genre|genres) of {s}", "{s}'s (genre|category)", "the (kind|type) of film {s} is"]
  the_subject: ["the {o} (films|movies)", "the films in the {o} genre", "the movies classed as {o}"]
  check: ["is {s} (a|an) {o} (film|movie)", "is {o} the genre of {s}", "does {s} count as {o}", "does {s} fall under {o}"]

- subject: film
  object: language
  names: [language, in_language, originalLanguage, spoken_languages, film.film.language]
  inverse: [language_of, spokenIn]
  ask_object: ["what language is {s} in", "(what|which) (language|languages) (is|are) spoken in {s}", "what do (they|the characters) speak in {s}", "what is the [original] language of {s}", "in what tongue was {s} (shot|filmed)", "{s} language", "what is the dialogue of {s} spoken in", "{s} is in which language", "what do i need to speak to follow {s} without subtitles", "name the languages (of|used in) {s}", "which tongue do you hear in {s}", "what is {s}'s (main|primary) language"]
  ask_subject: ["which (films|movies) are in {o}", "list {o} language (films|movies)", "in which films do (they|the characters) speak {o}", "what movies have {o} dialogue", "which films have {o} as their language", "where is {o} spoken on screen"]
  the_object: ["the (language|languages) of {s}", "the language spoken in {s}", "{s}'s original language", "the tongue {s} is in"]
  the_subject: ["the (films|movies) in {o}", "the {o} language films", "the movies where they speak {o}"]
  check: ["is {s} in {o}", "is {o} spoken in {s}", "is {o} the language of {s}", "do the characters of {s} speak {o}"]

- subject: film
  object: topic
  names: [tags, keywords, hasTag, topic, main_subject]
  inverse: [tag_of, describes]
  ask_object: ["what is {s} about", "what (tags|keywords) does {s} have", "(what|which) (topics|themes) does {s} (cover|explore|touch on)", "(what|which) (words|terms) describe {s}", "how is {s} (tagged|labelled)", "what does {s} deal with", "list the (tags|keywords) (of|for) {s}", "what is the (subject|theme|subject matter) of {s}", "describe {s} in a few words", "{s} keywords", "which (labels|terms) (apply to|are attached to) {s}", "what ideas are associated with {s}"]
  ask_subject: ["which (films|movies) are about {o}", "what is tagged [with] {o}", "(list|find) movies with the (tag|keyword) {o}", "which films (deal with|explore|touch on) {o}", "what movies (can be|are) described by {o}", "(anything|any films) on the (theme|topic) of {o}"]
  the_object: ["the (tags|keywords) of {s}", "the (topics|themes) of {s}", "what {s} is about", "the words that describe {s}"]
  the_subject: ["the (films|movies) about {o}", "the movies tagged [with] {o}", "the films that deal with {o}", "the films described by {o}"]
  check: ["is {s} about {o}", "is {s} tagged [with] {o}", "does {s} deal with {o}", "is {o} a (keyword|theme) of {s}"]

- subject: film
  object: number
  names: [rating, averageRating, review_score, imdb_rating, userScore]
  inverse: []
  ask_object: ["what is the rating of {s}", "how (is|was) {s} rated", "how good is {s}", "what (score|rating) did {s} get", "how many stars (did {s} get|does {s} have)", "is {s} any good", "what (do|did) (people|critics|viewers) think of {s}", "how well was {s} (received|reviewed)", "{s} rating", "what does {s} get out of ten", "give me {s}'s average (score|rating)", "how highly is {s} regarded"]
  ask_subject: ["which (films|movies) are rated {o}", "what has a (rating|score) of {o}", "list movies that (got|scored) {o} stars", "which films got {o} out of ten", "what did (viewers|critics) give {o}", "find films with an average rating of {o}"]
  the_subject: ["the (films|movies) rated {o}", "the movies with a score of {o}", "the films that got {o} stars"]
  check: ["is {s} rated {o}", "does {s} have a (rating|score) of {o}", "did {s} get {o} stars", "did {s} get {o} out of ten"]

- subject: film
  object: number
  names: [votes, numVotes, vote_count, popularity, imdb_votes]
  inverse: []
  ask_object: ["how many votes (does {s} have|did {s} get)", "how popular is {s}", "how many (people|users) (voted on|voted for|rated) {s}", "what is the vote count (of|for) {s}", "how (well known|famous) is {s}", "what is the popularity of {s}", "number of votes for {s}", "how widely known is {s}", "{s} votes", "how big a following does {s} have", "how many ratings has {s} received", "do many people know {s}"]
  ask_subject: ["which (films|movies) have {o} votes", "what did {o} (people|users) vote on", "list movies with a vote count of {o}", "which films have a popularity of {o}", "what was rated by {o} people", "find films with {o} voters"]
  the_subject: ["the (films|movies) with {o} votes", "the movies {o} people voted on", "the films with a popularity of {o}"]
  check: ["does {s} have {o} votes", "did {o} people (vote on|rate) {s}", "is the popularity of {s} {o}", "is {o} the vote count of {s}"]

- subject: film
  object: person
  names: [produced_by, producer, hasProducer, film.film.produced_by]
  inverse: [produced, producer_of]
  ask_object: ["who produced {s}", "who (is|was) the producer (of|on) {s}", "{s} was produced by (whom|who)", "who (financed|bankrolled) {s}", "who (raised|put up) the money for {s}", "name {s}'s producers", "who (ran|oversaw) the production of {s}", "who backed {s}", "{s} producer", "who handled the business side of {s}", "who has a producing credit on {s}", "which person got {s} funded"]
  ask_subject: ["what did {o} produce", "which (films|movies) were produced by {o}", "{o} was the producer (of|on) what", "what films did {o} (finance|bankroll|back)", "list {o}'s producing credits", "which pictures did {o} raise the money for"]
  the_object: ["the producer of {s}", "{s}'s producers", "the person who (produced|financed) {s}"]
  the_subject: ["the (films|movies) produced by {o}", "the movies {o} (produced|bankrolled)", "the films with {o} as producer"]
  check: ["did {o} produce {s}", "is {o} (a|the) producer of {s}", "was {s} (financed|produced) by {o}", "did {o} bankroll {s}"]

- subject: film
  object: person
  names: [composer, music_by, musicComposer, film.film.music, original_score_by]
  inverse: [composed_for, scored]
  ask_object: ["who composed the (music|score) for {s}", "who (is|was) the composer (of|on) {s}", "who scored {s}", "who did the soundtrack (of|for) {s}", "whose music is in {s}", "who wrote the (music|theme tune|songs) for {s}", "{s} composer", "who is behind the melodies in {s}", "name the musician behind {s}", "the soundtrack of {s} is by whom", "whose tunes do we hear in {s}", "who set {s} to music"]
  ask_subject: ["which (films|movies) did {o} score", "what did {o} compose [the music] for", "list movies with (music|a soundtrack) by {o}", "{o} was the composer (on|for) what", "in which films do we hear {o}'s tunes", "what soundtracks has {o} done"]
  the_object: ["the composer of {s}", "{s}'s composer", "the person who (scored|did the soundtrack for) {s}"]
  the_subject: ["the (films|movies) scored by {o}", "the movies with (music|a soundtrack) by {o}", "the films {o} composed for"]
  check: ["did {o} score {s}", "is {o} the composer of {s}", "is the (music|soundtrack) of {s} by {o}", "did {o} write the music for {s}"]

- subject: film
  object: number
  names: [runtime, duration, runningTime, length_minutes, film.film.runtime]
  inverse: []
  ask_object: ["how long is {s}", "what is the (runtime|running time) of {s}", "how many (minutes|hours) (is {s}|does {s} last)", "how long does {s} (run|last|go on)", "{s} duration", "how much time does it take to watch {s}", "what is the length of {s}", "give me {s}'s runtime", "{s} (runs|lasts) for how long", "how long will i be sitting through {s}", "what does {s} clock in at", "how much time should i set aside for {s}"]
  ask_subject: ["which (films|movies) (run|last) {o} minutes", "what has a (runtime|duration) of {o}", "list movies that are {o} minutes long", "what takes {o} minutes to watch", "which films clock in at {o}", "find films with a running time of {o}"]
  the_subject: ["the (films|movies) that last {o} minutes", "the movies with a runtime of {o}", "the {o} minute films"]
  check: ["is {s} {o} minutes long", "does {s} (run|last) {o} minutes", "is the runtime of {s} {o}", "does {s} clock in at {o}"]

- subject: film
  object: number
  names: [budget, productionBudget, cost, estimated_budget_usd]
  inverse: []
  ask_object: ["what was the budget (of|for) {s}", "how much did {s} cost [to make]", "how expensive was {s}", "how much [money] was spent (on|making) {s}", "{s} budget", "how much money went into {s}", "what did it cost to (shoot|produce) {s}", "what was the price tag of making {s}", "how big was {s}'s budget", "how many dollars did it take to make {s}", "what sum was invested in {s}", "{s} was made for how much"]
  ask_subject: ["which (films|movies) had a budget of {o}", "what cost {o} to make", "list movies made for {o} [dollars]", "on which films was {o} spent", "what was shot on a {o} budget", "which pictures took {o} dollars to make"]
  the_subject: ["the (films|movies) with a budget of {o}", "the movies that cost {o}", "the films made for {o} dollars"]
  check: ["did {s} cost {o}", "was the budget of {s} {o}", "was {s} made for {o} dollars", "was {o} spent on {s}"]

- subject: film
  object: country
  names: [country, country_of_origin, productionCountry, film.film.country, made_in]
  inverse: [country_of_film, originOf]
  ask_object: ["(what|which) country is {s} from", "where was {s} (made|produced)", "what is the country of origin of {s}", "where does {s} come from", "which nation (made|produced) {s}", "what nationality is [the film] {s}", "{s} country", "where is {s} from", "name the production country of {s}", "which nation's cinema does {s} belong to", "{s} (originated|was made) in which country", "what part of the world gave us {s}"]
  ask_subject: ["which (films|movies) (are|come) from {o}", "what was (made|produced) in {o}", "list the films of the country {o}", "what movies came out of {o}", "which pictures originate in {o}", "what belongs to the cinema of {o}"]
  the_object: ["the country {s} (is|comes) from", "{s}'s country of origin", "the nation where {s} was made"]
  the_subject: ["the (films|movies) from {o}", "the movies (made|produced) in {o}", "the films that came out of {o}"]
  check: ["is {s} from {o}", "was {s} (made|produced) in {o}", "is {o} the country of origin of {s}", "did {s} come out of {o}"]

- subject: film
  object: film
  names: [sequel, followed_by, hasSequel, film.film.sequel, nextInSeries]
  inverse: [sequel_of, follows]
  ask_object: ["what is the sequel (to|of) {s}", "what (comes|came) after {s}", "which (film|movie) (follows|followed) {s}", "what continues the story of {s}", "what should i watch after {s}", "{s} was followed by what", "name the follow up to {s}", "what is the next (installment|part) after {s}", "{s} sequel", "which film picks up where {s} (ends|left off)", "what is part two of {s}", "which movie succeeded {s} in the franchise"]
  ask_subject: ["what is {o} (a|the) sequel (to|of)", "what (comes|came) before {o}", "which (film|movie) does {o} (follow|continue)", "what should i watch before {o}", "name the (predecessor of|previous installment to) {o}", "which film preceded {o}"]
  the_object: ["the sequel (to|of) {s}", "{s}'s sequel", "the (film|movie) that (follows|comes after) {s}", "the follow up to {s}"]
  the_subject: ["the (film|movie) before {o}", "the film {o} is a sequel to", "{o}'s predecessor"]
  check: ["is {o} the sequel (to|of) {s}", "does {o} (follow|come after) {s}", "was {s} followed by {o}", "does {o} continue the story of {s}"]

- subject: film
  object: award
  names: [awards, award_received, wonAward, honors, prize]
  inverse: [awarded_to, wonBy]
  ask_object: ["(what|which) awards did {s} (win|get|receive)", "what (prizes|trophies) did {s} (take home|pick up)", "what did {s} win", "list {s}'s (awards|accolades)", "what was {s} (honored|awarded) with", "{s} awards", "what recognition did {s} (earn|get)", "which (prizes|statuettes) went to {s}", "name an award given to {s}", "what accolades has {s} (collected|earned)", "{s} was the winner of what", "which distinctions does {s} hold"]
  ask_subject: ["which (films|movies) won {o}", "what was awarded {o}", "list the winners of {o}", "which picture (took home|picked up) {o}", "{o} went to which (film|movie)", "what films have (received|earned) {o}"]
  the_object: ["the awards {s} won", "{s}'s (awards|prizes)", "the (accolades|trophies) given to {s}"]
  the_subject: ["the (films|movies) that won {o}", "the winners of {o}", "the movies (awarded|honored with) {o}"]
  check: ["did {s} win {o}", "was {s} awarded {o}", "did {o} go to {s}", "did {s} take home {o}"]
