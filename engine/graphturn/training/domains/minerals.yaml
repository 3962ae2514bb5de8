- subject: mineral
  object: number
  names: [hardness, mohs_hardness, mohs]
  ask_object: ["how (hard|soft) is {s}", "how easily does {s} scratch"]

- subject: mineral
  object: number
  names: [density, specific_gravity]
  ask_object: ["how (dense|heavy) is {s}"]

- subject: mineral
  object: number
  names: [refractive_index, refraction]
  ask_object: ["how strongly does {s} bend light"]

- subject: mineral
  object: text
  names: [lustre, luster, sheen]
  ask_object: ["how (shiny|glossy) is {s}", "how does {s} shine"]

- subject: mineral
  object: text
  names: [color, colours, typical_colour]
  ask_object: ["what (colour|shade|hue) (is {s}|does {s} come in)"]
  ask_subject: ["which stones are {o}"]

- subject: mineral
  object: text
  names: [streak, streak_colour]
  ask_object: ["what mark does {s} leave"]

- subject: mineral
  object: text
  names: [crystal_system, crystal_structure, symmetry]
  ask_object: ["what shape are the crystals of {s}", "how does {s} crystallise"]
  ask_subject: ["what crystallises as {o}"]

- subject: mineral
  object: text
  names: [chemical_formula, composition, formula]
  ask_object: ["what is {s} chemically", "what is {s} made (of|up of)"]

- subject: mineral
  object: country
  names: [mined_in, found_in, deposits, occurs_in]
  inverse: [yields]
  ask_object: ["where (is {s} dug up|does {s} occur|can {s} be found|does {s} come from|do they extract {s})"]
  ask_subject: ["what (is dug up|is extracted|occurs|can be found) in {o}"]

- subject: mineral
  object: use
  names: [used_in, uses, applications, used_for]
  ask_object: ["what is {s} (good|needed|useful) for", "what do people (do|make) with {s}", "why is {s} mined"]
  ask_subject: ["what (goes into|is needed for|is good for) {o}"]

- subject: mineral
  object: mineral
  names: [variety_of, subtype_of, form_of, is_a]
  inverse: [varieties, subtypes]
  ask_object: ["what (is {s} a kind of|sort of mineral is {s}|family is {s} in)"]
  ask_subject: ["what (kinds|forms|types|sorts) of {o} are there"]

- subject: mineral
  object: mineral
  names: [confused_with, resembles, similar_to, lookalike]
  ask_object: ["what (looks like {s}|is {s} mistaken for|can pass for {s})"]

- subject: mineral
  object: metal
  names: [ore_of, source_of, yields_metal]
  inverse: [extracted_from]
  ask_object: ["what (metal comes|do we get|is won) from {s}"]
  ask_subject: ["where do we get {o} from", "which ore gives {o}"]

- subject: mineral
  object: person
  names: [discoverer, discovered_by, identified_by]
  inverse: [discovered]
  ask_object: ["who (found|first identified|came across) {s}"]
  ask_subject: ["what did {o} (find|identify)"]

- subject: mineral
  object: year
  names: [discovered_in, year_of_discovery]
  ask_object: ["when was {s} (found|first identified)", "since when has {s} been known"]

- subject: mineral
  object: text
  names: [symbolizes, meaning, stands_for]
  ask_object: ["what does {s} (represent|mean|signify)"]
  ask_subject: ["what (represents|is a symbol of) {o}"]

- subject: mineral
  object: number
  names: [price_per_carat, value, market_value]
  ask_object: ["(what|how much) is {s} worth", "how (valuable|precious|costly) is {s}"]

- subject: mineral
  object: text
  names: [toxicity, health_risk, toxic_to]
  ask_object: ["how (poisonous|dangerous|safe) is {s}", "who can {s} (harm|poison)"]
