- subject: lake
  object: number
  names: [max_depth, depth, deepest_point]
  ask_object: ["how deep (is {s}|does {s} get)", "how far down is the bottom of {s}"]
  ask_subject: ["which lake is {o} deep"]

- subject: lake
  object: number
  names: [surface_area, area, size_km2]
  ask_object: ["how (big|large) is {s}", "how much (ground|space) does {s} cover"]
  ask_subject: ["which lake covers {o}"]

- subject: lake
  object: number
  names: [volume, water_volume, capacity]
  ask_object: ["how much water (is in {s}|does {s} hold)"]

- subject: lake
  object: number
  names: [shoreline, shore_length, perimeter]
  ask_object: ["how far is it (around|round) {s}"]

- subject: lake
  object: number
  names: [altitude, surface_elevation]
  ask_object: ["how high (up is {s}|does {s} lie)", "how far above the sea is {s}"]

- subject: lake
  object: number
  names: [water_temperature, summer_temperature]
  ask_object: ["how (warm|cold) (is {s}|does {s} get)"]

- subject: lake
  object: number
  names: [salinity, salt_level]
  ask_object: ["how salty is {s}"]

- subject: lake
  object: number
  names: [ph, acidity]
  ask_object: ["how (acid|acidic|alkaline) is {s}"]

- subject: lake
  object: number
  names: [rainfall, annual_precipitation]
  ask_object: ["how (wet is it|much does it rain) at {s}"]

- subject: lake
  object: river
  names: [inflow, fed_by, sources]
  inverse: [feeds, flows_into, empties_into]
  ask_object: ["what (feeds|runs into|fills) {s}", "where does {s} get its water"]
  ask_subject: ["where does {o} (end up|empty|drain to)", "which lake does {o} run into"]

- subject: lake
  object: river
  names: [outflow, drained_by]
  inverse: [drains, rises_in]
  ask_object: ["what (drains|flows out of|leaves) {s}", "where does the water of {s} go"]
  ask_subject: ["where does {o} (rise|start|come from)"]

- subject: lake
  object: fish
  names: [fish, species, fish_stock]
  inverse: [lives_in, found_in]
  ask_object: ["what (lives|swims|can i catch) in {s}"]
  ask_subject: ["where (can i catch {o}|does {o} live|does {o} swim)"]

- subject: lake
  object: island
  names: [islands, has_island]
  inverse: [island_in]
  ask_object: ["what land (lies|sits) in {s}"]
  ask_subject: ["which lake (surrounds|is around) {o}"]

- subject: lake
  object: town
  names: [shore_towns, settlements]
  inverse: [lies_on]
  ask_object: ["which (towns|villages) (are on|border|surround) {s}"]
  ask_subject: ["which lake is {o} (on|by|beside)"]

- subject: lake
  object: sport
  names: [activities, recreation, permitted]
  ask_object: ["what (can i do|is allowed|is there to do) (at|on) {s}"]
  ask_subject: ["where can i go {o}"]

- subject: lake
  object: sport
  names: [prohibited, banned, forbidden]
  ask_object: ["what (is not allowed|can't i do|is off limits) (at|on) {s}"]
  ask_subject: ["where is {o} (not allowed|illegal)"]

- subject: lake
  object: text
  names: [formed_by, origin, cause]
  ask_object: ["how (did {s} form|did {s} come about|was {s} created)", "what (made|caused) {s}"]

- subject: lake
  object: text
  names: [freezes_in, ice_season]
  ask_object: ["when (does {s} freeze|is {s} iced over)"]
