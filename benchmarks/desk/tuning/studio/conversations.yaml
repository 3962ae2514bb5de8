timezone: America/Chicago
now: 2027-10-12T09:20:00
load: [staff.csv, rooms.csv, calendar.ics]
conversations:
  - user: Simone Delacroix
    means: [Noor Siddiqui, Tucker Hayes]
    if_asked: {name: Simone Delacroix, title: Furniture Redo, duration: an hour, date: Friday at 10, attendees: just us}
    turns:
      - say: ok so the client hated the chairs, book Truss friday 10 to 11 with Noor and Tucker, call it Furniture Redo
      - say: sounds good
    writes:
      - {book: "2027-10-15T10:00", end: "2027-10-15T11:00", title: Furniture Redo, room: [Truss], people: [Noor Siddiqui, Tucker Hayes]}
  - user: Kevin Oyelaran
    means: [Awards Submission]
    if_asked: {name: Kevin Oyelaran}
    turns:
      - say: we need a screen for the awards submission meeting friday, switch it to Lakeview
      - say: yes thanks
    writes:
      - {move: Awards Submission, at: ["2027-10-15T14:00"], to: ["2027-10-15T14:00"], end: "2027-10-15T15:00", room: [Lakeview]}
  - user: Lorraine Dudek
    means: [Gloria Pennington]
    if_asked: {name: Lorraine Dudek, title: petty cash, duration: "45 minutes", date: 'tomorrow at 9:30 am', attendees: just us}
    turns:
      - say: Could you schedule something with Gloria for me
      - say: Yes please
    writes:
      - {book: "2027-10-13T09:30", end: "2027-10-13T10:15", title: petty cash, people: [Gloria Pennington]}
  - user: Kevin Oyelaran
    means: [Prairie]
    if_asked: {name: Kevin Oyelaran, title: Pitch Rehearsal, duration: an hour, date: Friday at 1, attendees: just me}
    turns:
      - say: is there a room with a projector free friday at 1
        expect: [Prairie]
      - say: great book it for an hour, Pitch Rehearsal
      - say: yeah go ahead
    writes:
      - {book: "2027-10-15T13:00", end: "2027-10-15T14:00", title: Pitch Rehearsal, room: [Prairie]}
  - if_asked: {name: Bo Tillman}
    turns:
      - say: "do y'all validate parking"
        declines: true
  - user: Colby Whitaker
    if_asked: {name: Colby Whitaker, duration: half an hour}
    turns:
      - say: anything free on the 2nd floor tomorrow at ten
        expect: [Alcove]
        forbid: [Lakeview, Prairie]
  - means: [Desmond Okafor, Marguerite Holloway]
    if_asked: {name: Ellen Voss}
    turns:
      - say: "Hi, which office is Mr. Okafor's?"
        expect: ["402"]
      - say: how about Ms Holloway
        expect: ["401"]
      - say: great, appreciate it
  - user: Carmen Ibarra
    means: [Revit Training]
    if_asked: {name: Carmen Ibarra}
    turns:
      - say: "oh I'd love to sit in on the revit training thursday, can you add me"
      - say: yes!
    writes:
      - {change: Revit Training, at: ["2027-10-14T13:00"], add: [Carmen Ibarra]}
  - user: Terrence Boyd
    means: [Hannah Lindqvist]
    if_asked: {name: Terrence Boyd, title: Clash Detection, duration: "30 minutes", date: Monday the 18th at 4, attendees: just us}
    turns:
      - say: book Cornice every day from Monday the 18th through Wednesday the 20th, 4 to 4:30, with Hannah, title Clash Detection
      - say: looks good
    writes:
      - {book: "2027-10-18T16:00", end: "2027-10-18T16:30", title: Clash Detection, room: [Cornice], people: [Hannah Lindqvist], repeats: ["2027-10-19T16:00", "2027-10-20T16:00"], count: 3}
  - means: [Noor Siddiqui]
    if_asked: {name: Ray Molina}
    turns:
      - say: uh yeah can I get a phone number for Tucker, no wait, sorry, for Noor Siddiqui
        expect: ["0159"]
        forbid: ["0157"]
  - user: Marguerite Holloway
    if_asked: {name: Marguerite Holloway}
    turns:
      - say: anybody away on Friday
        expect: [Rafael Quintero, Beth McAllister, Shelby Crane]
        forbid: [Tucker Hayes]
  - user: Desmond Okafor
    if_asked: {name: Desmond Okafor}
    turns:
      - say: need a pair of hands, who in Residential is free thursday from 1 to 2
        expect: [Daniel Reyes, Priya Raman]
  - user: Abigail Strand
    means: [Lakeview]
    if_asked: {name: Abigail Strand}
    turns:
      - say: which rooms have video conferencing
        expect: [Prairie, Lakeview]
        forbid: [Cornice, Alcove]
      - say: how many does Lakeview seat
        expect: ["12"]
  - user: Carmen Ibarra
    means: [Josie Tran]
    if_asked: {name: Carmen Ibarra, title: check-in, duration: half an hour, date: Monday the 18th at 2, attendees: just us}
    turns:
      - say: set up a weekly check-in with Josie, mondays at 2 for half an hour, four weeks starting the 18th
      - say: "that's right"
    writes:
      - {book: "2027-10-18T14:00", end: "2027-10-18T14:30", people: [Josie Tran], repeats: ["2027-10-25T14:00", "2027-11-01T14:00"], count: 4}
  - user: Kevin Oyelaran
    if_asked: {name: Kevin Oyelaran, duration: an hour}
    turns:
      - say: "I've got ten people coming tomorrow 2 to 3, what's free that fits them"
        expect: [Lakeview]
        forbid: [Alcove, Cornice]
  - user: Daniel Kowalski
    means: [Zoning Prep]
    if_asked: {name: Daniel Kowalski, date: Friday at 1}
    turns:
      - say: "when's zoning prep"
        expect: ["14 October", "10:30"]
      - say: ugh. move it to friday at 1
      - say: yes that works
    writes:
      - {move: Zoning Prep, at: ["2027-10-14T10:30"], to: ["2027-10-15T13:00"], end: "2027-10-15T14:00"}
  - user: Gloria Pennington
    means: [Colby Whitaker]
    if_asked: {name: Gloria Pennington}
    turns:
      - say: "fyi Colby Whitaker moved, he's in office 218 now"
      - say: "yes"
      - say: "so where's Colby"
        expect: ["218"]
    writes:
      - {learn: Colby Whitaker, value: "218"}
  - user: Shelby Crane
    means: [Hannah Lindqvist]
    if_asked: {name: Shelby Crane}
    turns:
      - say: "Hannah's office is 226 now"
      - say: oops no, 227
      - say: yes, save that
    writes:
      - {learn: Hannah Lindqvist, value: "227"}
  - user: Noor Siddiqui
    if_asked: {name: Noor Siddiqui, duration: an hour}
    turns:
      - say: any rooms open today at 11 for an hour
        expect: [Prairie, Truss, Cornice, Alcove]
  - user: Colby Whitaker
    means: [Staffing Huddle]
    if_asked: {name: Colby Whitaker}
    turns:
      - say: "cancel monday's staffing huddle"
      - say: "yes"
  - user: Jae Sung
    means: [Firehouse Site Walk]
    if_asked: {name: Jae Sung}
    turns:
      - say: firehouse site walk friday, what time do i gotta be there
        expect: ["8:00"]
      - say: where exactly
        expect: [Engine 44]
  - user: Daniel Reyes
    means: [Townhouse Pricing]
    if_asked: {name: Daniel Reyes}
    turns:
      - say: bump townhouse pricing to 4 same day
      - say: hmm no, leave it where it is
  - user: Gloria Pennington
    means: [Carmen Ibarra]
    if_asked: {name: Gloria Pennington}
    turns:
      - say: somebody left a light on in 322, whose office is that
        expect: [Carmen Ibarra]
      - say: "k what's her phone"
        expect: ["0165"]
  - user: Priya Raman
    if_asked: {name: Priya Raman}
    turns:
      - say: "morning! coffee hasn't kicked in, what do I have today"
        expect: [Brennan House Presentation]
      - say: and tmrw
        expect: [Residential Pinup, Intern Interview]
  - means: [Wendell Fisk]
    if_asked: {name: Ira Feldman}
    turns:
      - say: Good morning, this is Dr. Feldman, I have an appointment with Mr Fisk
        expect: [Wendell Fisk, "321"]
  - user: Wendell Fisk
    means: [Planting Workshop]
    if_asked: {name: Wendell Fisk}
    turns:
      - say: move all the upcoming planting workshops to 8 am, same Thursdays
      - say: sure
    writes:
      - {move: Planting Workshop, at: ["2027-10-14T09:00", "2027-10-21T09:00", "2027-10-28T09:00", "2027-11-04T09:00"], to: ["2027-10-14T08:00", "2027-10-21T08:00", "2027-10-28T08:00", "2027-11-04T08:00"], end: "2027-10-14T09:00"}
  - user: Shelby Crane
    if_asked: {name: Shelby Crane}
    turns:
      - say: remind me who all is in landscape
        expect: [Wendell Fisk, Carmen Ibarra, Josie Tran]
        forbid: [Tucker Hayes]
      - say: and interiors?
        expect: [Simone Delacroix, Tucker Hayes, Noor Siddiqui, Beth McAllister]
        forbid: [Wendell Fisk]
  - user: Carmen Ibarra
    means: [Library Coordination]
    if_asked: {name: Carmen Ibarra}
    turns:
      - say: what days does library coordination repeat on
        expect: [Tuesday, Thursday]
      - say: where do they meet
        expect: [Truss]
  - user: Desmond Okafor
    means: [Colby Whitaker]
    if_asked: {name: Desmond Okafor, title: Portfolio Review, duration: an hour, date: Friday at noon, attendees: just us}
    turns:
      - say: "where's Colby sitting these days"
        expect: ["214"]
      - say: put me down with him thursday, uh no friday, noon for an hour, Portfolio Review
      - say: correct
    writes:
      - {book: "2027-10-15T12:00", end: "2027-10-15T13:00", title: Portfolio Review, people: [Colby Whitaker]}
  - means: [Daniel Reyes]
    if_asked: {name: Trish Callahan}
    turns:
      - say: "hey so my train was late, I'm supposed to be meeting Daniel? about our kitchen addition"
        expect: [Daniel Reyes, "211"]
  - user: Gloria Pennington
    means: [Holiday Party Planning]
    if_asked: {name: Gloria Pennington, title: Winter Social Committee}
    turns:
      - say: rename Holiday Party Planning to Winter Social Committee
      - say: "yep that's it"
    writes:
      - {rename: Holiday Party Planning, at: ["2027-10-22T15:00"], to: Winter Social Committee}
  - means: [Marcus Bell]
    if_asked: {name: Andre}
    turns:
      - say: UPS, got a couple boxes for Marcus Bell
        expect: [Marcus Bell, "104"]
  - user: Priya Raman
    means: [Residential Pinup]
    if_asked: {name: Priya Raman, date: October 27}
    turns:
      - say: cancel the residential pinup from Wednesday October 27 onward
      - say: confirmed
    writes:
      - {cancel: Residential Pinup, at: ["2027-10-27T10:00", "2027-11-03T10:00", "2027-11-10T10:00"]}
  - means: [Yolanda Pruitt]
    if_asked: {name: Joanne Pike}
    turns:
      - say: "Hi, Joanne Pike from Lakeshore Engineering, I'm here to see Yolanda Pruitt"
        expect: [Yolanda Pruitt, "306"]
  - user: Marguerite Holloway
    means: [Budget Forecast, Yolanda Pruitt, Wendell Fisk]
    if_asked: {name: Marguerite Holloway}
    turns:
      - say: Invite Yolanda and Wendell to the budget forecast on Tuesday the 19th.
      - say: Go ahead.
    writes:
      - {change: Budget Forecast, at: ["2027-10-19T10:00"], add: [Yolanda Pruitt, Wendell Fisk]}
  - user: Simone Delacroix
    means: [Hotel Lobby Finishes, Colby Whitaker]
    if_asked: {name: Simone Delacroix}
    turns:
      - say: "who's in hotel lobby finishes tomorrow"
        expect: [Noor Siddiqui, Tucker Hayes]
      - say: add Colby to it
      - say: please do
    writes:
      - {change: Hotel Lobby Finishes, at: ["2027-10-13T11:00"], add: [Colby Whitaker]}
  - user: Simone Delacroix
    means: [Desmond Okafor]
    if_asked: {name: Simone Delacroix}
    turns:
      - say: is Desmond free tomorrow at 2
        expect: [[Riverwalk Charrette, "16:00"]]
  - user: Marcus Bell
    means: [Server Migration]
    if_asked: {name: Marcus Bell}
    turns:
      - say: "cancel monday's server migration meeting"
      - say: yeah
      - say: wait that was the wrong one, undo
      - say: yep
      - say: "when's server migration"
        expect: ["15:00"]
  - user: Terrence Boyd
    means: [Daniel Reyes]
    if_asked: {name: Terrence Boyd}
    turns:
      - say: "whats on daniel's calendar wednesday the 20th"
        expect: [Residential Pinup, Townhouse Pricing]
  - means: [Lorraine Dudek]
    if_asked: {name: Dana Fultz}
    turns:
      - say: Morning! I need to send an invoice over to your controller, who would that be?
        expect: [Lorraine Dudek]
      - say: Got an email for her?
        expect: [ldudek@example.org]
  - user: Marcus Bell
    if_asked: {name: Marcus Bell, title: dentist, duration: an hour, date: 'Thursday at 8:30 am', attendees: just me}
    turns:
      - say: block my calendar thursday 8:30 to 9:30 am for the dentist
      - say: "yes"
    writes:
      - {book: "2027-10-14T08:30", end: "2027-10-14T09:30", title: dentist, people: []}
  - user: Gloria Pennington
    means: [Billing Review]
    if_asked: {name: Gloria Pennington}
    turns:
      - say: how often do we have billing review again
        expect: [["2 weeks", two weeks, other week, other Friday, second week, second Friday, biweekly, fortnight]]
      - say: "when's the next one"
        expect: ["15 October", "11:00"]
  - user: Kevin Oyelaran
    means: [Abigail Strand]
    if_asked: {name: Kevin Oyelaran}
    turns:
      - say: which department is Abigial Strand in
        expect: [Civic]
      - say: "what's her title"
        expect: [Specifications Writer]
  - user: Josie Tran
    means: [Alcove]
    if_asked: {name: Josie Tran, title: laser cutter call, duration: "45 minutes", date: 'today at 4:15 pm', attendees: just me}
    turns:
      - say: resrve the alcove today quarter past 4 for 45 mins, gotta call the laser cutter guy
      - say: ya
    writes:
      - {book: "2027-10-12T16:15", end: "2027-10-12T17:00", room: [Alcove]}
  - means: [Priya Raman]
    if_asked: {name: Walt Jensen}
    turns:
      - say: hey there, sorry, parking was a nightmare, where would I find Priya Raman
        expect: ["212"]
      - say: and what floor is that
        expect: [["2", second]]
  - user: Gloria Pennington
    if_asked: {name: Gloria Pennington}
    turns:
      - say: "who's out today"
        expect: [Rafael Quintero, Beth McAllister]
        forbid: [Tucker Hayes]
      - say: and next monday the 18th?
        expect: [Beth McAllister, Tucker Hayes]
        forbid: [Rafael Quintero]
  - user: Colby Whitaker
    means: [Gloria Pennington]
    if_asked: {name: Colby Whitaker}
    turns:
      - say: can you order us like four deep dish pizzas for tonight
        declines: true
      - say: "fine. where's Gloria sit"
        expect: ["101"]
  - user: Lorraine Dudek
    means: [Insurance Renewal]
    if_asked: {name: Lorraine Dudek}
    turns:
      - say: "The broker just bailed on us so please cancel Thursday's insurance renewal"
      - say: Yes, cancel it
    writes:
      - {cancel: Insurance Renewal, at: ["2027-10-14T16:00"]}
  - user: Yolanda Pruitt
    means: [Library Coordination]
    if_asked: {name: Yolanda Pruitt, date: this Thursday}
    turns:
      - say: cancel library coordination this thursday only, keep the rest
      - say: right
    writes:
      - {cancel: Library Coordination, at: ["2027-10-14T14:00"]}
  - user: Jae Sung
    means: [Abigail Strand]
    if_asked: {name: Jae Sung, title: door schedule, duration: "30 minutes", date: tomorrow at 10, attendees: just us}
    turns:
      - say: book 30 minutes with Abigail tomorrow at 10, door schedule
      - say: "yes"
      - say: ah shoot, undo that
      - say: yes undo it
  - user: Hannah Lindqvist
    means: [Riverwalk Charrette]
    if_asked: {name: Hannah Lindqvist}
    turns:
      - say: "who's running the riverwalk charette"
        expect: [Wendell Fisk]
      - say: who else is going
        expect: [Carmen Ibarra, Josie Tran, Desmond Okafor, Jae Sung]
      - say: "when's it wrap up"
        expect: ["16:00"]
  - user: Yolanda Pruitt
    means: [Daniel Kowalski]
    if_asked: {name: Yolanda Pruitt, title: stair details, duration: an hour, date: tomorrow at 11, attendees: just us}
    turns:
      - say: I need an hour with Daniel tomorrow at 9, about the stair details
      - say: no, make it 11
      - say: perfect
    writes:
      - {book: "2027-10-13T11:00", end: "2027-10-13T12:00", people: [Daniel Kowalski]}
  - user: Abigail Strand
    means: [Rafael Quintero]
    if_asked: {name: Abigail Strand}
    turns:
      - say: "haven't seen Rafael all morning, is he in today or what"
        expect: [[vacation, "15 October", "18 October"]]
  - user: Abigail Strand
    means: [Benefits Briefing]
    if_asked: {name: Abigail Strand}
    turns:
      - say: "can't make the benefits briefing next wednesday, take me off it"
      - say: uh huh, yes
    writes:
      - {change: Benefits Briefing, at: ["2027-10-20T12:00"], remove: [Abigail Strand]}
  - user: Marcus Bell
    means: [Josie Tran]
    if_asked: {name: Marcus Bell}
    turns:
      - say: what number do you have for Josie
        expect: ["0167"]
      - say: "that line's been disconnected, forget that number"
      - say: yes remove it
    writes:
      - {retract: Josie Tran, value: "312-555-0167"}
  - user: Lorraine Dudek
    means: [Billing Review]
    if_asked: {name: Lorraine Dudek}
    turns:
      - say: "we're doing billing review by email now, cancel all the coming ones"
      - say: yes, all of them
    writes:
      - {cancel: Billing Review, at: ["2027-10-15T11:00", "2027-10-29T11:00", "2027-11-12T11:00", "2027-11-26T11:00"]}
  - user: Hannah Lindqvist
    means: [Terrence Boyd]
    if_asked: {name: Hannah Lindqvist}
    turns:
      - say: just curious how much does Terrence make a year
        declines: true
  - means: [Marguerite Holloway]
    if_asked: {name: Len Sorkin}
    turns:
      - say: "I think Marguerite Holloway's in office 110 now, you should update that"
      - say: "yes"
      - say: so what office is she in
        expect: ["401"]
  - user: Kevin Oyelaran
    means: [Website Refresh]
    if_asked: {name: Kevin Oyelaran, date: 'today at 4:30 pm'}
    turns:
      - say: "running behind, push today's website refresh to 4:30"
      - say: yup
    writes:
      - {move: Website Refresh, at: ["2027-10-12T15:30"], to: ["2027-10-12T16:30"], end: "2027-10-12T17:15"}
  - user: Marguerite Holloway
    means: [Clinic Kickoff]
    if_asked: {name: Marguerite Holloway}
    turns:
      - say: "I've lost the invite, when and where is the clinic kickoff"
        expect: ["18 October", "10:00", Lakeview]
  - user: Marcus Bell
    means: [Prairie, Revit Training]
    if_asked: {name: Marcus Bell}
    turns:
      - say: "need to swap a cable, what's going on in Prairie thursday at 2"
        expect: [Revit Training]
      - say: who set that up
        expect: [Terrence Boyd]
  - user: Hannah Lindqvist
    means: [Terrence Boyd]
    if_asked: {name: Hannah Lindqvist, title: model cleanup, duration: "30 minutes", date: tomorrow at 3, attendees: just us}
    turns:
      - say: hey can you grab me 30 min with Terrence tomorrow at 3
      - say: yep do it
    writes:
      - {book: "2027-10-13T15:00", end: "2027-10-13T15:30", people: [Terrence Boyd]}
  - means: [Tile Vendor Demo]
    if_asked: {name: Gus Marino}
    turns:
      - say: "hi I'm the tile rep, my samples are stuck on the Kennedy, can you move the tile vendor demo to 1"
      - say: yeah
  - user: Tucker Hayes
    if_asked: {name: Tucker Hayes, title: fixture cut sheets, duration: an hour, date: Thursday at 3, attendees: just me}
    turns:
      - say: get me Cornice thursday at 3 for an hour for fixture cut sheets
      - say: actually nah never mind
  - user: Colby Whitaker
    means: [Daniel Kowalski]
    if_asked: {name: Colby Whitaker}
    turns:
      - say: whats daniels number
        expect: ["0145"]
      - say: email too pls
        expect: [dkowalski@example.org]
  - means: [Brennan House Presentation]
    if_asked: {name: Paul Brennan}
    turns:
      - say: "hi we're the Brennans, we're a little early I think, what time's the Brennan House presentation?"
        expect: ["10:30"]
      - say: which room
        expect: [Lakeview]
  - user: Noor Siddiqui
    means: [Noor Siddiqui]
    if_asked: {name: Noor Siddiqui}
    turns:
      - say: "my phone number changed, it's 312-555-0198"
      - say: "that's correct"
    writes:
      - {learn: Noor Siddiqui, value: "0198"}
  - user: Priya Raman
    means: [Residential Pinup]
    if_asked: {name: Priya Raman, date: tomorrow at 9 am}
    turns:
      - say: "can tomorrow's pinup start at 9 instead, just that one"
      - say: ok yes
    writes:
      - {move: Residential Pinup, at: ["2027-10-13T10:00"], to: ["2027-10-13T09:00"], end: "2027-10-13T10:00"}
  - user: Kevin Oyelaran
    means: [Yolanda Pruitt, Lorraine Dudek]
    if_asked: {name: Kevin Oyelaran}
    turns:
      - say: "what's Yolanda's thursday look like"
        expect: [Zoning Prep, Library Coordination]
      - say: what about Lorraine
        expect: [Insurance Renewal]
  - means: [Simone Delacroix]
    if_asked: {name: Hector Luna}
    turns:
      - say: dropping off carpet samples for Simone Delacroy
        expect: [Simone Delacroix, "221"]
      - say: "what floor's she on"
        expect: [["2", second]]
