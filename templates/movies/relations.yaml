- names: [directed_by]
  aliases: [director]
  noun: director
  subject: film
  object: person
  forward: "{{ subject }} was directed by {{ objects | listed }}."
  backward: "{{ object }} directed {{ subjects | listed }}."
- names: [written_by]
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
  object: person
  forward: "{{ subject }} stars {{ objects | listed }}."
  backward: "{{ object }} acted in {{ subjects | listed }}."
- names: [release_year]
  noun: release year
  subject: film
  object: year
  forward: "{{ subject }} came out in {{ objects | listed }}."
  backward: "{{ subjects | listed }} came out in {{ object }}."
- names: [has_genre]
  noun: genre
  subject: film
  object: genre
  backward: "{{ object }} is the genre of {{ subjects | listed }}."
- names: [in_language]
  noun: language
  subject: film
  object: language
  forward: "{{ subject }} is in {{ objects | listed }}."
  backward: "{{ subjects | listed }} {{ 'is' if subjects | length == 1 else 'are' }} in {{ object }}."
- names: [has_tags]
  aliases: [keywords, topics]
  noun: tags
  subject: film
  object: tag
  forward: "{{ subject }} is tagged {{ objects | listed }}."
  backward: "{{ subjects | listed }} {{ 'is' if subjects | length == 1 else 'are' }} tagged {{ object }}."
- names: [has_imdb_rating]
  aliases: [rating]
  noun: IMDb rating
  subject: film
  object: rating
- names: [has_imdb_votes]
  aliases: [popularity, number of votes]
  noun: popularity on IMDb
  subject: film
  object: rating
