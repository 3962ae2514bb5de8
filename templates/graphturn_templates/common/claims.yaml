# The words by which the verifier reads a reply. A word that is not here, and that names no entity and no relation,
# makes its clause unreadable. Words are matched in any inflection.

# They assert nothing by themselves.
plain: >-
  a an the this that these those which who whom whose what whatever where when how why and or but so also too as well
  both either each some any another other others else one ones many several few more lot lots plenty number couple
  variety bunch among amongst such including include like be been being am is are was were 's 're 'm 've 'd 'll do have get
  would will shall can could should may might must there here of in on at to for with by from into about under within
  alongside along together up out back behind via around if then now just really very quite pretty rather actually
  indeed certainly definitely absolutely surely sure course yes yeah yep yup oh ah ok okay alright right correct true
  exactly fact way apparently reportedly originally officially currently mainly mostly primarily generally usually often
  still even though although however while plus additionally addition example instance case sound seem look appear
  call name title entitle know consider list credit happen turn serve take handle go fall belong none than
  himself herself itself themselves year time year's all according record information info data database answer
  please hmm hm um wow hey hi hello sorry unfortunately sadly luckily fortunately interestingly incidentally maybe perhaps
  probably honestly personally especially particularly truly highly totally simply extremely incredibly always ever
  again anyway anyways kind sort type bit little much most something anything everything someone anyone thing things
  job duty responsible charge courtesy thanks come find part piece side ago imdb tv

# Nouns for a sort of thing. Beside a name they add nothing that could be looked up.
kinds: >-
  movie film flick picture feature book novel story tale work title series show song album track person people man woman
  guy lady fellow colleague team club meeting event session workshop room group department company city country place
  project production star read band

liking: >-
  love like enjoy adore favorite favourite fan admire appreciate prefer fond recommend great good best better amazing
  awesome wonderful fantastic excellent brilliant superb terrific outstanding marvelous marvellous magnificent lovely
  beautiful delightful charming enjoyable entertaining fun funny hilarious interesting fascinating exciting gripping
  moving touching clever smart talented gifted impressive incredible fabulous phenomenal remarkable stunning perfect nice
  cool neat fine decent solid classic masterpiece delight gem treat worth worthwhile legendary legend iconic memorable
  unforgettable captivating compelling engaging enchanting magical heartwarming inspiring powerful witty thrilling
  intriguing riveting underrated genius exceptional spectacular splendid sweet joy blast gorgeous timeless
disliking: >-
  hate dislike detest loathe despise bad worse worst awful terrible horrible dreadful boring dull tedious overrated
  disappointing disappointment annoying poor weak lame silly stupid mediocre bland forgettable rubbish garbage waste
  unwatchable tiresome confusing slow mess
# Judgements that are neither for nor against.
judging: >-
  popular famous renowned celebrated acclaimed notable noted prolific versatile unique different special strange weird
  odd quirky sad scary dark intense emotional deep big huge major hit must choice pick option idea taste question
  suggestion recommendation opinion view point successful eccentric whimsical imaginative stylish

# What talk is made of. Between two names these words would state something, so there they are not enough.
social: >-
  think believe guess suppose feel hope wish want need hear see watch read listen try check suggest tell say mention ask
  help let give look find learn remember recall mean understand agree thank welcome glad happy pleasure problem worry
  enjoy goodbye bye cheer luck care day night evening morning afternoon weekend today tonight soon later next anytime talk
  chat chance shot start add keep mind familiar aware interest interested curious idea clue detail assist assistance
  service apology apologize afraid excuse pardon moment second sec wait matter bet meet yet already before once twice
  myself yourself sometime someday enough further nothing sense fair plan miss stand wonder imagine explore rest safe
  trip free touch bother trouble mistake hand catch share discuss question request stop

# They state an order, an amount or a deed that no single fact holds, so they never pass as decoration.
claiming: >-
  first last latest earliest newest oldest youngest only sole solely alone same debut final recent recently new old
  before after since until prior earlier later over less least nearly almost approximately formerly former previously ex
  instead except sequel prequel remake spinoff inspired adapted adaptation dead die death kill marry divorce win
  winning award nominate nominated nomination oscar bestseller bestselling flop ban refuse decline reject quit fire
  set silent independent foreign animated unfinished unreleased assistant deputy vice fax break disband dissolve sell steal audition allegedly supposedly rumor rumored rumour falsely wrongly mistakenly pretend two three four five six seven eight nine
  ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty decade century hundred thousand million billion dozen third fourth fifth every
# Set phrases in which a negation or a word of order means nothing.
idioms: >-
  not only, not just, no problem, no worries, no doubt, no wonder, first choice, first of all, at last, at least, in turn,
  none other than, over in, over at, all over, if memory serves, if you ask me, come to mind, comes to mind, to be honest,
  can't go wrong, can't beat, hard to beat, why not, believe it or not, if i'm not mistaken, its own, his own, her own,
  their own, my own, your own, fun fact, at its finest, at its best, at his best, at her best, of all time, for a start, for one, to start with, last but not least, genre wise, not bad, not to mention, same as, head to, head over to
deeds: book cancel move reschedule invite reserve delete remove send order change save rename

negations: >-
  not no never neither nor n't without nobody cannot false untrue wrong incorrect deny hardly fail lack absent unrelated
  uninvolved misconception myth nope nowhere nothing
denials: >-
  other than, anything but, far from, rather than, instead of, turned down, passed on, dropped out, missing from, no longer,
  used to, left out, ruled out, stayed out, kept out, mistake to
comparing: similar similarly like than compare comparable remind vein fan over unlike resemble prefer reminiscent
reporting: think believe know hear guess suppose recall remember sure say seem understand bet feel hope afraid mention doubt true false
parting: but because although though however while whereas so since unless if
speakers: i you we me my your our us yours mine
asking: who what which where when why how whose whether if
linking: in on at by with from of for to about under alongside behind is has
indefinite: a an many several some other another few lot lots more any plenty number one my your
# Ways to put a statement as a question.
telling: [did you know, do you know, were you aware, are you aware that, have you heard that, did you hear that,
          can you believe, would you believe, did you realize, isn't it]
# The last word that a short form of a name may drop: "a war movie" for the genre "War film".
droppable: film movie fiction novel literature music language
# Other words for a value, without their spaces and hyphens.
synonyms: {science fiction: [scifi], sci fi: [sciencefiction], romance: [romantic], comedy: [comedic, comic],
           drama: [dramatic], animation: [animated], biography: [biopic, biographical], history: [historical],
           romantic comedy: [romcom], crime: [gangster], war: [wartime]}

# A clause of unknown words about one thing, here "it", passes only if it is nearer to the first list than the second.
remarks: [it never gets old, it gives me goosebumps, it blew me away, it is right up my alley, it is not my cup of tea,
  it made me cry, it will make you laugh, it keeps you on the edge of your seat, it holds up well, it is a real page turner,
  it is a bit too flashy for my taste, it is so atmospheric, it drags a little, it is a wild ride, it steals the show,
  it has a special place in my heart, it deserves more attention, it lives up to the hype, it is mesmerizing,
  it is a pleasure to work with, it is very friendly and helpful, it never disappoints, it stays with you, it is a safe bet,
  it is well worth a visit, it is breathtaking, the ending gets me every time, the visuals are dazzling, what a career,
  it is hard to believe, it is tough to choose, that is a tricky one, that rings a bell, here is a piece of trivia,
  good guess, close but not quite, grab some snacks and relax, have a lovely trip, best of luck with everything,
  happy viewing, take it easy, cheers, here you go, one moment, off the top of my head, quick heads up, for the record,
  funnily enough, as luck would have it, just a reminder, small correction, hope that helps, feel free to drop by,
  tastes differ, time flies, give it a whirl, brace yourself, prepare to be amazed, it is easy to remember]
statements: [it flopped at the box office, it is about a father and his son, it is set in a small town, it is animated,
  it was shot in black and white, it was filmed on location, it cost a fortune to make, it earned a lot of money,
  it is a true story, it has a twist ending, it is a trilogy, it is rated for adults, it is available for streaming,
  it is retired, it is on holiday, it is out sick, it works from home, it was promoted, it has children, it is tall,
  it grew up on a farm, it studied law, it lives abroad, it speaks many languages, it did its own stunts, it is left handed,
  it is closed, it is being renovated, it is free today, it is busy, it has been cancelled, it went bankrupt, it is injured,
  it has a large airport, it lies by the sea, it is landlocked, it exports oil, it is made of steel, it was destroyed in a fire,
  it is poisonous, it is foreign, it is a comedy, it is a musical, it is a doctor, it plays the guitar, it has a pool,
  the moon is made of rock, water boils when heated, the canteen is downstairs, the lift is broken, the crew went on strike,
  tickets are sold out, critics panned it, the ending was changed, the main character is a detective, it took years to finish]

# Ways to state common relations. `names` are the relation's names or nouns, read from subject to object. `does` says
# what the object does or is, and `subject_does` the subject. `cues` may stand either way round. `links` tie the two
# without a verb. A word in `suits` fits only what has the relation; the first relation that an entity has decides.
relations:
  - names: [directed by, director, directors]
    person: object
    does: direct, director, helm, helmer, filmmaker, auteur
    suits: movie film watch see flick
    cues: direction, directorial, directing, bring to the screen, bring to life, bring us, give us, call the shots, behind the camera, at the helm, director's chair, make
    links: by from of behind
  - names: [starred actors, starring, actor, actors, actress, cast, cast member, starring tv role, self]
    person: object
    does: act, actor, actress, perform, performer
    suits: movie film watch see flick show
    cues: star, co star, costar, cast, cast member, feature, appear in, appear alongside, appear with, appearance, play,
      role, a part in, lead, leading, headline, performance, acting, on screen, opposite, portray, be seen in, turn up in,
      show up in, pair, team up, share the screen, front
    links: in with has alongside of
  - names: [written by, writer, writers, author, authors, screenwriter]
    person: object
    does: write, writer, author, pen, screenwriter, scriptwriter, novelist, scribe, playwright
    suits: book novel read author
    cues: script, screenplay, writing, come up with, writing credit, share, authorship, co write, co writer, co author
    links: by from of behind
  - names: [produced by, producer, producers]
    person: object
    does: produce, producer
    links: by from behind
  - names: [music by, composer, composed by]
    person: object
    does: compose, composer, score, music, soundtrack
    links: by
  - names: [release year, year, start year, release date, initial release date, released, publication date]
    cues: release, come out, publish, publication, premiere, debut, open, hit theaters, hit theatres, hit cinemas,
      hit the screens, hit screens, come along, put out, bring out, be around since, give us, bring us, date from, go back to, date back, date to, date, launch, arrive, make, reach cinemas,
      reach theaters, be out, follow in, land, drop, vintage, big screen, air, appear in, theater, theatre, cinema, screen
    links: in from of on is
  - names: [has genre, genre, genres, musical genre]
    cues: genre, category, categorize, categorise, classify, class, belong to, blend, mix, combine, classification, describe, file under, count as, label, style, make, play, sing, perform
    links: is in under of has with
  - names: [in language, language, original language, languages]
    cues: language, written in, speak, subtitle, available, dialogue, translate, translation
    links: in is
  - names: [has tags, tags, tag, keywords, subject]
    cues: tag, keyword, topic, theme, subject, deal with, label, describe, associate
    links: about is has
  - names: [is a, profession, occupation, primary profession, instance of, job title, role, position, position(s)]
    cues: profession, occupation, work as, career, position, play, role, job title, employ as, post
    links: is
  - names: [has imdb rating, rating, imdb rating, average rating]
    cues: rate, rating, score
    links: has is of
  - names: [runtime, runtime minutes, duration, running time]
    cues: run, runtime, running, long, last, minute, length
    links: is
  - names: [place of birth, birthplace, birth place, born in, date of birth, birth year, birth date, born]
    person: subject
    cues: born, birth, birthplace, birthday, native, hail
    links: from
  - names: [place of death, died in, date of death, death year, death date, died]
    person: subject
    cues: die, death, pass away
  - names: [country of nationality, nationality, citizenship, country of citizenship]
    person: subject
    cues: nationality, citizen, national, hail
    links: from is
  - names: [spouse, spouse (or domestic partner), married to]
    person: subject
    cues: marry, married, spouse, wife, husband, partner, wed
  - names: [award won, award, awards, award received]
    cues: win, winner, winning, award, receive, earn
  - names: [team, plays for, member of sports team, player, player statistics, current team]
    cues: play, player, member, roster, squad
    links: on with for of
  - names: [sport, sport played, sports]
    cues: play, player, compete, sport
    links: in is
  - names: [arena/stadium, stadium, arena, home venue, home ground]
    cues: play, home, stadium, arena, ground, based
    links: at
  - names: [league, division, conference]
    cues: play, compete, league, division, conference, belong to, part of
    links: in
  - names: [instrument played, instrument, instruments]
    cues: play, instrument
  - names: [organizer, organiser, organized by, host]
    person: object
    does: organize, organise, organizer, organiser, host, arrange, run, lead, chair, convene
    cues: in charge, responsible for, set up, put together
    links: by
  - names: [attendee, attendees, attended by, participant]
    person: object
    does: attend, attendee, participant, participate, join, guest
    cues: invite, take part, go to, come to, present, guest list, attendance, sit in
    links: in at with has
  - names: [location, held in, venue]
    cues: take place, hold, locate, location, venue, booked, meet, happen, scheduled
    links: in at is
  - names: [office]
    person: subject
    cues: office, sit, desk, share, door, stationed, work in, work from, work out of, based, locate, occupy, seat
    links: in at has
  - names: [group, member of, department, team]
    subject_does: member
    cues: home to, belong to, work in, work for, work with, work on, belong, part of, affiliate
    links: in with of from on
  - names: [phone, phone number, telephone]
    person: subject
    cues: phone, telephone, phone number, dial, ring, reach, reachable, extension, contact, line, mobile, direct line, get hold of, number for, call, give a call
    links: on at is has
  - names: [email, email address, e-mail address, e-mail]
    person: subject
    cues: email, e mail, mail, address, reach, reachable, contact, get hold of, write to, message, a line, a note, inbox, send
    links: at is has
  - names: [manager, reports to, supervisor, managed by, boss]
    person: object
    does: manage, manager, line manager, boss, supervise, supervisor, oversee, superior
    subject_does: report, answer to, work under, work for, direct report, subordinate
    links: under
  - names: [founded by, founder, founders]
    person: object
    does: found, founder, co found, co founder, cofounder, establish, start, set up, create, creator, launch
    links: behind
  - names: [owns, subsidiary, subsidiaries]
    does: subsidiary, belong to, part of
    subject_does: own, owner, parent
    links: has
  - names: [owned by, owner, parent company, parent organization]
    does: own, owner, parent
    subject_does: subsidiary, belong to, part of
  - names: [located in, contained by, is in, country, city]
    subject_does: locate, situate
    cues: lie, based, sit, stand
    links: in from
  - names: [headquartered in, headquarters, headquarters location, based in]
    cues: headquarter, headquarters, hq, head office, base, seat, home, operate from
    links: in from
  - names: [borders, adjoins, shares border with]
    cues: border, neighbor, neighbour, adjoin, adjacent, next to, next door
  - names: [currency]
    cues: currency, money, pay, use, legal tender
  - names: [population]
    cues: population, inhabitant, resident, live, home to
    links: has of with
  - names: [start]
    cues: start, begin, kick off, commence, scheduled, take place, hold, happen, planned, run
    links: at on from is for
  - names: [end]
    cues: end, finish, until, till, wrap up, conclude
    links: to
