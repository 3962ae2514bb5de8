- subject: charity
  object: cause
  names: [mission, cause, focus_area, works_on]
  ask_object: ["what (does {s} do|is {s} about|does {s} fight for|does {s} campaign on)", "why does {s} exist"]
  ask_subject: ["who (works on|campaigns for|deals with) {o}"]

- subject: charity
  object: group
  names: [beneficiaries, helps, serves]
  ask_object: ["who (benefits from {s}|does {s} help|is {s} for|does {s} look after)"]
  ask_subject: ["who (helps|supports|cares for) {o}"]

- subject: charity
  object: country
  names: [operates_in, active_in, countries_served]
  ask_object: ["where does {s} (work|operate|have projects)"]
  ask_subject: ["who (is active|works|has projects) in {o}"]

- subject: charity
  object: city
  names: [headquarters, head_office, hq]
  ask_object: ["where is {s} (based|headquartered|run from)", "where are the main offices of {s}"]
  ask_subject: ["who (is based|has its head office) in {o}"]

- subject: charity
  object: person
  names: [chair, chairperson, chaired_by, president]
  inverse: [chairs]
  ask_object: ["who (chairs|presides over|heads the board of) {s}"]
  ask_subject: ["what does {o} (chair|preside over)"]

- subject: charity
  object: person
  names: [chief_executive, ceo, managing_director]
  inverse: [ceo_of]
  ask_object: ["who (runs|is the boss of|is in charge of|is at the helm of) {s}"]
  ask_subject: ["what does {o} (run|manage)"]

- subject: charity
  object: person
  names: [trustees, board_members]
  inverse: [trustee_of]
  ask_object: ["who (sits|serves|is) on the board of {s}"]
  ask_subject: ["which boards does {o} sit on"]

- subject: charity
  object: person
  names: [spokesperson, press_contact]
  ask_object: ["who (speaks for|talks to the media for) {s}"]

- subject: charity
  object: person
  names: [ambassador, celebrity_supporter]
  ask_object: ["who is the (face|public face) of {s}", "which star promotes {s}"]

- subject: charity
  object: firm
  names: [auditor, audited_by]
  inverse: [audits]
  ask_object: ["who (checks|signs off) the (books|accounts) of {s}"]
  ask_subject: ["whose (books|accounts) does {o} check"]

- subject: charity
  object: firm
  names: [legal_adviser, solicitor, lawyer]
  inverse: [advises, clients]
  ask_object: ["who (advises {s} on law|represents {s} in court|is counsel to {s})"]
  ask_subject: ["who does {o} (advise|act for|represent)"]

- subject: charity
  object: firm
  names: [donors, funded_by, backers]
  inverse: [funds, donates_to]
  ask_object: ["who (gives|donates) [money] to {s}", "who (finances|pays for) {s}"]
  ask_subject: ["who (does {o} give to|gets money from {o})"]

- subject: charity
  object: number
  names: [income, revenue, turnover, annual_income]
  ask_object: ["how much (does {s} raise|money does {s} bring in|does {s} take in|does {s} earn)"]

- subject: charity
  object: number
  names: [expenditure, spending, annual_costs]
  ask_object: ["how much does {s} (spend|pay out)"]

- subject: charity
  object: number
  names: [surplus, profit, net_result]
  ask_object: ["how much did {s} have left over"]

- subject: charity
  object: number
  names: [reserves, assets, endowment]
  ask_object: ["how (rich|wealthy) is {s}", "how much does {s} have in the bank"]

- subject: charity
  object: number
  names: [debt, liabilities]
  ask_object: ["how much does {s} owe"]

- subject: charity
  object: number
  names: [volunteers, volunteer_count]
  ask_object: ["how many (unpaid helpers does {s} have|people volunteer for {s})"]

- subject: charity
  object: number
  names: [employees, staff_size, workforce, headcount]
  ask_object: ["how many (people work (at|for) {s}|does {s} employ)", "how (big|large) is the (team|staff) (of|at) {s}"]

- subject: charity
  object: text
  names: [registration_number, charity_id, reference]
  ask_object: ["under what (number|code) is {s} (registered|filed)"]
  ask_subject: ["who is registered (as|under) {o}"]

- subject: charity
  object: text
  names: [abbreviation, acronym, short_name]
  ask_object: ["what is {s} (for short|shortened to)"]
  ask_subject: ["what does {o} stand for"]
