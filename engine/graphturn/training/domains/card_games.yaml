- subject: game
  object: number
  names: [min_players, minimum_players, fewest_players]
  ask_object: ["how few can play {s}", "how many do (you|we) need at least for {s}", "what is the smallest group for {s}"]

- subject: game
  object: number
  names: [max_players, maximum_players, player_limit]
  ask_object: ["how many can (play|join) {s} at most", "up to how many can play {s}", "what is the (largest|biggest) (group|table) for {s}"]

- subject: game
  object: number
  names: [deck_size, cards, number_of_cards]
  ask_object: ["how many cards (are used in|do you need for) {s}"]

- subject: game
  object: number
  names: [hand_size, cards_dealt]
  ask_object: ["how many cards does each player get in {s}"]

- subject: game
  object: number
  names: [rounds, number_of_rounds]
  ask_object: ["how many (rounds|hands) are played in {s}"]

- subject: game
  object: number
  names: [winning_score, target_points]
  ask_object: ["how many points do you need to win {s}"]

- subject: game
  object: number
  names: [playing_time, game_length]
  ask_object: ["how long (does {s} take|is a game of {s}|does {s} last)"]

- subject: game
  object: text
  names: [objective, goal, aim]
  ask_object: ["how do you win {s}", "what are you trying to do in {s}"]

- subject: game
  object: text
  names: [mechanism, game_type, genre, style]
  ask_object: ["what (kind|sort) of game is {s}", "how (is {s} played|does {s} work)"]
  ask_subject: ["which games (use|rely on|involve) {o}"]

- subject: game
  object: text
  names: [complexity, difficulty, learning_curve]
  ask_object: ["how (hard|easy|complicated) is {s} [to learn]"]

- subject: game
  object: country
  names: [popular_in, played_in]
  ask_object: ["where do people play {s}"]
  ask_subject: ["what do they play in {o}"]

- subject: game
  object: game
  names: [variant_of, based_on, adapted_from]
  inverse: [variants, adaptations]
  ask_object: ["what is {s} (a version of|modelled on|derived from)"]
  ask_subject: ["what (versions|spin offs) of {o} exist"]

- subject: game
  object: game
  names: [add_on, expansion, extension]
  inverse: [expands, expansion_of]
  ask_object: ["what (extends|adds to) {s}", "what extra packs are there for {s}"]
  ask_subject: ["which base game (does {o} need|is {o} for)"]

- subject: game
  object: body
  names: [federation, governed_by]
  ask_object: ["who (sets|makes) the rules of {s}"]

- subject: game
  object: person
  names: [world_champion, title_holder]
  ask_object: ["who is (the best|reigning) at {s}"]
