- subject: trail
  object: place
  names: [starts_at, trailhead, start_point, "from"]
  ask_object: ["where does {s} (start|begin|set off)", "where do i (join|pick up) {s}"]
  ask_subject: ["which trails (begin|set out|leave) from {o}"]

- subject: trail
  object: place
  names: [ends_at, endpoint, terminus, finish]
  ask_object: ["where does {s} (end|finish|lead|come out)", "where does {s} take me"]
  ask_subject: ["which trails (finish|end|terminate) at {o}", "what leads to {o}"]

- subject: trail
  object: place
  names: [passes_through, via, waypoints, stops]
  ask_object: ["what (is|lies|will i pass) along {s}", "which (villages|places) are on {s}", "where can i stop on {s}"]
  ask_subject: ["which (trails|routes) (go through|pass|call at) {o}", "what trail is {o} on"]

- subject: trail
  object: trail
  names: [branches_from, spur_of, offshoot_of]
  inverse: [has_branch, side_trails]
  ask_object: ["what does {s} (split|fork|turn) off from", "which main path does {s} leave"]
  ask_subject: ["what (forks|splits|branches) off {o}"]

- subject: trail
  object: number
  names: [distance, length_km, trail_length]
  ask_object: ["how (long|far) is {s}", "how many (miles|kilometres) (is|does) {s}", "what distance does {s} cover"]
  ask_subject: ["which trail (covers|runs for) {o}"]

- subject: trail
  object: number
  names: [walking_time, duration, time_required]
  ask_object: ["how long does {s} take", "how many hours do i need for {s}", "how much time should i allow for {s}"]
  ask_subject: ["what takes {o} to walk", "what can i do in {o}"]

- subject: trail
  object: number
  names: [elevation_gain, ascent, total_climb]
  ask_object: ["how much (climbing|uphill) is there on {s}", "how far does {s} climb"]

- subject: trail
  object: number
  names: [highest_point, max_altitude, summit_height]
  ask_object: ["how high does {s} (go|get|reach)"]

- subject: trail
  object: number
  names: [lowest_point, min_altitude]
  ask_object: ["how low does {s} (go|drop)"]

- subject: trail
  object: text
  names: [difficulty, grade, difficulty_level]
  ask_object: ["how (hard|tough|easy|demanding|challenging) is {s}", "is {s} for beginners or experts"]
  ask_subject: ["which trails are (rated|graded) {o}"]

- subject: trail
  object: text
  names: [surface, terrain, ground]
  ask_object: ["what is {s} like underfoot", "what (kind of ground|do i walk on) on {s}", "what is {s} paved with"]
  ask_subject: ["which trails run over {o}"]

- subject: trail
  object: text
  names: [best_season, recommended_months, season]
  ask_object: ["when (should i walk|is it best to do) {s}", "what time of year suits {s}"]
  ask_subject: ["what can i walk in {o}"]

- subject: trail
  object: text
  names: [waymark, marking, signage]
  ask_object: ["how is {s} (marked|signposted)", "which signs do i follow on {s}"]

- subject: trail
  object: gear
  names: [requires, equipment_needed, required_gear]
  ask_object: ["what do i (need|have to bring|pack) for {s}", "what (kit|gear) does {s} call for"]
  ask_subject: ["where do i need {o}", "which trails call for {o}"]

- subject: trail
  object: hazard
  names: [hazards, dangers, risks]
  ask_object: ["what should i (watch out for|beware of) on {s}", "what can go wrong on {s}"]
  ask_subject: ["where is {o} a (danger|risk)"]

- subject: trail
  object: animal
  names: [wildlife, fauna, animals_seen]
  ask_object: ["what (animals|creatures) (live along|might i spot on) {s}"]
  ask_subject: ["where can i (see|spot) {o}"]
