- turns:
  - Rough week. I just want to laugh
  - Nothing with Adam Sandler, he wears me out
  - who's in it?
  - Hm, I think I saw that on a plane once
  - Could we stay this side of 1995?
  - And no love stories, I've just been dumped
  - Is it well rated?
  - Give me one more, at least a 7 on IMDb
  wants:
    genres:
    - Comedy
    not_genres:
    - Romance
    not_people:
    - Adam Sandler
    from_year: 1995
    least_rating: 7.0
- turns:
  - horror
  - seen
  - 80s only
  - director?
  - no comedy
  - not the shining either, seen it twice
  - 6.5 or better
  - next
  wants:
    genres:
    - Horror
    not_genres:
    - Comedy
    from_year: 1980
    to_year: 1989
    least_rating: 6.5
    not_titles:
    - Shining, The
- turns:
  - Good evening. Might you suggest something with Meryl Streep?
  - Thank you, but I have already had the pleasure of that one.
  - In which year was it made?
  - I should prefer a drama, if it's no trouble.
  - Please spare me anything where they burst into song. No musicals.
  - Who directed it, may I ask?
  - Nothing earlier than 1985, please.
  - I'm afraid that one doesn't tempt me. Would you try once more?
  wants:
    actors:
    - Meryl Streep
    genres:
    - Drama
    not_genres:
    - Musical
    from_year: 1985
- turns:
  - Hello, I am searching a film of science fiction
  - This one I have seen already in my country
  - Please not too old, from year 2000 or more new
  - Who are the actors in this?
  - I don't like the Tom Cruise, without him please
  - Also not horror, I am living alone
  - How much is the note on imdb?
  - I want one with minimum 7 points please
  wants:
    genres:
    - Sci-Fi
    not_genres:
    - Horror
    not_people:
    - Tom Cruise
    from_year: 2000
    least_rating: 7.0
- turns:
  - omg just rewatched Goodfellas and i need more of that in my life
  - yeah has to be a crime movie
  - seen it lol
  - ive also seen Casino and The Departed before u say those
  - whos in that one
  - kinda sick of al pacino ngl so nothing with him
  - make it a 90s one
  - nah what else u got
  wants:
    genres:
    - Crime
    not_people:
    - Al Pacino
    from_year: 1990
    to_year: 1999
    not_titles:
    - Goodfellas
    - Casino
    - Departed, The
- turns:
  - Need a cartoon for the kids, it's raining and they're climbing the walls
  - They've watched that one to death
  - Not Frozen and not Shrek, I beg you
  - What year is that from?
  - They refuse anything made before 2005
  - It should be funny too
  - No musicals, I can't face the singing in the car afterwards
  - The eldest has vetoed that. Another?
  wants:
    genres:
    - Animation
    - Comedy
    not_genres:
    - Musical
    from_year: 2005
    not_titles:
    - Frozen
    - Shrek
- turns:
  - I'd like a thriller where someone is wrongly accused and has to go on the run
  - I know The Fugitive by heart so skip that
  - Who made this one?
  - Actually the plot doesn't matter, let's do a Hitchcock thriller
  - Already seen it
  - Something from before 1960
  - What's it rated?
  - Try a different one of his
  wants:
    genres:
    - Thriller
    director: Alfred Hitchcock
    to_year: 1959
    not_titles:
    - Fugitive, The
- turns:
  - somthing romantic for date nite
  - needs to be funy as well
  - she says shes seen it
  - no hugh grant pls
  - whos in it
  - can u do 2000 or latter
  - we both hated Love Actually btw so not that
  - anthing else? over 6.5 idealy
  wants:
    genres:
    - Romance
    - Comedy
    not_people:
    - Hugh Grant
    from_year: 2000
    least_rating: 6.5
    not_titles:
    - Love Actually
- turns:
  - My dad's staying over and all he watches is westerns
  - He's seen it, of course he has
  - He can't abide John Wayne, oddly enough
  - When did that come out?
  - He says nothing after 1979
  - Has to be a good one, seven or up
  - Who's the lead?
  - He's shaking his head. What else is there?
  wants:
    genres:
    - Western
    not_people:
    - John Wayne
    to_year: 1979
    least_rating: 7.0
- turns:
  - Explosions. Car chases. Give me an action movie.
  - From the nineties
  - Seen it, loved it, next
  - No Steven Seagal. No Van Damme.
  - What's the score on that?
  - Changed my mind on the nineties, go 2005 or newer
  - Keep sci-fi out of it
  - Not feeling it. Hit me again.
  wants:
    genres:
    - Action
    not_genres:
    - Sci-Fi
    not_people:
    - Steven Seagal
    - Jean-Claude Van Damme
    from_year: 2005
- turns:
  - got any good documentaries
  - what's it about?
  - watched that already
  - nothing by michael moore
  - something from the last twenty years
  - only really well reviewed ones, 7.5 plus
  - who directed it
  - ok one more option please
  wants:
    genres:
    - Documentary
    not_people:
    - Michael Moore
    from_year: 2007
    least_rating: 7.5
- turns:
  - So my sister and I have this thing where we watch a Tom Hanks film every New Year's Day, and it's my turn to pick
  - We did Forrest Gump last year and Cast Away the year before, so those are out
  - Ooh, who else is in it?
  - She's just told me she saw it without me, the traitor
  - No cartoons, we want to see his actual face
  - Is that one a comedy?
  - Let's say 1990 onwards, she finds the early hair distracting
  - Hmm, we're not quite sold, have you got another?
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
  - I want a war film
  - One that's a proper drama
  - I've seen that, and Saving Private Ryan too
  - Who directed it?
  - Leave out Mel Gibson, whether he's acting or directing
  - Made between 1970 and 2010
  - Rated no lower than 7.5
  - Something other than that, please
  wants:
    genres:
    - War
    - Drama
    not_people:
    - Mel Gibson
    from_year: 1970
    to_year: 2010
    least_rating: 7.5
    not_titles:
    - Saving Private Ryan
- turns:
  - i feel like having a good cry
  - yes a drama, with a love story in it
  - not titanic and not the notebook, ive cried at those enough
  - who plays the leads
  - seen it :(
  - no war stuff tho
  - something from this century, 2001 on
  - maybe a different one
  wants:
    genres:
    - Drama
    - Romance
    not_genres:
    - War
    from_year: 2001
    not_titles:
    - Titanic
    - Notebook, The
- turns:
  - What would you pick from Spielberg?
  - Saw it when it came out
  - Jaws and Jurassic Park are off the table as well
  - What kind of film is that?
  - I'm not in the mood for war
  - Nothing rated under 6.5
  - And who stars in it?
  - Pass. Another one he directed.
  wants:
    director: Steven Spielberg
    not_genres:
    - War
    least_rating: 6.5
    not_titles:
    - Jaws
    - Jurassic Park
- turns:
  - Hi! I devoured whodunits as a kid, any mystery to puzzle over?
  - Either a mystery or a crime film would do, really
  - Oh I know how that one ends, sadly
  - Nothing in the horror line please!
  - How old is it?
  - I'd love a real oldie, before 1970
  - With a rating of 7.5 at least?
  - Lovely, but let me hear one more before I decide!
  wants:
    any_genre:
    - Mystery
    - Crime
    not_genres:
    - Horror
    to_year: 1969
    least_rating: 7.5
- turns:
  - de niro
  - a comedy
  - seen it
  - year?
  - forget comedy, crime instead
  - not heat, seen that
  - no al pacino
  - another
  wants:
    actors:
    - Robert De Niro
    genres:
    - Crime
    not_people:
    - Al Pacino
    not_titles:
    - Heat
- turns:
  - Excuse me, I want film with magic and dragons, fantasy
  - Is good also if it has big adventure, I want both
  - I saw it two times already
  - Please no animation, I want real persons
  - Who is director of this film?
  - Johnny Depp I do not enjoy, so no him
  - It must be made in 1980 or after
  - Sorry, this is not for me. You have other?
  wants:
    genres:
    - Fantasy
    - Adventure
    not_genres:
    - Animation
    not_people:
    - Johnny Depp
    from_year: 1980
- turns:
  - I'm after a musical, something to sing along to while I iron
  - Oh I've seen that one dear
  - Not Grease, my daughter wore the tape out
  - Who's in that then?
  - I like the ones from the fifties and sixties best
  - No Elvis Presley though, never saw the appeal
  - Did people think much of it?
  - Go on, find me a different one
  wants:
    genres:
    - Musical
    not_people:
    - Elvis Presley
    from_year: 1950
    to_year: 1969
    not_titles:
    - Grease
- turns:
  - Inception blew my mind. What should I watch next?
  - I've been through Interstellar and Memento too
  - Someone other than Christopher Nolan, I need to branch out
  - Definitely a thriller
  - What does IMDb give it?
  - I only bother with 8 and above
  - Okay, that's too strict, 7.5 and above is fine
  - Seen that. Keep going
  wants:
    genres:
    - Thriller
    not_people:
    - Christopher Nolan
    least_rating: 7.5
    not_titles:
    - Inception
    - Interstellar
    - Memento
- turns:
  - yo we want a scary movie for a sleepover
  - nothing ancient, like 2010 and up
  - my friend already saw it
  - is it any good
  - ok wait everyones chickening out, no horror. comedy instead
  - no will ferrell or seth rogen
  - whos in it
  - meh gimme a diff one
  wants:
    genres:
    - Comedy
    not_genres:
    - Horror
    not_people:
    - Will Ferrell
    - Seth Rogen
    from_year: 2010
- turns:
  - I'm working my way through film noir. Suggestions?
  - Covered that one already.
  - Likewise Double Indemnity and The Maltese Falcon.
  - Who directed it?
  - Restrict it to the 1940s.
  - I've had my fill of Humphrey Bogart for now.
  - And the cast of that one?
  - An alternative, please, rated 7 or higher.
  wants:
    genres:
    - Film-Noir
    not_people:
    - Humphrey Bogart
    from_year: 1940
    to_year: 1949
    least_rating: 7.0
    not_titles:
    - Double Indemnity
    - Maltese Falcon, The
- turns:
  - is there a movie about a crew pulling off a big robbery
  - any crime film is ok as long as its also a comedy
  - saw it last month
  - i didnt like Snatch so dont go there
  - when was it made
  - 1990 or later pls
  - and no george clooney
  - hmm no, try again
  wants:
    genres:
    - Crime
    - Comedy
    not_people:
    - George Clooney
    from_year: 1990
    not_titles:
    - Snatch
- turns:
  - Anything with Denzel Washington in it
  - My wife's seen that
  - We've both seen Training Day
  - Who's the director?
  - She doesn't want science fiction
  - We'd like it to be from 1995 or later
  - What's the rating like?
  - Let's have one that scores at least 6.5, and not the one you just said
  wants:
    actors:
    - Denzel Washington
    not_genres:
    - Sci-Fi
    from_year: 1995
    least_rating: 6.5
    not_titles:
    - Training Day
- turns:
  - dunno what i want. surprise me
  - nah
  - maybe an adventure or something sci fi, either works
  - whats that one about
  - no kids films
  - older is fine, actually i want older. before 1990
  - not harrison ford, seen all his
  - already watched that too
  wants:
    any_genre:
    - Adventure
    - Sci-Fi
    not_genres:
    - Children
    not_people:
    - Harrison Ford
    to_year: 1989
- turns:
  - Could you recommend a film directed by Woody Allen?
  - One of the comedies, please
  - I've seen it, along with Annie Hall and Manhattan
  - Who appears in it?
  - I'd rather avoid Scarlett Johansson
  - Let's keep to before 2000
  - What year was that one?
  - Thanks, though I'd like a different suggestion
  wants:
    director: Woody Allen
    genres:
    - Comedy
    not_people:
    - Scarlett Johansson
    to_year: 1999
    not_titles:
    - Annie Hall
    - Manhattan
- turns:
  - Grandchildren coming Sunday, ages 6 and 9. Need a children's film
  - NOT A CARTOON they watch enough of those
  - They have seen it
  - Who is in it
  - Something from the 80s or 90s like their mother used to watch
  - We did Home Alone at Christmas so not that
  - Nothing with Eddie Murphy
  - One more please in case they turn their noses up
  wants:
    genres:
    - Children
    not_genres:
    - Animation
    not_people:
    - Eddie Murphy
    from_year: 1980
    to_year: 1999
    not_titles:
    - Home Alone
- turns:
  - Bonjour, I have adored Amelie and I look for a film as charming
  - A comedy or a romance, as you want
  - Ah, I know it already
  - It is from which year?
  - No action, no thriller, I want to be calm
  - I prefer from 1990 or later, and well noted, 7 minimum
  - Not with Jim Carrey, he makes too many faces
  - Propose me another one, please
  wants:
    any_genre:
    - Comedy
    - Romance
    not_genres:
    - Action
    - Thriller
    not_people:
    - Jim Carrey
    from_year: 1990
    least_rating: 7.0
    not_titles:
    - Amelie (Fabuleux destin d'Amélie Poulain, Le)
- turns:
  - bruce willis film plz
  - seen it mate
  - and Die Hard obvs, dont bother with that
  - who else is in it
  - actualy scrap bruce, lets have nicolas cage
  - somethin with action
  - no horror tho
  - nope, giv us another
  wants:
    actors:
    - Nicolas Cage
    genres:
    - Action
    not_genres:
    - Horror
    not_titles:
    - Die Hard
- turns:
  - Alien is my all-time favourite and I want that feeling again
  - Horror and sci-fi together, that's the sweet spot
  - Got that one on my shelf already
  - Who directed it?
  - No David Cronenberg, I'm about to eat
  - Nothing older than 1975
  - Don't play it for laughs, so no comedies
  - 'Last try: something else, with a 6 or more'
  wants:
    genres:
    - Horror
    - Sci-Fi
    not_genres:
    - Comedy
    not_people:
    - David Cronenberg
    from_year: 1975
    least_rating: 6.0
    not_titles:
    - Alien
