- subject: appliance
  object: number
  names: [power, wattage, rated_power, output]
  ask_object: ["how powerful is {s}", "how many watts (is {s}|does {s} put out)", "what is {s} rated at"]
  ask_subject: ["what is rated at {o}", "which model (delivers|puts out) {o}"]

- subject: appliance
  object: number
  names: [energy_consumption, annual_kwh, electricity_use]
  ask_object: ["how much (electricity|energy) does {s} (use|draw|need)", "how hungry is {s}"]

- subject: appliance
  object: number
  names: [water_use, litres_per_cycle, water_consumption]
  ask_object: ["how much water does {s} (need|take|use)", "how thirsty is {s}"]

- subject: appliance
  object: number
  names: [noise_level, loudness, decibels]
  ask_object: ["how (loud|quiet|noisy) is {s}"]

- subject: appliance
  object: number
  names: [capacity, load, drum_size]
  ask_object: ["how much (fits in {s}|does {s} hold|can {s} take)", "how big is {s} inside"]
  ask_subject: ["what holds {o}"]

- subject: appliance
  object: number
  names: [voltage, supply_voltage]
  ask_object: ["how many volts does {s} (need|run on)"]

- subject: appliance
  object: number
  names: [height, height_cm]
  ask_object: ["how (tall|high) is {s}"]

- subject: appliance
  object: number
  names: [width, width_cm]
  ask_object: ["how wide is {s}"]

- subject: appliance
  object: number
  names: [depth, depth_cm]
  ask_object: ["how deep is {s}"]

- subject: appliance
  object: number
  names: [max_temperature, top_heat]
  ask_object: ["how hot (does|can) {s} get", "what is the highest setting of {s}"]

- subject: appliance
  object: number
  names: [min_temperature, coldest_setting]
  ask_object: ["how (cold|low) (does|can) {s} (get|go)"]

- subject: appliance
  object: number
  names: [warranty, guarantee_period]
  ask_object: ["how long is {s} (covered|guaranteed) for"]

- subject: appliance
  object: number
  names: [service_interval, maintenance_frequency, serviced_every]
  ask_object: ["how often (should {s} be serviced|does {s} need a check|do i clean {s})"]

- subject: appliance
  object: number
  names: [running_cost, yearly_cost]
  ask_object: ["what does {s} cost to (run|operate|keep going)"]

- subject: appliance
  object: number
  names: [purchase_price, price]
  ask_object: ["what does {s} cost [to buy]", "how much is {s}"]

- subject: appliance
  object: number
  names: [delivery_time, lead_time]
  ask_object: ["how (soon|quickly) can i get {s}", "when would {s} arrive"]

- subject: appliance
  object: number
  names: [in_stock, units_available, inventory]
  ask_object: ["how many {s} (are left|do we have|are on hand)"]

- subject: appliance
  object: text
  names: [energy_class, efficiency_rating]
  ask_object: ["how (efficient|green|economical) is {s}"]
  ask_subject: ["which models are class {o}"]

- subject: appliance
  object: fuel
  names: [powered_by, fuel, energy_source, runs_on]
  ask_object: ["what does {s} (run on|burn|use for power)", "what (drives|powers) {s}", "is {s} gas or electric"]
  ask_subject: ["what (burns|runs on) {o}"]

- subject: appliance
  object: part
  names: [parts, components, consists_of]
  inverse: [part_of, component_of, used_in]
  ask_object: ["what (is inside|makes up|goes into) {s}", "what is {s} built from"]
  ask_subject: ["where (is {o} used|does {o} go|is {o} fitted)"]

- subject: appliance
  object: fault
  names: [known_faults, common_problems, defects]
  ask_object: ["what (goes wrong with|breaks on|tends to fail in) {s}"]
  ask_subject: ["which models (suffer from|have trouble with) {o}"]

- subject: appliance
  object: firm
  names: [repaired_by, service_partner]
  inverse: [repairs]
  ask_object: ["who (fixes|mends|services) {s}", "where do i take {s} when it breaks"]
  ask_subject: ["what does {o} (fix|mend)"]

- subject: appliance
  object: shop
  names: [sold_at, retailer, stockist, available_from]
  inverse: [sells, stocks]
  ask_object: ["where can i (buy|get|order) {s}", "who (sells|carries|stocks) {s}"]
  ask_subject: ["what (can i buy at {o}|does {o} carry)"]

- subject: appliance
  object: country
  names: [made_in, country_of_manufacture]
  ask_object: ["where is {s} (made|built|produced)"]
  ask_subject: ["what is (made|built) in {o}"]
