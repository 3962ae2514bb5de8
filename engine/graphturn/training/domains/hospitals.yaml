- subject: hospital
  object: person
  names: [director, head, chief, led_by]
  inverse: [heads, leads]
  ask_object: ["who (runs|leads|heads|manages) {s}", "who is (in charge|the boss|at the top) (of|at) {s}"]
  ask_subject: ["what does {o} (run|lead|head)", "which hospital is {o} in charge of"]

- subject: hospital
  object: person
  names: [head_nurse, chief_nursing_officer, matron]
  ask_object: ["who (leads|supervises) the nurses at {s}"]

- subject: hospital
  object: person
  names: [finance_director, cfo, treasurer]
  ask_object: ["who (handles|looks after) the (money|finances|accounts) (at|of) {s}"]

- subject: hospital
  object: person
  names: [founder, founded_by, established_by]
  inverse: [founded]
  ask_object: ["who (started|set up|established) {s}"]
  ask_subject: ["what did {o} (start|set up)"]

- subject: hospital
  object: number
  names: [beds, bed_count, bed_capacity]
  ask_object: ["how many (patients|inpatients) can {s} (take|hold|accommodate)", "how big is {s}"]
  ask_subject: ["which hospital has {o} beds"]

- subject: hospital
  object: number
  names: [doctors, number_of_physicians, medical_staff]
  ask_object: ["how many (doctors|physicians|medics) work at {s}", "how large is the medical staff of {s}"]

- subject: hospital
  object: number
  names: [nurses, nurse_count]
  ask_object: ["how many nurses (work at|does) {s}"]

- subject: hospital
  object: field
  names: [specialty, specializes_in, focus, expertise]
  ask_object: ["what is {s} (known for|good at|expert in)", "what kind of (cases|patients) does {s} (take|handle)", "what field does {s} concentrate on"]
  ask_subject: ["where do i go for {o}", "who (specialises in|handles|deals with) {o}"]

- subject: hospital
  object: university
  names: [affiliated_with, affiliation, partner_university]
  ask_object: ["which university is {s} (tied|linked|attached) to", "who does {s} (partner|work) with"]
  ask_subject: ["which hospitals are (linked|attached) to {o}"]

- subject: hospital
  object: town
  names: [located_in, city, location, town]
  ask_object: ["where (is {s}|can i find {s}|is {s} situated)", "which (town|city) is {s} in", "whereabouts is {s}"]
  ask_subject: ["what (hospitals are|is there|can be found) in {o}"]

- subject: hospital
  object: text
  names: [address, street_address]
  ask_object: ["what street is {s} on", "where do i send a letter to {s}"]

- subject: hospital
  object: text
  names: [phone, telephone, contact_number]
  ask_object: ["how do i (call|ring) {s}", "what number do i dial for {s}"]
  ask_subject: ["whose number is {o}"]

- subject: hospital
  object: text
  names: [website, url, homepage]
  ask_object: ["where (is {s}|can i find {s}) online", "what is the (link|web address|site) for {s}"]

- subject: hospital
  object: text
  names: [visiting_hours, opening_hours, open]
  ask_object: ["when (is {s} open|can i visit {s})", "what time does {s} open", "what are {s}'s hours"]

- subject: hospital
  object: number
  names: [waiting_time, average_wait]
  ask_object: ["how long (do i|do patients) wait at {s}", "how long is the queue at {s}"]

- subject: hospital
  object: trust
  names: [part_of, belongs_to, parent_organization]
  inverse: [includes, has_part]
  ask_object: ["which (group|trust|body) does {s} (belong to|come under)", "what is {s} a (part|unit|branch) of"]
  ask_subject: ["which hospitals (belong to|come under|make up) {o}", "what does {o} (comprise|consist of)"]

- subject: hospital
  object: body
  names: [accredited_by, certified_by, inspected_by]
  ask_object: ["who (certifies|inspects|approved) {s}", "which body signed off on {s}"]
  ask_subject: ["what has {o} (certified|approved)"]
