- subject: hero
  object: person
  names: [real_name, secret_identity, alter_ego]
  ask_object: ["who is ({s} really|behind the mask of {s})", "what is {s}'s true name"]
  ask_subject: ["who does {o} (become|turn into)"]

- subject: hero
  object: power
  names: [powers, abilities, skills]
  ask_object: ["what (can {s} do|is {s} capable of|is {s} good at)"]
  ask_subject: ["who (has the power of|is capable of) {o}"]

- subject: hero
  object: item
  names: [weakness, vulnerable_to, weak_against]
  ask_object: ["what (hurts|harms|can stop|defeats) {s}", "what is {s}'s (achilles heel|soft spot)"]
  ask_subject: ["who (is hurt by|cannot stand) {o}"]

- subject: hero
  object: item
  names: [immune_to, resistant_to, resists]
  ask_object: ["what (can {s} withstand|cannot hurt {s}|does {s} shrug off)"]
  ask_subject: ["who (withstands|is unaffected by) {o}"]

- subject: hero
  object: item
  names: [weapon, wields, armed_with]
  inverse: [wielded_by]
  ask_object: ["what does {s} (fight with|carry)"]
  ask_subject: ["who (fights with|carries) {o}"]

- subject: hero
  object: item
  names: [costume, wears, outfit]
  ask_object: ["what does {s} (wear|dress in)", "how is {s} dressed"]

- subject: hero
  object: hero
  names: [enemy, nemesis, arch_rival, fights]
  ask_object: ["who (is {s}'s foe|does {s} battle|opposes {s}|hates {s})"]

- subject: hero
  object: hero
  names: [ally, friend, teams_up_with]
  ask_object: ["who (helps|sides with|is close to|stands by) {s}"]

- subject: hero
  object: hero
  names: [sidekick, assistant]
  inverse: [sidekick_of, assists]
  ask_object: ["who is {s}'s (helper|junior partner|right hand)"]
  ask_subject: ["whose helper is {o}"]

- subject: hero
  object: hero
  names: [mentor, mentored_by, taught_by, apprentice_of]
  inverse: [mentors, protege, apprentice, pupil]
  ask_object: ["who (taught|trained|guided|schooled) {s}", "whose (protege|pupil|student) is {s}", "who did {s} learn from"]
  ask_subject: ["who (did {o} teach|learned from {o}|has {o} taken under their wing)", "who is the (protege|pupil|student) of {o}"]

- subject: hero
  object: hero
  names: [married_to, spouse, partner]
  ask_object: ["who (is {s}'s wife|is {s}'s husband|did {s} wed)"]

- subject: hero
  object: hero
  names: [child_of, parents]
  inverse: [children, parent_of]
  ask_object: ["whose (son|daughter|kid) is {s}", "who raised {s}"]
  ask_subject: ["who are the (kids|sons|daughters) of {o}"]

- subject: hero
  object: team
  names: [member_of, affiliation, team]
  inverse: [members, roster]
  ask_object: ["which (group|team|side) (is {s} in|did {s} join|is {s} with)"]
  ask_subject: ["who (is in|belongs to|has joined) {o}"]

- subject: hero
  object: city
  names: [protects, base_of_operations, operates_in]
  ask_object: ["where (does {s} work|is {s} active|does {s} patrol)"]
  ask_subject: ["who (guards|watches over) {o}"]

- subject: hero
  object: planet
  names: [home_world, origin, native_to]
  ask_object: ["where (is {s} from|does {s} hail from)"]
  ask_subject: ["who (comes|hails) from {o}"]

- subject: hero
  object: issue
  names: [first_appearance, debut, introduced_in]
  ask_object: ["where did {s} first (appear|show up|turn up)"]
  ask_subject: ["who (debuted|first showed up) in {o}"]

- subject: hero
  object: person
  names: [drawn_by, artist, penciller]
  inverse: [drew]
  ask_object: ["who (drew|illustrated|did the art for) {s}"]
  ask_subject: ["what did {o} (draw|illustrate)"]

- subject: hero
  object: person
  names: [writer, written_by, scripted_by]
  inverse: [wrote]
  ask_object: ["who (wrote|penned|did the story for) {s}"]
  ask_subject: ["what did {o} (write|pen)"]

- subject: hero
  object: person
  names: [played_by, portrayed_by, actor]
  inverse: [played]
  ask_object: ["who (plays|acts|stars as) {s} [on screen]"]
  ask_subject: ["(who|what role) did {o} play"]

- subject: hero
  object: text
  names: [catchphrase, signature_line]
  ask_object: ["what does {s} always say"]
