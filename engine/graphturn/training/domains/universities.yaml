- subject: university
  object: city
  names: [city, located_in, campusLocation, location]
  inverse: [universities, home_to]
  ask_object: ["where is {s} [located]", "(what|which) city is {s} in", "where is the campus of {s}", "which town hosts {s}", "where would i move to attend {s}", "location of {s}", "where do i find {s}"]
  ask_subject: ["which universities are in {o}", "what colleges does {o} have", "where can i study in {o}"]
  the_object: ["the city {s} is in", "the town that hosts {s}"]
  the_subject: ["the universities in {o}", "the colleges located in {o}"]
  check: ["is {s} in {o}", "is the campus of {s} in {o}"]

- subject: university
  object: person
  names: [president, rector, chancellor, headedBy]
  inverse: [president_of, heads]
  ask_object: ["who is the (president|rector|chancellor) of {s}", "who (runs|leads) {s}", "who heads {s}", "who is in charge (of|at) {s}", "name the top official of {s}", "{s} president", "who holds the highest office at {s}"]
  ask_subject: ["which university does {o} (head|run)", "where is {o} (president|rector)", "what college is {o} in charge of"]
  the_object: ["the (president|rector) of {s}", "the person who runs {s}"]
  the_subject: ["the university {o} (heads|runs)", "the college led by {o}"]
  check: ["is {o} the (president|rector) of {s}", "does {o} run {s}"]

- subject: university
  object: number
  names: [enrollment, numberOfStudents, student_count, students]
  inverse: []
  ask_object: ["how many students does {s} have", "what is the enrollment (of|at) {s}", "how many people (study at|attend) {s}", "how big is {s}", "what is the size of {s}'s student body", "{s} enrollment", "how many undergrads and postgrads are at {s}"]
  ask_subject: ["which universities have {o} students", "where is the enrollment {o}", "which colleges do {o} people attend"]
  the_subject: ["the universities with {o} students", "the colleges that {o} people attend"]
  check: ["does {s} have {o} students", "do {o} people attend {s}"]

- subject: university
  object: number
  names: [tuition, tuitionFee, annual_fees, cost_per_year]
  inverse: []
  ask_object: ["what is the tuition (at|of) {s}", "how much does {s} (cost|charge)", "how expensive is {s}", "what are the fees at {s}", "what would i pay to study at {s}", "{s} tuition", "what is the price of a year at {s}"]
  ask_subject: ["which universities charge {o}", "where is tuition {o}", "where can i study for {o} a year"]
  the_subject: ["the universities that charge {o}", "the colleges with fees of {o}"]
  check: ["does {s} charge {o}", "is the tuition at {s} {o}"]

- subject: university
  object: number
  names: [acceptance_rate, admissionRate, percent_admitted]
  inverse: []
  ask_object: ["what is the acceptance rate (of|at) {s}", "how selective is {s}", "how hard is it to get into {s}", "what share of applicants does {s} (take|admit)", "what are my (odds|chances) of a place at {s}", "{s} admission rate", "what percent get accepted to {s}"]
  ask_subject: ["which universities have an acceptance rate of {o}", "who admits {o} percent", "where do {o} percent of applicants get in"]
  the_subject: ["the universities that admit {o} percent", "the colleges with an acceptance rate of {o}"]
  check: ["is the acceptance rate of {s} {o}", "does {s} take {o} percent of applicants"]

- subject: person
  object: university
  names: [faculty_at, employer, worksAt, affiliation]
  inverse: [faculty, employs]
  ask_object: ["where does {s} work", "which university employs {s}", "where is {s} (a professor|on the faculty)", "what is {s}'s affiliation", "where does {s} (have tenure|hold a chair)", "which institution is {s} with", "whose staff is {s} on"]
  ask_subject: ["who works at {o}", "list the (faculty|professors) of {o}", "which academics does {o} employ"]
  the_object: ["the university where {s} works", "{s}'s (employer|institution)"]
  the_subject: ["the (faculty|professors) of {o}", "the academics employed by {o}"]
  check: ["does {s} work at {o}", "is {s} a professor at {o}"]

- subject: person
  object: university
  names: [graduated_from, alumnusOf, alma_mater, degreeFrom]
  inverse: [alumni, graduates]
  ask_object: ["where did {s} graduate [from]", "what is {s}'s alma mater", "where did {s} (study|go to college)", "which university awarded {s}'s degree", "where was {s} (a student|educated)", "{s} is an alumnus of what", "where did {s} get a diploma"]
  ask_subject: ["who graduated from {o}", "list {o}'s alumni", "who (studied at|went to) {o}"]
  the_object: ["{s}'s alma mater", "the university where {s} studied"]
  the_subject: ["the (alumni|graduates) of {o}", "the people who studied at {o}"]
  check: ["did {s} graduate from {o}", "did {s} study at {o}"]

- subject: person
  object: person
  names: [doctoral_advisor, supervisedBy, thesis_supervisor, advisor]
  inverse: [doctoral_students, advised]
  ask_object: ["who was {s}'s [doctoral] advisor", "who supervised {s}['s thesis]", "under whom did {s} do a phd", "who guided {s}'s dissertation", "whose student was {s}", "who did {s} study under", "{s}'s supervisor"]
  ask_subject: ["who did {o} (advise|supervise)", "list {o}'s (doctoral|phd) students", "who studied under {o}"]
  the_object: ["{s}'s advisor", "the professor {s} studied under"]
  the_subject: ["{o}'s [doctoral] students", "the people supervised by {o}"]
  check: ["did {o} supervise {s}", "did {s} study under {o}"]

- subject: course
  object: person
  names: [taught_by, instructor, lecturer, hasTeacher]
  inverse: [teaches]
  ask_object: ["who teaches {s}", "who is the (instructor|lecturer) (of|for) {s}", "who (gives|runs) the {s} class", "which professor (takes|delivers) {s}", "who will i have for {s}", "{s} teacher", "whose class is {s}"]
  ask_subject: ["what does {o} teach", "which (classes|courses) does {o} (give|run)", "what can i take with {o}"]
  the_object: ["the (instructor|teacher) of {s}", "the professor who gives {s}"]
  the_subject: ["the courses taught by {o}", "{o}'s classes"]
  check: ["does {o} teach {s}", "is {s} {o}'s class"]

- subject: course
  object: course
  names: [prerequisite, requires, hasPrerequisite, prereq]
  inverse: [prerequisite_for, unlocks]
  ask_object: ["what are the prerequisites (of|for) {s}", "what (must i|do i need to) take before {s}", "what does {s} require", "which classes come before {s}", "what do i have to pass to get into {s}", "{s} prereqs", "what does {s} build on"]
  ask_subject: ["what is {o} a prerequisite for", "which courses require {o}", "what can i take after [passing] {o}"]
  the_object: ["the prerequisites of {s}", "the classes needed before {s}"]
  the_subject: ["the courses that require {o}", "the classes that build on {o}"]
  check: ["is {o} a prerequisite (for|of) {s}", "do i need {o} before {s}"]
