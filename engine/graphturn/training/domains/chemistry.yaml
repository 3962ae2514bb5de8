- subject: compound
  object: text
  names: [formula, chemicalFormula, molecular_formula]
  inverse: []
  ask_object: ["what is the [chemical] formula (of|for) {s}", "how is {s} written in symbols", "{s} formula", "how do chemists write {s}", "give me the molecular formula of {s}", "what is the shorthand for {s} in an equation", "what notation stands for {s}"]
  ask_subject: ["which compound has the formula {o}", "what is written as {o}", "what substance does {o} stand for"]
  the_subject: ["the compound with the formula {o}", "the substance written as {o}"]
  check: ["is {o} the formula of {s}", "is {s} written as {o}"]

- subject: compound
  object: element
  names: [contains_element, composedOf, constituent_elements, hasPart]
  inverse: [element_of, foundIn]
  ask_object: ["which elements (are in|make up) {s}", "what is {s} (composed|made) of", "what atoms does {s} (have|contain)", "what does {s} consist of", "list the constituents of {s}", "what are the building blocks of {s}", "elements in {s}"]
  ask_subject: ["which compounds contain {o}", "what is {o} (found in|a constituent of)", "which substances have {o} atoms"]
  the_object: ["the elements in {s}", "the atoms that make up {s}"]
  the_subject: ["the compounds containing {o}", "the substances with {o} atoms"]
  check: ["does {s} contain {o}", "is there {o} in {s}"]

- subject: compound
  object: number
  names: [melting_point, meltingPoint, mp_celsius, fusion_temperature]
  inverse: []
  ask_object: ["what is the melting point of {s}", "at what temperature does {s} melt", "when does solid {s} turn (liquid|to liquid)", "how hot must {s} get to (liquefy|thaw)", "at how many degrees does {s} freeze", "{s} melting point", "when does {s} stop being solid"]
  ask_subject: ["what melts at {o}", "which compounds have a melting point of {o}", "which solids turn liquid at {o}"]
  the_subject: ["the compounds that melt at {o}", "the substances with a melting point of {o}"]
  check: ["does {s} melt at {o}", "does solid {s} turn liquid at {o}"]

- subject: compound
  object: number
  names: [boiling_point, boilingPoint, bp_celsius, vaporization_temperature]
  inverse: []
  ask_object: ["what is the boiling point of {s}", "at what temperature does {s} boil", "when does {s} turn (to gas|into vapor)", "how hot must {s} get to become a gas", "at how many degrees does {s} (vaporize|condense)", "{s} boiling point", "when does liquid {s} bubble away"]
  ask_subject: ["what boils at {o}", "which compounds have a boiling point of {o}", "which liquids turn to gas at {o}"]
  the_subject: ["the compounds that boil at {o}", "the substances with a boiling point of {o}"]
  check: ["does {s} boil at {o}", "does {s} turn to gas at {o}"]

- subject: compound
  object: number
  names: [density, massDensity, specific_gravity, g_per_cm3]
  inverse: []
  ask_object: ["what is the density of {s}", "how dense is {s}", "how much does a (liter|cubic meter) of {s} weigh", "how heavy is {s} for its volume", "{s} specific gravity", "how tightly packed is {s}", "how many grams per cubic centimeter is {s}"]
  ask_subject: ["which compounds have a density of {o}", "what weighs {o} per liter", "list substances with a specific gravity of {o}"]
  the_subject: ["the compounds with a density of {o}", "the substances that weigh {o} per liter"]
  check: ["is the density of {s} {o}", "does {s} weigh {o} per liter"]

- subject: element
  object: number
  names: [atomic_number, atomicNumber, proton_count, z]
  inverse: []
  ask_object: ["what is the atomic number of {s}", "how many protons does {s} have", "what place does {s} have in the periodic table", "which number element is {s}", "{s} atomic number", "what is the nuclear charge of {s}", "where does {s} come in the order of the elements"]
  ask_subject: ["which element has atomic number {o}", "what has {o} protons", "what is element {o}"]
  the_subject: ["the element with atomic number {o}", "the element with {o} protons"]
  check: ["is the atomic number of {s} {o}", "does {s} have {o} protons"]

- subject: compound
  object: compound
  names: [soluble_in, solvent, dissolvesIn]
  inverse: [dissolves, solvent_for]
  ask_object: ["what is {s} soluble in", "what dissolves {s}", "what is a good solvent for {s}", "what can i make a solution of {s} in", "which liquids take up {s}", "what does {s} (dissolve|disappear) in", "solvents for {s}"]
  ask_subject: ["what is soluble in {o}", "what does {o} dissolve", "which substances go into solution in {o}"]
  the_object: ["the solvents for {s}", "the liquids that dissolve {s}"]
  the_subject: ["the compounds soluble in {o}", "the substances {o} dissolves"]
  check: ["is {s} soluble in {o}", "does {o} dissolve {s}"]

- subject: compound
  object: compound
  names: [precursor, synthesized_from, derivedFrom, starting_material]
  inverse: [precursor_of, yields]
  ask_object: ["what is {s} (synthesized|derived) from", "what is the precursor (of|to) {s}", "what do you start with to (get|prepare) {s}", "which reagents give {s}", "what is the (feedstock|starting material) for {s}", "what gets converted into {s}", "{s} precursors"]
  ask_subject: ["what is {o} a precursor (of|to)", "what can be (synthesized|prepared) from {o}", "what does {o} get turned into"]
  the_object: ["the precursor of {s}", "the feedstock for {s}"]
  the_subject: ["the compounds derived from {o}", "the products prepared from {o}"]
  check: ["is {s} synthesized from {o}", "is {o} turned into {s}"]

- subject: compound
  object: application
  names: [used_for, application, uses, purpose]
  inverse: [uses_compound]
  ask_object: ["what is {s} used for", "what are the (uses|applications) of {s}", "what is {s} good for", "what do people do with {s}", "what purpose does {s} serve", "why does industry need {s}", "where does {s} come in handy"]
  ask_subject: ["which compounds are used for {o}", "what chemicals (serve for|are good for) {o}", "which substances find application in {o}"]
  the_object: ["the uses of {s}", "what {s} is good for"]
  the_subject: ["the compounds used for {o}", "the chemicals needed for {o}"]
  check: ["is {s} used for {o}", "is {s} good for {o}"]

- subject: compound
  object: hazard
  names: [hazards, hazardClass, safety_risk, ghs_classification]
  inverse: [hazard_of]
  ask_object: ["what are the hazards of {s}", "how is {s} dangerous", "what (risks|dangers) does {s} pose", "why should i be careful with {s}", "what warnings are on a bottle of {s}", "{s} hazard class", "what harm can {s} do"]
  ask_subject: ["which compounds have the hazard {o}", "what is (labelled|classified as) {o}", "which chemicals carry a {o} warning"]
  the_object: ["the hazards of {s}", "the dangers {s} poses"]
  the_subject: ["the compounds with the hazard {o}", "the chemicals labelled {o}"]
  check: ["is {o} a hazard of {s}", "does {s} carry a {o} warning"]
