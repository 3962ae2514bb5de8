- subject: camera
  object: company
  names: [brand, maker, manufactured_by]
  inverse: [manufactures]
  ask_object: ["who (makes|builds|is behind) {s}", "which company does {s} come from"]
  ask_subject: ["what does {o} (make|sell|offer)"]

- subject: camera
  object: number
  names: [resolution, megapixels, pixel_count]
  ask_object: ["how (sharp|detailed) are photos from {s}", "how many pixels does {s} have"]

- subject: camera
  object: text
  names: [sensor, sensor_size, sensor_format]
  ask_object: ["what (chip|sensor) is (in|inside) {s}"]
  ask_subject: ["which cameras are built around {o}"]

- subject: camera
  object: number
  names: [battery_life, shots_per_charge, runtime]
  ask_object: ["how long does {s} (last|run) on a charge", "how many pictures before {s} goes flat"]

- subject: camera
  object: number
  names: [charging_time, recharge_time]
  ask_object: ["how long does {s} take to (charge|fill up)"]

- subject: camera
  object: number
  names: [weight, weight_g, mass]
  ask_object: ["how (heavy|light) is {s}", "what does {s} (weigh|tip the scales at)"]
  ask_subject: ["what weighs {o}"]

- subject: camera
  object: number
  names: [thickness, depth]
  ask_object: ["how (thick|thin|slim) is {s}"]

- subject: camera
  object: number
  names: [screen_size, display_diagonal]
  ask_object: ["how (big|large) is the (screen|display) (on|of) {s}"]

- subject: camera
  object: number
  names: [frame_rate, burst_speed, fps]
  ask_object: ["how (fast|quickly) (does|can) {s} shoot", "how many frames a second does {s} do"]

- subject: camera
  object: number
  names: [max_iso, maximum_sensitivity]
  ask_object: ["what is the (highest|top) iso of {s}"]

- subject: camera
  object: number
  names: [min_iso, minimum_sensitivity]
  ask_object: ["what is the (lowest|base) iso of {s}"]

- subject: camera
  object: number
  names: [price, retail_price, rrp]
  ask_object: ["how much (is {s}|does {s} cost)", "what does {s} (sell|go|retail) for", "how (dear|pricey|expensive) is {s}"]
  ask_subject: ["what (sells|goes) for {o}", "what can i get for {o}"]

- subject: camera
  object: lens
  names: [compatible_with, works_with, fits]
  ask_object: ["which lenses (can i use|go|work) (on|with) {s}", "what can i attach to {s}"]
  ask_subject: ["which cameras (take|accept) {o}", "what does {o} fit"]

- subject: camera
  object: camera
  names: [predecessor, replaces, preceded_by, follows]
  inverse: [successor, replaced_by, followed_by, superseded_by]
  ask_object: ["what came before {s}", "which model did {s} (replace|succeed|take over from)", "what is the (forerunner|earlier version) of {s}"]
  ask_subject: ["what (came after|replaced|succeeded|took over from) {o}", "what is the (next model after|follow up to) {o}"]

- subject: camera
  object: camera
  names: [competitor, rival, competes_with]
  ask_object: ["what is {s} up against", "what are the alternatives to {s}"]

- subject: camera
  object: year
  names: [released, launch_year, introduced_in]
  ask_object: ["when did {s} (come out|appear|hit the market|go on sale|debut)"]
  ask_subject: ["what (came out|appeared) in {o}"]

- subject: camera
  object: year
  names: [discontinued, end_of_production]
  ask_object: ["when did they stop (making|selling) {s}", "when was {s} (dropped|withdrawn|retired)"]

- subject: camera
  object: item
  names: [includes, comes_with, in_the_box, bundled_with]
  ask_object: ["what do i get with {s}", "what is (supplied|packed) with {s}"]
  ask_subject: ["which cameras come with {o}"]
