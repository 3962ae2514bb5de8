- names: [is_a, is_an, isa, instance of]
  noun: type
  object: type
  forward: "{{ say('subject', subject) }} is {{ objects[0].name | article }} {{ objects | listed }}."
  backward: "{{ subjects | listed }} {{ 'is' if subjects | length == 1 else 'are each' }} {{ object.name | article }} {{ object }}."
