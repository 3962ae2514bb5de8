- subject: show
  object: person
  names: [created_by, creator, seriesCreator, tv.tv_program.program_creator]
  inverse: [created]
  ask_object: ["who created {s}", "who is the creator of {s}", "who (came up with|dreamed up) {s}", "whose (idea|brainchild) was {s}", "who (devised|conceived) {s}", "who is the mind behind {s}", "{s} creator"]
  ask_subject: ["which shows did {o} create", "what series did {o} (come up with|devise)", "list {o}'s creations"]
  the_object: ["the creator of {s}", "the person who came up with {s}"]
  the_subject: ["the shows created by {o}", "the series {o} devised"]
  check: ["did {o} create {s}", "was {s} {o}'s idea"]

- subject: show
  object: person
  names: [presenter, host, hosted_by, anchor]
  inverse: [hosts, presents]
  ask_object: ["who (hosts|presents) {s}", "who is the (host|presenter|anchor) of {s}", "who fronts {s}", "who is the face of {s}", "who welcomes the guests on {s}", "who emcees {s}", "{s} host"]
  ask_subject: ["what does {o} (host|present)", "which (shows|programmes) does {o} front", "where is {o} the anchor"]
  the_object: ["the (host|presenter) of {s}", "the person who fronts {s}"]
  the_subject: ["the shows hosted by {o}", "the programmes {o} fronts"]
  check: ["does {o} host {s}", "is {s} fronted by {o}"]

- subject: show
  object: network
  names: [network, broadcaster, airedOn, original_channel]
  inverse: [broadcasts, programs]
  ask_object: ["(what|which) (network|channel) is {s} on", "who (airs|broadcasts) {s}", "where can i watch {s}", "which station (shows|carries) {s}", "where do i tune in for {s}", "{s} network", "who puts {s} on the air"]
  ask_subject: ["what does {o} (air|broadcast)", "which shows are on {o}", "what can i watch on {o}"]
  the_object: ["the network of {s}", "the station that carries {s}"]
  the_subject: ["the shows on {o}", "the programmes {o} broadcasts"]
  check: ["does {s} air on {o}", "can i watch {s} on {o}"]

- subject: show
  object: number
  names: [seasons, numberOfSeasons, season_count]
  inverse: []
  ask_object: ["how many seasons (does {s} have|of {s} are there)", "what is the season count of {s}", "for how many years was {s} (renewed|on the air)", "how many series of {s} were made", "{s} seasons", "how many yearly runs did {s} get", "number of seasons of {s}"]
  ask_subject: ["which shows have {o} seasons", "what ran for {o} seasons", "list programmes with {o} yearly runs"]
  the_subject: ["the shows with {o} seasons", "the programmes that had {o} runs"]
  check: ["does {s} have {o} seasons", "did {s} last {o} seasons"]

- subject: show
  object: number
  names: [episodes, numberOfEpisodes, episode_count]
  inverse: []
  ask_object: ["how many episodes (does {s} have|of {s} are there)", "what is the episode count of {s}", "how many (installments|parts) of {s} were made", "{s} episode total", "how many eps is {s}", "how many individual broadcasts did {s} have", "number of episodes of {s}"]
  ask_subject: ["which shows have {o} episodes", "what ran for {o} installments", "list series with an episode count of {o}"]
  the_subject: ["the shows with {o} episodes", "the series with {o} installments"]
  check: ["does {s} have {o} episodes", "were {o} installments of {s} made"]

- subject: show
  object: date
  names: [first_aired, premiereDate, start_date, debut]
  inverse: []
  ask_object: ["when did {s} first air", "when did {s} (premiere|debut)", "when did {s} (start|begin)", "when was the pilot of {s} shown", "since when has {s} been on", "{s} premiere date", "when did {s} launch"]
  ask_subject: ["which shows (premiered|first aired) on {o}", "what (began|launched) on {o}", "whose pilot was shown on {o}"]
  the_subject: ["the shows that premiered on {o}", "the series that began on {o}"]
  check: ["did {s} premiere on {o}", "did {s} begin on {o}"]

- subject: show
  object: date
  names: [last_aired, finaleDate, end_date, final_broadcast]
  inverse: []
  ask_object: ["when did {s} (end|finish)", "when was the (finale|last episode) of {s}", "when did {s} go off the air", "when did {s} last air", "until when did {s} run", "{s} end date", "when did {s} wrap up"]
  ask_subject: ["which shows ended on {o}", "what went off the air on {o}", "whose finale was on {o}"]
  the_subject: ["the shows that ended on {o}", "the series that wrapped up on {o}"]
  check: ["did {s} end on {o}", "did {s} go off the air on {o}"]

- subject: show
  object: show
  names: [spin_off_of, spunOffFrom, parent_show, derivedFrom]
  inverse: [spin_offs, hasSpinoff]
  ask_object: ["what is {s} a spin off of", "which show did {s} (spin off|branch off) from", "what is the parent show of {s}", "which series (spawned|gave rise to) {s}", "what did {s} grow out of", "what is {s} an offshoot of", "which earlier programme led to {s}"]
  ask_subject: ["what are the spin offs of {o}", "which shows did {o} spawn", "what grew out of {o}"]
  the_object: ["the parent show of {s}", "the series that spawned {s}"]
  the_subject: ["the spin offs of {o}", "the shows that grew out of {o}"]
  check: ["is {s} a spin off of {o}", "did {o} spawn {s}"]

- subject: character
  object: person
  names: [portrayed_by, playedBy, actor, performer]
  inverse: [plays, portrays]
  ask_object: ["who (plays|played) {s}", "who portrays {s}", "which (actor|actress) is {s}", "who was cast as {s}", "who has the (role|part) of {s}", "who is {s} in real life", "{s} actor"]
  ask_subject: ["who does {o} play", "which (roles|parts) has {o} had", "who was {o} cast as"]
  the_object: ["the actor who plays {s}", "the person cast as {s}"]
  the_subject: ["the characters played by {o}", "{o}'s roles"]
  check: ["does {o} play {s}", "was {o} cast as {s}"]

- subject: character
  object: show
  names: [appears_in, characterIn, from_series, featured_in]
  inverse: [characters, hasCharacter]
  ask_object: ["(what|which) show is {s} (in|from)", "where does {s} appear", "what series features {s}", "{s} is a character in what", "what do i watch to see {s}", "which programme does {s} belong to", "where do we meet {s}"]
  ask_subject: ["who are the characters (of|in) {o}", "which fictional people appear in {o}", "who do we meet in {o}"]
  the_object: ["the show {s} appears in", "the series {s} is from"]
  the_subject: ["the characters (of|in) {o}", "the fictional people in {o}"]
  check: ["does {s} appear in {o}", "is {s} a character in {o}"]
