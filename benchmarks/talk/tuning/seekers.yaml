- turns:
    - Good afternoon. Would you kindly suggest a western?
    - I remember it well, thank you. Perhaps another?
    - I should prefer one made before 1980.
    - Who are the leading players in that?
    - I never could abide John Wayne, I'm afraid.
    - Nothing played for laughs, please.
    - I have High Noon on disc already, so you may leave that out.
    - One with a rating of seven or better, if you would.
  wants:
    genres: [Western]
    not_genres: [Comedy]
    not_people: [John Wayne]
    to_year: 1979
    least_rating: 7.0
    not_titles: [High Noon]

- turns:
    - bored. surprise me
    - nope
    - ok a thriller
    - made in the 70s
    - director?
    - not horror
    - seen jaws, seen chinatown
    - seen that as well
  wants:
    genres: [Thriller]
    not_genres: [Horror]
    from_year: 1970
    to_year: 1979
    not_titles: [Jaws, Chinatown]

- turns:
    - Dear assistant, kindly suggest one good drama for the weekend.
    - Already I have watched this. Kindly suggest some other.
    - Rating should be 8 and above only.
    - Who all are acting in it?
    - Shawshank Redemption and Fight Club are also done.
    - Parents will be watching, so no crime or horror type.
    - It should be released in 2000 or afterwards.
    - Okay, 7.5 is also acceptable. Please give one more option.
  wants:
    genres: [Drama]
    not_genres: [Crime, Horror]
    from_year: 2000
    least_rating: 7.5
    not_titles: ['Shawshank Redemption, The', Fight Club]

- turns:
    - OMG I finally watched Spirited Away and I'm obsessed!! what should I watch next?
    - I definitely want fantasy!!
    - seen it!! loved it though
    - let's try live action this time, no animation
    - ooh who's in that?
    - just no Johnny Depp please
    - with a big adventure in it too!!
    - and rated 7 at least, I'm spoiled now
  wants:
    genres: [Fantasy, Adventure]
    not_genres: [Animation]
    not_people: [Johnny Depp]
    least_rating: 7.0
    not_titles: [Spirited Away (Sen to Chihiro no kamikakushi)]

- turns:
    - Evening! I want to be properly frightened tonight, give me a horror film
    - Ah, I saw that one at a sleepover
    - Who directed this one?
    - Could we keep it to 2000 or later? Old effects take me out of it
    - And none of those horror comedies, I don't want to giggle
    - I've also seen The Ring and The Descent, before you offer them
    - It should have at least a 6.5 on IMDb
    - Hmm, not feeling that one. What else have you got?
  wants:
    genres: [Horror]
    not_genres: [Comedy]
    from_year: 2000
    least_rating: 6.5
    not_titles: ['Ring, The', 'Descent, The']

- turns:
    - i want a jackie chan movie!!
    - seen that one haha
    - a funny one
    - not rush hour, seen it
    - what year is it from
    - no cartoons btw
    - ok forget jackie, any action comedy will do
    - but no eddie murphy
  wants:
    genres: [Comedy, Action]
    not_genres: [Animation]
    not_people: [Eddie Murphy]
    not_titles: [Rush Hour]

- turns:
    - I'd love a story about an underdog who trains hard and wins against the odds
    - Not Rocky, I've seen it loads
    - It doesn't have to be sport, just a really good drama
    - What's the plot of that one?
    - Nothing with Russell Crowe, he annoys me
    - Something made since 1990
    - Oh, I've seen that too
    - Only the well-reviewed ones now, 7.5 and up
  wants:
    genres: [Drama]
    not_people: [Russell Crowe]
    from_year: 1990
    least_rating: 7.5
    not_titles: [Rocky]

- turns:
    - is there a movie where people get stranded in space and have to survive
    - ya any sci fi is fine tbh
    - already saw gravity and the martian
    - not horror tho im home alone
    - is it any good
    - somthing from 2010 or later
    - no tom cruise
    - saw that too, gimme another
  wants:
    genres: [Sci-Fi]
    not_genres: [Horror]
    not_people: [Tom Cruise]
    from_year: 2010
    not_titles: [Gravity, The Martian]

- turns:
    - We're a family of five and can never agree. An adventure film, maybe?
    - Two of us have seen it.
    - The teenager vetoes anything animated.
    - My husband vetoes Nicolas Cage.
    - How well is it rated?
    - We need a 7 at the very least.
    - And I veto anything from before 1985.
    - Outvoted again. Next candidate, please.
  wants:
    genres: [Adventure]
    not_genres: [Animation]
    not_people: [Nicolas Cage]
    from_year: 1985
    least_rating: 7.0

- turns:
    - Hi there, I'm babysitting my niece, she's seven. What's a good children's film?
    - She says she saw it at school
    - She'd like real people rather than a cartoon
    - Something with magic, a fantasy
    - Can you tell me a bit about it?
    - We did Matilda last weekend, so not that
    - Nothing made before 1990, she'll call it ancient
    - She's shaking her head. Another one?
  wants:
    genres: [Children, Fantasy]
    not_genres: [Animation]
    from_year: 1990
    not_titles: [Matilda]

- turns:
    - Good day. I would like to become a recommendation for a love film.
    - This I know already.
    - It shall be serious, so no comedy.
    - Who has made the direction?
    - Please from the time between 1940 and 1969.
    - Doctor Zhivago have I seen last winter.
    - The valuation should be at least 7.5.
    - No, this one rather not. Have you still another?
  wants:
    genres: [Romance]
    not_genres: [Comedy]
    from_year: 1940
    to_year: 1969
    least_rating: 7.5
    not_titles: [Doctor Zhivago]

- turns:
    - What's a good thriller? I want to be on the edge of my seat.
    - Already seen that, sorry.
    - Tense is good, but I don't want horror.
    - Who's the lead?
    - Let's say from the 2000s, so 2000 to 2009.
    - I've done Memento and The Departed.
    - Anyone but Mel Gibson.
    - Can you make it one with a mystery to solve as well?
  wants:
    genres: [Thriller, Mystery]
    not_genres: [Horror]
    not_people: [Mel Gibson]
    from_year: 2000
    to_year: 2009
    not_titles: [Memento, 'Departed, The']

- turns:
    - loved the matrix, more like that
    - has to be sci-fi and action
    - seen
    - without keanu this time
    - year?
    - before 2000
    - no comedies
    - 6.5 and up only
  wants:
    genres: [Sci-Fi, Action]
    not_genres: [Comedy]
    not_people: [Keanu Reeves]
    to_year: 1999
    least_rating: 6.5
    not_titles: ['Matrix, The']

- turns:
    - Date night. Something romantic, please
    - Can it be funny too?
    - She's seen it
    - She also says no Hugh Grant, don't ask
    - Who stars in that one?
    - Let's try the eighties
    - Change of plan, forget the eighties, anything from 2000 onwards
    - At least 6.8 on IMDb and we're done
  wants:
    genres: [Romance, Comedy]
    not_people: [Hugh Grant]
    from_year: 2000
    least_rating: 6.8

- turns:
    - I've had a rotten week and I'd like to just sit and have a good cry
    - A drama, yes, that sort of thing
    - Oh, I've seen that, it was lovely
    - No war films though, I can't face those
    - What's the story in that one?
    - Something with a love story in it would be nice
    - Not Titanic or The Notebook, I know them by heart
    - And fairly recent please, no earlier than 2005
  wants:
    genres: [Drama, Romance]
    not_genres: [War]
    from_year: 2005
    not_titles: [Titanic, 'Notebook, The']

- turns:
    - I just rewatched Heat and now nothing else seems good enough. Help?
    - Yeah, crime is what I'm after
    - What year did that come out?
    - Seen it, twice actually
    - I need a break from Al Pacino though
    - Make it a thriller as well as a crime film
    - Don't bother with anything under a 7
    - Let's have something from this century, 2000 on
  wants:
    genres: [Crime, Thriller]
    not_people: [Al Pacino]
    from_year: 2000
    least_rating: 7.0
    not_titles: [Heat]

- turns:
    - Hi! I'd like a horror movie for me and my boyfriend
    - He's seen it, ugh
    - Okay I chickened out. No horror. A thriller instead
    - We both saw Gone Girl already
    - What's the rating on that?
    - 2010 or later please
    - He says no Liam Neeson, they're all the same movie
    - Neither of us is into that one, try again?
  wants:
    genres: [Thriller]
    not_genres: [Horror]
    not_people: [Liam Neeson]
    from_year: 2010
    not_titles: [Gone Girl]

- turns:
    - hi i search a film with mystery, where i must guess who is the killer
    - i know already this one
    - not horror please, i have bad dreams
    - who plays in it?
    - is possible from the years 90?
    - without Kevin Spacey please
    - the note on imdb must be minimum 6.5
    - no, it doesnt interest me. propose other
  wants:
    genres: [Mystery]
    not_genres: [Horror]
    not_people: [Kevin Spacey]
    from_year: 1990
    to_year: 1999
    least_rating: 6.5

- turns:
    - anything with denzel
    - saw it on a plane
    - thriller or crime, dont mind which
    - not training day
    - who directed it?
    - nothing before 1990
    - whats it about
    - nah not tonight, another
  wants:
    any_genre: [Thriller, Crime]
    actors: [Denzel Washington]
    from_year: 1990
    not_titles: [Training Day]

- turns:
    - need a laugh
    - seen it
    - no adam sandler
    - 90s only
    - whos in it
    - nah
    - 7 or higher on imdb
    - next
  wants:
    genres: [Comedy]
    not_people: [Adam Sandler]
    from_year: 1990
    to_year: 1999
    least_rating: 7.0

- turns:
    - Groundhog Day is my favourite film of all time. What else might I like?
    - Yes, stick with comedy
    - Has to have Bill Murray in it, really
    - Seen that, of course
    - Who directed that one?
    - No cartoons, I don't want just his voice
    - All right, I've probably exhausted Bill. Try Steve Martin instead
    - And keep it before 2000
  wants:
    genres: [Comedy]
    not_genres: [Animation]
    actors: [Steve Martin]
    to_year: 1999
    not_titles: [Groundhog Day]

- turns:
    - I teach history and would like a war film for my own enjoyment, for once.
    - I've shown that to a class already.
    - 'A drama rather than a shoot-''em-up: no action films.'
    - Who directed it?
    - Schindler's List I know very well.
    - Please limit it to films from 1980 onward.
    - Nothing by Oliver Stone; we have our differences.
    - I'm not persuaded by that one. Please suggest another.
  wants:
    genres: [War, Drama]
    not_genres: [Action]
    not_people: [Oliver Stone]
    from_year: 1980
    not_titles: [Schindler's List]

- turns:
    - im after a film about a band or a singer trying to make it big
    - a musical yeah, go on
    - from 1990 onwards
    - seen it, got the soundtrack
    - no childrens films
    - who stars in it
    - hated moulin rouge so not that
    - one thats a drama too pls
  wants:
    genres: [Musical, Drama]
    not_genres: [Children]
    from_year: 1990
    not_titles: [Moulin Rouge]

- turns:
    - long shift, brain is fried, give me a dumb comedy
    - not will ferrell
    - or seth rogen
    - seen it
    - 2000s, like when i was in high school
    - whos in that one
    - no lovey dovey stuff
    - actually will ferrell is fine, i was being harsh. give me another
  wants:
    genres: [Comedy]
    not_genres: [Romance]
    not_people: [Seth Rogen]
    from_year: 2000
    to_year: 2009

- turns:
    - A Clint Eastwood picture, please. One he acts in.
    - Seen it more times than I can count.
    - No westerns tonight, oddly enough.
    - What year was that?
    - Dirty Harry's out, watched it Tuesday.
    - Before 2000.
    - No comedies. I don't want the one with the ape.
    - Not that. Keep going.
  wants:
    not_genres: [Western, Comedy]
    actors: [Clint Eastwood]
    to_year: 1999
    not_titles: [Dirty Harry]

- turns:
    - any films about time travel? going back and messing up the past etc
    - back to the future is the one i've seen
    - doesn't need to be time travel really, sci-fi or fantasy in general
    - should be funny as well
    - who directed it
    - not robin williams, makes me sad now
    - between 1980 and 1999
    - turns out i've seen that too
  wants:
    genres: [Comedy]
    any_genre: [Sci-Fi, Fantasy]
    not_people: [Robin Williams]
    from_year: 1980
    to_year: 1999
    not_titles: [Back to the Future]

- turns:
    - I have been reading Raymond Chandler and would like to see a film noir.
    - I've seen The Big Sleep and The Maltese Falcon, naturally.
    - 'The genuine article, please: nothing later than 1959.'
    - Who was the director?
    - I know that one. Try again.
    - Let us do without Bogart this time.
    - It ought to be rated no lower than 7.5.
    - That doesn't tempt me. What would be your next choice?
  wants:
    genres: [Film-Noir]
    not_people: [Humphrey Bogart]
    to_year: 1959
    least_rating: 7.5
    not_titles: ['Big Sleep, The', 'Maltese Falcon, The']

- turns:
    - Best-rated stuff only. 8 or more on IMDb.
    - Seen.
    - No documentaries, no animation.
    - Seen The Godfather and Inception, skip those.
    - Genre of that one?
    - I want a comedy.
    - Drop the bar to 7.5 but make it 1990 or later.
    - Another.
  wants:
    genres: [Comedy]
    not_genres: [Documentary, Animation]
    from_year: 1990
    least_rating: 7.5
    not_titles: ['Godfather, The', Inception]

- turns:
    - I fancy a musical, something to sing along to while I do the ironing
    - Know every word of that one already!
    - Not a cartoon, mind
    - And I couldn't stand Grease
    - What year's that from, then?
    - Let's have one from the fifties or sixties
    - A funny one if you can
    - No, I don't fancy that. Go on, pick another
  wants:
    genres: [Musical, Comedy]
    not_genres: [Animation]
    from_year: 1950
    to_year: 1969
    not_titles: [Grease]

- turns:
    - Looking for an animated movie, and I'm 34, so not a kids' one
    - Watched it in college
    - Akira I've seen too
    - Who's the director?
    - Preferably 2000 or later
    - Rated 7+
    - No musicals
    - Doesn't grab me. Got anything else?
  wants:
    genres: [Animation]
    not_genres: [Children, Musical]
    from_year: 2000
    least_rating: 7.0
    not_titles: [Akira]
