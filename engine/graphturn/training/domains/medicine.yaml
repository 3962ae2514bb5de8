- subject: drug
  object: disease
  names: [treats, indication, indicatedFor, may_treat, therapeutic_use]
  inverse: [treated_by, treatment]
  ask_object: ["what does {s} treat", "what is {s} (for|used for|prescribed for)", "what are the indications of {s}", "which (illnesses|conditions) does {s} (help with|cure)", "why would someone take {s}", "what does {s} work against", "uses of {s}"]
  ask_subject: ["what treats {o}", "what (can|should) i take for {o}", "which (drugs|medicines) (help with|work against) {o}", "how is {o} treated"]
  the_object: ["the diseases {s} treats", "the conditions {s} is prescribed for"]
  the_subject: ["the drugs that treat {o}", "the (medication|remedies) for {o}"]
  check: ["does {s} treat {o}", "does {s} help with {o}"]

- subject: drug
  object: symptom
  names: [side_effects, adverseReaction, causes_side_effect, adverse_event]
  inverse: [side_effect_of]
  ask_object: ["what are the side effects of {s}", "what adverse reactions does {s} (cause|have)", "what can go wrong when taking {s}", "what are the downsides of {s}", "how might {s} make me feel worse", "what unwanted problems come with taking {s}", "{s} side effects"]
  ask_subject: ["which drugs (cause|can give you) {o}", "{o} is a side effect of what", "which pills can bring on {o}"]
  the_object: ["the side effects of {s}", "the unwanted problems from taking {s}"]
  the_subject: ["the drugs that cause {o}", "the medicines with {o} as a side effect"]
  check: ["is {o} a side effect of {s}", "can taking {s} give me {o}"]

- subject: drug
  object: disease
  names: [contraindication, contraindicatedIn, not_recommended_for]
  inverse: [contraindicated_drugs]
  ask_object: ["what are the contraindications (of|for) {s}", "when (should|must) {s} not be (taken|given)", "which conditions rule out {s}", "with what illness is {s} (unsafe|dangerous)", "who should avoid {s}", "what is {s} not recommended for", "in which diseases is {s} contraindicated"]
  ask_subject: ["which drugs are contraindicated in {o}", "what (should|must) i not take if i have {o}", "which medicines are unsafe for patients with {o}"]
  the_object: ["the contraindications of {s}", "the conditions that rule out {s}"]
  the_subject: ["the drugs contraindicated in {o}", "the medicines to avoid if you have {o}"]
  check: ["is {s} contraindicated in {o}", "is {s} unsafe for people with {o}"]

- subject: drug
  object: drug
  names: [interacts_with, drugInteraction, interactingDrug, ddi]
  inverse: [interaction_of]
  ask_object: ["what does {s} interact with", "which drugs should not be (mixed|combined) with {s}", "what clashes with {s}", "list the interactions of {s}", "what can't i take (alongside|together with) {s}", "which pills interfere with {s}", "{s} interactions"]
  ask_subject: ["what interacts with {o}", "which medicines clash with {o}", "for which drugs is {o} a listed interaction"]
  the_object: ["the drugs {s} interacts with", "the medicines that clash with {s}"]
  the_subject: ["the drugs that interact with {o}", "the pills not to mix with {o}"]
  check: ["does {s} interact with {o}", "is it risky to mix {s} and {o}"]

- subject: disease
  object: symptom
  names: [symptoms, hasSymptom, presents_with, signOrSymptom, manifestation]
  inverse: [symptom_of, indicates]
  ask_object: ["what are the (symptoms|signs) of {s}", "how does {s} (present|manifest|show itself)", "what does {s} feel like", "how do i know if i have {s}", "what do patients with {s} (complain of|experience)", "{s} symptoms", "what would i notice with {s}"]
  ask_subject: ["which diseases have the symptom {o}", "what could {o} be a sign of", "what illness might i have if i notice {o}"]
  the_object: ["the symptoms of {s}", "the complaints that come with {s}"]
  the_subject: ["the diseases that present with {o}", "the illnesses {o} points to"]
  check: ["is {o} a (symptom|sign) of {s}", "do people with {s} experience {o}"]

- subject: disease
  object: pathogen
  names: [caused_by, causativeAgent, etiology, pathogen]
  inverse: [causes, agent_of]
  ask_object: ["what causes {s}", "which (germ|virus|bacterium) is behind {s}", "what is the (cause|etiology) of {s}", "which microbe is responsible for {s}", "what gives you {s}", "name the pathogen of {s}", "what organism brings on {s}"]
  ask_subject: ["what [disease] does {o} cause", "which illnesses do you get from {o}", "what is {o} responsible for"]
  the_object: ["the cause of {s}", "the germ behind {s}"]
  the_subject: ["the diseases caused by {o}", "the illnesses you get from {o}"]
  check: ["does {o} cause {s}", "do you get {s} from {o}"]

- subject: disease
  object: organ
  names: [affects, affectedOrgan, anatomical_site, location]
  inverse: [affected_by]
  ask_object: ["(what|which) organ does {s} affect", "what part of the body does {s} (attack|damage)", "where in the body does {s} (occur|strike)", "what is the anatomical site of {s}", "which tissue is harmed by {s}", "what does {s} damage", "organs affected by {s}"]
  ask_subject: ["which diseases affect the {o}", "what can go wrong with the {o}", "which illnesses (attack|damage) the {o}"]
  the_object: ["the organ {s} affects", "the body part damaged by {s}"]
  the_subject: ["the diseases of the {o}", "the illnesses that attack the {o}"]
  check: ["does {s} affect the {o}", "is the {o} damaged by {s}"]

- subject: disease
  object: test
  names: [diagnosed_by, diagnosticTest, typical_test, detectedWith]
  inverse: [diagnoses, detects]
  ask_object: ["how is {s} (diagnosed|detected)", "what is the test for {s}", "how do doctors (confirm|check for) {s}", "which exam reveals {s}", "what screening picks up {s}", "diagnostic test for {s}", "which lab work shows {s}"]
  ask_subject: ["what does {o} (diagnose|detect)", "what is {o} a test for", "which illnesses does {o} (reveal|pick up)"]
  the_object: ["the test for {s}", "the exam that reveals {s}"]
  the_subject: ["the diseases diagnosed by {o}", "the conditions {o} picks up"]
  check: ["can {o} detect {s}", "is {s} confirmed with {o}"]

- subject: drug
  object: number
  names: [dosage, dose_mg, recommendedDose, daily_dose]
  inverse: []
  ask_object: ["what is the (dose|dosage) of {s}", "how much {s} should i take", "how many milligrams of {s} are given", "what amount of {s} is prescribed", "{s} dosage", "what is the usual daily quantity of {s}", "how much {s} per day"]
  ask_subject: ["which drugs have a dose of {o}", "what is given at {o} milligrams", "what do you take {o} of daily"]
  the_subject: ["the drugs with a dose of {o}", "the medicines given at {o} milligrams"]
  check: ["is the dose of {s} {o}", "should i take {o} milligrams of {s}"]

- subject: drug
  object: company
  names: [manufacturer, made_by, marketedBy, producer]
  inverse: [manufactures]
  ask_object: ["who (makes|manufactures) {s}", "which (company|lab) (produces|sells) {s}", "who is the manufacturer of {s}", "what pharma firm is behind {s}", "who brought {s} to the pharmacies", "whose product is {s}", "{s} maker"]
  ask_subject: ["which drugs does {o} (make|manufacture)", "what medicines come from {o}", "list {o}'s products"]
  the_object: ["the (maker|manufacturer) of {s}", "the firm behind {s}"]
  the_subject: ["the drugs made by {o}", "{o}'s medicines"]
  check: ["does {o} make {s}", "is {s} a product of {o}"]
