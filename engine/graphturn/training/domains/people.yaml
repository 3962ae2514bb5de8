- subject: person
  object: city
  names: [place_of_birth, birthPlace, born_in, people.person.place_of_birth, nativeCity]
  inverse: [birthplace_of, hasNative]
  ask_object: ["where was {s} born", "what is {s}'s (birthplace|place of birth)", "(in which|what) (city|town) was {s} born", "where did {s} come into the world", "where (does {s} hail|is {s} originally) from", "what is {s}'s (home town|native city)", "birthplace of {s}"]
  ask_subject: ["who was born in {o}", "whose birthplace is {o}", "which people (hail|originally come) from {o}", "list the natives of {o}"]
  the_object: ["the birthplace of {s}", "the (city|place) where {s} was born", "{s}'s home town"]
  the_subject: ["the people born in {o}", "the natives of {o}"]
  check: ["was {s} born in {o}", "does {s} hail from {o}"]

- subject: person
  object: date
  names: [date_of_birth, birthDate, dob, born_on, people.person.date_of_birth]
  inverse: []
  ask_object: ["when was {s} born", "what is {s}'s (date of birth|birth date)", "when is {s}'s birthday", "(on what day|in what year) was {s} born", "when did {s} come into the world", "{s} dob", "when did {s}'s life begin"]
  ask_subject: ["who was born on {o}", "whose birthday is {o}", "list people with the birth date {o}"]
  the_subject: ["the people born on {o}", "those whose birthday is {o}"]
  check: ["was {s} born on {o}", "is {o} {s}'s birthday"]

- subject: person
  object: city
  names: [place_of_death, deathPlace, died_in, people.deceased_person.place_of_death]
  inverse: [deathplace_of]
  ask_object: ["where did {s} die", "what is {s}'s place of death", "in (what|which) (city|town) did {s} (die|pass away)", "where did {s}'s life end", "where did {s} (pass away|breathe their last)", "{s} died where", "where was {s} killed"]
  ask_subject: ["who died in {o}", "who passed away in {o}", "whose place of death is {o}"]
  the_object: ["the (place|city) where {s} died", "{s}'s place of death"]
  the_subject: ["the people who died in {o}", "those who passed away in {o}"]
  check: ["did {s} die in {o}", "did {s} pass away in {o}"]

- subject: person
  object: date
  names: [date_of_death, deathDate, died_on, dod]
  inverse: []
  ask_object: ["when did {s} die", "what is {s}'s date of death", "when did {s} pass [away]", "(on what day|in what year) did {s} die", "when did {s}'s life end", "until when did {s} live", "death date of {s}"]
  ask_subject: ["who died on {o}", "who passed away on {o}", "whose life ended on {o}"]
  the_subject: ["the people who died on {o}", "those who passed away on {o}"]
  check: ["did {s} die on {o}", "did {s} pass away on {o}"]

- subject: person
  object: condition
  names: [cause_of_death, deathCause, died_of, killedBy]
  inverse: [caused_death_of]
  ask_object: ["how did {s} die", "what did {s} die (of|from)", "what killed {s}", "what was {s}'s cause of death", "why did {s} pass away", "what did {s} succumb to", "what (took|claimed) {s}'s life"]
  ask_subject: ["who died (of|from) {o}", "whom did {o} kill", "who succumbed to {o}"]
  the_object: ["the cause of {s}'s death", "what killed {s}"]
  the_subject: ["the people who died of {o}", "the victims of {o}"]
  check: ["did {s} die of {o}", "did {o} kill {s}"]

- subject: person
  object: person
  names: [spouse, married_to, hasSpouse, people.person.spouse_s, husband_or_wife]
  inverse: [spouse_of]
  ask_object: ["who is {s} married to", "who is {s}'s (wife|husband)", "who (did {s} marry|is the spouse of {s})", "who did {s} (wed|tie the knot with)", "name {s}'s (spouse|other half)", "{s}'s spouse", "with whom did {s} exchange vows"]
  ask_subject: ["who (married|is married to) {o}", "whose (wife|husband|spouse) is {o}", "who wed {o}"]
  the_object: ["{s}'s (spouse|wife|husband)", "the person {s} married"]
  the_subject: ["the person married to {o}", "the one whose spouse is {o}"]
  check: ["is {s} married to {o}", "is {o} {s}'s (wife|husband)"]

- subject: person
  object: person
  names: [parent, parents, child_of, hasParent, people.person.parents]
  inverse: [children, parent_of]
  ask_object: ["who are {s}'s parents", "who is the (father|mother) of {s}", "whose (child|son|daughter) is {s}", "who (raised|brought up) {s}", "name {s}'s (mom and dad|mum and dad|folks)", "{s} was born to whom", "parents of {s}"]
  ask_subject: ["who are {o}'s (children|kids)", "who is {o} the (parent|father|mother) of", "name the (sons|daughters|offspring) of {o}", "whom did {o} (raise|father)"]
  the_object: ["the (parents|father|mother) of {s}", "{s}'s (parents|dad|mom)"]
  the_subject: ["the (children|kids) of {o}", "{o}'s (son|daughter|offspring)"]
  check: ["is {o} a parent of {s}", "is {s} the (child|son|daughter) of {o}"]

- subject: person
  object: person
  names: [sibling, siblings, hasSibling, brother_or_sister]
  inverse: [sibling_of]
  ask_object: ["who are {s}'s siblings", "who is {s}'s (brother|sister)", "name the brothers and sisters of {s}", "who has the same parents as {s}", "who shares a mother and father with {s}", "siblings of {s}", "which other children did {s}'s parents have"]
  ask_subject: ["whose (brother|sister) is {o}", "who has {o} as a sibling", "{o} is a sibling of whom"]
  the_object: ["the siblings of {s}", "{s}'s (brother|sister)"]
  the_subject: ["the people whose sibling is {o}", "those with {o} as a (brother|sister)"]
  check: ["is {o} {s}'s (brother|sister)", "are {s} and {o} siblings"]

- subject: person
  object: country
  names: [nationality, citizenship, country_of_citizenship, citizenOf, people.person.nationality]
  inverse: [citizens, hasNational]
  ask_object: ["what is {s}'s nationality", "which country is {s} a citizen of", "what passport does {s} (hold|carry)", "what nation does {s} belong to", "which country is {s} from", "{s} citizenship", "which state counts {s} as one of its own"]
  ask_subject: ["who is a citizen of {o}", "who holds a passport from {o}", "list people of {o} nationality"]
  the_object: ["{s}'s nationality", "the country {s} is a citizen of"]
  the_subject: ["the (citizens|nationals) of {o}", "the people with a {o} passport"]
  check: ["is {s} a citizen of {o}", "does {s} hold a {o} passport"]

- subject: person
  object: occupation
  names: [occupation, profession, worksAs, job, people.person.profession]
  inverse: [practitioners, occupation_of]
  ask_object: ["what does {s} do [for a living]", "what is {s}'s (occupation|profession|job)", "what line of work is {s} in", "how does {s} (earn a living|make money)", "what did {s} work as", "what (career|trade) did {s} (pursue|follow)", "profession of {s}"]
  ask_subject: ["who works as (a|an) {o}", "whose (profession|occupation) is {o}", "who earns a living as {o}"]
  the_object: ["{s}'s (occupation|job)", "the (profession|trade) of {s}"]
  the_subject: ["the people who work as {o}", "those whose profession is {o}"]
  check: ["is {s} (a|an) {o} by trade", "does {s} work as {o}"]

- subject: person
  object: school
  names: [educated_at, almaMater, education, studied_at, schoolAttended]
  inverse: [alumni, hasGraduate]
  ask_object: ["where did {s} study", "where was {s} educated", "what is {s}'s alma mater", "which (university|college|school) did {s} (attend|go to)", "where did {s} (graduate from|get a degree)", "where was {s} a student", "{s}'s education"]
  ask_subject: ["who (studied at|went to) {o}", "list the (alumni|graduates) of {o}", "who got a degree from {o}"]
  the_object: ["{s}'s alma mater", "the (school|university) {s} (attended|went to)"]
  the_subject: ["the alumni of {o}", "the people who studied at {o}"]
  check: ["did {s} (study at|attend) {o}", "is {s} a graduate of {o}"]

- subject: person
  object: city
  names: [residence, lives_in, placeOfResidence, people.person.places_lived, domicile]
  inverse: [residents, home_of]
  ask_object: ["where does {s} live", "what is {s}'s [place of] residence", "which city does {s} (reside in|call home)", "where has {s} settled", "where is {s}'s (home|house)", "where is {s} based these days", "{s} lives where"]
  ask_subject: ["who lives in {o}", "list the (residents|inhabitants) of {o}", "who calls {o} home"]
  the_object: ["the city where {s} lives", "{s}'s place of residence"]
  the_subject: ["the residents of {o}", "the people (living|settled) in {o}"]
  check: ["does {s} live in {o}", "is {s}'s home in {o}"]

- subject: person
  object: religion
  names: [religion, faith, religiousAffiliation, people.person.religion]
  inverse: [adherents, followed_by]
  ask_object: ["what is {s}'s religion", "what faith does {s} (follow|practice)", "what does {s} believe in", "which (church|denomination) does {s} belong to", "how does {s} worship", "religion of {s}", "what creed does {s} hold to"]
  ask_subject: ["who (practices|believes in) {o}", "whose religion is {o}", "list the (followers|adherents) of {o}"]
  the_object: ["{s}'s (religion|faith)", "the creed {s} follows"]
  the_subject: ["the (followers|adherents) of {o}", "the people whose religion is {o}"]
  check: ["does {s} practice {o}", "is {o} {s}'s (religion|faith)"]

- subject: person
  object: number
  names: [height, heightCm, stature, people.person.height_meters]
  inverse: []
  ask_object: ["how tall is {s}", "what is {s}'s height", "how many (centimeters|feet|inches) is {s}", "what does {s} measure from head to toe", "height of {s}", "{s} stands how tall", "give me the stature of {s}"]
  ask_subject: ["who is {o} (centimeters|meters) tall", "whose height is {o}", "who stands at {o}"]
  the_subject: ["the people who are {o} tall", "those with a height of {o}"]
  check: ["is {s} {o} tall", "is {s}'s height {o}"]

- subject: person
  object: number
  names: [net_worth, netWorth, wealth, fortune_usd]
  inverse: []
  ask_object: ["what is {s}'s net worth", "how (rich|wealthy) is {s}", "how much is {s} worth", "how much money does {s} have", "how big is {s}'s fortune", "what do {s}'s assets add up to", "{s} net worth"]
  ask_subject: ["who is worth {o}", "whose (fortune|net worth) is {o}", "who has {o} dollars to their name"]
  the_subject: ["the people worth {o}", "those with a fortune of {o}"]
  check: ["is {s} worth {o}", "does {s} have {o} dollars"]

- subject: person
  object: cemetery
  names: [place_of_burial, restingPlace, buried_in, interredAt]
  inverse: [burials, burial_place_of]
  ask_object: ["where is {s} buried", "where is {s}'s (grave|tomb)", "what is {s}'s [final] resting place", "where was {s} laid to rest", "which cemetery holds {s}", "where do {s}'s remains lie", "burial place of {s}"]
  ask_subject: ["who is (buried|interred) (in|at) {o}", "whose (grave|tomb) is in {o}", "who lies in {o}"]
  the_object: ["{s}'s resting place", "the cemetery where {s} (lies|is buried)"]
  the_subject: ["the people buried in {o}", "those laid to rest at {o}"]
  check: ["is {s} buried in {o}", "is {s}'s grave in {o}"]
