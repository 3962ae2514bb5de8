- turns:
    - Hola! Yesterday I see Pulp Fiction and it enchanted me. Something similar?
    - Yes, of criminals, crime movie
    - But of other director, no Tarantino
    - That one I have seen it
    - Of what is about this one?
    - From the nineties is better
    - With some of humor also, a comedy
    - It not convinces me, tell me another
  wants:
    genres: [Crime, Comedy]
    not_people: [Quentin Tarantino]
    from_year: 1990
    to_year: 1999
    not_titles: [Pulp Fiction]

- turns:
    - scorsese
    - seen
    - no documentaries
    - seen casino and raging bull too
    - cast?
    - no dicaprio
    - drama
    - different one
  wants:
    genres: [Drama]
    not_genres: [Documentary]
    not_people: [Leonardo DiCaprio]
    director: Martin Scorsese
    not_titles: [Casino, Raging Bull]

- turns:
    - I could listen to Morgan Freeman read the phone book. Got something with him?
    - Great film, but I've seen it
    - I want him on screen, so no documentaries or cartoons
    - Million Dollar Baby is off the list too, it wrecked me
    - When did that one come out?
    - Nothing earlier than 1990
    - A thriller or a crime story would suit me
    - Let me hear one more option
  wants:
    any_genre: [Thriller, Crime]
    not_genres: [Documentary, Animation]
    actors: [Morgan Freeman]
    from_year: 1990
    not_titles: [Million Dollar Baby]

- turns:
    - cant sleep. want somthing creepy
    - yeah horror
    - older stuff, before 1980
    - seen the exorcist, didnt like it
    - when was this one made
    - no sci fi monsters pls, no sci fi at all
    - not older than 1960 tho
    - alredy watched that
  wants:
    genres: [Horror]
    not_genres: [Sci-Fi]
    from_year: 1960
    to_year: 1979
    not_titles: ['Exorcist, The']

- turns:
    - I'm curious about Woody Allen as a director. Where should I begin?
    - I did see Annie Hall once, so not that
    - One of the comedies, please
    - What's it about, roughly?
    - No musical numbers, if possible
    - I'd prefer something from 1980 or after
    - Hm, that rings a bell, I think I've seen it
    - Make sure it has at least a 6.5
  wants:
    genres: [Comedy]
    not_genres: [Musical]
    director: Woody Allen
    from_year: 1980
    least_rating: 6.5
    not_titles: [Annie Hall]

- turns:
    - I'm trying to fill the gaps in my Hitchcock. Pick one he directed.
    - Covered that in a film class.
    - Psycho and Rear Window are done too, obviously.
    - When was it released?
    - Skip the early period. 1940 onward.
    - I'd like one of the thrillers.
    - Who's in the cast?
    - I think I've seen it after all. Another of his.
  wants:
    genres: [Thriller]
    director: Alfred Hitchcock
    from_year: 1940
    not_titles: [Psycho, Rear Window]

- turns:
    - yo gimme an action movie, big explosions
    - bro everyones seen that
    - no nic cage, no steven seagal
    - 80s stuff is the best, do that
    - who made it
    - 90s is ok too actually
    - no scifi, keep it real
    - meh. hit me again
  wants:
    genres: [Action]
    not_genres: [Sci-Fi]
    not_people: [Nicolas Cage, Steven Seagal]
    from_year: 1980
    to_year: 1999

- turns:
    - everyone raves about avatar and i hated it. find me something actually good
    - nothing by james cameron
    - a crime drama, something grown up
    - seen it, overrated
    - 70s. when they knew how to make films
    - who's it by?
    - no comedy in it
    - and not below 7
  wants:
    genres: [Crime, Drama]
    not_genres: [Comedy]
    not_people: [James Cameron]
    from_year: 1970
    to_year: 1979
    least_rating: 7.0
    not_titles: [Avatar]

- turns:
    - Bruce Willis. Go.
    - Seen it.
    - Action one.
    - Not Die Hard, know it backwards.
    - Rating?
    - Fine, doesn't have to be Willis. Still action.
    - No Stallone. And 2010 or newer.
    - No. Next.
  wants:
    genres: [Action]
    not_people: [Sylvester Stallone]
    from_year: 2010
    not_titles: [Die Hard]

- turns:
    - romcom pls
    - seen ittt
    - no julia roberts im sick of her
    - from the 90s
    - whos the guy in it
    - and ive seen clueless obv
    - atleast a 6.5
    - hmm no, smth else
  wants:
    genres: [Romance, Comedy]
    not_people: [Julia Roberts]
    from_year: 1990
    to_year: 1999
    least_rating: 6.5
    not_titles: [Clueless]

- turns:
    - documentary pls
    - something else
    - what is it about
    - needs 7.5+
    - nothing by michael moore
    - watched it last month
    - 2005 or later
    - one more
  wants:
    genres: [Documentary]
    not_people: [Michael Moore]
    from_year: 2005
    least_rating: 7.5

- turns:
    - just got dumped. need a movie with ZERO romance
    - make it action, i want to see stuff get wrecked
    - saw that with my ex, no
    - and no ryan reynolds, he looks like him
    - who's in that
    - newer. 2012 and up
    - already did john wick last night
    - something with a 7 or more, i deserve quality
  wants:
    genres: [Action]
    not_genres: [Romance]
    not_people: [Ryan Reynolds]
    from_year: 2012
    least_rating: 7.0
    not_titles: [John Wick]

- turns:
    - Give me a Spielberg film.
    - Grew up on it. Something else.
    - Not Jurassic Park either.
    - Nothing with Tom Cruise.
    - What kind of film is that?
    - You know what, it needn't be Spielberg. Any director, so long as it's an adventure.
    - From the 1980s.
    - Seven stars minimum on IMDb.
  wants:
    genres: [Adventure]
    not_people: [Tom Cruise]
    from_year: 1980
    to_year: 1989
    least_rating: 7.0
    not_titles: [Jurassic Park]

- turns:
    - Good evening. I want film of science fiction, for practice my English.
    - I have seen it in my language. Other, please.
    - Not so much fighting. No action films.
    - In which year they made it?
    - I want more new, from 2005 until today.
    - Interstellar I saw in cinema.
    - Also not animation, it is for me childish.
    - Give me please one with 7 points or more.
  wants:
    genres: [Sci-Fi]
    not_genres: [Action, Animation]
    from_year: 2005
    least_rating: 7.0
    not_titles: [Interstellar]

- turns:
    - whats a good fantasy movie, dragons and swords n stuff
    - seen it
    - nothing by peter jackson ive seen all his
    - not a kids movie
    - is it highly rated
    - try the 80s
    - ok that was a mistake lol, 2000 or newer instead
    - naw, anything else?
  wants:
    genres: [Fantasy]
    not_genres: [Children]
    not_people: [Peter Jackson]
    from_year: 2000

- turns:
    - I'd like to learn something tonight. Do you have any documentaries?
    - Could you tell me what that one covers?
    - I've seen it, now that I think of it.
    - Not Werner Herzog, his voice puts me to sleep.
    - And please nothing about war.
    - I saw Man on Wire and Super Size Me when they came out.
    - Something from 2010 or more recent.
    - Thank you, but I'd like to hear a different one.
  wants:
    genres: [Documentary]
    not_genres: [War]
    not_people: [Werner Herzog]
    from_year: 2010
    not_titles: [Man on Wire, Super Size Me]

- turns:
    - Hello dear, my grandson set this up for me. Have you anything with Cary Grant?
    - Oh, I saw that years ago with my late husband.
    - One of his funny ones would be nice.
    - Who is in it with him?
    - Nothing to do with the war, thank you.
    - Charade was on the television on Sunday, so not that.
    - Is it well thought of?
    - I think I'd like a different one, if it's no trouble.
  wants:
    genres: [Comedy]
    not_genres: [War]
    actors: [Cary Grant]
    not_titles: [Charade]

- turns:
    - Could you find me something with Meryl Streep in it?
    - Thanks, but I watched that recently.
    - No singing, please. I don't do musicals.
    - Who else is in it?
    - Actually, let's drop Meryl and go with Julianne Moore instead.
    - A drama, ideally.
    - Rated 6 or better, please.
    - Not quite right for tonight. Is there another?
  wants:
    genres: [Drama]
    not_genres: [Musical]
    actors: [Julianne Moore]
    least_rating: 6.0

- turns:
    - Can I get a cowboy movie?
    - A modern one though, made in 1990 or later
    - I've seen Unforgiven and Django Unchained
    - Who's in that?
    - No Kevin Costner please
    - Saw it a while back
    - War movies would be fine too, either that or a western
    - Just keep it at 7 or better
  wants:
    any_genre: [Western, War]
    not_people: [Kevin Costner]
    from_year: 1990
    least_rating: 7.0
    not_titles: [Unforgiven, Django Unchained]

- turns:
    - My dad's visiting and he only watches war films. Ideas?
    - He's seen it.
    - He's seen Saving Private Ryan as well, and Platoon.
    - He says the old ones are better, so before 1970.
    - What's that rated?
    - No romance in it, he'll just grumble.
    - OK, I've talked him round, any year is fine now.
    - But he wants 7.5 or above.
  wants:
    genres: [War]
    not_genres: [Romance]
    least_rating: 7.5
    not_titles: [Saving Private Ryan, Platoon]

- turns:
    - I'm down with flu and need something light that won't tax my brain
    - comedy or romance, either is fine
    - ugh I saw that last time I was ill
    - nothing with Jim Carrey, too loud for this headache
    - no action either, same reason
    - who's in this one
    - something from between 1995 and 2005 would feel cosy
    - mm no. something else please
  wants:
    any_genre: [Comedy, Romance]
    not_genres: [Action]
    not_people: [Jim Carrey]
    from_year: 1995
    to_year: 2005

- turns:
    - me and my roomates want a heist movie, like a crew robbing a casino or smth
    - weve all seen oceans eleven
    - any crime movie works but make it funny
    - one of them saw it alredy
    - nothing older then 1995
    - whats the imdb score
    - no ben stiller, jake hates him
    - got voted down lol, diffrent one
  wants:
    genres: [Crime, Comedy]
    not_people: [Ben Stiller]
    from_year: 1995
    not_titles: [Ocean's Eleven]

- turns:
    - hiya, looking for a cartoon to put on for the kids
    - they've watched that about a million times lol
    - no frozen either, i cant take it any more
    - actually no musicals at all
    - whats it about?
    - they wont watch anything old, 2005 or newer pls
    - and a funny one
    - eldest says no. got another?
  wants:
    genres: [Animation, Comedy]
    not_genres: [Musical]
    from_year: 2005
    not_titles: [Frozen]

- turns:
    - Hello, I like very much the actor Tom Hanks. You have a film with him?
    - This one I saw already with my wife
    - Forrest Gump also we saw, many times
    - Please no cartoon, I want to see his face
    - How is the rating of this film?
    - I prefer it is a drama
    - And not more old than 1990 please
    - Sorry, my wife says she knows it. One other please
  wants:
    genres: [Drama]
    not_genres: [Animation]
    actors: [Tom Hanks]
    from_year: 1990
    not_titles: [Forrest Gump]

- turns:
    - So my sister keeps telling me I've never seen a proper classic, and she's right. Something from before 1960?
    - Well, I did see Casablanca, I'll give myself that
    - A comedy might ease me in
    - Would I know anyone in it?
    - Not Chaplin, she'll be too smug
    - And no musicals, I draw the line there
    - Oh wait, I think that one was on at my gran's once. Pick again
    - Make it a romantic one too, why not
  wants:
    genres: [Comedy, Romance]
    not_genres: [Musical]
    not_people: [Charlie Chaplin]
    to_year: 1959
    not_titles: [Casablanca]

- turns:
    - It's raining, I've got a pot of tea, and I'm in the mood for a good whodunnit
    - Ah, I already know who did it in that one
    - Something older, say 1985 at the latest
    - Who's in it?
    - No Hitchcock, I've been through the box set
    - Nothing gory either, so no horror
    - Murder on the Orient Express I saw at Christmas
    - Let's say a 7 or above and I'll put the kettle on again
  wants:
    genres: [Mystery]
    not_genres: [Horror]
    not_people: [Alfred Hitchcock]
    to_year: 1985
    least_rating: 7.0
    not_titles: [Murder on the Orient Express]

- turns:
    - Anything good with De Niro?
    - Seen it. Goodfellas and Taxi Driver as well.
    - Not his comedies.
    - Who directed it?
    - Give me one that isn't by Scorsese, for a change.
    - From 1990 on.
    - What does it get on IMDb?
    - Pass. Try a different one.
  wants:
    not_genres: [Comedy]
    actors: [Robert De Niro]
    not_people: [Martin Scorsese]
    from_year: 1990
    not_titles: [Goodfellas, Taxi Driver]

- turns:
    - We watched Toy Story with the twins and they adored it. What next?
    - It has to be a kids' film, they're only five
    - We own that one already
    - Something from my own childhood would be fun, the 80s or 90s
    - Who made that one?
    - Nothing scary, so no horror or thrillers
    - Let's make it a cartoon
    - A decent one, mind you, 6.5 or more
  wants:
    genres: [Children, Animation]
    not_genres: [Horror, Thriller]
    from_year: 1980
    to_year: 1999
    least_rating: 6.5
    not_titles: [Toy Story]

- turns:
    - something with zombies or monsters, halloween party leftovers vibe
    - horror but funny, thats the sweet spot
    - ive seen shaun of the dead like 9 times
    - who directed that
    - go 80s, i want rubber monsters
    - own it on vhs lol
    - not total garbage tho, 6 or over
    - eh, what else is there
  wants:
    genres: [Horror, Comedy]
    from_year: 1980
    to_year: 1989
    least_rating: 6.0
    not_titles: [Shaun of the Dead]

- turns:
    - my mum loves sandra bullock, what can we watch together
    - shes seen that
    - shes seen speed aswell
    - who else is in it?
    - no sci fi she falls asleep
    - a comedy wd be best
    - what year is that
    - she says no, can u do another
  wants:
    genres: [Comedy]
    not_genres: [Sci-Fi]
    actors: [Sandra Bullock]
    not_titles: [Speed]
