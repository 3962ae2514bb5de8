- subject: cheese
  object: animal
  names: [milk, milk_source, made_from_milk_of]
  ask_object: ["which animal does {s} come from", "what milk (goes into|is used for) {s}"]
  ask_subject: ["which cheeses are made with {o} milk"]

- subject: cheese
  object: country
  names: [origin, country_of_origin, originates_from, comes_from]
  ask_object: ["where (is {s} from|does {s} come from|did {s} originate)", "which (country|nation) gave us {s}", "what is the (home|homeland) of {s}"]
  ask_subject: ["which cheeses (come|hail) from {o}", "what originated in {o}"]

- subject: cheese
  object: number
  names: [ageing_time, maturation, ripening_period, aged_for]
  ask_object: ["how long (is {s} aged|does {s} mature|is {s} left to ripen)", "for how many months is {s} kept before sale"]

- subject: cheese
  object: number
  names: [shelf_life, keeps_for, best_before]
  ask_object: ["how long does {s} (keep|last|stay fresh)", "how soon does {s} go off"]

- subject: cheese
  object: number
  names: [fat_content, fat, fatPercentage]
  ask_object: ["how (fatty|rich) is {s}", "how much fat is (there in|in) {s}"]
  ask_subject: ["which cheeses have {o} fat"]

- subject: cheese
  object: number
  names: [salt_content, sodium]
  ask_object: ["how salty is {s}", "how much salt is in {s}"]

- subject: cheese
  object: number
  names: [protein, protein_content]
  ask_object: ["how much protein is in {s}"]

- subject: cheese
  object: text
  names: [texture, consistency, firmness]
  ask_object: ["how (hard|soft|firm) is {s}", "what does {s} feel like"]
  ask_subject: ["which cheeses are {o} in texture"]

- subject: cheese
  object: text
  names: [flavour, taste, flavor_profile, tasting_notes]
  ask_object: ["what does {s} taste (like|of)", "how does {s} taste"]
  ask_subject: ["what tastes {o}"]

- subject: cheese
  object: text
  names: [aroma, smell, odour]
  ask_object: ["what does {s} smell (like|of)", "how does {s} smell"]
  ask_subject: ["what smells of {o}"]

- subject: cheese
  object: text
  names: [colour, color, hue]
  ask_object: ["what (shade|colour) is {s}", "what does {s} look like in colour"]
  ask_subject: ["which cheeses are coloured {o}"]

- subject: cheese
  object: text
  names: [rind, rind_type, coating]
  ask_object: ["what is on the outside of {s}", "what is {s} (covered|wrapped) (in|with)"]

- subject: cheese
  object: drink
  names: [served_with, goes_with, pairing, accompaniment]
  ask_object: ["what (goes well|should i drink|do i serve) with {s}", "what complements {s}", "what is a good match for {s}"]
  ask_subject: ["which cheese (suits|goes with) {o}"]

- subject: cheese
  object: company
  names: [producer, made_by, dairy]
  inverse: [produces, makes]
  ask_object: ["who (makes|produces|is behind) {s}", "which (firm|dairy) turns out {s}"]
  ask_subject: ["what does {o} (make|turn out)", "what is in {o}'s (range|catalogue)"]

- subject: cheese
  object: company
  names: [distributor, distributed_by, importer]
  inverse: [distributes]
  ask_object: ["who (distributes|imports|brings in) {s}", "which wholesaler handles {s}"]
  ask_subject: ["what does {o} (distribute|import)"]

- subject: cheese
  object: number
  names: [storage_temperature, store_at]
  ask_object: ["how (cold|cool) should {s} be kept", "at what temperature do i keep {s}"]
