- subject: route
  object: stop
  names: [stops, calls_at, stops_at, serves]
  inverse: [served_by, on_route, line]
  ask_object: ["where does {s} (stop|call|halt)", "which (stops|stations) are on {s}", "where can i get (on|off) {s}"]
  ask_subject: ["which (buses|lines|routes) (stop at|go to|call at|serve|pass) {o}", "what line is {o} on"]

- subject: route
  object: stop
  names: [terminus, final_stop, ends_at, destination]
  ask_object: ["where does {s} (end|terminate|finish|turn round)", "what is the last stop (of|on) {s}", "what are the termini of {s}"]
  ask_subject: ["which routes (end|finish) at {o}"]

- subject: route
  object: depot
  names: [depot, garaged_at, home_base]
  ask_object: ["where (is {s} kept|does {s} park) at night"]
  ask_subject: ["what runs out of {o}"]

- subject: route
  object: firm
  names: [operator, operated_by, run_by]
  inverse: [operates]
  ask_object: ["who (runs|drives|provides) {s}", "which company is behind {s}"]
  ask_subject: ["what does {o} run"]

- subject: route
  object: person
  names: [driver, driven_by]
  inverse: [drives]
  ask_object: ["who (drives|is at the wheel of) {s}"]
  ask_subject: ["which route does {o} drive"]

- subject: route
  object: number
  names: [frequency, headway, interval, runs_every]
  ask_object: ["how (often|frequently) does {s} (run|come|go)", "how long between buses on {s}"]
  ask_subject: ["what runs every {o}"]

- subject: route
  object: number
  names: [journey_time, travel_time, trip_duration]
  ask_object: ["how long (does {s} take|is the ride on {s})"]

- subject: route
  object: number
  names: [route_length, distance]
  ask_object: ["how (far does {s} go|long is {s} in kilometres)"]

- subject: route
  object: number
  names: [fare, ticket_cost]
  ask_object: ["how much is (a ride|a ticket|it) on {s}", "what do i pay on {s}"]

- subject: route
  object: number
  names: [ridership, passengers_per_day, daily_users]
  ask_object: ["how many people (ride|use|take) {s}", "how (busy|crowded) is {s}"]

- subject: route
  object: number
  names: [fleet_size, vehicles, number_of_buses]
  ask_object: ["how many buses (run on|work) {s}"]

- subject: route
  object: number
  names: [punctuality, on_time_rate]
  ask_object: ["how (reliable|punctual) is {s}", "how often is {s} late"]

- subject: route
  object: text
  names: [first_departure, first_bus, service_starts]
  ask_object: ["(when|how early) does {s} start [in the morning]"]

- subject: route
  object: text
  names: [last_departure, last_bus, service_ends]
  ask_object: ["how late does {s} run", "when is the final {s}"]

- subject: route
  object: text
  names: [livery, colour]
  ask_object: ["what colour (is {s}|are the buses on {s})", "how is {s} painted"]

- subject: route
  object: route
  names: [connects_with, interchange, transfers_to]
  ask_object: ["what can i change to from {s}", "which lines (meet|link up with) {s}"]

- subject: route
  object: model
  names: [vehicle_type, rolling_stock, bus_model]
  ask_object: ["what (kind of bus|vehicles) does {s} use"]
  ask_subject: ["where does {o} run"]

- subject: route
  object: year
  names: [introduced, in_service_since, commissioned, start_of_operation]
  ask_object: ["when did {s} (start running|enter service|come into use|go live|come online)"]
  ask_subject: ["what (entered service|came online) in {o}"]

- subject: route
  object: year
  names: [withdrawn, ceased, decommissioned]
  ask_object: ["when did {s} (stop running|close|shut down)"]

- subject: route
  object: year
  names: [electrified, converted_in]
  ask_object: ["when did {s} go electric"]
