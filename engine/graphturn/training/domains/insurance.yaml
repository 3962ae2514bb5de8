- subject: policy
  object: risk
  names: [covers, coverage, protects_against]
  inverse: [covered_by]
  ask_object: ["what (does {s} pay for|am i protected from with {s}|is included in {s})"]
  ask_subject: ["which (plan|policy) (pays for|protects against|includes) {o}"]

- subject: policy
  object: risk
  names: [excludes, exclusions, not_covered]
  ask_object: ["what (is left out of|won't be paid by) {s}", "what does {s} not pay for"]
  ask_subject: ["which plans leave out {o}"]

- subject: policy
  object: number
  names: [premium, monthly_cost, price]
  ask_object: ["(what|how much) do i pay for {s}", "how (expensive|cheap) is {s}"]

- subject: policy
  object: number
  names: [deductible, excess]
  ask_object: ["how much (do i pay myself|comes out of my pocket) (under|with) {s}"]

- subject: policy
  object: number
  names: [coverage_limit, maximum_payout, sum_insured]
  ask_object: ["what is the most {s} (pays|will pay out)", "up to how much does {s} pay"]

- subject: policy
  object: number
  names: [interest_rate, apr, yield]
  ask_object: ["how much interest (does {s} pay|is on {s})", "what (return|percentage) does {s} give"]

- subject: policy
  object: number
  names: [commission, broker_fee]
  ask_object: ["what (cut|share) does the agent get on {s}"]

- subject: policy
  object: number
  names: [term, contract_length, duration]
  ask_object: ["how long does {s} (run|last)", "for how many years am i tied to {s}"]

- subject: policy
  object: number
  names: [waiting_period]
  ask_object: ["how long before {s} (kicks in|takes effect)"]

- subject: policy
  object: number
  names: [minimum_age, entry_age]
  ask_object: ["how old must i be for {s}", "from what age can i get {s}"]

- subject: policy
  object: number
  names: [maximum_age, upper_age_limit]
  ask_object: ["up to what age can i get {s}"]

- subject: policy
  object: number
  names: [discount, rebate]
  ask_object: ["how much (do i save|is taken off) (on|with) {s}"]

- subject: policy
  object: number
  names: [cancellation_fee, exit_charge]
  ask_object: ["what does it cost to (leave|cancel|get out of) {s}"]

- subject: policy
  object: firm
  names: [insurer, provider, issued_by, underwriter]
  inverse: [offers, issues]
  ask_object: ["who (offers|sells|provides|stands behind) {s}"]
  ask_subject: ["which plans does {o} (sell|have)"]

- subject: policy
  object: person
  names: [policyholder, held_by, insured]
  inverse: [holds]
  ask_object: ["who (has|took out|holds) {s}", "whose is {s}"]
  ask_subject: ["which policy (does {o} have|did {o} take out)"]

- subject: policy
  object: person
  names: [beneficiary, payable_to]
  ask_object: ["who (gets the money from|is paid by|benefits from) {s}"]

- subject: policy
  object: person
  names: [approved_by, signed_off_by, authorizer]
  inverse: [approved]
  ask_object: ["who (okayed|authorised|gave the go ahead for) {s}"]
  ask_subject: ["what did {o} (okay|sign off)"]

- subject: policy
  object: person
  names: [handler, assigned_to, case_owner, responsible]
  inverse: [handles]
  ask_object: ["who (deals with|looks after|is working on|is responsible for) {s}"]
  ask_subject: ["what (is {o} working on|does {o} deal with|is on {o}'s plate)"]

- subject: policy
  object: paper
  names: [requires, required_documents, prerequisites, needs]
  inverse: [required_for]
  ask_object: ["what (do i need|must i show|must i have) (for|to get) {s}"]
  ask_subject: ["what is {o} (needed|necessary) for"]

- subject: policy
  object: date
  names: [renewal_date, expires, valid_until]
  ask_object: ["when does {s} (run out|expire|lapse|come up for renewal)"]
  ask_subject: ["what (expires|runs out) on {o}"]

- subject: policy
  object: date
  names: [effective_from, start_date, issued_on]
  ask_object: ["when (does {s} take effect|did {s} begin)", "since when is {s} valid"]

- subject: policy
  object: text
  names: [status, state, stage]
  ask_object: ["where does {s} stand", "is {s} active or not", "how far along is {s}"]
  ask_subject: ["which policies are {o}"]

- subject: policy
  object: text
  names: [priority, urgency, severity]
  ask_object: ["how (urgent|important|serious|pressing) is {s}"]
