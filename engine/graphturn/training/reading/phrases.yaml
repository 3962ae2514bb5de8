# Parts of questions, by the part of a reading that they stand for. The phrases are as in training/grammar.py.
# A slot in capitals is an item, and one in lower case its words or a value.

# What follows the noun for the things.
conditions:
  '{CAT} = "{value}"':
    - "(with|that have|having|where) [the|a] {cat} [is|of] {value}"
    - "whose {cat} is {value}"
    - "(with|that have) {value} (as|for) [their|the] {cat}"
    - "(from|in|by|of|with|for|under) {value}"
  'not {CAT} = "{value}"':
    - "(without|that don't have|that do not have|lacking) [the {cat}] {value}"
    - "whose {cat} (is not|isn't) {value}"
    - "[that are] not (from|in|by|with) {value}"
    - "(except|other than|excluding|apart from|but not) [the] {value} [ones]"
    - "that (aren't|are not) {value}"
  '[ {CAT} = "{value}" or {CAT} = "{other}" ]':
    - "(with {cat}|whose {cat} is|from|in|by) [either] {value} or {other}"
  '{CAT} = "{value}" and {CAT} = "{other}"':
    - "(with|that have|featuring) both {value} and {other}"
  '{CAT} = of {CAT} "{name}"':
    - "(with|that have|having) the same {cat} as {name}"
    - "that share (a|the|their) {cat} with {name}"
  '{NUM} > "{n}"':
    - "(with|that have|having|where|whose) [a] {num} [is|of] (over|above|more than|greater than|higher than|exceeding) {n}"
    - "(with|that have) (over|more than|upwards of) {n} {num}"
    - "[that are] {higher} than {n}"
    - "[that are] (over|more than) {n} {high}"
  '{NUM} < "{n}"':
    - "(with|that have|having|where|whose) [a] {num} [is|of] (under|below|less than|lower than|smaller than) {n}"
    - "(with|that have) (under|less than|fewer than) {n} {num}"
    - "[that are] {lower} than {n}"
  '{NUM} >= "{n}"':
    - "(with|having|whose) [a] {num} [is|of] (at least {n}|{n} or (more|higher|above|over)|no less than {n}|{n} and up)"
    - "[that are] at least {n} {high}"
  '{NUM} <= "{n}"':
    - "(with|having|whose) [a] {num} [is|of] (at most {n}|{n} or (less|fewer|lower|under)|no more than {n}|up to {n})"
    - "[that are] no {higher} than {n}"
  '{NUM} = "{n}"':
    - "(with|whose) [a] {num} [is|of] [exactly] {n}"
  '{NUM} between "{n}" "{m}"':
    - "(with|whose) [a] {num} [is] (between {n} and {m}|from {n} to {m}|in the range {n} to {m})"
  '{NUM} > of {NUM} "{name}"':
    - "[that are] {higher} than {name}"
    - "(with|that have) (a higher|more|a greater|a bigger) {num} than {name}"
  '{NUM} < of {NUM} "{name}"':
    - "[that are] {lower} than {name}"
    - "(with|that have) (a lower|less|a smaller) {num} than {name}"
  '{NUM} > ( average {NUM} )':
    - "(with|whose) {num} [is] (above|over|higher than) [the] average"
    - "[that are] {higher} than [the] average"
    - "with [an] above average {num}"
  '{NUM} < ( average {NUM} )':
    - "(with|whose) {num} [is] (below|under|lower than) [the] average"
    - "[that are] {lower} than [the] average"
  '{TIME} = "{period}"': ["(from|in|of|dating from) {period}", "with [a] {time} (in|of) {period}"]
  '{TIME} > "{year}"': ["[from] after {year}", "(later|newer|more recent) than {year}", "with [a] {time} after {year}"]
  '{TIME} >= "{year}"': ["since {year}", "from {year} (on|onwards|or later)"]
  '{TIME} < "{year}"': ["[from] before {year}", "(earlier|older) than {year}", "prior to {year}", "with [a] {time} before {year}"]
  '{TIME} between "{year}" "{later}"': ["[from] between {year} and {later}", "from {year} to {later}"]
  '{TIME} < of {TIME} "{name}"': ["[that are] older than {name}", "[that came] (before|earlier than) {name}"]
  '{TIME} > of {TIME} "{name}"': ["[that are] (newer|younger|more recent) than {name}", "[that came] after {name}"]
  "has {ANY}": ["(with|that have) (a|any) {any} [listed|on record]"]
  "not has {ANY}": ["(without [a|any]|with no|that have no|missing [a|their]|that lack a|that don't have a) {any}"]
  '{THING} contains "{word}"': ["with [the word] {word} in (the|their) (name|title)", "whose name (contains|includes|has) {word}"]
  '{THING} starts "{word}"': ["(starting|beginning|that start|whose name starts|whose name begins) with {word}"]
  '{THING} ends "{word}"': ["(ending|that end|whose name ends) (with|in) {word}"]

# {things} and {thing} are the noun with its conditions. The reading's conditions go where the | is.
questions:
  "{THING} |":
    - "(list|show|show me|give me|find|name|get me|tell me|i want|i'm looking for) [all|the|all the] {things}"
    - "(what are the|which are the|what) {things} [are there|do you have|do we have]"
    - "(show|list|give me|i want) (only|just) [the] {things}"
    - "[all|any|got any] {things}"
  "count {THING} |":
    - "how many {things} [are there|do we have|do you have|do you know|in total|exist]"
    - "(count [the]|[the|total] number of|what's the number of|give me a count of) {things}"
  "{ANY} |":
    - "(what is|what's|what are|show|list|give me) the {any} (of|for) [the|all] {things}"
  "{THING} {ANY} |":
    - "(list|show) [the] {things} (and|with|along with) their {any}"
  "distinct {CAT} |": ["(which|what) [different] {cats} (do the {things} have|are there among {things})", "list the (different|distinct) {cats} of {things}"]
  "count distinct {CAT} |": ["how many (different|distinct|unique) {cats} (do the {things} have|are there for {things})"]
  "sum {NUM} |": ["[what is|what's] [the] (total|combined|overall|sum of the) {num} (of|for|across) [the|all] {things}", "add up the {num} of [the] {things}"]
  "average {NUM} |": ["[what is|what's] [the] (average|mean|avg|typical) {num} (of|for) [the|all] {things}", "how {high} are [the] {things} on average"]
  "max {NUM} |": ["[what is|what's] the (maximum|highest|max|greatest) {num} (of|among|for) [the|any] {things}", "how {high} is the {highest} {thing}"]
  "min {NUM} |": ["[what is|what's] the (minimum|lowest|min|smallest) {num} (of|among|for) [the|any] {things}"]
  "{CAT} count {THING} |": ["(how many|number of|count [of|the]) {things} (per|by|for each|in each|are there per) {cat}", "break down the {things} by {cat}"]
  "{CAT} average {NUM} |": ["[what is the] (average|mean) {num} of {things} (per|by|for each) {cat}"]
  "{CAT} sum {NUM} |": ["[what is the] total {num} of {things} (per|by|for each) {cat}"]
  "{CAT} | most count {THING}": ["(which|what) {cat} has the most {things}", "[what is] the most (common|frequent) {cat} (of|among|for) {things}"]
  "{CAT} | least count {THING}": ["(which|what) {cat} has the (fewest|least) {things}", "[what is] the (rarest|least common) {cat} (of|among) {things}"]
  "{CAT} | most average {NUM}": ["(which|what) {cat} has the (highest|best) average {num} (of|among|for) {things}", "which {cat} has the {highest} {things} on average"]
  "{CAT} | most sum {NUM}": ["(which|what) {cat} has the (highest|most|biggest) (total|combined) {num} (of|among|for) {things}"]
  '{CAT} | count {THING} > "{count}"': ["(which|what) {cats} have (more than|over) {count} {things}"]
  '{CAT} | count {THING} >= "{count}"': ["(which|what) {cats} have (at least {count}|{count} or more) {things}"]

# {best} is a superlative, and {ORDER} its reading.
superlatives:
  "{THING} | {ORDER}": ["[what is|what's|which is|show me|name|find] the {best} {thing}", "(which|what) {thing} is [the] {best}", "{best} {thing}"]
  '{THING} | {ORDER} first "{count}"': ["[what are|list|show me|give me] [the] ({count}|top {count}) {best} {things}", "which {count} {things} are the {best}"]
  '{THING} | {ORDER} nth "{nth}"': ["[what is|what's|which is] [the] {nth} {best} {thing}", "which {thing} is [the] {nth} {best}"]
  "{ANY} | {ORDER}": ["[what is|what's] the {any} of the {best} {thing}"]
  'whether {THING} = "{name}" | {ORDER}': ["(is|was) {name} the {best} {thing}"]
rankings:
  "{THING} | most {NUM}": ["(which|what) {thing} has the (highest|most|greatest|biggest|largest|top) {num}", "[the] {thing} with the (highest|most|biggest|max) {num}"]
  "{THING} | least {NUM}": ["(which|what) {thing} has the (lowest|least|smallest|fewest) {num}", "[the] {thing} with the (lowest|least|smallest) {num}"]
  '{THING} | most {NUM} first "{count}"': ["[the] top {count} {things} by {num}", "(which|the) {count} {things} (have|with) the (highest|most) {num}"]
  '{THING} | least {NUM} first "{count}"': ["[the] bottom {count} {things} by {num}", "(which|the) {count} {things} (have|with) the (lowest|least) {num}"]
  '{THING} | most {NUM} nth "{nth}"': ["(which|what) {thing} has the {nth} (highest|most|largest) {num}"]
  '{THING} | least {NUM} nth "{nth}"': ["(which|what) {thing} has the {nth} (lowest|smallest) {num}"]
  "{THING} | up {NUM}": ["(sort|order|list|rank) [the] {things} by {num} [ascending|from low to high|lowest first]", "{things} (sorted|ordered) by {num}", "{things} from {lowest} to {highest}"]
  "{THING} | down {NUM}": ["(sort|order|list|rank) [the] {things} by {num} (descending|from high to low|highest first)", "{things} {highest} first"]
  "{THING} | up {THING}": ["[list] [the] {things} (alphabetically|in alphabetical order|a to z|sorted by name)"]

# About named things. They take no further conditions.
named:
  '{THING} where {THING} = "{name}" or {THING} = "{second}" {ORDER}': ["(which|which one|what|who) is {better} [,] {name} or {second}", "{name} or {second} which is {better}", "of {name} and {second} which is [the] {better}"]
  'whether {MEASURE} {WAY} of {MEASURE} "{second}" where {THING} = "{name}"': ["(is|was) {name} {better} than {second}"]
  'whether {NUM} > "{n}" where {THING} = "{name}"': ["is {name} {higher} than {n}", "does {name} have [a] {num} (over|above) {n}", "is the {num} of {name} (over|more than) {n}"]
  'whether {NUM} < "{n}" where {THING} = "{name}"': ["is {name} {lower} than {n}", "is the {num} of {name} (under|less than) {n}"]
  'whether only {CAT} = "{value}" where {THING} = "{name}"': ["is {value} the only {cat} of {name}", "does {name} have only {value} [as {cat}]"]
  'whether {CAT} = of {CAT} "{second}" where {THING} = "{name}"': ["do {name} and {second} (have|share) the same {cat}", "does {name} have the same {cat} as {second}"]
  'whether has {ANY} where {THING} = "{name}"': ["does {name} have (a|any) {any}"]
  '- {NUM} of {NUM} "{second}" where {THING} = "{name}"': ["how much {higher} is {name} than {second}", "[what is] the difference in {num} between {name} and {second}"]
  '{ANY} where {THING} = "{name}" or {THING} = "{second}"': ["[what is|what are] the {any} of {name} and {second}"]
  '{NUM} {CAT} where {THING} = "{name}"': ["[what are|give me] [the] {num} and {cat} (of|for) {name}"]
  'count {CAT} where {THING} = "{name}"': ["how many {cats} does {name} have"]
  'all it where it = "{name}"': ["(tell me|what do you know|what can you tell me|[more] info|details) about {name}", "(who|what) is {name}", "describe {name}", "{name}"]
  '{ANY} where {THING} = "{name}"': ["(tell me about|what do you know about|what about|i need|) {name}'s {any}", "{name} {any}"]
  'whether {THING} = "{name}" where {CAT} = "{value}" {ORDER}': ["(is|was) {name} {value}'s {best} [one]", "(is|was) {name} the {best} one (by|from|with|of) {value}"]
  '{THING} where {CAT} = "{value}" {ORDER}': ["[what is|what's|what was] {value}'s {best} [one]"]
  'all it where it = "{name}" and it = "{second}"': ["what do {name} and {second} (have in common|share)", "how (are {name} and {second}|is {name} to {second}) (related|connected|alike)", "what (connects|links) {name} (and|with|to) {second}", "do {name} and {second} have anything in common"]
  'whether {TIME} < "{year}" where {THING} = "{name}"': ["(is|was) {name} [from] (before|earlier than) {year}"]
  'whether {TIME} > "{year}" where {THING} = "{name}"': ["(is|was) {name} [from] (after|later than) {year}"]
  'whether {NUM} = "{n}" where {THING} = "{name}"': ["is (the {num} of {name}|{name}'s {num}) {n}"]
  '{KEY} except {CAT} = "{value}"': ["(which|what) {keys} (have no|don't have any|are without) {nouns} (with|from|in|by) {value}", "{keys} (with no|without any) {value} {nouns}"]
  '{KEY} where {CAT} = "{value}" except {CAT} != "{value}"': ["(which|what) {keys} have {nouns} (only|solely|exclusively) (with|from|in|by) {value}", "(which|what) {keys} (only have|have only|have nothing but) {value} {nouns}"]
  '{THING} where {CAT} = "{value}" except {CAT} != "{value}"': ["(which|what) {nouns} (have|list) (only|nothing but) {value} as [their] {cat}", "{nouns} whose (only|sole) {cat} is {value}", "{nouns} with {value} and no other {cat}"]
  '{KEY} where {CAT} = "{value}"': ["(which|what) {keys} have [any] {nouns} (with|from|in|by) {value}", "(which|what) {keys} (have|are there for|go with) {value} {nouns}", "{keys} of [the] {value} {nouns}"]
  '{THING} where {DATE} >= "next" least {DATE}': ["(what's|what is|which is|show me) the next {noun}", "next {noun}", "which {noun} (is|comes) next"]
  '{DATE} where {DATE} >= "next" least {DATE}': ["(when is|when's|what date is) the next {noun}"]
  '{THING} where {DATE} >= "upcoming"': ["[list|show|any] upcoming {nouns}", "which {nouns} are upcoming"]
  'count {THING} where {DATE} >= "to come"': ["how many {nouns} are [still|yet] to come"]
  '{THING} where {DATE} < "past"': ["[list|show] past {nouns}", "which {nouns} are in the past"]
  '{CAT} where {THING} = "{name}"': ["is {name} a {value} or a {other}", "{name} is that [a] {value} or [a] {other}"]
  "distinct {KEY}": ["(list|show me|name) [all] the {keys}", "(what|which) {keys} (are there|do you know)"]
  "count distinct {KEY}": ["how many {keys} (are there|do you know|do we have)"]
  none: ["i [really] (love|loved|like|liked|hate|enjoyed|can't stand) {name}", "{name} (is|was) [really|so] (great|awful|my favourite|overrated)", "(recommend|suggest) (something|anything) (like|similar to) {name}", "(anything|something) like {name}", "(do you like|have you ever seen|what do you think of) {name}"]

# Each takes the place of the last reading's head and order, and keeps its conditions.
follow_ups:
  "count {THING} |": ["[and|so] how many [is that|are there|of them|in all|in total|of those are there]", "count them", "what's the count"]
  "{THING} |": ["(which ones|which|list them|name them|show them|what are they|who are they|show me|what are they called)"]
  "{ANY} |": ["(and|what about|what's|what are|show) their {any}"]
  "average {NUM} |": ["(and|what's|what is) (the|their) average {num}", "how {high} are they on average"]
  "sum {NUM} |": ["(and|what's|what is) (the|their) (total|combined) {num}"]
  "{CAT} count {THING} |": ["(break that down|split that|group them|how many) (by|per) {cat}"]
  "{THING} | {ORDER}": ["(and|which is|what's|what about) the {best} [one|of them|of those]", "which (of them|of those|one) is [the] {best}", "[the] {best} [one]"]
  '{THING} | {ORDER} first "{count}"': ["[just|only] the {count} {best} [ones|of them]"]
  '{THING} | {ORDER} nth "{nth}"': ["(and|what about) the {nth} {best}"]
  "{THING} | most {NUM}": ["which (of them|of those|one) has the (highest|most) {num}"]
  "{THING} | up {NUM}": ["[now] (sort|order|rank) (them|those|these|that|the list) by {num}", "sorted by {num}"]
  "{THING} | down {NUM}": ["(sort|order) (them|those) by {num} (descending|highest first)", "{highest} first"]
  "{THING} | up {THING}": ["sort them [alphabetically|by name]", "(alphabetically|in alphabetical order) [please]"]
narrowing: ["(only|just) (those|the ones|ones) {condition}", "(which of them|which of those|any [of them]) {condition}", "[and|but|now] [only|just] {condition}", "(keep|filter to|narrow it to) (those|the ones) {condition}"]
swapping: ["(and|what about|how about|and for|same for|now|and in|ok and) {new}", "(no|sorry|actually|no wait) [i meant|make that] {new}", "{new} [then|instead]"]
# What may end a yes-or-no question.
checked:
  '{TIME} = "{period}"': ["in {period}"]
  '{TIME} > "{year}"': ["(after|later than) {year}"]
  '{TIME} < "{year}"': ["before {year}"]
  '{CAT} = "{value}"': ["(with|in|for) {value}"]
defining: ["(by|when i say) {term} i mean {formula}", "{term} (is|means|equals|=|is just|would be) {formula}", "(define|take|count|work out) {term} as {formula}", "(let's call|call) {formula} {term}"]
terms: ["(revenue|profit|margin|value|turnover|density|sales|score|net|total cost|efficiency|markup|balance|worth)"]
calculating:
  "*": ["[the] {left} (times|multiplied by|x|*) [the] {right}"]
  "/": ["[the] {left} (divided by|over|per|/) [the] {right}"]
  "-": ["[the] {left} (minus|less) [the] {right}"]
  "+": ["[the] {left} (plus|+) [the] {right}", "{left} and {right} added up"]
pointing: ["the (first|second|third|last|other) one", "(that|this) (one|{noun})", "the {noun}"]
correcting: ["(no|sorry|actually) [,] [i meant] by {num}", "(by {num} instead|and by {num}|what about by {num})"]

openers: [hey, hi, ok, so, um, uh, okay so, hello, please, right, well, hmm, "quick question", "can you tell me", "could you tell me", "do you know", "i was wondering", "i'd like to know", "i need to know", "tell me", "any idea", "remind me", "just curious", "hey there", "one more thing", "excuse me", "let's see", "i wonder"]
closers: [please, thanks, "thank you", again, then, "by any chance", "if you know", exactly, "for me", "do you know", anyway, "by the way"]

opposites: {big: small, large: small, high: low, long: short, tall: short, deep: shallow, wide: narrow, heavy: light, fast: slow, quick: slow, expensive: cheap, pricey: cheap, dear: cheap, costly: cheap, old: young, far: near, strong: weak, hot: cold, warm: cool, loud: quiet, bright: dim, thick: thin, hard: easy, difficult: easy, good: bad, rich: poor, busy: quiet, steep: flat, wet: dry, powerful: weak, popular: unpopular, roomy: cramped}
times:
  least: [[oldest, older], [earliest, earlier], [first, earlier]]
  most: [[newest, newer], [latest, later], [most recent, more recent], [last, later], [youngest, younger]]

# Added to a question that was whole without them. {word} is a noun, {adjective} and {Name} what they say, and {n} a number.
strangers:
  before_a_noun: ["{adjective}", "{adjective}", "{Name}", "{word}", "(former|previous|original|private|favourite|official|secret|future|personal|famous|local|foreign|unofficial)"]
  at_the_end: ["(in|from|at|by|for|near) {Name}", "(with|without) (a|an) {word}", "that (are|is) {adjective}", "(for|with|about|on|during) {word}", "according to {Name}", "with {adjective} {word}", "that (won|need|include|offer|allow|use) {word}", "(on weekends|at night|in winter|by train|in dollars|per capita|before tax|at birth|when new)"]
