- subject: company
  object: person
  names: [founded_by, founder, hasFounder, organization.founders, establishedBy]
  inverse: [founded, founder_of]
  ask_object: ["who founded {s}", "who (is|are) the (founder|founders) of {s}", "who (started|set up) {s}", "who (created|established) {s}", "which entrepreneur launched {s}", "whose brainchild is {s}", "{s} founder"]
  ask_subject: ["what did {o} found", "which (companies|businesses) did {o} (start|set up)", "what is {o} the founder of"]
  the_object: ["the founder of {s}", "the person who started {s}"]
  the_subject: ["the companies founded by {o}", "the businesses {o} started"]
  check: ["did {o} (found|start) {s}", "is {o} a founder of {s}"]

- subject: company
  object: person
  names: [ceo, chief_executive, chiefExecutiveOfficer, led_by]
  inverse: [ceo_of, leads]
  ask_object: ["who is the (ceo|chief executive) of {s}", "who runs {s}", "who is (in charge of|at the helm of) {s}", "who (leads|heads) {s}", "who is the boss of {s}", "{s} ceo", "who has the top job at {s}"]
  ask_subject: ["which company does {o} (run|lead)", "{o} is the ceo of what", "where does {o} have the top job"]
  the_object: ["the ceo of {s}", "the person who runs {s}"]
  the_subject: ["the company {o} runs", "the firm (led|headed) by {o}"]
  check: ["is {o} the ceo of {s}", "does {o} run {s}"]

- subject: company
  object: year
  names: [founded_in, foundingYear, inception, established]
  inverse: []
  ask_object: ["when was {s} (founded|established)", "what year did {s} (start|open for business)", "since when has {s} (existed|been around)", "when was {s} (set up|incorporated)", "{s} founding year", "how far back does {s} go", "when did {s} begin trading"]
  ask_subject: ["which companies were founded in {o}", "what firms (started|were set up) in {o}", "list businesses dating from {o}"]
  the_subject: ["the companies founded in {o}", "the firms that started in {o}"]
  check: ["was {s} founded in {o}", "did {s} start in {o}"]

- subject: company
  object: city
  names: [headquarters, hqLocation, based_in, head_office]
  inverse: [headquarters_of]
  ask_object: ["where is {s} (headquartered|based)", "where (is|are) the (headquarters|head office) of {s}", "which city is home to {s}", "where is {s} run from", "{s} hq", "where does {s} have its main premises", "what city does {s} operate out of"]
  ask_subject: ["which companies are (based|headquartered) in {o}", "who has their head office in {o}", "which firms call {o} home"]
  the_object: ["the headquarters of {s}", "the city where {s} is based"]
  the_subject: ["the companies based in {o}", "the firms run from {o}"]
  check: ["is {s} (based|headquartered) in {o}", "is {s} run from {o}"]

- subject: company
  object: company
  names: [parent_company, owned_by, subsidiaryOf, parentOrganization]
  inverse: [subsidiaries, owns]
  ask_object: ["who owns {s}", "what is the parent [company] of {s}", "{s} is a subsidiary of what", "which group does {s} belong to", "who controls {s}", "what conglomerate is {s} part of", "which holding is above {s}"]
  ask_subject: ["what does {o} own", "list the subsidiaries of {o}", "which firms (belong to|are controlled by) {o}"]
  the_object: ["the (owner|parent company) of {s}", "the group {s} belongs to"]
  the_subject: ["the subsidiaries of {o}", "the companies {o} (owns|controls)"]
  check: ["does {o} own {s}", "is {s} a subsidiary of {o}"]

- subject: company
  object: company
  names: [supplier, suppliedBy, buys_from, vendor]
  inverse: [supplies, customers]
  ask_object: ["who supplies {s}", "who are {s}'s (suppliers|vendors)", "who does {s} buy from", "where does {s} (get|source) its (parts|materials)", "who sells to {s}", "which firms deliver to {s}", "whose client is {s}"]
  ask_subject: ["who does {o} (supply|sell to)", "who are {o}'s (customers|clients)", "which firms (buy|source) from {o}"]
  the_object: ["{s}'s suppliers", "the firms {s} buys from"]
  the_subject: ["{o}'s (customers|clients)", "the companies supplied by {o}"]
  check: ["does {o} supply {s}", "does {s} buy from {o}"]

- subject: company
  object: industry
  names: [industry, sector, operatesIn, line_of_business]
  inverse: [companies_in_sector]
  ask_object: ["what (industry|sector) is {s} in", "what does {s} do", "what (kind|type) of (firm|company) is {s}", "which (field|market) does {s} operate in", "what is {s}'s line of business", "{s} sector", "what trade is {s} in"]
  ask_subject: ["which companies are in the {o} (industry|sector)", "name some {o} firms", "who does business in {o}"]
  the_object: ["{s}'s industry", "the (sector|field) {s} operates in"]
  the_subject: ["the companies in the {o} sector", "the {o} firms"]
  check: ["is {s} in the {o} (industry|business)", "is {s} (a|an) {o} firm"]

- subject: company
  object: number
  names: [revenue, annualSales, turnover, revenue_usd]
  inverse: []
  ask_object: ["what is {s}'s (revenue|turnover)", "how much does {s} (bring|take) in", "what are the annual sales of {s}", "how much does {s} sell in a year", "what is {s}'s top line", "{s} revenue", "how much does {s} gross"]
  ask_subject: ["which companies have a revenue of {o}", "who brings in {o} a year", "whose turnover is {o}"]
  the_subject: ["the companies with a revenue of {o}", "the firms that bring in {o}"]
  check: ["is {s}'s revenue {o}", "does {s} bring in {o}"]

- subject: company
  object: number
  names: [employees, numberOfEmployees, headcount, staff_size]
  inverse: []
  ask_object: ["how many employees does {s} have", "how many people work (at|for) {s}", "what is the headcount of {s}", "how (big|large) is {s}'s workforce", "how many are on {s}'s payroll", "{s} staff size", "how many (jobs|workers) are there at {s}"]
  ask_subject: ["which companies have {o} employees", "who employs {o} people", "which firms have a workforce of {o}"]
  the_subject: ["the companies with {o} employees", "the firms with {o} workers"]
  check: ["does {s} have {o} employees", "do {o} people work at {s}"]

- subject: company
  object: person
  names: [investor, fundedBy, backers, shareholder]
  inverse: [invested_in, portfolio]
  ask_object: ["who invested in {s}", "who are {s}'s (investors|backers|shareholders)", "who (funded|financed) {s}", "who put money into {s}", "who holds (a stake|stock) in {s}", "where did {s} raise capital from", "{s} investors"]
  ask_subject: ["what did {o} invest in", "which companies does {o} (back|hold a stake in)", "list {o}'s portfolio"]
  the_object: ["the investors in {s}", "the people who put money into {s}"]
  the_subject: ["the companies {o} invested in", "the firms backed by {o}"]
  check: ["did {o} invest in {s}", "does {o} hold a stake in {s}"]
