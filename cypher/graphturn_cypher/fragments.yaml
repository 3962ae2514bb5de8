# The pieces that a query is compiled from. The compiler fills each {name} with a variable, a parameter or another piece.
# A store's own piece takes the place of the common one.

common:
  entity: "MATCH ({node}:GtEntity {{key: {key}}})"
  entities: "UNWIND {keys} AS {node}_key\nMATCH ({node}:GtEntity {{key: {node}_key}})"
  any_entity: "MATCH ({node}:GtEntity)"
  forward: "({start})-[{fact}:FACT]->({node}:GtEntity)"
  backward: "({start})<-[{fact}:FACT]-({node}:GtEntity)"
  exists: "EXISTS {{ MATCH {pattern} WHERE {condition} }}"
  in_namespace: "{node}.namespace = {namespace}"
  has_no_kind: "{node}.kinds IS NULL AND {node}.type IS NULL"
  contains: "{text} CONTAINS {part}"
  starts: "{text} STARTS WITH {part}"
  ends: "{text} ENDS WITH {part}"
  # Sums and conversions are exact to about sixteen digits, in which they differ from run to run.
  margin: "1e-12 * abs({number})"
  year_as_seconds: >-
    86400 * (365 * ({year} - 1) + floor(({year} - 1) / 4) - floor(({year} - 1) / 100) + floor(({year} - 1) / 400)
    - 719162)
  date: "86400 * floor({time} / 86400)"
  weekday: "1 + floor({time} / 86400 + 3) - 7 * floor(({time} / 86400 + 3) / 7)"
  hour: "floor({time} / 3600) - 24 * floor({time} / 86400)"
  minute: "floor({time} / 60) - 60 * floor({time} / 3600)"
  quarter: "floor(({month} + 2) / 3)"

neo4j:
  lower: "toLower({text})"
  cell: "split({packed}, {mark})[{index}]"
  number_in: "toFloat({text})"
  as_number: "toFloat({whole})"
  # A map takes no null, so the product brings it back.
  calendar: "0 * {time} + datetime({{epochSeconds: toInteger(floor(coalesce({time}, 0)))}}).{part}"
  in_zone: "{time} + datetime({{epochSeconds: toInteger(floor(coalesce({time}, 0))), timezone: {zone}}}).offsetSeconds"
  visible: "elementId({variable}) IN {addresses}"
  from_the_object: ""

embedded:
  lower: "lower({text})"
  cell: "split_part({packed}, {mark}, {index} + 1)"
  number_in: "CAST(nullif({text}, '') AS DOUBLE)"
  as_number: "CAST({whole} AS DOUBLE)"
  calendar: "CAST(date_part('{part}', to_timestamp(floor({time}))) AS DOUBLE)"
  # It knows no zones. {changes} lists when the zone's offset changed, and {offsets} what it was before, and after each.
  in_zone: "{time} + list_extract({offsets}, 1 + size(list_filter({changes}, change -> change <= {time})))"
  # A test in a list would read all of it, so {addresses} has a bit for each row of the table.
  visible: >-
    bitwise_and(list_extract({addresses}, 1 + offset(id({variable})) / 62 % {addresses}_size),
    bitshift_left(1, offset(id({variable})) % 62)) <> 0 AND offset(id({variable})) < 62 * {addresses}_size
  # Such a mask, as the number and the bits of each word that has any.
  origins: |-
    MATCH {pattern} WHERE {condition}{hint}
    WITH DISTINCT offset(id({origin})) AS address
    RETURN address / 62 AS word, CAST(sum(bitshift_left(1, address % 62)) AS INT64) AS bits
  # An object has many facts, which are read in long runs. A subject has few, and costs as much as such a run.
  from_the_object: " HINT ({object} JOIN {fact}) JOIN {subject}"
