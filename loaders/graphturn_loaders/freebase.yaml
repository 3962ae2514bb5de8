# Facts about Freebase's schema, which its dumps do not always hold.

# Properties that say nothing about the world, by how they start.
bookkeeping: [key., type.object.key, type.type., type.property., type.domain., type.namespace., type.permission.,
              freebase., kg., dataworld., common.webpage., common.document., common.image., common.notable_for.,
              common.identity., common.licensed_object., common.topic.webpage, common.topic.topic_equivalent_webpage,
              common.topic.topical_webpage, common.topic.article, common.topic.image, common.topic.notable_for,
              common.topic.notable_types, "http://www.w3.org/"]

# An entity has many types. The first of these that it has becomes the engine's.
types:
  people.person: person
  film.actor: person
  film.director: person
  film.film: film
  tv.tv_program: series
  tv.tv_series_episode: episode
  film.film_character: character
  tv.tv_character: character
  film.film_genre: genre
  location.country: country
  location.citytown: city
  book.book: book
  music.album: album
  music.musical_group: band
  organization.organization: organization
  location.location: location

# The dump has most facts twice, once from each end. These are stored as the property that they mirror.
reverses:
  film.director.film: film.film.directed_by
  film.writer.film: film.film.written_by
  film.producer.film: film.film.produced_by
  film.producer.films_executive_produced: film.film.executive_produced_by
  film.editor.film: film.film.edited_by
  film.cinematographer.film: film.film.cinematography
  film.music_contributor.film: film.film.music
  film.film_story_contributor.film_story_credits: film.film.story_by
  film.film_costumer_designer.costume_design_for_film: film.film.costume_design_by
  film.film_production_designer.films_production_designed: film.film.film_production_design_by
  film.film_art_director.films_art_directed: film.film.film_art_direction_by
  film.film_casting_director.films_casting_directed: film.film.film_casting_director
  film.film_genre.films_in_this_genre: film.film.genre
  film.film_subject.films: film.film.subjects
  film.film_location.featured_in_films: film.film.featured_film_locations
  film.film_series.films_in_series: film.film.film_series
  film.production_company.films: film.film.production_companies
  book.author.works_written: book.written_work.author
  book.book_subject.works: book.written_work.subjects
  location.location.people_born_here: people.person.place_of_birth
  location.location.contains: location.location.containedby
  people.profession.people_with_this_profession: people.person.profession
  people.ethnicity.people: people.person.ethnicity
  organization.organization_founder.organizations_founded: organization.organization.founders
  influence.influence_node.influenced: influence.influence_node.influenced_by
  symbols.name_source.namesakes: symbols.namesake.named_after

# Mediators that join a work, an actor and a character. For each part: the mediator's own property, then any that lead to it.
casts:
  film.film:
    work: [film.performance.film, film.film.starring]
    actor: [film.performance.actor, film.actor.film]
    character: [film.performance.character, film.film_character.portrayed_in_films]
  tv.tv_program:
    work: [tv.regular_tv_appearance.series, tv.tv_program.regular_cast]
    actor: [tv.regular_tv_appearance.actor, tv.tv_actor.starring_roles]
    character: [tv.regular_tv_appearance.character, tv.tv_character.appeared_in_tv_program]

# Other mediators: the property that leads to one, and its own property that holds the answer.
mediators:
  film.film.runtime: film.film_cut.runtime
  film.film.release_date_s: film.film_regional_release_date.release_date
  film.film.distributors: film.film_film_distributor_relationship.distributor
  film.film.other_crew: film.film_crew_gig.crewmember
  film.film.personal_appearances: film.personal_film_appearance.person
  film.film.estimated_budget: measurement_unit.dated_money_value.amount
  film.film.gross_revenue: measurement_unit.dated_money_value.amount
  people.person.spouse_s: people.marriage.spouse
  people.person.sibling_s: people.sibling_relationship.sibling
  people.person.education: education.education.institution
  people.person.employment_history: business.employment_tenure.company
  people.person.places_lived: people.place_lived.location
  award.award_winner.awards_won: award.award_honor.award
  award.award_winning_work.awards_won: award.award_honor.award
  award.award_nominee.award_nominations: award.award_nomination.award
  award.award_nominated_work.award_nominations: award.award_nomination.award
  government.politician.government_positions_held: government.government_position_held.office_position_or_title
  government.politician.party: government.political_party_tenure.party
  celebrities.celebrity.celebrity_friends: celebrities.friendship.friend
  location.statistical_region.population: measurement_unit.dated_integer.number
  location.location.adjoin_s: location.adjoining_relationship.adjoins
  organization.organization.headquarters: location.mailing_address.citytown
  organization.organization.leadership: organization.leadership.person
  music.musical_group.member: music.group_membership.member
  sports.pro_athlete.teams: sports.sports_team_roster.team

# Units that the schema implies.
units:
  film.film_cut.runtime: min
  people.person.height_meters: m
  people.person.weight_kg: kg
  location.location.area: km2
