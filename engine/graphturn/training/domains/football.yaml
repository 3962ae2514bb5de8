- subject: player
  object: club
  names: [plays_for, currentClub, team, signed_with]
  inverse: [squad, hasPlayer]
  ask_object: ["who does {s} play for", "what is {s}'s [current] (club|team)", "which side is {s} (with|on)", "whose shirt does {s} wear", "where is {s} under contract", "who does {s} turn out for", "{s} current club"]
  ask_subject: ["who plays for {o}", "(list|show) the (squad|roster) of {o}", "which footballers are on {o}'s books"]
  the_object: ["{s}'s (club|team)", "the side {s} plays for"]
  the_subject: ["the players of {o}", "{o}'s squad"]
  check: ["does {s} play for {o}", "is {s} in the {o} squad"]

- subject: player
  object: club
  names: [former_club, previousTeam, played_for, transferred_from]
  inverse: [former_players]
  ask_object: ["who did {s} (use to|previously) play for", "what are {s}'s (former|previous) clubs", "where was {s} before", "which side did {s} leave", "where did {s} transfer from", "name {s}'s old (team|side)", "who sold {s}"]
  ask_subject: ["who used to play for {o}", "list {o}'s (former|ex) players", "who (left|was sold by) {o}"]
  the_object: ["{s}'s (former|old) club", "the side {s} left"]
  the_subject: ["the former players of {o}", "the footballers who left {o}"]
  check: ["did {s} use to play for {o}", "did {s} leave {o}"]

- subject: club
  object: stadium
  names: [home_ground, stadium, homeVenue, arena]
  inverse: [home_of, tenant]
  ask_object: ["where do {s} play", "what is the home (ground|stadium) of {s}", "where do {s} host (matches|games)", "which (pitch|park) do {s} call their own", "name {s}'s (stadium|arena)", "where do i go to watch {s}", "{s} home venue"]
  ask_subject: ["who plays at {o}", "whose (home ground|stadium) is {o}", "which side hosts its matches at {o}"]
  the_object: ["{s}'s (stadium|home ground)", "the place where {s} play"]
  the_subject: ["the club that plays at {o}", "the tenants of {o}"]
  check: ["do {s} play at {o}", "is {o} the home ground of {s}"]

- subject: club
  object: person
  names: [manager, head_coach, coachedBy, trainer]
  inverse: [manages, coaches]
  ask_object: ["who (manages|coaches) {s}", "who is the (manager|head coach) of {s}", "who is in the dugout (for|at) {s}", "who picks the team at {s}", "who is {s}'s (gaffer|boss)", "who sets the tactics for {s}", "{s} coach"]
  ask_subject: ["which club does {o} (manage|coach)", "where is {o} (the gaffer|in the dugout)", "whose (manager|trainer) is {o}"]
  the_object: ["the (manager|coach) of {s}", "{s}'s gaffer"]
  the_subject: ["the club {o} (manages|coaches)", "the side coached by {o}"]
  check: ["does {o} (manage|coach) {s}", "is {o} in the dugout at {s}"]

- subject: club
  object: player
  names: [captain, captainedBy, skipper, team_captain]
  inverse: [captain_of, captains]
  ask_object: ["who captains {s}", "who is the (captain|skipper) of {s}", "who wears the armband (for|at) {s}", "who leads {s} (out|on the pitch)", "{s} captain", "who does the coin toss for {s}", "which player is the leader of {s}"]
  ask_subject: ["which club does {o} captain", "for whom does {o} wear the armband", "{o} is the skipper of which side"]
  the_object: ["the captain of {s}", "the player who wears the armband for {s}"]
  the_subject: ["the club {o} captains", "the side skippered by {o}"]
  check: ["is {o} the captain of {s}", "does {o} wear the armband for {s}"]

- subject: club
  object: league
  names: [league, competes_in, division, competition]
  inverse: [teams, hasClub]
  ask_object: ["(what|which) league are {s} in", "which division do {s} play in", "what (tier|level) are {s} at", "where do {s} compete", "which table do {s} appear in", "{s} league", "what championship do {s} take part in"]
  ask_subject: ["which (clubs|teams) are in {o}", "who competes in {o}", "list the sides that take part in {o}"]
  the_object: ["{s}'s league", "the (division|tier) {s} play in"]
  the_subject: ["the clubs in {o}", "the sides competing in {o}"]
  check: ["are {s} in the {o} league", "do {s} compete in {o}"]

- subject: player
  object: position
  names: [position, playsAs, playing_position, role]
  inverse: [position_of]
  ask_object: ["what position does {s} play", "where on the (pitch|field) does {s} play", "what is {s}'s (role|position)", "is {s} a striker or a defender or what", "where does {s} line up", "what does {s} play as", "where in the formation is {s} used"]
  ask_subject: ["who plays as [a] {o}", "which players have the position {o}", "who lines up at {o}"]
  the_object: ["{s}'s position", "the spot where {s} lines up"]
  the_subject: ["the players who play as {o}", "those whose position is {o}"]
  check: ["does {s} play as [a] {o}", "does {s} line up at {o}"]

- subject: player
  object: number
  names: [goals, goalsScored, career_goals, goal_tally]
  inverse: []
  ask_object: ["how many goals (has {s} scored|does {s} have)", "what is {s}'s goal (tally|count)", "how many times has {s} (scored|found the net)", "how prolific is {s}", "{s} goals", "how often has {s} netted", "what is {s}'s scoring record"]
  ask_subject: ["who (has scored|has) {o} goals", "who found the net {o} times", "whose tally is {o}"]
  the_subject: ["the players with {o} goals", "those who netted {o} times"]
  check: ["has {s} scored {o} goals", "has {s} found the net {o} times"]

- subject: player
  object: number
  names: [shirt_number, jerseyNumber, squad_no, kitNumber]
  inverse: []
  ask_object: ["what number does {s} wear", "what is {s}'s (shirt|jersey|squad) number", "what is on the back of {s}'s shirt", "which digits does {s} wear", "{s} kit number", "what figure is printed on {s}'s back", "which jersey does {s} have"]
  ask_subject: ["who wears [number] {o}", "whose shirt number is {o}", "who has {o} on their back"]
  the_subject: ["the players who wear {o}", "those with shirt number {o}"]
  check: ["does {s} wear [number] {o}", "is {o} {s}'s shirt number"]

- subject: stadium
  object: number
  names: [capacity, seats, seatingCapacity, max_attendance]
  inverse: []
  ask_object: ["what is the capacity of {s}", "how many (people|fans) (does {s} hold|fit in {s})", "how many seats does {s} have", "how big is {s}", "how large a crowd can {s} take", "{s} capacity", "how many spectators can get into {s}"]
  ask_subject: ["which stadiums hold {o} [people]", "what has a capacity of {o}", "which grounds seat {o}"]
  the_subject: ["the stadiums with a capacity of {o}", "the grounds that hold {o}"]
  check: ["does {s} hold {o} [people]", "is the capacity of {s} {o}"]
