- subject: boxer
  object: person
  names: [trainer, coach, trained_by, coached_by]
  inverse: [trains, coaches]
  ask_object: ["who (trains|coaches|teaches|prepares) {s}", "who is in {s}'s corner", "who does {s} train under"]
  ask_subject: ["who (does {o} train|trains under {o}|are {o}'s pupils)"]

- subject: boxer
  object: person
  names: [manager, managed_by, agent]
  inverse: [manages, represents]
  ask_object: ["who (manages|represents|handles the affairs of) {s}"]
  ask_subject: ["who (does {o} manage|is on {o}'s books|are {o}'s clients)"]

- subject: boxer
  object: person
  names: [idol, inspired_by, role_model, influenced_by]
  inverse: [influenced]
  ask_object: ["who (does {s} look up to|inspired {s}|does {s} admire)"]
  ask_subject: ["who looks up to {o}", "who did {o} inspire"]

- subject: boxer
  object: boxer
  names: [defeated, beat, victories_over]
  inverse: [lost_to, beaten_by]
  ask_object: ["who (has {s} beaten|did {s} defeat|lost to {s})"]
  ask_subject: ["who (beat {o}|did {o} lose to|got the better of {o})"]

- subject: boxer
  object: country
  names: [nationality, represents, country, citizenship]
  ask_object: ["where is {s} from", "which (flag|country|nation) does {s} (fight|compete) (under|for)", "what passport does {s} hold"]
  ask_subject: ["who (fights|competes) for {o}", "which boxers (are|come) from {o}"]

- subject: boxer
  object: town
  names: [birthplace, born_in, hometown]
  ask_object: ["where was {s} born", "what is the native town of {s}"]
  ask_subject: ["who was born in {o}", "who is a native of {o}"]

- subject: boxer
  object: town
  names: [lives_in, residence, resides_in]
  ask_object: ["where (does {s} live|is {s}'s home|has {s} settled)"]
  ask_subject: ["who (lives|is settled) in {o}"]

- subject: boxer
  object: year
  names: [born, birth_year, year_of_birth]
  ask_object: ["when was {s} born", "how old is {s}"]
  ask_subject: ["who was born in {o}"]

- subject: boxer
  object: year
  names: [turned_professional, debut_year, career_start, active_since]
  ask_object: ["when did {s} (go pro|debut|start fighting|make a first appearance)", "since when has {s} been competing"]
  ask_subject: ["who (debuted|went pro) in {o}"]

- subject: boxer
  object: year
  names: [retired_in, retirement_year, career_end]
  ask_object: ["when did {s} (quit|retire|hang up the gloves|stop competing)"]
  ask_subject: ["who (quit|retired) in {o}"]

- subject: boxer
  object: text
  names: [weight_class, division, category]
  ask_object: ["(which|what) (class|division) does {s} (fight|compete) in"]
  ask_subject: ["who (fights|competes) at {o}"]

- subject: boxer
  object: text
  names: [stance, handedness, dominant_hand]
  ask_object: ["is {s} left or right handed", "which hand does {s} lead with"]
  ask_subject: ["who is a {o}"]

- subject: boxer
  object: number
  names: [ranking, world_rank, rank]
  ask_object: ["(where|how high) is {s} (ranked|placed)", "what (position|place|number) is {s} in the world"]
  ask_subject: ["who is (ranked|number) {o}"]

- subject: boxer
  object: number
  names: [wins, victories]
  ask_object: ["how many (fights|bouts|times) has {s} won"]

- subject: boxer
  object: number
  names: [losses, defeats]
  ask_object: ["how (many times|often) has {s} (lost|been beaten)"]

- subject: boxer
  object: number
  names: [earnings, prize_money, purse]
  ask_object: ["how much (has {s} earned|did {s} make|money has {s} won)", "what was {s} paid"]

- subject: boxer
  object: number
  names: [reach, arm_span]
  ask_object: ["how long are the arms of {s}"]

- subject: boxer
  object: title
  names: [holds_title, titles, champion_of]
  inverse: [champion, title_holder]
  ask_object: ["which belts does {s} (hold|have)", "what has {s} won"]
  ask_subject: ["who (holds|won|is the holder of) {o}"]

- subject: boxer
  object: brand
  names: [sponsored_by, sponsor, endorses]
  ask_object: ["which (brand|firm) (backs|pays) {s}", "whose (logo|kit) does {s} wear"]
  ask_subject: ["who does {o} (back|sponsor)", "who wears {o}"]
