- subject: employee
  object: employee
  names: [reports_to, manager, hasManager, supervisor, managed_by]
  inverse: [manages, directReports]
  ask_object: ["who does {s} report to", "who is {s}'s (manager|supervisor)", "who is {s}'s boss", "who (manages|supervises) {s}", "who does {s} (answer to|work under)", "who is directly above {s}", "manager of {s}"]
  ask_subject: ["who reports to {o}", "who does {o} (manage|supervise)", "who (works under|answers to) {o}", "list {o}'s (direct reports|subordinates)"]
  the_object: ["{s}'s (manager|boss)", "the person {s} reports to"]
  the_subject: ["{o}'s direct reports", "the people (managed by|who work under) {o}"]
  check: ["does {s} report to {o}", "is {o} {s}'s (boss|manager)"]

- subject: employee
  object: employee
  names: [mentor, mentored_by, hasMentor, coach]
  inverse: [mentors, mentee]
  ask_object: ["who mentors {s}", "who is {s}'s (mentor|coach)", "who is showing {s} the ropes", "who gives {s} career advice", "who took {s} under their wing", "{s} is mentored by whom", "whose protege is {s}"]
  ask_subject: ["who does {o} (mentor|coach)", "who are {o}'s (mentees|proteges)", "who gets career advice from {o}"]
  the_object: ["{s}'s mentor", "the person who (coaches|mentors) {s}"]
  the_subject: ["{o}'s (mentees|proteges)", "the people mentored by {o}"]
  check: ["does {o} mentor {s}", "is {s} {o}'s protege"]

- subject: employee
  object: department
  names: [department, works_in, memberOfDepartment, org_unit, division]
  inverse: [staff, hasMember]
  ask_object: ["(what|which) department is {s} in", "which (division|unit) does {s} belong to", "what part of the (company|organization) is {s} in", "what is {s}'s department", "which (team|group) is {s} with", "where does {s} sit in the org chart", "{s} dept"]
  ask_subject: ["who works in {o}", "list the (staff|members) of {o}", "which employees belong to {o}"]
  the_object: ["{s}'s department", "the (unit|team) {s} belongs to"]
  the_subject: ["the (staff|members) of {o}", "the people who work in {o}"]
  check: ["does {s} work in {o}", "is {s} part of {o}"]

- subject: employee
  object: skill
  names: [skills, hasSkill, expertise, proficient_in, competency]
  inverse: [skill_of, knownBy]
  ask_object: ["what skills does {s} have", "what is {s} good at", "what is {s}'s (expertise|specialty)", "what does {s} know [how to do]", "what is {s} (proficient|experienced) in", "list {s}'s (strengths|competencies)", "what can {s} do"]
  ask_subject: ["who knows {o}", "who is (skilled|an expert) in {o}", "who (can help me with|is good at) {o}", "find someone with {o} (skills|experience)"]
  the_object: ["{s}'s skills", "the things {s} is good at"]
  the_subject: ["the people who know {o}", "the employees skilled in {o}"]
  check: ["does {s} know {o}", "is {s} (skilled in|good at) {o}"]

- subject: employee
  object: project
  names: [works_on, assignedTo, projects, contributes_to]
  inverse: [contributors, staffedBy]
  ask_object: ["what is {s} working on", "which projects is {s} (on|assigned to)", "what is {s} (busy with|involved in)", "list {s}'s (projects|assignments)", "what does {s} contribute to", "which initiatives is {s} part of", "what is on {s}'s plate"]
  ask_subject: ["who (works|is working) on {o}", "who is (assigned to|involved in) {o}", "list the contributors to {o}"]
  the_object: ["{s}'s projects", "the (projects|initiatives) {s} works on"]
  the_subject: ["the people working on {o}", "the contributors to {o}"]
  check: ["does {s} work on {o}", "is {s} involved in {o}"]

- subject: project
  object: employee
  names: [project_lead, owner, ledBy, responsible_person]
  inverse: [leads, owns]
  ask_object: ["who leads {s}", "who is the (owner|lead) of {s}", "who is in charge of {s}", "who (runs|heads) {s}", "who is (responsible|accountable) for {s}", "who is driving {s}", "{s} lead"]
  ask_subject: ["which projects does {o} (lead|own)", "what is {o} in charge of", "what is {o} (running|accountable for)"]
  the_object: ["the (lead|owner) of {s}", "the person in charge of {s}"]
  the_subject: ["the projects led by {o}", "the initiatives {o} runs"]
  check: ["does {o} lead {s}", "is {o} in charge of {s}"]

- subject: employee
  object: number
  names: [salary, annualPay, compensation, base_wage]
  inverse: []
  ask_object: ["what is {s}'s salary", "how much does {s} (earn|make)", "what (is {s}|does {s} get) paid", "what does {s} take home", "{s}'s (compensation|wage)", "how big is {s}'s paycheck", "what is the income of {s}"]
  ask_subject: ["who (earns|makes) {o}", "whose salary is {o}", "which employees are paid {o}"]
  the_subject: ["the employees who earn {o}", "the people with a salary of {o}"]
  check: ["does {s} (earn|make) {o}", "is {s}'s salary {o}"]

- subject: employee
  object: date
  names: [hire_date, startDate, joined_on, employedSince]
  inverse: []
  ask_object: ["when was {s} hired", "when did {s} (join|start)", "what is {s}'s (start|hire) date", "when was {s}'s first day", "since when has {s} been (here|with us)", "when did {s} come on board", "when was {s} recruited"]
  ask_subject: ["who was hired on {o}", "who (joined|started) on {o}", "whose first day was {o}"]
  the_subject: ["the employees hired on {o}", "the people who came on board on {o}"]
  check: ["was {s} hired on {o}", "was {o} {s}'s first day"]

- subject: employee
  object: role
  names: [job_title, position, hasRole, designation]
  inverse: [held_by]
  ask_object: ["what is {s}'s [job] title", "what (position|role) does {s} (hold|have)", "what does {s} do here", "what is {s} employed as", "what post does {s} (fill|occupy)", "what does {s}'s business card say they are", "role of {s}"]
  ask_subject: ["who has the title {o}", "who (works|is employed) as {o}", "who holds the (position|post) of {o}"]
  the_object: ["{s}'s (title|role)", "the post {s} holds"]
  the_subject: ["the people with the title {o}", "those employed as {o}"]
  check: ["is {s}'s title {o}", "is {s} employed as {o}"]

- subject: employee
  object: office
  names: [office, based_in, workLocation, site]
  inverse: [hosts_employee]
  ask_object: ["which office is {s} (in|at)", "where is {s} (based|stationed)", "where is {s}'s desk", "what is {s}'s work location", "which (site|building) does {s} work from", "where can i find {s} in person", "{s}'s office"]
  ask_subject: ["who is based (in|at) {o}", "who has a desk at {o}", "who works out of {o}"]
  the_object: ["{s}'s office", "the site where {s} is based"]
  the_subject: ["the people based in {o}", "the employees who sit at {o}"]
  check: ["is {s} based in {o}", "does {s} work out of {o}"]

- subject: project
  object: date
  names: [deadline, dueDate, target_completion, end_date]
  inverse: []
  ask_object: ["when is {s} due", "what is the deadline (for|of) {s}", "by when must {s} be (finished|done)", "when does {s} (end|wrap up)", "when do we have to deliver {s}", "{s} due date", "until when do we have for {s}"]
  ask_subject: ["what is due on {o}", "which projects have a deadline of {o}", "what must be (delivered|finished) by {o}"]
  the_subject: ["the projects due on {o}", "the work that must be done by {o}"]
  check: ["is {s} due on {o}", "must {s} be finished by {o}"]
