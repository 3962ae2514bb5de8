- turns:
  - Could you suggest a science fiction film from the 1950s?
  - Who directed it?
  - I've seen Forbidden Planet.
  - Let's include the 60s too, so 1950 through 1969.
  - 'I found 2001: A Space Odyssey terribly dull, so no Kubrick.'
  - What is the rating?
  - At least 6, please. I don't enjoy the so-bad-it's-good sort.
  - Another, if you would.
  wants:
    genres:
    - Sci-Fi
    from_year: 1950
    to_year: 1969
    least_rating: 6.0
    not_people:
    - Stanley Kubrick
    not_titles:
    - Forbidden Planet
    - '2001: A Space Odyssey'
- turns:
  - long flight tomorrow, want to download an action movie
  - 2010 or newer
  - seen mad max fury road and john wick
  - no jason statham
  - whats the imdb
  - i dont want anything below 7
  - cool downloading that
  - need a second one for the way back
  wants:
    genres:
    - Action
    from_year: 2010
    not_people:
    - Jason Statham
    least_rating: 7.0
    not_titles:
    - 'Mad Max: Fury Road'
    - John Wick
- turns:
  - Hi, I'm in the mood for a western
  - I've seen High Noon and Shane, so not those
  - Who's in it?
  - I should say I can't stand John Wayne
  - something from 1960 or later would be better
  - what's it rated?
  - I'd want at least a 7
  - OK, give me another one
  wants:
    genres:
    - Western
    not_people:
    - John Wayne
    from_year: 1960
    least_rating: 7.0
    not_titles:
    - High Noon
    - Shane
- turns:
  - hiii i need a good cry, give me a drama
  - omg seen it
  - the green mile destroyed me, loved it
  - no action or crime stuff tonight tho
  - who's in it??
  - nothing older than 1990
  - not sean penn, he annoys me
  - ok one more plz
  wants:
    genres:
    - Drama
    not_genres:
    - Action
    - Crime
    from_year: 1990
    not_people:
    - Sean Penn
    not_titles:
    - Green Mile, The
- turns:
  - My friend keeps telling me to watch Ingmar Bergman. Pick one for me?
  - What's it rated?
  - Honestly that sounds heavy. Forget Bergman, what about Billy Wilder?
  - I've seen Some Like It Hot
  - Who's in it?
  - It should be a 7 at the very least
  - I might have seen that, it rings a bell
  - Pick another by him
  wants:
    director: Billy Wilder
    least_rating: 7.0
    not_titles:
    - Some Like It Hot
- turns:
  - Just watched Juno and really enjoyed it. What next?
  - Yeah I'm after a comedy drama
  - Who directed that one?
  - I don't get on with Wes Anderson, so none of his
  - From 2010 on, please
  - I've seen Silver Linings Playbook
  - And I'd like it to be rated at least 7
  - OK what else would I like?
  wants:
    genres:
    - Comedy
    - Drama
    not_people:
    - Wes Anderson
    from_year: 2010
    least_rating: 7.0
    not_titles:
    - Juno
    - Silver Linings Playbook
- turns:
  - i'd like a classic horror, 1979 or earlier
  - i've seen alien and halloween
  - who's in it?
  - no hitchcock, i've been through all of his
  - is it considered good?
  - let's say 7 minimum
  - i'll save that for later
  - what's another one for tonight
  wants:
    genres:
    - Horror
    to_year: 1979
    not_people:
    - Alfred Hitchcock
    least_rating: 7.0
    not_titles:
    - Alien
    - Halloween
- turns:
  - halloween party tonight, need a horror comedy
  - we did shaun of the dead last year
  - and zombieland the year before
  - who's in it
  - nothing before 1980
  - is it rated ok?
  - 6 or more is fine, nobody will be paying attention
  - gimme a backup too
  wants:
    genres:
    - Horror
    - Comedy
    from_year: 1980
    least_rating: 6.0
    not_titles:
    - Shaun of the Dead
    - Zombieland
- turns:
  - I want something recent, 2012 or later
  - Mystery or thriller, don't mind which
  - Gone Girl and Prisoners I've already watched
  - Who's in it?
  - Not a fan of Ben Affleck
  - Only things rated 8 and up
  - Hmm, that's probably too picky. 6.5 and up is fine
  - So what do you suggest?
  wants:
    any_genre:
    - Mystery
    - Thriller
    from_year: 2012
    least_rating: 6.5
    not_people:
    - Ben Affleck
    not_titles:
    - Gone Girl
    - Prisoners
- turns:
  - western
  - newer
  - 1985 or later
  - seen tombstone
  - no comedy
  - cast?
  - not kevin costner
  - another
  wants:
    genres:
    - Western
    not_genres:
    - Comedy
    from_year: 1985
    not_people:
    - Kevin Costner
    not_titles:
    - Tombstone
- turns:
  - anything with denzel washington
  - training day was great, seen it twice
  - a thriller ideally
  - what's the rating
  - seen that
  - who directed that one
  - also seen man on fire
  - one more
  wants:
    genres:
    - Thriller
    actors:
    - Denzel Washington
    not_titles:
    - Training Day
    - Man on Fire
- turns:
  - war movie or action, either is fine
  - no comedies
  - seen saving private ryan
  - who directed
  - not mel gibson, dont like him
  - from the 2000s
  - at least 7 on imdb
  - another
  wants:
    any_genre:
    - War
    - Action
    not_genres:
    - Comedy
    not_people:
    - Mel Gibson
    from_year: 2000
    to_year: 2009
    least_rating: 7.0
    not_titles:
    - Saving Private Ryan
- turns:
  - meryl streep
  - seen
  - drama
  - not the hours, seen it
  - year?
  - rated 6.5 or more
  - 'no'
  - different one
  wants:
    genres:
    - Drama
    actors:
    - Meryl Streep
    least_rating: 6.5
    not_titles:
    - Hours, The
- turns:
  - need something for my kids, its raining and theyre climbing the walls
  - animated pls
  - they've watched Frozen and Toy Story about a million times
  - what year is that from
  - they wont watch anything old, 2005 onwards
  - and no musicals, i cant take any more singing
  - is it any good?
  - ok whats another option
  wants:
    genres:
    - Animation
    not_genres:
    - Musical
    from_year: 2005
    not_titles:
    - Frozen
    - Toy Story
- turns:
  - Recommend a documentary
  - What's that rated?
  - I want 7.5 minimum
  - I've seen Man on Wire
  - Nothing by Michael Moore
  - When did it come out?
  - Last one was a bit meh. Something since 2005
  - One more please
  wants:
    genres:
    - Documentary
    least_rating: 7.5
    from_year: 2005
    not_people:
    - Michael Moore
    not_titles:
    - Man on Wire
- turns:
  - hi, something with keanu reeves?
  - seen speed
  - hm actually ive had enough of keanu, nothing with him
  - just a good action film
  - from the 90s
  - what's it rated
  - no comedies
  - recommend me one more
  wants:
    genres:
    - Action
    not_genres:
    - Comedy
    not_people:
    - Keanu Reeves
    from_year: 1990
    to_year: 1999
    not_titles:
    - Speed
- turns:
  - Give me the best you've got. 8.3 or higher.
  - Seen it.
  - Seen that too. Also Schindler's List and The Dark Knight.
  - No documentaries.
  - No animation either.
  - Director?
  - I've seen everything by Christopher Nolan, so leave him out.
  - Next.
  wants:
    least_rating: 8.3
    not_genres:
    - Documentary
    - Animation
    not_people:
    - Christopher Nolan
    not_titles:
    - Schindler's List
    - Dark Knight, The
- turns:
  - a thriller, no sci-fi
  - from the 90s
  - seen the fugitive and the silence of the lambs
  - who stars
  - not michael douglas
  - actually sci-fi is ok, i take that back
  - 7 and up
  - suggest something
  wants:
    genres:
    - Thriller
    from_year: 1990
    to_year: 1999
    not_people:
    - Michael Douglas
    least_rating: 7.0
    not_titles:
    - Fugitive, The
    - Silence of the Lambs, The
- turns:
  - a docu or a war film, im a history nerd
  - seen it
  - ive watched apocalypse now and the thin red line
  - what year
  - nothing newer than 2010
  - no oliver stone
  - rating 7.5 or up
  - ok next suggestion
  wants:
    any_genre:
    - Documentary
    - War
    to_year: 2010
    not_people:
    - Oliver Stone
    least_rating: 7.5
    not_titles:
    - Apocalypse Now
    - Thin Red Line, The
- turns:
  - animated movie for a grown up
  - ive seen spirited away and up
  - not a childrens one
  - rating?
  - 7 at least
  - who directed it
  - anything from 1995 on
  - give me a different one
  wants:
    genres:
    - Animation
    not_genres:
    - Children
    least_rating: 7.0
    from_year: 1995
    not_titles:
    - Spirited Away (Sen to Chihiro no kamikakushi)
    - Up
- turns:
  - Hello! Can you find me a really good drama?
  - By really good I mean 8 or above
  - Everyone always says The Shawshank Redemption, and yes I've seen it
  - Who's in that?
  - I'm not up for war films at the moment
  - Can we stick to the 90s?
  - Actually no, forget the 90s, any year is fine
  - What would you pick now?
  wants:
    genres:
    - Drama
    not_genres:
    - War
    least_rating: 8.0
    not_titles:
    - Shawshank Redemption, The
- turns:
  - Hello, my English is not perfect. I search a romantic film
  - I have seen already Casablanca, very beautiful
  - I like the old films, before 1965
  - Who are the actors?
  - Please not musical
  - The rating must be minimum 7.5
  - This one I have seen also
  - Can you say me another film?
  wants:
    genres:
    - Romance
    not_genres:
    - Musical
    to_year: 1964
    least_rating: 7.5
    not_titles:
    - Casablanca
- turns:
  - Family movie night! We'd like a fantasy adventure.
  - The kids have seen Jumanji and The Princess Bride.
  - Nothing with horror in it, the youngest gets nightmares.
  - When did that come out?
  - They complain if it's older than 1995.
  - No Tim Burton either, too creepy for her.
  - Is it highly rated?
  - Great, can we have one more to vote on?
  wants:
    genres:
    - Fantasy
    - Adventure
    not_genres:
    - Horror
    from_year: 1995
    not_people:
    - Tim Burton
    not_titles:
    - Jumanji
    - Princess Bride, The
- turns:
  - Something by Spielberg please
  - I've seen Jaws and Jurassic Park
  - when's that from?
  - Hmm. Actually let's do Scorsese instead
  - No documentaries, I know he's made a few
  - Seen The Departed
  - Who's the lead in it?
  - Suggest a different one
  wants:
    director: Martin Scorsese
    not_genres:
    - Documentary
    not_titles:
    - Jaws
    - Jurassic Park
    - Departed, The
- turns:
  - Jack Nicholson. Go.
  - Seen it
  - Seen The Shining and Chinatown too
  - Make it a drama
  - Year?
  - Nothing after 2005
  - Who directed?
  - Something else
  wants:
    genres:
    - Drama
    actors:
    - Jack Nicholson
    to_year: 2005
    not_titles:
    - Shining, The
    - Chinatown
- turns:
  - Good evening. My wife and I would like a mystery to watch tonight.
  - We very much enjoyed Rear Window last week.
  - Who directed that one, please?
  - We would prefer something made before 1980.
  - She does not care for horror, so none of that.
  - I believe we have seen that one already. We have also seen Chinatown.
  - What year was it released?
  - Thank you. Might we have one more suggestion?
  wants:
    genres:
    - Mystery
    not_genres:
    - Horror
    to_year: 1979
    not_titles:
    - Rear Window
    - Chinatown
- turns:
  - What's a good adventure film?
  - I loved Raiders of the Lost Ark as a kid
  - No sci-fi though
  - And no animation
  - Who made it?
  - I'd like one from the 70s or 80s
  - Saw it last month
  - Anything else along those lines?
  wants:
    genres:
    - Adventure
    not_genres:
    - Sci-Fi
    - Animation
    from_year: 1970
    to_year: 1989
    not_titles:
    - Raiders of the Lost Ark (Indiana Jones and the Raiders of the Lost Ark)
- turns:
  - It's my mum's birthday and I want to show her a film from the year she was born, 1967
  - What kind of film is it?
  - She likes dramas
  - She's seen The Graduate
  - Maybe widen it, anything from 1965 to 1969
  - Who acts in it?
  - No war stuff, she hates it
  - Could I get one more idea?
  wants:
    genres:
    - Drama
    not_genres:
    - War
    from_year: 1965
    to_year: 1969
    not_titles:
    - Graduate, The
- turns:
  - I need background noise while I do the ironing, so nothing that needs a brain. A comedy or a romance
  - Who's in it?
  - Oh I can't bear Ben Stiller, never suggest him please
  - Something from the 2000s
  - I've seen Legally Blonde and Love Actually more times than I'd admit
  - No dramas
  - Hmm, not really grabbing me
  - What else have you got for me?
  wants:
    any_genre:
    - Comedy
    - Romance
    not_genres:
    - Drama
    not_people:
    - Ben Stiller
    from_year: 2000
    to_year: 2009
    not_titles:
    - Legally Blonde
    - Love Actually
- turns:
  - I miss Robin Williams. Can you recommend one of his?
  - I've seen that one, it's wonderful
  - I've also seen Good Will Hunting and Dead Poets Society
  - I think I'd like a funny one tonight
  - Who else is in it?
  - Not animated, though
  - What year was that?
  - Thanks. Is there another you'd suggest?
  wants:
    genres:
    - Comedy
    actors:
    - Robin Williams
    not_genres:
    - Animation
    not_titles:
    - Good Will Hunting
    - Dead Poets Society
