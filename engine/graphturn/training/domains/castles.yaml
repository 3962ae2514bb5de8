- subject: castle
  object: person
  names: [built_by, builder, commissioned_by]
  inverse: [built]
  ask_object: ["who (put up|erected|raised|ordered) {s}", "who had {s} built"]
  ask_subject: ["what did {o} (put up|erect|build)"]

- subject: castle
  object: year
  names: [built_in, construction_year, completed, date_built]
  ask_object: ["when (was {s} built|did {s} go up|was {s} finished)", "how old is {s}", "when does {s} date from"]
  ask_subject: ["what (went up|dates from) {o}"]

- subject: castle
  object: year
  names: [destroyed_in, demolished, ruined_in]
  ask_object: ["when (was {s} torn down|did {s} fall|was {s} razed)"]

- subject: castle
  object: year
  names: [acquired_in, purchase_year, bought_in]
  ask_object: ["when (was {s} bought|did {s} change hands|was {s} sold)"]

- subject: castle
  object: year
  names: [listed_in, protected_since, heritage_listing]
  ask_object: ["since when has {s} been protected", "when did {s} become a monument"]

- subject: castle
  object: person
  names: [current_owner, owned_by, held_by]
  inverse: [owns, holds]
  ask_object: ["who (owns|holds|has) {s} [now]", "whose (is {s}|property is {s})"]
  ask_subject: ["what (is {o} the owner of|belongs to {o})"]

- subject: castle
  object: person
  names: [residents, inhabited_by, home_of]
  inverse: [lived_at, resided_in]
  ask_object: ["who (lived|stayed|dwelt) (in|at) {s}", "whose home was {s}"]
  ask_subject: ["where did {o} (live|reside)"]

- subject: castle
  object: person
  names: [prisoners, imprisoned_here]
  inverse: [imprisoned_at, held_at]
  ask_object: ["who was (locked up|jailed|held captive) (in|at) {s}"]
  ask_subject: ["where was {o} (locked up|jailed)"]

- subject: castle
  object: person
  names: [besieged_by, attacked_by]
  inverse: [attacked]
  ask_object: ["who (laid siege to|stormed|assaulted) {s}"]
  ask_subject: ["what did {o} (storm|lay siege to)"]

- subject: castle
  object: person
  names: [defended_by, garrison]
  inverse: [defended]
  ask_object: ["who (guarded|protected|held out in) {s}"]
  ask_subject: ["what did {o} (guard|protect)"]

- subject: castle
  object: text
  names: [style, architecture, architectural_style]
  ask_object: ["what (style|manner) is {s} built in", "what does {s} look like"]
  ask_subject: ["which castles are {o} in style"]

- subject: castle
  object: text
  names: [current_use, used_as, function, purpose]
  ask_object: ["what is {s} (used for|for|today)", "what (role|job) does {s} (serve|do) now", "what does {s} serve as"]
  ask_subject: ["what serves as a {o}"]

- subject: castle
  object: treasure
  names: [houses, contains, exhibits, collection]
  inverse: [kept_at, housed_in, displayed_at, on_display_at]
  ask_object: ["what (can i see|is kept|is on show|is stored) (in|at) {s}", "what does {s} (hold|have inside)"]
  ask_subject: ["where (is {o} kept|can i see {o}|does {o} hang|is {o} on show)", "which castle (holds|has|keeps) {o}"]

- subject: castle
  object: river
  names: [overlooks, stands_above]
  ask_object: ["what (does {s} look out on|can you see from {s})"]
  ask_subject: ["what looks (down on|over) {o}"]

- subject: castle
  object: film
  names: [featured_in, appears_in, filming_location_of]
  inverse: [filmed_at, shot_at]
  ask_object: ["which (film|movie) (was shot at|shows|used) {s}"]
  ask_subject: ["where was {o} (shot|filmed)"]

- subject: castle
  object: number
  names: [towers, number_of_towers]
  ask_object: ["how many (towers|turrets) does {s} have"]

- subject: castle
  object: number
  names: [rooms, room_count]
  ask_object: ["how many (rooms|chambers) are there in {s}"]

- subject: castle
  object: number
  names: [area, grounds_size, hectares]
  ask_object: ["how (big|large|extensive) is {s}", "how much (land|ground) does {s} (cover|take up|occupy)"]
  ask_subject: ["what covers {o}"]

- subject: castle
  object: number
  names: [wall_thickness, walls]
  ask_object: ["how thick are the walls of {s}"]
