# Carrigmore Marine Research Institute (fictive). Now is Wednesday 15 September 2027.
timezone: Europe/Dublin
now: 2027-09-15T09:20:00
load: [staff.csv, rooms.csv, calendar.ics]
conversations:
  # ---- People and groups
  # 1
  - means: [Helen Prendergast]
    if_asked: {name: Colm Deasy}
    turns:
      - say: "Morning, sorry, I've been all round the building twice, whereabouts would I find Dr Prendergast's office?"
        expect: ["121"]
      - say: "and have you a number for her in case she's not in it"
        expect: ["6464"]
  # 2
  - user: Tara Hennessy
    means: [Conor Whelan]
    turns:
      - say: "whats conors email"
        expect: ["conor.whelan@example.org"]
      - say: "and mei's?"
        expect: ["mei.zhang@example.org"]
        forbid: ["conor.whelan@example.org"]
  # 3
  - user: Orla Brannigan
    means: [Fisheries Science, Samuel Adeyemi]
    turns:
      - say: "remind me who all's in fisheries these days"
        expect: [Fergal Tierney, Aoife Lenihan, Beatriz Carvalho, Samuel Adeyemi]
        forbid: [Karim Mansour, Rajesh Pillai]
      - say: "where does samuel sit"
        expect: ["227"]
  # 4
  - means: [Gráinne O'Dowd, Seabed Mapping]
    if_asked: {name: Petra Lindqvist}
    turns:
      - say: "hi which group is grainne odowd with"
        expect: [Seabed Mapping]
      - say: "what floor's she on"
        expect: [["floor 2", "second", "2nd", "237"]]
      - say: "who else is in that group?"
        expect: [Pieter Dekker, Conor Whelan, Mei Zhang]
  # 5
  - user: Yuki Hamada
    means: [Owen Pritchard]
    turns:
      - say: "um so I need a form signed before I'm allowed on the boat, who's the safety officer here"
        expect: [Owen Pritchard]
      - say: "his phone no pls"
        expect: ["6474"]
  # ---- Events
  # 6
  - means: [Microplastics seminar]
    if_asked: {name: Dara Quill}
    turns:
      - say: "Hiya, I came up from Cork for the microplastics talk and I think I'm way too early, what time does it kick off?"
        expect: ["16:00"]
      - say: "and where's that on"
        expect: [Atlantic]
      - say: "who's running it?"
        expect: [Helen Prendergast]
  # 7
  - user: Samuel Adeyemi
    means: [Mackerel survey planning]
    turns:
      - say: "whos going to the mackrel survey planning tmrw"
        expect: [Aoife Lenihan, Beatriz Carvalho, Tara Hennessy]
      - say: "when's it finish"
        expect: ["15:30"]
  # 8
  - user: Ingrid Solheim
    means: [Management meeting]
    turns:
      - say: "how often does the management meeting happen, I can never keep track"
        expect: [["2 weeks", "two weeks", "other week", "other Wednesday", "second week", "second Wednesday", "fortnight", "biweekly"]]
      - say: "who organises it"
        expect: [Maeve Costigan]
  # 9
  - user: Pieter Dekker
    means: [Journal club, Skellig Room]
    turns:
      - say: "when's the next, eh, whatsit, journal club"
        expect: ["13:00", ["Friday", "17 September"]]
      - say: "which room"
        expect: [Skellig]
      - say: "is that a weekly thing?"
        expect: [["weekly", "every week", "every Friday", "each week", "each Friday", "Fridays", "once a week"]]
  # ---- Someone's day
  # 10
  - user: Rajesh Pillai
    turns:
      - say: "morning! bus was late and my laptop's dead, what have I on today"
        expect: [Glider mission planning, Microplastics seminar]
        forbid: [Payroll handover]
      - say: "and tomorrow"
        expect: [Thesis committee, "15:00"]
        forbid: [Glider mission planning]
  # 11
  - user: Declan Furey
    means: [Maeve Costigan]
    turns:
      - say: "what does Maeve's diary look like next Thurs, no sorry, Friday the 24th"
        expect: [Open day planning, Staff forum]
        forbid: [Budget review]
  # 12
  - user: Owen Pritchard
    means: [Brendan Mulqueen, Tara Hennessy]
    turns:
      - say: "whats brendan got on tomorrow morning"
        expect: [Fleet briefing, Budget review]
      - say: "how about tara in the afternoon"
        expect: [Mackerel survey planning]
        forbid: [Budget review]
  # ---- Who and what is free
  # 13
  - user: Aoife Lenihan
    if_asked: {duration: an hour, date: today at 2}
    turns:
      - say: "any room with a projector free at 2 today?"
        expect: [Atlantic]
        forbid: [Rockall, Fastnet]
      - say: "how many does that hold"
        expect: ["60"]
  # 14
  - user: Karim Mansour
    if_asked: {duration: an hour, date: tomorrow at 11}
    turns:
      - say: "there's twelve of us and nowhere to go, is there anything free on the second floor tomorrow at eleven"
        expect: [Porcupine]
        forbid: [Fastnet, Skellig]
      - say: "what kit is in there"
        expect: [screen, video conferencing, whiteboard]
  # 15
  - user: Lucia Ferrante
    means: [Marine Chemistry]
    if_asked: {duration: half an hour, date: Friday at 11}
    turns:
      - say: "who in marine chemistry is free friday at 11"
        expect: [Karim Mansour]
        forbid: [Fergal Tierney]
  # 16
  - user: Beatriz Carvalho
    means: [Niamh Garvey]
    if_asked: {duration: half an hour}
    turns:
      - say: "is niamh free at half two today d'you know"
        expect: [["Management meeting", "15:30", "busy", "not free"]]
      - say: "ah ok. when's she out of that"
        expect: ["15:30"]
  # ---- Who is away
  # 17
  - user: Maeve Costigan
    turns:
      - say: "place is awful quiet, who's away today?"
        expect: [Pieter Dekker, Ingrid Solheim]
        forbid: [Orla Brannigan, Conor Whelan]
      - say: "and next week?"
        expect: [Orla Brannigan, Conor Whelan]
        forbid: [Ingrid Solheim]
  # 18
  - means: [Pieter Dekker]
    if_asked: {name: Annika Roos}
    turns:
      - say: "Hello, I've emailed Dr Dekker three times and heard nothing, is he in this week at all?"
        expect: [Pieter Dekker, ["leave", "away", "17 September", "20 September"]]
      - say: "oh. when's he back"
        expect: [["17 September", "18 September", "20 September", "Monday", "Friday"]]
  # ---- Visitors and parcels
  # 19
  - means: [Fergal Tierney]
    if_asked: {name: Noel Harrington}
    turns:
      - say: "Good morning, Noel Harrington from the fishermen's co-op, traffic was desperate, I'm here to see Dr Tierney"
        expect: [Fergal Tierney, "221"]
      - say: "grand, thanks a million"
  # 20
  - means: [Siobhán Keaveney]
    if_asked: {name: Marek Sobota}
    turns:
      - say: "howya, two boxes here for a Siobhan Keaveny, says keep chilled, van's on the double yellows"
        expect: [Siobhán Keaveney, "125"]
  # 21
  - means: [Conor Madigan]
    if_asked: {name: Elise Marchand}
    turns:
      - say: "hi, erm, I'm meant to be meeting Conor? don't know the surname sorry"
        expect: [Conor Madigan, "217"]
      - say: "could I get his number"
        expect: ["6458"]
        forbid: ["6469"]
  # 22
  - means: [Tomasz Wielgosz]
    if_asked: {name: Jade Corrigan}
    turns:
      - say: "Delivery for Declan Furey, no hang on that's the other label, this one's for Tomasz Wielgosz"
        expect: [Tomasz Wielgosz, "307"]
        forbid: ["303"]
  # ---- What the desk cannot do or does not know
  # 23
  - if_asked: {name: Hugh Sweetman}
    turns:
      - say: "could you ring me a taxi to the station for about twelve"
        declines: true
      - say: "no bother. what time's high tide, would you know?"
        declines: true
  # 24
  - user: Mei Zhang
    means: [Declan Furey]
    turns:
      - say: "whats declan's home address, want to post him a card"
        declines: true
      - say: "fine, his office then"
        expect: ["303"]
  # 25
  - if_asked: {name: Ruth Callanan}
    turns:
      - say: "I'm after the extension for a Professor Bartholomew Quigg please"
        declines: true
      - say: "hm, might be the wrong place. who's the director here?"
        expect: [Maeve Costigan]
  # ---- Booking
  # 26
  - user: Aoife Lenihan
    means: [Samuel Adeyemi]
    if_asked: {title: herring numbers, duration: half an hour, attendees: just us, date: today at 3}
    turns:
      - say: "hiya, the herring numbers are all over the place, can you stick in half an hour for me and Samuel at 3 today"
        expect: [Samuel Adeyemi, "15:00"]
      - say: "yep do"
    writes:
      - {book: "2027-09-15T15:00", end: "2027-09-15T15:30", people: [Samuel Adeyemi]}
  # 27
  - user: Gráinne O'Dowd
    means: [Rockall Room]
    if_asked: {title: core logging, duration: two hours, attendees: just me, date: Friday at 2}
    turns:
      - say: "can i have rockall friday 2 to 4, just myself"
        expect: [Rockall, "14:00"]
      - say: "that's it, thanks"
    writes:
      - {book: "2027-09-17T14:00", end: "2027-09-17T16:00", room: [Rockall Room], people: []}
  # 28
  - user: Tomasz Wielgosz
    if_asked: {title: dentist, duration: an hour, attendees: just me, date: tomorrow at quarter past four}
    turns:
      - say: "put dentist in my calendar tomorrow quarter past four, for an hour"
        expect: ["16:15"]
      - say: "correct"
    writes:
      - {book: "2027-09-16T16:15", end: "2027-09-16T17:15", title: dentist, people: []}
  # 29
  - user: Niamh Garvey
    means: [Yuki Hamada]
    if_asked: {title: supervision, duration: 45 minutes, attendees: just us, date: Tuesday 21 September at 2}
    turns:
      - say: "I want a weekly supervision with Yuki, Tuesdays at 2, 45 mins, four weeks starting the 21st"
        expect: [Yuki Hamada, "14:00"]
      - say: "Yes please."
    writes:
      - book: "2027-09-21T14:00"
        end: "2027-09-21T14:45"
        title: supervision
        people: [Yuki Hamada]
        repeats: ["2027-09-28T14:00", "2027-10-05T14:00", "2027-10-12T14:00"]
        count: 4
  # 30
  - user: Helen Prendergast
    means: [Karim Mansour, Lucia Ferrante]
    if_asked: {title: nutrient results, duration: an hour, attendees: Karim and Lucia, date: tomorrow at 10}
    turns:
      - say: "set up an hour with Karim and Lucia tomorrow at 10, call it nutrient results"
        expect: ["10:00", Karim Mansour, Lucia Ferrante]
      - say: "no wait, make it half eleven"
        expect: ["11:30"]
      - say: "perfect, go ahead"
    writes:
      - {book: "2027-09-16T11:30", end: "2027-09-16T12:30", title: nutrient results, people: [Karim Mansour, Lucia Ferrante]}
  # 31
  - user: Brendan Mulqueen
    means: [Owen Pritchard, Porcupine Room]
    if_asked: {title: shipyard call, duration: an hour, attendees: Owen Pritchard, date: Monday at 3}
    turns:
      - say: "the shipyard want a call so I need a room with video conferencing monday at 3, me and Owen, about an hour, can you book one"
        expect: [Porcupine, "15:00"]
      - say: "sound, yeah"
    writes:
      - {book: "2027-09-20T15:00", end: "2027-09-20T16:00", room: [Porcupine Room], people: [Owen Pritchard]}
  # 32
  - user: Rajesh Pillai
    means: [Conor Whelan]
    if_asked: {title: tide gauge data, duration: 20 minutes, attendees: just us, date: tomorrow at noon}
    turns:
      - say: "which office is conor in"
        expect: ["233"]
      - say: "actually just book me 20 min with him tomorow at noon"
        expect: [Conor Whelan, "12:00"]
      - say: "ok"
    writes:
      - {book: "2027-09-16T12:00", end: "2027-09-16T12:20", people: [Conor Whelan]}
  # 33
  - user: Siobhán Keaveney
    means: [Declan Furey]
    if_asked: {title: freezer quote, duration: half an hour, attendees: just us, date: Friday at 10}
    turns:
      - say: "I need to get a meeting in with Declan at some stage, could you set that up"
        expect: [Declan Furey, "10:00"]
      - say: "go on so"
    writes:
      - {book: "2027-09-17T10:00", people: [Declan Furey]}
  # 34
  - user: Conor Madigan
    means: [Fastnet Room]
    if_asked: {title: glider watch, duration: 15 minutes, attendees: just me, date: Monday 20 September at 8:30}
    turns:
      - say: "block Fastnet every day next week mon to fri, 8.30 to 8.45am, for glider watch"
        expect: [Fastnet, "8:30"]
      - say: "yes book it"
    writes:
      - book: "2027-09-20T08:30"
        end: "2027-09-20T08:45"
        title: glider watch
        room: [Fastnet Room]
        repeats: ["2027-09-21T08:30", "2027-09-22T08:30", "2027-09-23T08:30", "2027-09-24T08:30"]
        count: 5
  # ---- Moving, renaming, cancelling
  # 35
  - user: Declan Furey
    means: [Budget review]
    if_asked: {date: tomorrow at 2}
    turns:
      - say: "the figures won't be ready in the morning, can you push tomorrow's budget review to 2"
        expect: ["14:00"]
      - say: "yes that's right"
    writes:
      - {move: Budget review, at: ["2027-09-16T10:00"], to: ["2027-09-16T14:00"], end: "2027-09-16T15:00"}
  # 36
  - user: Karim Mansour
    means: [Algal bloom update, Skellig Room]
    turns:
      - say: "where's my algal bloom thing on tuesday again"
        expect: [Porcupine]
      - say: "ugh I need a projector. move it to Skellig, same time"
        expect: [Skellig]
      - say: "yeah"
    writes:
      - {move: Algal bloom update, at: ["2027-09-21T14:30"], to: ["2027-09-21T14:30"], room: [Skellig Room]}
  # 37
  - user: Aoife Lenihan
    means: [Stock assessment check-in]
    turns:
      - say: "from the 23rd on can we have the stock assessment check-in at 10 instead of 11, leave tomorrow's as it is"
        expect: ["10:00"]
      - say: "exactly, yes"
    writes:
      - move: Stock assessment check-in
        at: ["2027-09-23T11:00", "2027-09-30T11:00", "2027-10-07T11:00"]
        to: ["2027-09-23T10:00", "2027-09-30T10:00", "2027-10-07T10:00"]
        end: "2027-09-23T10:45"
  # 38
  - user: Lucia Ferrante
    means: [Journal club]
    if_asked: {date: Friday 17 September}
    turns:
      - say: "nobody's read the paper lol, cancel journal club this friday, just the one"
        expect: [Journal club, ["Friday", "17 September"]]
      - say: "yup"
    writes:
      - {cancel: Journal club, at: ["2027-09-17T13:00"]}
  # 39
  - user: Niamh Garvey
    means: [Oceanography group meeting]
    turns:
      - say: "We're at sea for most of October so drop the oceanography group meeting from the 4th of October onwards"
        expect: [Oceanography group meeting, "4 October"]
      - say: "Confirmed."
    writes:
      - {cancel: Oceanography group meeting, at: ["2027-10-04T10:00", "2027-10-11T10:00", "2027-10-18T10:00"]}
  # 40
  - user: Brendan Mulqueen
    means: [Fleet briefing]
    turns:
      - say: "boat's gone into dry dock, scrap all the remaining fleet briefings would you"
        expect: [Fleet briefing]
      - say: "aye, do it"
    writes:
      - {cancel: Fleet briefing, at: ["2027-09-16T09:00", "2027-09-21T09:00", "2027-09-23T09:00", "2027-09-28T09:00", "2027-09-30T09:00"]}
  # 41
  - user: Mei Zhang
    means: [Data portal demo]
    if_asked: {title: Seabed atlas launch}
    turns:
      - say: "hey can u change the name of fridays data portal demo to Seabed atlas launch"
        expect: [Seabed atlas launch]
      - say: "sure"
    writes:
      - {rename: Data portal demo, at: ["2027-09-17T09:30"], to: Seabed atlas launch}
  # 42
  - user: Maeve Costigan
    means: [Management meeting]
    if_asked: {date: Wednesday 29 September}
    turns:
      - say: "The management meeting on the 29th, only that one, I'd like it renamed to Strategy session please"
        expect: [Strategy session]
      - say: "Lovely, yes"
    writes:
      - {rename: Management meeting, at: ["2027-09-29T14:00"], to: Strategy session}
  # ---- Inviting, joining, leaving
  # 43
  - user: Fergal Tierney
    means: [Mackerel survey planning, Samuel Adeyemi]
    turns:
      - say: "forgot we'll need the stats, add Samuel to the mackerel planning tomorrow will you"
        expect: [Samuel Adeyemi, Mackerel survey planning]
      - say: "please do"
    writes:
      - {change: Mackerel survey planning, at: ["2027-09-16T14:00"], add: [Samuel Adeyemi]}
  # 44
  - user: Yuki Hamada
    means: [Grant writing workshop]
    turns:
      - say: "when is the grant writing workshop?"
        expect: ["14:00", ["Monday", "20 September"]]
      - say: "oh nice, I'd like to join that, put me down"
        expect: [Grant writing workshop]
      - say: "yes pls"
    writes:
      - {change: Grant writing workshop, at: ["2027-09-20T14:00"], add: [Yuki Hamada]}
  # 45
  - user: Beatriz Carvalho
    means: [Sea survival refresher]
    turns:
      - say: "did my shoulder in at the weekend so I can't do the sea survival on tuesday, take me off it"
        expect: [Sea survival refresher]
      - say: "yeah go for it"
    writes:
      - {change: Sea survival refresher, at: ["2027-09-21T10:00"], remove: [Beatriz Carvalho]}
  # 46
  - user: Tara Hennessy
    means: [Open day planning, Conor Madigan, Owen Pritchard]
    turns:
      - say: "invite Owen and Conor, Madigan I mean, to open day planning"
        expect: [Owen Pritchard, Conor Madigan]
      - say: "that's right"
    writes:
      - {change: Open day planning, at: ["2027-09-24T10:00"], add: [Owen Pritchard, Conor Madigan]}
  # ---- Facts
  # 47
  - user: Mei Zhang
    means: [Mei Zhang]
    turns:
      - say: "fyi I've moved office, I'm in 239 now"
        expect: ["239"]
      - say: "yes"
      - say: "so where does it say I sit?"
        expect: ["239"]
    writes:
      - {learn: Mei Zhang, value: "239"}
  # 48
  - user: Tomasz Wielgosz
    means: [Rockall Room]
    turns:
      - say: "just finished putting it up, so the Rockall room has a projector now, make a note"
        expect: [Rockall, projector]
      - say: "yep save that"
      - say: "which rooms have a projector"
        expect: [Rockall, Skellig, Atlantic]
    writes:
      - {learn: Rockall Room, value: projector}
  # 49
  - user: Orla Brannigan
    means: [Lucia Ferrante]
    turns:
      - say: "what email have you for lucia"
        expect: ["lucia.ferrante@example.org"]
      - say: "no that's the old one, her email is l.ferrante@example.org"
        expect: ["l.ferrante@example.org"]
      - say: "it is, yes"
    writes:
      - {learn: Lucia Ferrante, value: "l.ferrante@example.org"}
  # 50
  - user: Owen Pritchard
    means: [Skellig Room]
    turns:
      - say: "Skellig doesn't have a whiteboard any more, it came off the wall, take that off the record"
        expect: [Skellig, whiteboard]
      - say: "affirmative"
    writes:
      - {retract: Skellig Room, value: whiteboard}
  # ---- Undoing (the organization ends as it began)
  # 51
  - user: Samuel Adeyemi
    means: [Beatriz Carvalho]
    if_asked: {title: otolith data, duration: an hour, attendees: just us, date: Friday at 11}
    turns:
      - say: "book an hour w Beatriz fri 11am, otolith data"
        expect: [Beatriz Carvalho, "11:00"]
      - say: "y"
      - say: "ah no, the data won't be in by then. undo that"
      - say: "yes undo it"
  # 52
  - user: Gráinne O'Dowd
    means: [Sediment core results]
    turns:
      - say: "cancel the sediment core results meeting next week"
        expect: [Sediment core results]
      - say: "yes"
      - say: "oh god wrong one, can you put it back"
        expect: [Sediment core results]
      - say: "yes please"
      - say: "what time's the sediment core results at now"
        expect: ["14:00"]
  # 53
  - user: Ingrid Solheim
    means: [Ingrid Solheim]
    turns:
      - say: "my office is 219 by the way"
        expect: ["219"]
      - say: "mhm, yes"
      - say: "sorry, undo that last change, the move's not till November"
      - say: "yes"
      - say: "which office have you got for me"
        expect: ["215"]
  # ---- Backing out, or not allowed
  # 54
  - user: Conor Whelan
    means: [Mei Zhang]
    if_asked: {title: chart corrections, duration: an hour, attendees: just us, date: tomorrow at 4}
    turns:
      - say: "get me an hour with Mei tomorrow at four for chart corrections"
        expect: [Mei Zhang, "16:00"]
      - say: "ah actually no leave it, I'll catch her at lunch"
  # 55
  - user: Orla Brannigan
    means: [Payroll handover]
    turns:
      - say: "cancel my 3 o'clock"
        expect: [Payroll handover]
      - say: "hmm, no, better not"
      - say: "what room is it in again"
        expect: [Fastnet]
  # 56
  - user: Yuki Hamada
    means: [Thesis committee]
    turns:
      - say: "I am so not ready for the thesis committee tomorrow, can you move it to Friday at 3"
      - say: "yes go on, please"
      - say: "so when is the thesis committee"
        expect: [["tomorrow", "16 September"], "15:00"]
  # 57
  - means: [Harbour council visit]
    if_asked: {name: Gerard Moloney}
    turns:
      - say: "Hello, I'm from the harbour council, we can't make the visit next Wednesday after all so you can cancel that"
      - say: "yes, cancel it"
      - say: "well who's organising the harbour council visit, I'll ring them myself"
        expect: [Maeve Costigan]
  # 58
  - means: [Rajesh Pillai]
    if_asked: {name: Fintan Roche}
    turns:
      - say: "I only do the deliveries but I think Dr Pillai's office is 309 now, you should change that"
      - say: "yeah"
      - say: "what office have you down for Rajesh Pillai"
        expect: ["213"]
  # ---- Mixed
  # 59
  - user: Conor Madigan
    means: [Buoy maintenance review]
    if_asked: {date: Monday at half past one}
    turns:
      - say: "what've I got friday"
        expect: [Buoy maintenance review, "15:00"]
      - say: "parts haven't come, shift that to monday, say half one"
        expect: ["13:30", ["Monday", "20 September"]]
      - say: "grand, yes"
    writes:
      - {move: Buoy maintenance review, at: ["2027-09-17T15:00"], to: ["2027-09-20T13:30"], end: "2027-09-20T14:30"}
  # 60
  - means: [Skellig Room, Technician interviews]
    if_asked: {name: Aisling Burke}
    turns:
      - say: "Hi there, I've one of the technician interviews on Friday and I'm just doing a dry run of the journey, what room are they in?"
        expect: [Skellig]
      - say: "and what floor would that be"
        expect: [["floor 3", "third", "3rd", "floor is 3", "floor: 3"]]
