- turns:
  - date night, want something romantic
  - not a comedy, more of a drama
  - please not titanic
  - she's already seen the notebook
  - who are the leads?
  - something from 2005 or later
  - decent reviews, like 7+
  - got another?
  wants:
    genres:
    - Romance
    - Drama
    not_genres:
    - Comedy
    from_year: 2005
    least_rating: 7.0
    not_titles:
    - Titanic
    - Notebook, The
- turns:
  - We're four friends and can't agree. Comedy or adventure would work for everyone
  - One of us has seen that
  - Priya refuses to watch anything with Johnny Depp
  - And Tom says no romance
  - What's its score on IMDb?
  - We've all seen The Hangover
  - Make it 2008 or newer
  - OK, last try, what should we put on?
  wants:
    any_genre:
    - Comedy
    - Adventure
    not_genres:
    - Romance
    not_people:
    - Johnny Depp
    from_year: 2008
    not_titles:
    - Hangover, The
- turns:
  - Any musicals you'd recommend?
  - Something modern, from 1990 on
  - I've seen Chicago and Moulin Rouge
  - Is it animated?
  - Live action only please, no animation
  - I hated Mamma Mia! so not that
  - What's the rating?
  - Show me another
  wants:
    genres:
    - Musical
    not_genres:
    - Animation
    from_year: 1990
    not_titles:
    - Chicago
    - Moulin Rouge
    - Mamma Mia!
- turns:
  - jackie chan movie
  - seen rush hour
  - action obviously
  - when was it made
  - seen that one
  - dont suggest shanghai noon either
  - is it good
  - more
  wants:
    genres:
    - Action
    actors:
    - Jackie Chan
    not_titles:
    - Rush Hour
    - Shanghai Noon
- turns:
  - Got anything with Tom Hanks?
  - Seen it
  - I've also seen Forrest Gump and Cast Away, obviously
  - who directed it?
  - No cartoons please, I want to actually see him
  - Hmm, not feeling that one
  - Keep it 1990 or later
  - What else has he done?
  wants:
    actors:
    - Tom Hanks
    not_genres:
    - Animation
    from_year: 1990
    not_titles:
    - Forrest Gump
    - Cast Away
- turns:
  - I just rewatched Interstellar and now I need more sci-fi
  - Seen that one
  - Something newer than 2000
  - What's the IMDb score?
  - I don't bother with anything under 7.5
  - Inception and Moon I've seen too
  - Please nothing with Tom Cruise
  - Alright, hit me with another
  wants:
    genres:
    - Sci-Fi
    from_year: 2001
    least_rating: 7.5
    not_people:
    - Tom Cruise
    not_titles:
    - Interstellar
    - Inception
    - Moon
- turns:
  - sean connery movie
  - action or adventure
  - seen goldfinger and the rock
  - when's it from
  - dont care about the year really
  - just not below 6 on imdb
  - seen that
  - one more then
  wants:
    actors:
    - Sean Connery
    any_genre:
    - Action
    - Adventure
    least_rating: 6.0
    not_titles:
    - Goldfinger
    - Rock, The
- turns:
  - hey
  - looking for a romcom
  - not too old, like 1995 or later
  - ive seen notting hill way too many times
  - who stars in it?
  - tbh im sick of hugh grant
  - ooh maybe. whats it rated
  - show me one more and ill pick
  wants:
    genres:
    - Comedy
    - Romance
    from_year: 1995
    not_people:
    - Hugh Grant
    not_titles:
    - Notting Hill
- turns:
  - Hi! My partner likes sci-fi and I like comedies. Is there something that's both?
  - We've seen Galaxy Quest, loved it
  - Men in Black as well
  - Who's in that one?
  - Not a children's movie please
  - Rated 6.5 or better
  - He says he's seen it
  - Try one more?
  wants:
    genres:
    - Sci-Fi
    - Comedy
    not_genres:
    - Children
    least_rating: 6.5
    not_titles:
    - Galaxy Quest
    - Men in Black (a.k.a. MIB)
- turns:
  - yo whats a good war film
  - seen platoon and full metal jacket
  - got anything from the 60s
  - who's in that one
  - no john wayne lol my grandpa wore those out
  - needs to be 7 or better
  - eh not that
  - next one
  wants:
    genres:
    - War
    from_year: 1960
    to_year: 1969
    least_rating: 7.0
    not_people:
    - John Wayne
    not_titles:
    - Platoon
    - Full Metal Jacket
- turns:
  - I am looking for a film to watch with my granddaughter, who is seven.
  - A children's film, yes. We have watched Mary Poppins together already.
  - Is that a cartoon?
  - I would rather it were not animated.
  - She has seen Babe at school.
  - Nothing rated below 6.5, if you can manage it.
  - Who appears in it?
  - Would you kindly suggest another?
  wants:
    genres:
    - Children
    not_genres:
    - Animation
    least_rating: 6.5
    not_titles:
    - Mary Poppins
    - Babe
- turns:
  - Do you have any Cary Grant pictures?
  - Oh, I've seen that.
  - A comedy would be nice.
  - I have Charade and His Girl Friday on DVD and have seen both many times.
  - Who is his co-star in it?
  - And the year?
  - I'd like one from before 1960.
  - What other one would you recommend?
  wants:
    genres:
    - Comedy
    actors:
    - Cary Grant
    to_year: 1959
    not_titles:
    - Charade
    - His Girl Friday
- turns:
  - ACTION MOVIE
  - sorry caps lock. something with Bruce Willis
  - seen Die Hard of course
  - what year?
  - seen that one too
  - Armageddon was awful, don't suggest it
  - 1990 onwards
  - what else
  wants:
    genres:
    - Action
    actors:
    - Bruce Willis
    from_year: 1990
    not_titles:
    - Die Hard
    - Armageddon
- turns:
  - somthing funny
  - with steve martin
  - seen the jerk
  - what year is that
  - before 2000, his later stuff isnt as good
  - seen roxanne also
  - whos in it with him
  - ok a diffrent one
  wants:
    genres:
    - Comedy
    actors:
    - Steve Martin
    to_year: 1999
    not_titles:
    - Jerk, The
    - Roxanne
- turns:
  - I adore old musicals, could you suggest one?
  - Singin' in the Rain is my favourite but I watched it only yesterday
  - Before 1970, please
  - Who's in the cast?
  - I never warmed to Fred Astaire, so not him
  - No animated ones, thanks
  - Lovely, I'll write that down
  - And one more for Sunday?
  wants:
    genres:
    - Musical
    not_genres:
    - Animation
    to_year: 1969
    not_people:
    - Fred Astaire
    not_titles:
    - Singin' in the Rain
- turns:
  - I want to try a really old comedy, 1939 at the latest
  - Seen Modern Times
  - who's in that?
  - I've done enough Charlie Chaplin, someone else please
  - Duck Soup I've seen as well
  - rating?
  - 7 or above would be good
  - Right, another one
  wants:
    genres:
    - Comedy
    to_year: 1939
    not_people:
    - Charlie Chaplin
    least_rating: 7.0
    not_titles:
    - Modern Times
    - Duck Soup
- turns:
  - ridley scott films?
  - seen gladiator
  - blade runner too
  - whats that one rated
  - not horror
  - who's the main actor
  - seen it
  - any others
  wants:
    director: Ridley Scott
    not_genres:
    - Horror
    not_titles:
    - Gladiator
    - Blade Runner
- turns:
  - cant sleep. crime thriller?
  - watched that already
  - no country for old men was my last one, really liked it
  - 2000s or later
  - who directed it
  - skip anything with mark wahlberg
  - at least a 7.2
  - go again
  wants:
    genres:
    - Crime
    - Thriller
    from_year: 2000
    not_people:
    - Mark Wahlberg
    least_rating: 7.2
    not_titles:
    - No Country for Old Men
- turns:
  - any good thriler?
  - seen it lol
  - i liked memento and fight club
  - nothing with nicolas cage tho
  - is it a horror?
  - i dont want horror, just a thriller
  - between 1995 and 2010
  - somthing else pls
  wants:
    genres:
    - Thriller
    not_genres:
    - Horror
    not_people:
    - Nicolas Cage
    from_year: 1995
    to_year: 2010
    not_titles:
    - Memento
    - Fight Club
- turns:
  - something directed by clint eastwood
  - seen unforgiven
  - no westerns actually
  - who's in it?
  - gran torino i saw in the cinema
  - 6.5 or higher pls
  - hmm maybe
  - what else did he direct
  wants:
    director: Clint Eastwood
    not_genres:
    - Western
    least_rating: 6.5
    not_titles:
    - Unforgiven
    - Gran Torino
- turns:
  - we're having an 80s night, need a film from that decade
  - sci-fi or fantasy
  - everyone's seen Back to the Future
  - and Labyrinth
  - who's in it?
  - nothing horror, a couple of people are squeamish
  - ha, that might work
  - what's another one just in case
  wants:
    any_genre:
    - Sci-Fi
    - Fantasy
    not_genres:
    - Horror
    from_year: 1980
    to_year: 1989
    not_titles:
    - Back to the Future
    - Labyrinth
- turns:
  - Good morning, I'd like a thriller from before 1970, please.
  - Who's in it?
  - On second thoughts my son is joining me and he won't watch old films. Make it 2000 or later instead.
  - He has seen Shutter Island.
  - We'd both rather not have Liam Neeson.
  - What rating does it have?
  - 7 or more would be reassuring.
  - Please suggest another.
  wants:
    genres:
    - Thriller
    from_year: 2000
    least_rating: 7.0
    not_people:
    - Liam Neeson
    not_titles:
    - Shutter Island
- turns:
  - I've just finished a book about WWII and fancy a war drama.
  - I saw The Pianist when it came out.
  - Who directed it?
  - I'd prefer something made in 1990 or after.
  - No romance, I find it gets in the way.
  - I'm not keen on Nicolas Cage, just so you know.
  - How do people rate it?
  - Fine. What's your next best?
  wants:
    genres:
    - War
    - Drama
    not_genres:
    - Romance
    from_year: 1990
    not_people:
    - Nicolas Cage
    not_titles:
    - Pianist, The
- turns:
  - I like pretty much anything except horror and musicals
  - Not that one
  - I tend to go for comedies, now I think about it
  - Neither Will Ferrell nor Jim Carrey, they're too loud for me
  - I really liked Little Miss Sunshine
  - When was it made?
  - Somewhere from 2000 to 2012 would suit me
  - Let's hear another suggestion
  wants:
    genres:
    - Comedy
    not_genres:
    - Horror
    - Musical
    not_people:
    - Will Ferrell
    - Jim Carrey
    from_year: 2000
    to_year: 2012
    not_titles:
    - Little Miss Sunshine
- turns:
  - Is there anything good with Cate Blanchett?
  - What sort of film is that?
  - I'm not into fantasy, so none of that
  - I saw Blue Jasmine already
  - Who directed it?
  - Something from this century, 2000 onwards
  - Not tonight, I think
  - Do you have a different one with her?
  wants:
    actors:
    - Cate Blanchett
    not_genres:
    - Fantasy
    from_year: 2000
    not_titles:
    - Blue Jasmine
- turns:
  - comedy
  - seen it
  - 90s
  - no adam sandler
  - rating?
  - 7+
  - seen that too
  - next
  wants:
    genres:
    - Comedy
    from_year: 1990
    to_year: 1999
    not_people:
    - Adam Sandler
    least_rating: 7.0
- turns:
  - Looking for a crime comedy
  - Snatch is the kind of thing I mean, but I've seen it
  - In Bruges too
  - Who directed that?
  - No Eddie Murphy
  - Rated over 7 if possible
  - Seen it, sorry
  - Keep going
  wants:
    genres:
    - Crime
    - Comedy
    not_people:
    - Eddie Murphy
    least_rating: 7.0
    not_titles:
    - Snatch
    - In Bruges
- turns:
  - can u recomend a sci fi
  - with action in it too
  - seen the matrix and aliens
  - no schwarzenegger
  - whos the director
  - older is fine but not before 1985
  - meh
  - wat else u got
  wants:
    genres:
    - Sci-Fi
    - Action
    not_people:
    - Arnold Schwarzenegger
    from_year: 1985
    not_titles:
    - Matrix, The
    - Aliens
- turns:
  - My dad's visiting and he loves Robert De Niro. Any ideas?
  - He's seen Goodfellas and Taxi Driver
  - A crime film would be ideal
  - Who else is in it?
  - He says he's seen that one as well
  - He doesn't want to watch Heat again either
  - What's the rating on that?
  - Can you find us another?
  wants:
    genres:
    - Crime
    actors:
    - Robert De Niro
    not_titles:
    - Goodfellas
    - Taxi Driver
    - Heat
- turns:
  - scare me. horror please
  - seen it, wasn't scary
  - I've watched The Exorcist, The Ring and Saw
  - no horror comedies, I want the real thing
  - what year is it?
  - after 2005
  - and min 6.5 on imdb, so much horror is junk
  - ok another
  wants:
    genres:
    - Horror
    not_genres:
    - Comedy
    from_year: 2006
    least_rating: 6.5
    not_titles:
    - Exorcist, The
    - Ring, The
    - Saw
- turns:
  - movie with julia roberts pls
  - ive seen pretty woman
  - is that a comedy?
  - no thrillers, im home alone
  - seen erin brockovich too
  - who else is in it
  - nah
  - anythign else?
  wants:
    actors:
    - Julia Roberts
    not_genres:
    - Thriller
    not_titles:
    - Pretty Woman
    - Erin Brockovich
- turns:
  - idk what to watch
  - nah
  - maybe fantasy
  - not a kids film
  - ive seen stardust and pans labyrinth
  - how old is it
  - 2000 or later
  - try again
  wants:
    genres:
    - Fantasy
    not_genres:
    - Children
    from_year: 2000
    not_titles:
    - Stardust
    - Pan's Labyrinth (Laberinto del fauno, El)
- turns:
  - I'd like to get into Hitchcock. Where do I start?
  - I did see Psycho years ago
  - When was that made?
  - Nothing earlier than 1940, the sound on those is hard for me
  - Oh and I've seen North by Northwest, forgot about that
  - Who plays the lead?
  - It should be rated 7 or better
  - Give me a different one of his
  wants:
    director: Alfred Hitchcock
    from_year: 1940
    least_rating: 7.0
    not_titles:
    - Psycho
    - North by Northwest
- turns:
  - So I've had the longest week ever and I just want to lie on the sofa and laugh at something
  - Ha, my brother made me watch that at Christmas. Something else?
  - I usually like Bill Murray, anything with him?
  - Groundhog Day I know by heart so skip that
  - What year is it from?
  - You know what, it doesn't have to be Bill Murray. Any comedy, as long as it's rated 7 or up
  - Just no romance, I got dumped on Tuesday
  - Go on then, what have you got?
  wants:
    genres:
    - Comedy
    not_genres:
    - Romance
    least_rating: 7.0
    not_titles:
    - Groundhog Day
- turns:
  - i want a horror movie
  - something from the 80s
  - already seen the shining
  - whos in that
  - actually my roommate just got home and she hates horror. scrap that, lets do a comedy
  - still 80s yeah
  - we both saw ghostbusters
  - ok what do you have
  wants:
    genres:
    - Comedy
    not_genres:
    - Horror
    from_year: 1980
    to_year: 1989
    not_titles:
    - Shining, The
    - Ghostbusters (a.k.a. Ghost Busters)
- turns:
  - Hi there, I'm home sick and want a crime movie to pass the time
  - I've seen Pulp Fiction, didn't get the hype
  - In fact no Tarantino at all please
  - What genre is that exactly?
  - I'm curious about the seventies, anything from then?
  - The Godfather I've seen, naturally
  - Is it well rated?
  - Cool. Line up one more for after
  wants:
    genres:
    - Crime
    not_people:
    - Quentin Tarantino
    from_year: 1970
    to_year: 1979
    not_titles:
    - Pulp Fiction
    - Godfather, The
- turns:
  - I'm taking a film class and need to watch a film noir.
  - We already covered Double Indemnity and The Maltese Falcon.
  - It has to be from the 1940s.
  - Who's the director?
  - Everyone else is writing about Humphrey Bogart, so I'd like to avoid him.
  - How is it rated?
  - Let's say 7.0 or higher.
  - Could you give me an alternative in case I can't find that one?
  wants:
    genres:
    - Film-Noir
    from_year: 1940
    to_year: 1949
    least_rating: 7.0
    not_people:
    - Humphrey Bogart
    not_titles:
    - Double Indemnity
    - Maltese Falcon, The
- turns:
  - whats good with brad pitt
  - seen it
  - how about matt damon instead
  - ive seen the martian
  - and the bourne identity
  - who directed it
  - 6.5+ only
  - ok something else with him
  wants:
    actors:
    - Matt Damon
    least_rating: 6.5
    not_titles:
    - The Martian
    - Bourne Identity, The
- turns:
  - I was thinking a documentary
  - Hmm, what year is it?
  - No, I've changed my mind, too much like work. A mystery instead
  - I've seen The Usual Suspects and Zodiac
  - Nothing from before 1990
  - Who's in it?
  - I'd rather avoid Kevin Spacey
  - What else is there?
  wants:
    genres:
    - Mystery
    from_year: 1990
    not_people:
    - Kevin Spacey
    not_titles:
    - Usual Suspects, The
    - Zodiac
- turns:
  - A Woody Allen film, please
  - Annie Hall and Manhattan I know well
  - One of the comedies
  - Is he in it himself?
  - I'd like something from 1980 on
  - I think I saw that on a plane
  - What's it rated?
  - Another, please
  wants:
    genres:
    - Comedy
    director: Woody Allen
    from_year: 1980
    not_titles:
    - Annie Hall
    - Manhattan
