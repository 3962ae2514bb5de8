- subject: telescope
  object: number
  names: [aperture, mirror_diameter, dish_size]
  ask_object: ["how (big|wide|large) is the (mirror|dish) of {s}"]

- subject: telescope
  object: number
  names: [focal_length]
  ask_object: ["how long is the focus of {s}"]

- subject: telescope
  object: number
  names: [magnification, zoom]
  ask_object: ["how much does {s} (magnify|enlarge)"]

- subject: telescope
  object: number
  names: [site_altitude, elevation]
  ask_object: ["how high up is {s}", "how far above sea level does {s} (sit|stand)"]

- subject: telescope
  object: number
  names: [construction_cost, cost]
  ask_object: ["what did {s} cost [to build]"]

- subject: telescope
  object: number
  names: [operating_cost, annual_running_cost]
  ask_object: ["what does {s} cost to (run|maintain) [each year]"]

- subject: telescope
  object: number
  names: [antennas, dish_count]
  ask_object: ["how many (dishes|antennas) does {s} have"]

- subject: telescope
  object: number
  names: [data_rate, throughput]
  ask_object: ["how much data does {s} (produce|put out|generate)"]

- subject: telescope
  object: text
  names: [wavelength, band, observes_in]
  ask_object: ["what (light|part of the spectrum) does {s} (see|pick up|detect)"]
  ask_subject: ["what (sees|detects) {o}"]

- subject: telescope
  object: text
  names: [cooled_by, coolant, cooling]
  ask_object: ["how is {s} (cooled|kept cold)", "what keeps {s} cool"]

- subject: telescope
  object: text
  names: [mount, mounting]
  ask_object: ["what does {s} (stand|sit|rest) on"]

- subject: telescope
  object: year
  names: [first_light, operational_since, commissioned_in]
  ask_object: ["when did {s} (start working|come online|begin observing|go into operation)", "since when has {s} been (working|running)"]

- subject: telescope
  object: year
  names: [construction_began, groundbreaking]
  ask_object: ["when did (work|building) on {s} (start|begin)"]

- subject: telescope
  object: year
  names: [upgraded_in, last_upgrade]
  ask_object: ["when was {s} (modernised|improved)"]

- subject: telescope
  object: year
  names: [planned_shutdown, end_of_life]
  ask_object: ["when will {s} (be switched off|close|retire)"]

- subject: telescope
  object: body
  names: [operator, operated_by, managed_by]
  inverse: [operates]
  ask_object: ["who (runs|manages|is responsible for) {s}"]
  ask_subject: ["what does {o} (run|manage)"]

- subject: telescope
  object: body
  names: [contractor, built_by, constructed_by]
  inverse: [constructed]
  ask_object: ["who (built|put up) {s}", "which firm got the job of building {s}"]
  ask_subject: ["what did {o} (build|put up)"]

- subject: telescope
  object: body
  names: [partners, collaborators, consortium]
  ask_object: ["who (works together on|is involved in|takes part in) {s}"]

- subject: telescope
  object: object
  names: [studies, observes, targets]
  inverse: [observed_by]
  ask_object: ["what does {s} (look at|watch|point at|research)"]
  ask_subject: ["what (looks at|watches) {o}"]

- subject: telescope
  object: site
  names: [site, located_at, observatory]
  ask_object: ["where (is {s}|does {s} stand)"]
  ask_subject: ["what stands (at|on) {o}"]
