timezone: Australia/Melbourne
now: 2027-08-09T09:05:00
load: [staff.csv, rooms.csv, calendar.ics]
conversations:
- means:
  - Miriam Adler
  if_asked:
    name: Paula Grieve
  turns:
  - say: Morning! sorry, tram was a nightmare, which office is Dr Adler in?
    expect:
    - "411"
  - say: and her number, in case she's not there
    expect:
    - "7121"
- user: Mei Zhou
  means:
  - Tom Galea
  if_asked:
    name: Mei Zhou
  turns:
  - say: whats toms email
    expect:
    - tom.galea@example.org
    forbid:
    - tom.whitlock@example.org
  - say: and where's he sit
    expect:
    - "324"
- user: Lucy Tran
  means:
  - Pavel Dusek
  - Graham Oakes
  if_asked:
    name: Lucy Tran
  turns:
  - say: need a phone no for Pavle Dusek pls
    expect:
    - "7114"
  - say: what about Graham
    expect:
    - "7112"
- if_asked:
    name: Owen Marsh
  turns:
  - say: hiya, I'm new, starting next week, um, who's actually in the design team?
    expect:
    - Bianca Russo
    - Kenji Morita
    - Isla Pemberton
  - say: which one's the art director
    expect:
    - Bianca Russo
- user: Darcy Quinlan
  means:
  - Rafael Ortega
  if_asked:
    name: Darcy Quinlan
  turns:
  - say: Rafael, which department is he again
    expect:
    - Rights
  - say: who else is in that
    expect:
    - Miriam Adler
- means:
  - Jarrah
  if_asked:
    name: Cleo Barnes
  turns:
  - say: I've got a pitch in Jarrah apparently, what floor's that on?
    expect:
    - - "4"
      - fourth
- user: Noor Rahimi
  means:
  - Cookbook Launch
  if_asked:
    name: Noor Rahimi
  turns:
  - say: when's the cookbook launch on
    expect:
    - "16:00"
  - say: where abouts?
    expect:
    - Karri
  - say: and who's running it
    expect:
    - Sophie Lindqvist
- user: Declan Frost
  means:
  - Frankfurt Prep
  if_asked:
    name: Declan Frost
  turns:
  - say: who's going to the frankfurt prep thing tmrw
    expect:
    - Miriam Adler
    - Rafael Ortega
    - Margaret Ellery
- user: Lucy Tran
  means:
  - Acquisitions Board
  if_asked:
    name: Lucy Tran
  turns:
  - say: how often does the acquisitions board meet, I can never remember
    expect:
    - - "2 weeks"
      - two weeks
      - fortnight
      - other week
      - second week
      - other Thursday
      - second Thursday
      - biweekly
  - say: when's the next one
    expect:
    - "11:00"
    - - "12 August"
      - Thursday
- user: Thandi Nkosi
  means:
  - Proof Handover
  if_asked:
    name: Thandi Nkosi
  turns:
  - say: ugh lost my diary. what room's the proof handover in this arvo
    expect:
    - Banksia
  - say: what time's it start
    expect:
    - "15:30"
- user: Helen Kostas
  if_asked:
    name: Helen Kostas
  turns:
  - say: morning, what've I got on Wednesday
    expect:
    - Cover Review
    forbid:
    - Acquisitions Board
  - say: and thurs?
    expect:
    - Acquisitions Board
    forbid:
    - Cover Review
- user: Noor Rahimi
  means:
  - Declan Frost
  if_asked:
    name: Noor Rahimi
  turns:
  - say: what's Declan's day look like today
    expect:
    - Budget Reforecast
    - "14:00"
  - say: and Friday
    expect:
    - Royalty Audit
- user: Sophie Lindqvist
  means:
  - Kenji Morita
  if_asked:
    name: Sophie Lindqvist
    duration: half an hour
  turns:
  - say: "is Kenji free tomorrow at 3, or, hang on, quarter past 3"
    expect:
    - - Website Refresh
      - busy
      - not free
      - "16:00"
- user: Helen Kostas
  if_asked:
    name: Helen Kostas
    duration: an hour
  turns:
  - say: "who in editorial is free tomorrow at 2"
    expect:
    - Anjali Menon
    - Fergus Boyle
- user: Callum Reid
  if_asked:
    name: Callum Reid
    duration: an hour
  turns:
  - say: "any rooms free at 2 today that'd fit twelve people?"
    expect:
    - Karri
    forbid:
    - Banksia
    - Acacia
    - Waratah
- user: Rafael Ortega
  if_asked:
    name: Rafael Ortega
    duration: an hour
  turns:
  - say: "got a call with London, so which room with video conferencing is free tomorrow at 11"
    expect:
    - Jarrah
    forbid:
    - Banksia
    - Karri
- user: Joanne Tuiasosopo
  means:
  - Banksia
  if_asked:
    name: Joanne Tuiasosopo
    duration: an hour
  turns:
  - say: "anything free on level 1 wednesday 10am"
    expect:
    - Banksia
    forbid:
    - Waratah
    - Jarrah
  - say: how many does it seat
    expect:
    - - "4"
      - four
- user: Joanne Tuiasosopo
  if_asked:
    name: Joanne Tuiasosopo
  turns:
  - say: who's away today
    expect:
    - Isla Pemberton
    forbid:
    - Miriam Adler
    - Yasmin Demir
  - say: and on Friday?
    expect:
    - Isla Pemberton
    - Vikram Sethi
    forbid:
    - Miriam Adler
- user: Margaret Ellery
  if_asked:
    name: Margaret Ellery
  turns:
  - say: Anyone off next week that I should know about?
    expect:
    - Miriam Adler
    - Yasmin Demir
    forbid:
    - Isla Pemberton
- user: Kenji Morita
  means:
  - Isla Pemberton
  if_asked:
    name: Kenji Morita
  turns:
  - say: haven't seen Isla all morning, is she in today
    expect:
    - - leave
      - away
- means:
  - Anjali Menon
  if_asked:
    name: Judith Crane
  turns:
  - say: Hello, my name's Judith Crane, I've come down from Ballarat about my manuscript and I'm here to see Ms Menon
    expect:
    - Anjali Menon
    - "306"
  - say: lovely, thank you
- means:
  - Graham Oakes
  if_asked:
    name: Steve from the courier
  turns:
  - say: g'day, got three boxes of proofs here for a Graham Oaks, van's double parked
    expect:
    - Graham Oakes
    - "221"
- means:
  - Tom Whitlock
  if_asked:
    name: Ari Feldman
  turns:
  - say: hi yeah I've got an appointment with Tom
    expect:
    - Tom Whitlock
    - "304"
- means:
  - Noor Rahimi
  if_asked:
    name: Kim Hadley
  turns:
  - say: flowers for Bianca, no sorry, wrong docket, for Noor Rahimi
    expect:
    - Noor Rahimi
    - "402"
    forbid:
    - "211"
- means:
  - Joanne Tuiasosopo
  if_asked:
    name: Len Parry
  turns:
  - say: could you order me a cab to the airport
    declines: true
  - say: no worries. what's Joanne's phone number then
    expect:
    - "7123"
- user: Fergus Boyle
  if_asked:
    name: Fergus Boyle
  turns:
  - say: how many copies did the cookbook sell last month
    declines: true
  - say: ok whats the wifi password
    declines: true
- user: Anjali Menon
  means:
  - Fergus Boyle
  if_asked:
    name: Anjali Menon
    title: index queries
    duration: half an hour
    attendees: just Fergus
    date: "tomorrow at 4"
  turns:
  - say: "hey can you put me and Fergus down for half an hour tomorrow at 4, call it index queries"
  - say: yep do it
  writes:
  - book: "2027-08-10T16:00"
    end: "2027-08-10T16:30"
    people:
    - Fergus Boyle
    title: index queries
- user: Sophie Lindqvist
  means:
  - Yasmin Demir
  - Tom Galea
  - Acacia
  if_asked:
    name: Sophie Lindqvist
    title: campaign debrief
    duration: an hour
    attendees: Yasmin and Tom Galea
    date: "Thursday at 10"
  turns:
  - say: "book Acacia thurs 10 to 11 for a campaign debrief with Yasmin and Tom Galea"
  - say: Yes please
  writes:
  - book: "2027-08-12T10:00"
    end: "2027-08-12T11:00"
    people:
    - Yasmin Demir
    - Tom Galea
    room:
    - Acacia
    title: debrief
- user: Pavel Dusek
  if_asked:
    name: Pavel Dusek
    title: dentist
    duration: "90 minutes"
    attendees: just me
    date: "Friday at 2"
  turns:
  - say: "chipped a tooth on the weekend, can you block out Friday 2 till half 3 in my calendar for the dentist"
  - say: that's right
  writes:
  - book: "2027-08-13T14:00"
    end: "2027-08-13T15:30"
    people: []
    title: dentist
- user: Helen Kostas
  means:
  - Lucy Tran
  if_asked:
    name: Helen Kostas
    title: mentoring
    duration: "30 minutes"
    attendees: just Lucy
    date: tomorrow at noon
  turns:
  - say: "set up a weekly mentoring session with Lucy, Tuesdays at noon for 30 mins, starting tomorrow, four weeks"
  - say: sounds good
  writes:
  - book: "2027-08-10T12:00"
    end: "2027-08-10T12:30"
    people:
    - Lucy Tran
    repeats:
    - "2027-08-17T12:00"
    - "2027-08-24T12:00"
    - "2027-08-31T12:00"
    count: 4
- user: Declan Frost
  means:
  - Mei Zhou
  if_asked:
    name: Declan Frost
    title: discount terms
    duration: "45 minutes"
    attendees: just her
    date: "Wednesday at 3"
  turns:
  - say: where's Mei Zhou sit
    expect:
    - "114"
  - say: "actually just book me 45 minutes with her wednesday at 3"
  - say: go ahead
  writes:
  - book: "2027-08-11T15:00"
    end: "2027-08-11T15:45"
    people:
    - Mei Zhou
- user: Bianca Russo
  means:
  - Thandi Nkosi
  if_asked:
    name: Bianca Russo
    title: fonts
    duration: an hour
    attendees: just Thandi
    date: "tomorrow at 2"
  turns:
  - say: "meeting with Thandi tomorrow at 1 for an hour please, about fonts"
  - say: "no, make it 2"
  - say: yeah that's it
  writes:
  - book: "2027-08-10T14:00"
    end: "2027-08-10T15:00"
    people:
    - Thandi Nkosi
- user: Darcy Quinlan
  means:
  - Jarrah
  if_asked:
    name: Darcy Quinlan
    title: pitch practice
    duration: an hour
    attendees: just me
    date: "Wednesday at 1"
  turns:
  - say: "i need a room with a projector this wednesday 1 to 2, only me, practising my pitch"
  - say: ok
  writes:
  - book: "2027-08-11T13:00"
    end: "2027-08-11T14:00"
    people: []
    room:
    - Jarrah
    - Karri
- means:
  - Rafael Ortega
  - Declan Frost
  if_asked:
    name: Rafael Ortega
    title: catch up
    duration: half an hour
    attendees: just Declan
    date: "18 August at 2:15pm"
  turns:
  - say: "hi it's Rafael Ortega, can u shedule a catch up with Declan on the 18th at quarter past two, half an hour"
  - say: yes thanks
  writes:
  - book: "2027-08-18T14:15"
    end: "2027-08-18T14:45"
    people:
    - Declan Frost
- user: Graham Oakes
  means:
  - Design
  - Waratah
  if_asked:
    name: Graham Oakes
    title: spine widths
    duration: an hour
    attendees: the design team
    date: "16 August at 11"
  turns:
  - say: "get the whole design team in with me on Monday the 16th, 11 to 12, in Waratah, for a spine widths chat"
  - say: correct
  writes:
  - book: "2027-08-16T11:00"
    end: "2027-08-16T12:00"
    people:
    - Bianca Russo
    - Kenji Morita
    - Isla Pemberton
    room:
    - Waratah
- user: Yasmin Demir
  means:
  - Kenji Morita
  if_asked:
    name: Yasmin Demir
    title: banner ideas
    duration: an hour
    attendees: just Kenji
    date: "Friday at 10"
  turns:
  - say: "book an hour with Kenji on Friday at 10 for banner ideas"
  - say: hmm nah, leave it, I'll just grab him in the kitchen
- user: Miriam Adler
  means:
  - Frankfurt Prep
  if_asked:
    name: Miriam Adler
    date: "tomorrow at 1"
  turns:
  - say: "something's come up, can we push Frankfurt Prep tomorrow back to 1 o'clock"
  - say: 'yes'
  writes:
  - move: Frankfurt Prep
    at:
    - "2027-08-10T11:00"
    to:
    - "2027-08-10T13:00"
    end: "2027-08-10T14:00"
- user: Bianca Russo
  means:
  - Cover Review
  if_asked:
    name: Bianca Russo
    date: "Wednesday at 3:30pm"
  turns:
  - say: move this week's cover review to half past three, same day, just that one
  - say: perfect
  writes:
  - move: Cover Review
    at:
    - "2027-08-11T14:00"
    to:
    - "2027-08-11T15:30"
- user: Callum Reid
  means:
  - Sales Huddle
  if_asked:
    name: Callum Reid
    date: "10am"
  turns:
  - say: "the team hate the early start so shift all the upcoming sales huddles to 10am"
  - say: yep, confirm
  writes:
  - move: Sales Huddle
    at:
    - "2027-08-13T09:00"
    - "2027-08-20T09:00"
    - "2027-08-27T09:00"
    - "2027-09-03T09:00"
    - "2027-09-10T09:00"
    to:
    - "2027-08-13T10:00"
    - "2027-08-20T10:00"
    - "2027-08-27T10:00"
    - "2027-09-03T10:00"
    - "2027-09-10T10:00"
- user: Mei Zhou
  means:
  - Christmas Catalogue
  - Jarrah
  if_asked:
    name: Mei Zhou
    date: "Thursday at 2"
  turns:
  - say: which room's the Christmas catalogue meeting in
    expect:
    - Waratah
  - say: can you move it to Jarrah, same time
  - say: sure
  writes:
  - move: Christmas Catalogue
    at:
    - "2027-08-12T14:00"
    to:
    - "2027-08-12T14:00"
    room:
    - Jarrah
- user: Yasmin Demir
  means:
  - Website Refresh
  if_asked:
    name: Yasmin Demir
    title: Homepage Relaunch
  turns:
  - say: rename website refresh to Homepage Relaunch pls
  - say: yup
  writes:
  - rename: Website Refresh
    at:
    - "2027-08-10T15:00"
    to: Homepage Relaunch
- user: Anjali Menon
  means:
  - Poetry Shortlist
  if_asked:
    name: Anjali Menon
    title: Verse Prize Judging
  turns:
  - say: um, my poetry shortlist meeting next week, it should really be called Verse Prize Judging, can you change the name
  - say: Yes, exactly.
  writes:
  - rename: Poetry Shortlist
    at:
    - "2027-08-19T10:00"
    to: Verse Prize Judging
- user: Tom Galea
  means:
  - Podcast Recording
  if_asked:
    name: Tom Galea
  turns:
  - say: author's lost her voice so cancel thursday's podcast recording
  - say: yeah go on
  writes:
  - cancel: Podcast Recording
    at:
    - "2027-08-12T15:30"
- user: Graham Oakes
  means:
  - Production Check-in
  if_asked:
    name: Graham Oakes
    date: tomorrow
  turns:
  - say: scrap the production check-in tomorrow, only tomorrow's
  - say: please do
  writes:
  - cancel: Production Check-in
    at:
    - "2027-08-10T09:30"
- user: Helen Kostas
  means:
  - Editorial Meeting
  if_asked:
    name: Helen Kostas
    date: "30 August"
  turns:
  - say: "cancel the editorial meeting from the 30th of August onwards"
  - say: yes that's right
  writes:
  - cancel: Editorial Meeting
    at:
    - "2027-08-30T10:00"
    - "2027-09-06T10:00"
    - "2027-09-13T10:00"
- user: Margaret Ellery
  means:
  - Acquisitions Board
  if_asked:
    name: Margaret Ellery
  turns:
  - say: Good morning. Please cancel all the coming Acquisitions Board meetings, we're doing it by email now.
  - say: Yes, go ahead.
  writes:
  - cancel: Acquisitions Board
    at:
    - "2027-08-12T11:00"
    - "2027-08-26T11:00"
    - "2027-09-09T11:00"
    - "2027-09-23T11:00"
- user: Lucy Tran
  means:
  - Budget Reforecast
  if_asked:
    name: Lucy Tran
  turns:
  - say: can you cancel the budget reforecast today
  - say: 'yes'
- means:
  - Cookbook Launch
  if_asked:
    name: Nina Castellano
    date: "Friday at 5"
  turns:
  - say: "I'm one of the authors, could you move the cookbook launch to 5 on Friday? my flight's late"
  - say: yes please
- user: Declan Frost
  means:
  - Royalty Audit
  if_asked:
    name: Declan Frost
  turns:
  - say: cancel the royalty audit
  - say: wait no, keep it
  - say: what time is it on again
    expect:
    - "11:00"
- user: Pavel Dusek
  means:
  - Thandi Nkosi
  - Paper Tender
  if_asked:
    name: Pavel Dusek
    attendees: Thandi
  turns:
  - say: oh and Thandi should be at the paper tender, can you add her
  - say: yep
  writes:
  - change: Paper Tender
    at:
    - "2027-08-11T11:30"
    add:
    - Thandi Nkosi
- user: Fergus Boyle
  means:
  - Cyber Safety Briefing
  if_asked:
    name: Fergus Boyle
    attendees: me
  turns:
  - say: when's the cyber safety briefing
    expect:
    - "11:00"
    - "18 August"
  - say: put me down for that too
  - say: yes ta
  writes:
  - change: Cyber Safety Briefing
    at:
    - "2027-08-18T11:00"
    add:
    - Fergus Boyle
- user: Darcy Quinlan
  means:
  - Warden Training
  if_asked:
    name: Darcy Quinlan
  turns:
  - say: I'm on the road wednesday so can't make warden training, take me off it
  - say: yeah
  writes:
  - change: Warden Training
    at:
    - "2027-08-11T10:00"
    remove:
    - Darcy Quinlan
- user: Callum Reid
  means:
  - Backlist Pricing
  - Graham Oakes
  - Sophie Lindqvist
  if_asked:
    name: Callum Reid
    attendees: Graham and Sophie
  turns:
  - say: invite Graham and Sophie to backlist pricing next week
  - say: all good, yes
  writes:
  - change: Backlist Pricing
    at:
    - "2027-08-17T10:30"
    add:
    - Graham Oakes
    - Sophie Lindqvist
- user: Noor Rahimi
  means:
  - Joanne Tuiasosopo
  if_asked:
    name: Noor Rahimi
    title: catering
    duration: "20 minutes"
    attendees: just Joanne
    date: "today at 3"
  turns:
  - say: "book 20 minutes with Joanne today at 3 about catering"
  - say: 'yes'
  - say: oops, undo that
  - say: yes please
- user: Fergus Boyle
  means:
  - Style Guide Update
  if_asked:
    name: Fergus Boyle
  turns:
  - say: cancel style guide update
  - say: yep
  - say: argh wrong one, can you undo that
  - say: 'yes'
  - say: so when is it now
    expect:
    - "13:30"
- user: Joanne Tuiasosopo
  means:
  - Kenji Morita
  if_asked:
    name: Joanne Tuiasosopo
  turns:
  - say: "just so you know Kenji's moved, he's in office 218 now"
  - say: yes that's right
  - say: so where's Kenji's office
    expect:
    - "218"
  writes:
  - learn: Kenji Morita
    value: "218"
- user: Mei Zhou
  means:
  - Mei Zhou
  if_asked:
    name: Mei Zhou
  turns:
  - say: what number have you got for me
    expect:
    - "7119"
  - say: "that's old, my phone number is 03 5550 7188"
  - say: correct
  writes:
  - learn: Mei Zhou
    value: "7188"
- user: Vikram Sethi
  means:
  - Darcy Quinlan
  if_asked:
    name: Vikram Sethi
  turns:
  - say: "Darcy's phone number 03 5550 7120 is disconnected, please remove it"
  - say: yes remove it
  writes:
  - retract: Darcy Quinlan
    value: "7120"
- user: Helen Kostas
  means:
  - Lucy Tran
  if_asked:
    name: Helen Kostas
  turns:
  - say: "Lucy's office is 312 now"
  - say: "sorry no, it's 315"
  - say: yep
  writes:
  - learn: Lucy Tran
    value: "315"
- means:
  - Margaret Ellery
  if_asked:
    name: Barry Nolan
  turns:
  - say: "I heard Margaret Ellery's moved to office 105, you should update that"
  - say: 'yes'
  - say: where's Margaret Ellery's office
    expect:
    - "401"
