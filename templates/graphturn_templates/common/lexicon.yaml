# Closed classes of English words. What a sentence means is learnt from phrases.yaml, not listed here.
articles: [the, a, an]
determiners: [the, this, that, these, those, my, your, his, her, their, our, both]
function_words: [the, a, an, of, and, or, in, "on", at, to, for, with, by, from, is, are, was, were, be, it, "'s",
                 do, does, did, has, have, had, what, which, who, that, this, me, i, you]
question_words: [how, where, when, whom, whose, many, much, tell, give, list, name, show, else, other, please, all, can]
joining_words: [and, then, but, plus, or]
auxiliaries: [is, are, was, were, do, does, did, has, have]
prepositions: [about, across, after, against, around, as, at, before, by, during, for, from, in, into, near, of, "on",
               over, than, through, to, under, via, with, within]
honorifics: [mr, mrs, ms, miss, mister, dr, doctor, professor, prof]
naming_words: [called, named, titled, number]
number_words: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
               fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty,
               ninety, hundred, thousand, million]
# How many people of a group; 0 is all of them.
quantities: {a: 1, an: 1, another: 1, any: 1, anyone: 1, anybody: 1, someone: 1, somebody: 1, couple: 2, few: 3,
             all: 0, everyone: 0, everybody: 0, whole: 0, entire: 0}
# A count before one of these words is not a count of guests: "a meeting with Statistics".
guest_openers: [with, invite, inviting, add, and, for, meet]
ordinals: {first: 1, 1st: 1, former: 1, second: 2, 2nd: 2, third: 3, 3rd: 3, fourth: 4, 4th: 4, fifth: 5, 5th: 5,
           sixth: 6, 6th: 6, seventh: 7, 7th: 7, eighth: 8, 8th: 8, ninth: 9, 9th: 9, tenth: 10, 10th: 10,
           last: -1, latter: -1, final: -1}

pronouns:
  he: {kind: person}
  him: {kind: person}
  his: {kind: person}
  she: {kind: person}
  her: {kind: person}
  hers: {kind: person}
  they: {plural: null}
  them: {plural: null}
  their: {plural: null}
  theirs: {plural: null}
  those: {plural: true}
  these: {plural: true}
  both: {plural: true}
  both of them: {plural: true}
  all of them: {plural: true}
  the two of them: {plural: true}
  any of them: {plural: true}
  one of them: {plural: true}
  it: {kind: thing}
  its: {kind: thing}
  that: {kind: thing}
  this: {kind: thing}
  that one: {}
  this one: {}
  previous one: {kind: thing}
  there: {kind: room}
  i: {speaker: true}
  i'm: {speaker: true}
  me: {speaker: true}
  my: {speaker: true}
  mine: {speaker: true}
  myself: {speaker: true}

# Phrases in which a pronoun points at nothing.
not_references: [is there, are there, was there, were there, there is, there are, "there 's", is it possible,
                 "it 's possible", would it be, tell me, give me, show me, help me, get me, find me, book me, remind me,
                 let me, for me, can i, could i, may i, do i get, do i reach, do i contact, do i find, should i, i want, i need,
                 i would, i meant, i mean, i said, i can, "i'm looking", i am looking, "i'm trying", i am trying,
                 i wanna, "i'd like"]

# Nouns that say what kind of entity is meant.
nouns: {person: person, guy: person, man: person, woman: person, lady: person, colleague: person,
        meeting: event, event: event, workshop: event, seminar: event, discussion: event, appointment: event,
        booking: event, session: event, talk: event, review: event,
        room: room, location: room, conference room: room, meeting room: room, conference: room, office: office,
        group: group, team: group, department: group, research group: group, members: group,
        film: film, movie: film}
plural_nouns: {people: person, meetings: event, events: event, rooms: room, groups: group, films: film, movies: film}
# Nouns that stand for any entity.
thing_nouns: [one, ones]
time_nouns: [time, day, week, hour, slot, morning, afternoon, evening]

# For reading relation names. "studied_at" and "supports" are active; "built_by" tells of the past, unlike "owned_by".
active_verbs: [act, appear, attack, border, cause, come, compete, connect, cover, die, drink, drive, emigrate, fight, flow,
               fly, graduate, host, influence, lead, like, live, love, move, need, orbit, participate, play, produce,
               retire, rule, run, sail, serve, star, study, supply, support, treat, use, visit, win, work]
event_verbs: [complete, donate, form, open, acquire, bear, build, bury, compose, create, design, develop, direct, discover, educate, establish, film,
              found, introduce, invent, kill, launch, name, nominate, paint, produce, publish, record, release, shoot, write]
# Before "of", these take "the", and these no article; any other noun takes "a".
sole_roles: [author, birthplace, capital, captain, CEO, chair, chairman, coach, composer, creator, currency, director,
             editor, father, founder, governor, head, headquarters, home, husband, inventor, inverse, king, leader, location,
             manager, mayor, mother, opposite, owner, predecessor, prequel, president, publisher, queen, seat, sequel,
             source, spouse, successor, wife, winner, writer]
bare_roles: [part, north, south, east, west, inside, outside, left, right]
abbreviations: {ceo: CEO, cto: CTO, cfo: CFO, gdp: GDP, id: ID, imdb: IMDb, isbn: ISBN, tv: TV, uri: URI, url: URL}

mutual_relations: [borders, border, bordering, borders with, shares border with, adjacent to, neighbor, neighbour,
                   neighbors, neighbours, neighbor of, neighbour of, spouse, spouse of, married to, sibling, siblings,
                   sibling of, twinned with, twin town, sister city, friend of, friends with]
# Relations that say what a thing is, and a pattern for those that only keep its records.
kind_relations: [is a, is an, isa, instance of, subclass of, type, kind, profession, professions, primary profession,
                 occupation, job title]
record_keeping: '\b(ids?|identifiers?|code|(index|registry|serial) number|key|token|url|uri|isni|isbn|issn|p\d+|image|website|webpage|username|transcription|(commons|main) category|gallery)$|^category (for|of) '
# These ask for a recurring event's last occurrence, and not its next.
past_words: [was, were, did, last, previous]

ellipsis_words: [and, about, "'s"]
correcting_words: [meant, mean, said, instead, not]

negations: ["no", not, nope, never, "don't", dont, "isn't", "can't", "won't", wrong]
# With one of these, an answer to a choice turns down what it points at.
refusing_words: [none, neither, nor, not, nobody, noone, nothing, except, "isn't", "aren't", "wasn't", else, wrong]

# What hurried people type, and the word that the models know it by.
shorthand: {thx: thanks, ty: thanks, pls: please, plz: please, u: you, ur: your, k: ok, kk: ok, im: "i'm", dont: "don't",
            cant: "can't", whats: what, wheres: where, whos: who, whens: when, tmrw: tomorrow, tmr: tomorrow, mtg: meeting,
            mon: monday, tue: tuesday, tues: tuesday, wed: wednesday, thu: thursday, thurs: thursday, fri: friday,
            nvm: nevermind, appt: appointment}
title_lead_ins: [it, "let's", let, just, maybe, please, um, uh, is, "'s", call, name, title, about, put, use, say, thanks]
exclusive_words: [only, solely, exclusively]
excluding_words: [not, without, except]
# After the engine has named a free time or room, these words take it up.
taking_words: [book, take, reserve, grab, schedule]

nicknames: {alex: [alexander, alexandra], andy: [andrew], ben: [benjamin], beth: [elizabeth], bill: [william],
            bob: [robert], chris: [christopher, christine, christina], dan: [daniel], dave: [david], ed: [edward],
            greg: [gregory], jeff: [jeffrey], jen: [jennifer], jenny: [jennifer], jim: [james], joe: [joseph],
            kate: [katherine, kathryn], liz: [elizabeth], matt: [matthew], meg: [megan, margaret], mike: [michael],
            nick: [nicholas], pat: [patrick, patricia], rich: [richard], rob: [robert], sam: [samuel, samantha],
            steve: [steven, stephen], sue: [susan], tim: [timothy], tom: [thomas], tony: [anthony], will: [william]}

# Adjectives for much, and for little, of what they measure.
more: [big, bright, broad, busy, costly, dear, deep, dense, far, fast, fat, full, hard, heavy, hot, large, long, loud, pricey,
       rich, roomy, spicy, steep, strong, sweet, tall, thick, tough, warm, wealthy, wet, wide]
less: [cheap, close, cold, cool, dim, dry, easy, few, light, mild, narrow, near, poor, quiet, shallow, short, slim, slow, small,
       soft, thin, tiny, weak]
# Each line is one unit, as headings and people spell it.
units: [m metre metres meter meters, km kms kilometre kilometres kilometer kilometers, cm centimetres centimeters,
        mm millimetres millimeters, ft foot feet, inch inches, mi mile miles, kg kgs kilo kilos kilogram kilograms,
        g gram grams, lb lbs pound pounds, t ton tons tonne tonnes, l litre litres liter liters, ml millilitres milliliters,
        ha hectare hectares, acre acres, m2 sqm, kw kilowatts, mw megawatts, w watt watts, hp horsepower, kph kmh, mph,
        kn kt knot knots, gb gigs gigabytes, kcal cal calories, sec secs second seconds, min mins minute minutes,
        h hr hrs hour hours, day days, week weeks, month months, yr yrs year years, "% pct percent percentage",
        "£ gbp pound pounds quid", "$ usd dollar dollars bucks", "€ eur euro euros", "°c °f degrees celsius"]
# Whether a word picks the later of two years.
later: {older: false, oldest: false, earlier: false, earliest: false, old: false,
        newer: true, newest: true, later: true, latest: true, new: true, recent: true}
# Singular nouns for several values.
collective_nouns: [cast, crew, staff, personnel]
