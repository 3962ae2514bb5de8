# Sorts of work, for a graph that does not say what its things are. A thing is of a sort if the graph calls it by one of
# the `words`, or if it has one of the relations in `has` and none of the sort's that is named in `unless`. Only what
# has a `telling` sort's relations is called by that sort's name unasked. A reply uses the words in `suits` of that sort alone.
sorts:
  film:
    words: film movie flick picture watch see cinema
    has: [directed by, director, starred actors, starring, cast member, actors]
    suits: film movie flick watch
    telling: true
  series:
    words: series show sitcom tv
    has: [regular cast]
    suits: series sitcom watch
  book:
    words: book novel read reading story literature writing
    has: [written by, author, authors]
    suits: book novel read
    unless: film
  song:
    words: song track album music tune listen hear record hit
    has: [performer, artist, recorded by, composer, music by, written by]
    suits: song track album listen
    unless: film

# The relations that say what a work is about.
story: plot summary description overview synopsis subject

# Other nouns that a reply may use only where its facts or the speaker do.
nouns: team club group band company city country place meeting event department project

# A reply's last question is of the first of these sorts of which it has a word.
closings:
  a suggestion: suggest suggestion recommend recommendation similar something pick
  more facts: more detail further go continue
  if familiar: see watch read hear know familiar try catch listen come

# Words for a sort of thing that say nothing of it.
anything: something anything one thing stuff work title recommendation suggestion option project piece kind type

# What people call a genre by how it feels.
moods:
  comedy: funny laugh humor humour humorous hilarious comedic comic silly lighthearted light
  horror: scary scared frighten spooky creepy frightening terrifying scare
  romance: romantic love lovey
  science fiction: scifi
  sci fi: sciencefiction scifi space
  animation: animated cartoon
  thriller: suspense suspenseful tense thrilling
  children: kid kids child family
  family: kid kids child children
  history: historical
  biography: biopic biographical
  fantasy: magic magical
  mystery: whodunit whodunnit
  western: cowboy
  documentary: doc docs
  drama: dramatic serious
  romantic comedy: romcom

# Two genres in a word, for a graph that has no such genre.
blends: {romcom: [romance, comedy], dramedy: [drama, comedy]}

# What is asked for by ruling a genre out.
opposites:
  animation: liveaction realpeople realactors

# What the words of a limit on a year or a number say.
limits:
  after: after afterwards since newer later post onward onwards forward recent younger up plus beyond above over least new
  before: before older earlier prior pre until till latest
  inclusive: since onward onwards on until till or and plus up least latest forward
  opening: begin beginning start starting earliest
  below: under below less lower most max maximum worse beneath
  floor: least minimum min floor
  negating: no not nothing never none without except skip avoid don't dont won't can't veto refuse refuses
  rating: rating score stars rated
  fame: votes popularity
decades: [twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties]
thirds: [early, mid, late]

pronouns:
  man: he him his himself guy
  woman: she her hers herself
  several: they them their those these both either
genders: {male: man, man: man, m: man, female: woman, woman: woman, f: woman}
gender_relations: [gender, sex, sex or gender]
# Relations that only a person has.
of_people: [place of birth, date of birth, country of nationality, country of citizenship, spouse, sibling, profession,
            occupation, sport played, position(s), instrument played, ethnicity, cause of death]
