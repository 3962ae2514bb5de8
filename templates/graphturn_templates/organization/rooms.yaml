# How a table of rooms says what each has. All words are in the singular.

# A column gives this if its heading has one of these words. The first word is the surest.
headings:
  seats: [seat, seating, capacity, occupancy, people, person, pax, chair, size]
  floor: [floor, level, storey]
  equipment: [equipment, feature, facility, amenity, resource, av, kit]

# A column that is named after a piece of equipment says that a room lacks it with one of these.
lacking: ["no", "n", "false", "0", none, not, without, broken]

# Names for one thing. The thesaurus will not do: it takes a projector for a screen.
same_equipment:
  screen: [tv, television, telly, display, monitor, flat screen, flatscreen]
  projector: [beamer]
  whiteboard: [white board, dry erase board]
  flipchart: [flip chart]
  video: [video conference, video conferencing, videoconference, videoconferencing, video call, video link, vc]
  camera: [webcam]
  phone: [telephone, speakerphone, speaker phone, conference phone]
  microphone: [mic]
  wheelchair: [wheelchair access, wheelchair accessible, accessible, step free]
  aircon: [air conditioning, air con, ac]

# Words that add nothing to a piece of equipment or to a floor.
idle: [some, equipment, system, facility, unit, floor, level, storey]

floors: {ground: 0, g: 0, basement: -1}
amounts: {dozen: 12}
