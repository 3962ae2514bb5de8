# A name stands for every relation that ends in it: `starring` is also Freebase's `film.film.starring`.
# An overview takes relations in this order.

# Who made a film
- names: [directed_by]
  aliases: [director, filmmaker]
  noun: director
  subject: film
  telling: true
  object: person
  forward: &directed "{{ subject }} was directed by {{ objects | listed }}."
  backward: &directs "{{ object }} directed {{ subjects | listed }}."
- names: [director]
  aliases: [directed by]
  only_for: &works [film, series, episode]
  subject: film
  object: person
  forward: *directed
  backward: *directs
- names: [written_by, screenwriter]
  aliases: [writer]
  noun: writer
  subject: film
  object: person
  forward: "{{ subject }} was written by {{ objects | listed }}."
  backward: "{{ object }} wrote {{ subjects | listed }}."
- names: [starred_actors, starring]
  aliases: [cast member, actors]
  noun: cast
  subject: film
  telling: true
  object: person
  forward: &stars "{{ subject }} stars {{ objects | listed }}."
  backward: &acted "{{ object }} acted in {{ subjects | listed }}."
- names: [cast member, regular_cast, actors]
  aliases: [starring, starred actors]
  noun: cast
  subject: film
  object: person
  forward: *stars
  backward: *acted
- names: [acted_in]
  aliases: [starred in]
  subject: person
  object: film
- names: [played]
  aliases: [portrayed, role, played the character]
  noun: roles
  forward: "{{ subject }} played {{ objects | listed }}."
  backward: "{{ object }} was played by {{ subjects | listed }}."
- names: [character, characters]
  noun: characters
  only_for: *works
  backward: "{{ object }} is a character in {{ subjects | listed }}."
- names: [produced_by]
  aliases: [producer]
  noun: producer
  only_for: *works
  forward: "{{ subject }} was produced by {{ objects | listed }}."
  backward: "{{ object }} produced {{ subjects | listed }}."
- names: [edited_by, film editor]
  aliases: [editor]
  noun: editor
  only_for: *works
  forward: "{{ subject }} was edited by {{ objects | listed }}."
  backward: "{{ object }} edited {{ subjects | listed }}."
- names: [composer, music]
  aliases: [music by]
  noun: composer
  only_for: *works
  forward: "The music of {{ subject }} is by {{ objects | listed }}."
  backward: "{{ object }} wrote the music of {{ subjects | listed }}."
- {names: [cinematographer, cinematography, director of photography], aliases: [shot by], noun: cinematographer}
- {names: [executive_produced_by], noun: executive producer}
- {names: [story_by], noun: author of the story}
- {names: [costume_design_by], noun: costume designer}
- {names: [film_production_design_by], noun: production designer}
- {names: [film_art_direction_by], noun: art director}
- {names: [film_casting_director], noun: casting director}
- {names: [production_companies, production company], aliases: [studio], noun: production company}
- names: [archive_footage, archive_sound]
  noun: archive material
  forward: "{{ subject }} has archive material of {{ objects | listed }}."
  backward: "There is archive material of {{ object }} in {{ subjects | listed }}."

# What a film is
- {names: [released, genre, genres]}
- names: [release_year]
  noun: release year
  subject: film
  object: year
  forward: "{{ subject }} came out in {{ objects | listed }}."
  backward: "{{ subjects | listed }} came out in {{ object }}."
- names: [initial_release_date, publication date]
  aliases: [release date, release year]
  noun: release date
  only_for: *works
  forward: "{{ subject }} came out {{ 'on' if objects[0].datatype == 'date' else 'in' }} {{ objects | listed }}."
  backward: "{{ subjects | listed }} came out {{ 'on' if object.datatype == 'date' else 'in' }} {{ object }}."
- names: [end_year]
  noun: last year
  only_for: *works
  forward: "{{ subject }} ended in {{ objects | listed }}."
  backward: "{{ subjects | listed }} ended in {{ object }}."
- names: [has_genre]
  aliases: [type]
  noun: genre
  subject: film
  object: genre
  backward: "{{ object }} is the genre of {{ subjects | listed }}."
- names: [in_language, original language]
  noun: language
  subject: film
  object: language
  forward: "{{ subject }} is in {{ objects | listed }}."
  backward: "{{ subjects | listed }} {{ 'is' if subjects | length == 1 else 'are' }} in {{ object }}."
- {names: [part of series], noun: series, forward: "{{ subject }} is part of {{ objects | listed }}."}
- {names: [next in series], forward: "{{ subject }} is followed by {{ objects | listed }}."}
- {names: [runtime], aliases: [length, duration], noun: running time, only_for: *works}
- names: [has_tags]
  aliases: [keywords, topics, terms, describing words]
  noun: tags
  subject: film
  object: tag
  forward: "{{ subject }} is tagged {{ objects | listed }}."
  backward: "{{ subjects | listed }} {{ 'is' if subjects | length == 1 else 'are' }} tagged {{ object }}."
- names: [has_imdb_rating, imdb_rating]
  aliases: [rating]
  noun: IMDb rating
  subject: film
  telling: true
  object: rating
- names: [has_imdb_votes]
  aliases: [popularity, number of votes]
  noun: popularity on IMDb
  subject: film
  object: rating
- names: [imdb_votes]
  aliases: [popularity, number of votes]
  noun: number of votes
  forward: "{{ subject }} has {{ objects | listed }} votes on IMDb."
- names: [episode_of]
  aliases: [series]
  noun: series
  forward: "{{ subject }} is an episode of {{ objects | listed }}."
  backward: "The episodes of {{ object }} include {{ subjects | listed }}."
- names: [season_number]
  aliases: [season]
  noun: season
  only_for: [episode]
  forward: "{{ subject }} is in season {{ objects | listed }}."
- names: [featured_film_locations, filming location]
  aliases: [filmed in]
  noun: filming location
  forward: "{{ subject }} was filmed in {{ objects | listed }}."
- names: [narrative location]
  aliases: [set in]
  noun: setting
  forward: "{{ subject }} is set in {{ objects | listed }}."

# People, as IMDb, Freebase and Wikidata have them
- names: [birth_year, date_of_birth]
  aliases: [born]
  noun: date of birth
  only_for: [person]
  forward: "{{ subject }} was born {{ 'on' if objects[0].datatype == 'date' else 'in' }} {{ objects | listed('or') }}."
- names: [death_year, date_of_death]
  aliases: [died]
  noun: date of death
  only_for: [person]
  forward: "{{ subject }} died {{ 'on' if objects[0].datatype == 'date' else 'in' }} {{ objects | listed('or') }}."
- names: [place_of_birth]
  aliases: [born in]
  forward: "{{ subject }} was born in {{ objects | listed }}."
  backward: "{{ subjects | listed }} {{ 'was' if subjects | length == 1 else 'were' }} born in {{ object }}."
- names: [place_of_death]
  aliases: [died in]
  forward: "{{ subject }} died in {{ objects | listed }}."
  backward: "{{ subjects | listed }} died in {{ object }}."
- names: [known_for]
  aliases: [famous for]
  noun: best-known work
  only_for: [person]
  forward: "{{ subject }} is known for {{ objects | listed }}."
  backward: "{{ subjects | listed }} {{ 'is' if subjects | length == 1 else 'are' }} known for {{ object }}."
- {names: [country of citizenship], aliases: [nationality], forward: "{{ subject }} is a citizen of {{ objects | listed }}."}
- {names: [country of nationality], aliases: [nationality], forward: "{{ subject }} is from {{ objects | listed }}."}
- {names: [sport played], aliases: [sport], forward: "{{ subject }} plays {{ objects | listed }}."}
- {names: [award won], aliases: [won], forward: "{{ subject }} has won the {{ objects | listed }}."}
- names: [has_person]
  forward: "{{ objects | listed }} {{ 'is' if objects | length == 1 else 'are' }} from {{ subject }}."
  backward: "{{ object }} is from {{ subjects | listed }}."
- names: [player statistics]
  noun: players
  forward: "{{ subject }} has fielded {{ objects | listed }}."
  backward: "{{ object }} has played for {{ subjects | listed }}."
- names: [coaching history, team coached]
  forward: "{{ subject }} has coached {{ objects | listed }}."
  backward: "{{ object }} has been coached by {{ subjects | listed }}."
- names: [starring tv role]
  noun: TV roles
  forward: "{{ subject }} starred in {{ objects | listed }}."
  backward: "{{ object }} stars {{ subjects | listed }}."
- names: [film appeared in, tv regular appearance]
  noun: appearances
  forward: "{{ subject }} appeared in {{ objects | listed }}."
  backward: "{{ subjects | listed }} appeared in {{ object }}."
- names: [instrument played]
  noun: instruments
  forward: "{{ subject }} plays {{ objects | listed }}."
  backward: "{{ object }} is played by {{ subjects | listed }}."
- names: [place musical career began]
  forward: "{{ subject }} began to make music in {{ objects | listed }}."
  backward: "{{ subjects | listed }} began to make music in {{ object }}."
- {names: [spouse (or domestic partner)], noun: partner}
- {names: [sex or gender], noun: gender}
- {names: [height_meters], aliases: [height, tall], noun: height}
- {names: [weight_kg], aliases: [weight], noun: weight}
- {names: [places_lived], aliases: [lived in], noun: residence}
- {names: [employment_history], aliases: [worked for], noun: employer}
- {names: [education], aliases: [educated at], only_for: [person]}
- {names: [award received, awards_won], aliases: [won], noun: awards}
- {names: [member of sports team], aliases: [plays for]}

# Places
- {names: [country, capital, capital of, population, official language, area]}
- names: [located in the administrative territorial entity, containedby]
  aliases: [located in]
  noun: location
  forward: "{{ subject }} is in {{ objects | listed }}."
  backward: "{{ subjects | listed }} {{ 'is' if subjects | length == 1 else 'are' }} in {{ object }}."
- names: [contains administrative territorial entity]
  aliases: [subdivisions]
  noun: subdivisions
- names: [shares border with, adjoin]
  aliases: [borders, neighbour]
  noun: neighbours
  forward: "{{ subject }} borders {{ objects | listed }}."
  backward: "{{ object }} borders {{ subjects | listed }}."
- {names: [twinned administrative body], aliases: [sister city, twinned with], noun: twin town}
- {names: [located in time zone], aliases: [time zone], noun: time zone}
- {names: [coordinate location], aliases: [coordinates], noun: position}
- {names: [inception], aliases: [founded], noun: founding date}
- {names: [mouth of the watercourse], aliases: [flows into], noun: mouth}
- names: [diplomatic relation]
  forward: "{{ subject }} has diplomatic relations with {{ objects | listed }}."
  backward: "{{ object }} has diplomatic relations with {{ subjects | listed }}."
- names: [see_also]
  noun: related page
