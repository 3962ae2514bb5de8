- subject: school
  object: person
  names: [principal, headteacher, head]
  inverse: [head_of]
  ask_object: ["who (runs|heads|leads|is in charge of) {s}"]
  ask_subject: ["which school does {o} (run|lead)"]

- subject: school
  object: person
  names: [deputy_head, vice_principal, deputy]
  ask_object: ["who is (second in command|number two) at {s}", "who stands in for the head of {s}"]

- subject: school
  object: person
  names: [teachers, staff, employs]
  inverse: [teaches_at, works_at, employer, employed_by]
  ask_object: ["who (teaches|works) at {s}", "who is on the (staff|payroll) of {s}"]
  ask_subject: ["where does {o} (teach|work)", "who (employs|hired) {o}"]

- subject: school
  object: person
  names: [alumni, former_pupils, graduates]
  inverse: [attended, educated_at, alma_mater, studied_at]
  ask_object: ["who (went to|studied at|graduated from) {s}"]
  ask_subject: ["where did {o} (study|go to school|get an education|train)"]

- subject: school
  object: person
  names: [caretaker, janitor, custodian]
  ask_object: ["who (looks after|cleans) the building (of|at) {s}"]

- subject: school
  object: number
  names: [pupils, enrolment, student_count]
  ask_object: ["how many (children|kids|students) (go to|attend) {s}", "how (big|large) is {s}"]

- subject: school
  object: number
  names: [class_size, pupils_per_class]
  ask_object: ["how many children are in a class at {s}", "how (big|full) are classes at {s}"]

- subject: school
  object: number
  names: [fees, tuition, annual_fee]
  ask_object: ["(what|how much) does {s} (charge|cost)", "what do parents pay for {s}"]

- subject: school
  object: number
  names: [pass_rate, exam_success]
  ask_object: ["how well do pupils of {s} do in exams", "what share pass at {s}"]

- subject: school
  object: number
  names: [budget, annual_funding]
  ask_object: ["how much (money does {s} get|can {s} spend)"]

- subject: school
  object: text
  names: [age_range, ages, grades_served]
  ask_object: ["how old are the (children|pupils) at {s}", "what ages is {s} for", "who is {s} (meant|suitable) for"]

- subject: school
  object: text
  names: [motto, slogan]
  ask_object: ["what words does {s} live by", "what is the (tagline|catchphrase|saying) of {s}"]

- subject: school
  object: text
  names: [mascot, emblem, symbol]
  ask_object: ["(what|which) animal (represents|stands for) {s}"]

- subject: school
  object: text
  names: [language_of_instruction, teaching_language, taught_in]
  ask_object: ["what (language|tongue) (are lessons in|do they speak) at {s}"]
  ask_subject: ["where are lessons (held|given) in {o}"]

- subject: school
  object: subject
  names: [offers, curriculum, subjects, teaches]
  ask_object: ["what can (i|you) (learn|study|take) at {s}", "which (courses|classes) does {s} (have|run|give)"]
  ask_subject: ["where can i (learn|study) {o}"]

- subject: school
  object: school
  names: [twinned_with, sister_school, partner]
  ask_object: ["which school is {s} (paired|linked) with", "who does {s} (exchange|partner) with"]

- subject: school
  object: school
  names: [merged_into, absorbed_by, acquired_by, taken_over_by]
  inverse: [absorbed, acquired]
  ask_object: ["who (took over|swallowed|bought) {s}", "what did {s} become part of"]
  ask_subject: ["which schools (did {o} take over|has {o} bought|did {o} swallow up)"]

- subject: school
  object: date
  names: [term_starts, first_day, start_date]
  ask_object: ["when (does {s} begin|do classes start at {s}|does {s} go back)"]

- subject: school
  object: date
  names: [term_ends, last_day, end_date]
  ask_object: ["when (does {s} break up|do classes finish at {s})"]

- subject: school
  object: date
  names: [application_deadline, apply_by, closing_date]
  ask_object: ["by when (must|do) i apply to {s}", "when are applications for {s} due"]
