- names: [organizer]
  aliases: [organized by, host]
  noun: organizer
  only_for: [event]
  forward: "{{ say('subject', subject) }} is organized by {{ objects | listed }}."
  backward: "{{ object }} organizes {{ subjects | listed }}."
- names: [attendee]
  aliases: [attended by, participant]
  noun: attendees
  only_for: [event]
  forward: "{{ objects | listed }} {{ 'is' if objects | length == 1 else 'are' }} attending {{ subject }}."
  backward: "{{ object }} is attending {{ subjects | listed }}."
- names: [location]
  aliases: [held in]
  noun: room
  only_for: [event]
  forward: "{{ say('subject', subject) }} is in {{ objects | listed }}."
  backward: "{{ say('subject', object) }} is booked for {{ subjects | listed }}."
- names: [start]
  noun: time
  only_for: [event]
  forward: "{{ say('subject', subject) }} starts on {{ objects | listed }}."
- names: [end]
  noun: time
  only_for: [event]
  forward: "{{ say('subject', subject) }} ends on {{ objects | listed }}."
- names: [group]
  noun: group
  only_for: [event]
  forward: "{{ say('subject', subject) }} is held by the {{ objects | listed }} group."
  backward: "The {{ object }} group holds {{ subjects | listed }}."
- names: [group]
  aliases: [member of, department]
  noun: group
  only_for: [person]
  forward: "{{ subject }} is in the {{ objects | listed }} group."
  backward: "{{ subjects | listed }} {{ 'is' if subjects | length == 1 else 'are' }} in the {{ object }} group."
- names: [office]
  aliases: [room number]
  noun: office
  only_for: [person]
  forward: "{{ subject | possessive }} office is {{ objects | listed }}."
  backward: "{{ say('subject', object) }} is the office of {{ subjects | listed }}."
- names: [floor]
  noun: floor
  only_for: [office, room, place]
  forward: "{{ say('subject', subject) }} is on floor {{ objects | listed }}."
- names: [phone]
  aliases: [phone number]
  noun: phone number
  only_for: [person]
  forward: "{{ subject | possessive }} phone number is {{ objects | listed('or') }}."
- names: [email]
  aliases: [email address]
  noun: e-mail address
  only_for: [person]
  forward: "{{ subject | possessive }} e-mail address is {{ objects | listed('or') }}."
