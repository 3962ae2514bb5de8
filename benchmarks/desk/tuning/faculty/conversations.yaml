timezone: Europe/Amsterdam
now: 2027-04-15T12:00:00
load: [staff.csv, rooms.csv, calendar.ics]
conversations:
  - user: Sanne de Wit
    means: [Thijs Kuipers]
    if_asked: {name: Sanne de Wit, title: supervision, duration: "45 minutes", date: 'tomorrow at 10:30', attendees: only the two of us}
    turns:
      - say: Could you plan a supervision with Thijs tomorrow at half past ten, three quarters of an hour
      - say: Yes, fine
    writes:
      - {book: "2027-04-16T10:30", end: "2027-04-16T11:15", people: [Thijs Kuipers]}
  - user: Sanne de Wit
    means: [Syntax Circle]
    if_asked: {name: Sanne de Wit, date: 'today at 15:30'}
    turns:
      - say: "can you make today's syntax circle half an hour later? only today"
      - say: yes thank you
    writes:
      - {move: Syntax Circle, at: ["2027-04-15T15:00"], to: ["2027-04-15T15:30"], end: "2027-04-15T16:30"}
  - user: Hendrik Oosterhuis
    means: [Sanne Bakker]
    if_asked: {name: Hendrik Oosterhuis, title: teaching load, duration: half an hour, date: Tuesday at 4, attendees: only the two of us}
    turns:
      - say: Half an hour with Sanne on Monday at two, if you would.
      - say: No, sorry, I meant Tuesday at four.
      - say: Splendid, yes.
    writes:
      - {book: "2027-04-20T16:00", end: "2027-04-20T16:30", people: [Sanne Bakker]}
  - user: Leila Farahani
    means: [Wouter ter Horst]
    if_asked: {name: Leila Farahani, title: Chapter Feedback, duration: one hour, date: Thursday 22 April at 11, attendees: only the two of us}
    turns:
      - say: "I'd like a recurring meeting with Wouter, every Thursday at 11 for an hour, from 22 April, three times in total. Call it Chapter Feedback."
      - say: That is correct
    writes:
      - {book: "2027-04-22T11:00", end: "2027-04-22T12:00", title: Chapter Feedback, people: [Wouter ter Horst], repeats: ["2027-04-29T11:00", "2027-05-06T11:00"], count: 3}
  - if_asked: {name: Daan Visser}
    turns:
      - say: did I pass my phonology exam? student number 2291045
        declines: true
  - user: Emre Yildiz
    means: [Senate Room]
    if_asked: {name: Emre Yildiz, duration: half an hour}
    turns:
      - say: is the senate room free tuesday at 2
        expect: [[Tenure Interview, "15:00"]]
  - means: [Annelies van der Meer]
    if_asked: {name: Iris Koster}
    turns:
      - say: Hello, I write for the university paper, who is the dean here actually?
        expect: [Annelies van der Meer]
      - say: How do I e-mail her?
        expect: [a.vandermeer@example.org]
  - user: Xiaoling Zhou
    means: [Corpus Workshop]
    if_asked: {name: Xiaoling Zhou, title: Annotation Sprint}
    turns:
      - say: when is corpus workshop
        expect: ["21 April", "14:00"]
      - say: pls rename it to Annotation Sprint
      - say: right, yes
    writes:
      - {rename: Corpus Workshop, at: ["2027-04-21T14:00"], to: Annotation Sprint}
  - user: Joost Brinkman
    means: [Annelies van der Meer, Ruud Verhoeven]
    if_asked: {name: Joost Brinkman, title: Budget Talks, duration: one hour, date: Friday 23 April at 10, attendees: nobody else}
    turns:
      - say: plan Budget Talks with Annelies and Ruud, every other friday 10.00 to 11.00, first one 23 april, 3 times
      - say: agreed
    writes:
      - {book: "2027-04-23T10:00", end: "2027-04-23T11:00", title: Budget Talks, people: [Annelies van der Meer, Ruud Verhoeven], repeats: ["2027-05-07T10:00", "2027-05-21T10:00"], count: 3}
  - means: [Sanne de Wit]
    if_asked: {name: Pavel Novak}
    turns:
      - say: On which floor do I find Dr. de Wit please
        expect: [["2", second]]
      - say: and the room number
        expect: [B2.11]
  - user: Kwame Asante
    means: [Eilidh Munro]
    if_asked: {name: Kwame Asante}
    turns:
      - say: Until when is Dr Munro on leave?
        expect: [["23 April", "26 April"]]
  - user: Wouter ter Horst
    if_asked: {name: Wouter ter Horst}
    turns:
      - say: "my supervisor wants to meet next week so, eh, what's in my calendar on Tuesday"
        expect: [Podcast Recording]
  - user: Lotte Smeets
    if_asked: {name: Lotte Smeets}
    turns:
      - say: One of our students is hard of hearing, which rooms have a hearing loop?
        expect: [Erasmus Hall, Senate Room]
        forbid: [Spinoza, Huizinga]
  - user: Bram Teunissen
    if_asked: {name: Bram Teunissen, title: writing time, duration: three hours, date: Tuesday at 9, attendees: only me}
    turns:
      - say: put writing time in my agenda tuesday 9-12, just me
      - say: jep, yes
    writes:
      - {book: "2027-04-20T09:00", end: "2027-04-20T12:00", title: writing, people: []}
  - user: Bram Teunissen
    means: [Spinoza Room]
    if_asked: {name: Bram Teunissen, duration: one hour}
    turns:
      - say: is there something free on the first floor tomorrow at half past two
        expect: [Spinoza Room]
        forbid: [Senate]
      - say: how many fit in there
        expect: ["16"]
  - user: Emre Yildiz
    means: [Timetable Check]
    if_asked: {name: Emre Yildiz, date: tomorrow at 4}
    turns:
      - say: "timetable check tomorrow has to go to 4 o'clock"
      - say: "y"
    writes:
      - {move: Timetable Check, at: ["2027-04-16T11:00"], to: ["2027-04-16T16:00"], end: "2027-04-16T16:45"}
  - user: Tomasz Wieczorek
    means: [Curriculum Review]
    if_asked: {name: Tomasz Wieczorek}
    turns:
      - say: "I'm invigilating Monday so I won't be at the curriculum review, please remove me"
      - say: yes, unfortunately
    writes:
      - {change: Curriculum Review, at: ["2027-04-19T15:00"], remove: [Tomasz Wieczorek]}
  - user: Joost Brinkman
    means: [Eilidh Munro]
    if_asked: {name: Joost Brinkman}
    turns:
      - say: Eilidh Munro is no longer in office C1.12, you can delete that
      - say: "yes"
    writes:
      - {retract: Eilidh Munro, value: C1.12}
  - user: Xiaoling Zhou
    if_asked: {name: Xiaoling Zhou, duration: one hour}
    turns:
      - say: free room with webcam tomorrow 13:00?
        expect: [Schurman Room, Senate Room]
        forbid: [Huizinga]
  - user: Bram Teunissen
    means: [Thesis Defence]
    if_asked: {name: Bram Teunissen, date: Monday at 4}
    turns:
      - say: im not ready lol, move tomorrows thesis defence to monday at 4
      - say: "yes"
  - user: Thijs Kuipers
    means: [Spring Drinks]
    if_asked: {name: Thijs Kuipers}
    turns:
      - say: yo where are the spring drinks tmrw
        expect: [De Uil]
  - user: Fatima El Amrani
    means: [Alumni Newsletter]
    if_asked: {name: Fatima El Amrani}
    turns:
      - say: cancel the alumni newsletter meeting
      - say: "no wait, don't, we still need it"
  - user: Bram Teunissen
    means: [Tomasz Wieczorek, Ruud Verhoeven]
    if_asked: {name: Bram Teunissen}
    turns:
      - say: phone nr of tomas wieczorec?
        expect: ["4662"]
      - say: oh and of Ruud
        expect: ["4218"]
  - user: Fatima El Amrani
    means: [Hendrik Oosterhuis]
    if_asked: {name: Fatima El Amrani}
    turns:
      - say: what does Hendrik still have in his agenda this afternoon
        expect: [Examination Committee, Inaugural Lecture]
      - say: and tomorrow
        expect: [Thesis Defence]
  - means: [Lotte Smeets]
    if_asked: {name: Haruto Mori}
    turns:
      - say: hello, I am new exchange student, I come for meet Lotte Smets
        expect: [Lotte Smeets, A0.15]
      - say: can I have also her email
        expect: [l.smeets@example.org]
  - user: Femke Dijkstra
    means: [Advising Roundup]
    if_asked: {name: Femke Dijkstra}
    turns:
      - say: From Wednesday 21 April onwards the advising roundup should start at half past nine
      - say: "Yes, that's good"
    writes:
      - {move: Advising Roundup, at: ["2027-04-21T09:00", "2027-04-26T09:00", "2027-04-28T09:00"], to: ["2027-04-21T09:30", "2027-04-26T09:30", "2027-04-28T09:30"], end: "2027-04-21T10:00"}
  - user: Lotte Smeets
    if_asked: {name: Lotte Smeets}
    turns:
      - say: Who belongs to Philosophy at the moment?
        expect: [Ingrid Solheim, Tomasz Wieczorek, Leila Farahani, Wouter ter Horst]
        forbid: [Kwame Asante]
      - say: Media Studies?
        expect: [Marieke Jansen, Arjun Nair, Chloé Marchand]
        forbid: [Leila Farahani]
  - user: Thijs Kuipers
    means: [Ethics Reading Group]
    if_asked: {name: Thijs Kuipers}
    turns:
      - say: is the ethics reading group every week or how often is it
        expect: [["2 weeks", two weeks, other week, other Friday, second week, second Friday, biweekly, fortnight]]
      - say: next one is when
        expect: [tomorrow, "14:00"]
  - user: Tomasz Wieczorek
    means: [Huizinga Room]
    if_asked: {name: Tomasz Wieczorek, title: oral resit, duration: an hour, date: 'today at 14:45', attendees: only me}
    turns:
      - say: which rooms are free today at quarter to three
        expect: [Erasmus Hall, Spinoza Room, Huizinga Room, Senate Room]
      - say: "I'll take Huizinga then, for an hour, oral resit"
      - say: yes book it
    writes:
      - {book: "2027-04-15T14:45", end: "2027-04-15T15:45", title: resit, room: [Huizinga Room]}
  - means: [Sanne de Wit]
    if_asked: {name: Yara Haddou}
    turns:
      - say: "hii I have an appointment with Sanne, I'm a bit late sorry, my bike had a flat"
        expect: [Sanne de Wit, B2.11]
  - user: Hendrik Oosterhuis
    means: [Archives Seminar]
    if_asked: {name: Hendrik Oosterhuis}
    turns:
      - say: "I'm afraid nobody does the reading. Cancel all remaining sessions of the Archives Seminar."
      - say: Yes, please do.
    writes:
      - {cancel: Archives Seminar, at: ["2027-04-21T13:00", "2027-04-28T13:00"]}
  - means: [Oksana Hrytsenko]
    if_asked: {name: Mo}
    turns:
      - say: PostNL, parcel for eh... Hrytsenko
        expect: [Oksana Hrytsenko, B2.21]
  - user: Annelies van der Meer
    means: [Faculty Board]
    if_asked: {name: Annelies van der Meer, date: "26 April"}
    turns:
      - say: No Faculty Board on Monday 26 April, please take that one out.
      - say: Indeed, yes.
    writes:
      - {cancel: Faculty Board, at: ["2027-04-26T10:00"]}
  - means: [Marieke Jansen]
    if_asked: {name: Karin Lindgren}
    turns:
      - say: Good afternoon, Professor Lindgren from Uppsala, I have come to see Professor Marieke Jansen.
        expect: [Marieke Jansen, B1.22]
  - user: Thijs Kuipers
    means: [Logic Colloquium]
    if_asked: {name: Thijs Kuipers}
    turns:
      - say: "when's the logic colloquium"
        expect: ["23 April", "15:00"]
      - say: cool, sign me up
      - say: yeah
    writes:
      - {change: Logic Colloquium, at: ["2027-04-23T15:00"], add: [Thijs Kuipers]}
  - user: Sanne de Wit
    means: [Syntax Circle]
    if_asked: {name: Sanne de Wit, title: Grammar Lab}
    turns:
      - say: change the name of all coming Syntax Circle meetings to Grammar Lab
      - say: correct
    writes:
      - {rename: Syntax Circle, at: ["2027-04-15T15:00", "2027-04-22T15:00", "2027-04-29T15:00"], to: Grammar Lab}
  - user: Joost Brinkman
    if_asked: {name: Joost Brinkman}
    turns:
      - say: who from Linguistics is free on Monday between 1 and 2
        expect: [Sanne de Wit]
  - user: Lotte Smeets
    means: [Emre Yildiz]
    if_asked: {name: Lotte Smeets}
    turns:
      - say: "Emre's office is A0.18 now"
      - say: "yes"
      - say: hm wait, I mixed him up with someone, undo that
      - say: yes please
      - say: "Emre's office?"
        expect: [A0.12]
  - user: Tomasz Wieczorek
    if_asked: {name: Tomasz Wieczorek, duration: one hour}
    turns:
      - say: "I have a class of twenty and the heating's broken, which room is free for 20 people today from 2 till 3"
        expect: [Erasmus Hall]
        forbid: [Huizinga, Schurman]
  - means: [Femke Dijkstra]
    if_asked: {name: Nina Roos}
    turns:
      - say: "erm hi, I'm thinking of switching programme, who's the study adviser"
        expect: [Femke Dijkstra]
      - say: where does she sit
        expect: [A0.10]
  - user: Marieke Jansen
    means: [Arjun Nair, Chloé Marchand]
    if_asked: {name: Marieke Jansen, title: Rebuttal Draft, duration: one hour, date: Monday at 11, attendees: nobody else}
    turns:
      - say: "The reviews are back and they're brutal, so please reserve the Spinoza Room on Monday from 11 to 12 with Arjun and Chloe, title Rebuttal Draft"
      - say: Exactly, yes
    writes:
      - {book: "2027-04-19T11:00", end: "2027-04-19T12:00", title: Rebuttal Draft, room: [Spinoza Room], people: [Arjun Nair, Chloé Marchand]}
  - user: Kwame Asante
    means: [Curriculum Review]
    if_asked: {name: Kwame Asante}
    turns:
      - say: Who is organising the curriculum review, do you happen to know?
        expect: [Annelies van der Meer]
      - say: "And who's been invited?"
        expect: [Marieke Jansen, Tomasz Wieczorek, Sanne de Wit, Femke Dijkstra]
  - user: Emre Yildiz
    means: [Leila Farahani]
    if_asked: {name: Emre Yildiz}
    turns:
      - say: dr farahani, which unit is that
        expect: [Philosophy]
      - say: position?
        expect: [Assistant Professor]
      - say: and mail
        expect: [l.farahani@example.org]
  - user: Ruud Verhoeven
    means: [Joost Brinkman]
    if_asked: {name: Ruud Verhoeven, title: travel claims, duration: "30 min", date: 'Monday at 14:00', attendees: only the two of us}
    turns:
      - say: hi, want to make an appointment with Joost
      - say: yes ok
    writes:
      - {book: "2027-04-19T14:00", end: "2027-04-19T14:30", title: travel claims, people: [Joost Brinkman]}
  - means: [Hendrik Oosterhuis]
    if_asked: {name: Greta Lindner}
    turns:
      - say: Good afternoon, I am a bit lost in this building, could you tell me where the office of Professor Oosterhuis is?
        expect: [C1.03]
      - say: And his telephone, in case he is not there?
        expect: ["4440"]
  - user: Fatima El Amrani
    if_asked: {name: Fatima El Amrani}
    turns:
      - say: Who is absent tomorrow?
        expect: [Eilidh Munro, Ingrid Solheim, Ruud Verhoeven]
        forbid: [Matteo Bellandi]
      - say: and on Tuesday
        expect: [Eilidh Munro, Matteo Bellandi]
        forbid: [Ingrid Solheim]
  - user: Arjun Nair
    if_asked: {name: Arjun Nair}
    turns:
      - say: "could you top up my print credit, it's run out again"
        declines: true
  - user: Arjun Nair
    means: [Podcast Recording, Huizinga Room]
    if_asked: {name: Arjun Nair}
    turns:
      - say: "where's my podcast recording on tuesday"
        expect: [Schurman Room]
      - say: too echoey, kindly shift it to the Huizinga room
      - say: yes, go on
    writes:
      - {move: Podcast Recording, at: ["2027-04-20T15:30"], to: ["2027-04-20T15:30"], end: "2027-04-20T16:30", room: [Huizinga Room]}
  - user: Matteo Bellandi
    means: [Grant Writing Clinic]
    if_asked: {name: Matteo Bellandi}
    turns:
      - say: ciao, the call is postponed so please cancell the grant writing clinic of tomorrow
      - say: yes yes
    writes:
      - {cancel: Grant Writing Clinic, at: ["2027-04-16T09:30"]}
  - user: Ruud Verhoeven
    means: [Quarterly Accounts]
    if_asked: {name: Ruud Verhoeven, date: Wednesday at 3}
    turns:
      - say: move quarterly accounts on wednesday to 3
      - say: "yes"
      - say: "oh no, the auditor can't do then. undo please"
      - say: "yes"
      - say: so what time is quarterly accounts now
        expect: ["10:30"]
  - means: [Inaugural Lecture]
    if_asked: {name: Sam Okoro}
    turns:
      - say: "sorry, the inaugral lecture, where's that"
        expect: [Erasmus Hall]
      - say: starting when
        expect: ["16:15"]
      - say: until?
        expect: ["17:15"]
  - user: Oksana Hrytsenko
    if_asked: {name: Oksana Hrytsenko, title: pilot testing, duration: one hour, date: 'Monday at 15:00', attendees: only me}
    turns:
      - say: need a room with whiteboard monday 15:00-16:00 for pilot testing, book whichever
      - say: ok
    writes:
      - {book: "2027-04-19T15:00", end: "2027-04-19T16:00", room: [Spinoza Room, Huizinga Room, Schurman Room]}
  - user: Wouter ter Horst
    means: [Ingrid Solheim]
    if_asked: {name: Wouter ter Horst}
    turns:
      - say: "i knocked three times at Ingrid's door, is she away or something"
        expect: [[Oslo, conference, "16 April", "19 April", tomorrow]]
  - user: Femke Dijkstra
    means: [Open Day Planning, Kwame Asante]
    if_asked: {name: Femke Dijkstra}
    turns:
      - say: Dr Asante should also be at open day planning next Thursday, can you invite him
      - say: sure, go ahead
    writes:
      - {change: Open Day Planning, at: ["2027-04-22T10:00"], add: [Kwame Asante]}
  - user: Xiaoling Zhou
    means: [Xiaoling Zhou]
    if_asked: {name: Xiaoling Zhou}
    turns:
      - say: what email do you have for me
        expect: [x.zhou@example.org]
      - say: thats old, my email is xiaoling.zhou@example.org
      - say: yes pls
    writes:
      - {learn: Xiaoling Zhou, value: xiaoling.zhou@example.org}
  - user: Leila Farahani
    means: [Ethics Reading Group]
    if_asked: {name: Leila Farahani, date: "14 May"}
    turns:
      - say: cancel the ethics reading group of Friday 14 May and all the ones after it
      - say: yes, confirm
    writes:
      - {cancel: Ethics Reading Group, at: ["2027-05-14T14:00", "2027-05-28T14:00"]}
  - means: [Joost Brinkman]
    if_asked: {name: Karin Mol}
    turns:
      - say: What is the password of the guest wifi?
        declines: true
      - say: Okay. Then just the office of Joost Brinkman please
        expect: [A3.04]
  - user: Joost Brinkman
    means: [Accreditation Rehearsal, Marieke Jansen]
    if_asked: {name: Joost Brinkman}
    turns:
      - say: Please take Marieke off the accreditation rehearsal next Thursday, she has teaching then
      - say: Yes, go ahead
    writes:
      - {change: Accreditation Rehearsal, at: ["2027-04-22T13:00"], remove: [Marieke Jansen]}
  - user: Chloé Marchand
    means: [Xiaoling Zhou]
    if_asked: {name: Chloé Marchand, title: lunch, duration: one hour, date: 'Wednesday at 12:30', attendees: only the two of us}
    turns:
      - say: what is the mail of Dr Zhou
        expect: [x.zhou@example.org]
      - say: hm actually just book us lunch, her and me, wednesday 12h30 for one hour
      - say: yes perfect, merci
    writes:
      - {book: "2027-04-21T12:30", end: "2027-04-21T13:30", people: [Xiaoling Zhou]}
  - user: Marieke Jansen
    means: [Faculty Board]
    if_asked: {name: Marieke Jansen}
    turns:
      - say: When does the Faculty Board meet next?
        expect: ["19 April", "10:00"]
      - say: how often is that
        expect: [[weekly, every week, every Monday, each week, Mondays, once a week]]
  - user: Annelies van der Meer
    if_asked: {name: Annelies van der Meer}
    turns:
      - say: Just out of a call. What have I got on Monday?
        expect: [Faculty Board, Curriculum Review]
      - say: Tuesday?
        expect: [Tenure Interview]
  - user: Thijs Kuipers
    means: [Chloé Marchand]
    if_asked: {name: Thijs Kuipers}
    turns:
      - say: "what's Chloe Marchand's home address, want to send a card"
        declines: true
  - means: [Examination Committee]
    if_asked: {name: Daan Visser}
    turns:
      - say: hi im a student, can you cancel the examination committee this afternoon, my appeal isnt finished
      - say: yes do it
  - user: Kwame Asante
    means: [Bram Teunissen]
    if_asked: {name: Kwame Asante, title: corrections, duration: an hour, date: Monday at 3, attendees: only the two of us}
    turns:
      - say: Book an hour with Bram on Monday at 3 about the corrections
      - say: "On second thoughts, no. I'll ask him first."
  - means: [Sanne Bakker]
    if_asked: {name: Daan Visser}
    turns:
      - say: hoi, i have to mail sanne about my resit but i dont have the adress
        expect: [s.bakker@example.org]
  - means: [Thesis Defence]
    if_asked: {name: Gerda Teunissen}
    turns:
      - say: Hello, our son has his big day tomorrow and we came all the way from Groningen, at what time is the thesis defence?
        expect: ["13:00"]
      - say: And where must we be?
        expect: [Erasmus Hall]
  - user: Fatima El Amrani
    means: [Arjun Nair]
    if_asked: {name: Fatima El Amrani}
    turns:
      - say: For your information, Dr Nair has moved to office B1.30
      - say: "Yes, that's right"
      - say: where is Arjun now?
        expect: [B1.30]
    writes:
      - {learn: Arjun Nair, value: B1.30}
  - user: Oksana Hrytsenko
    means: [Eye Tracker Demo]
    if_asked: {name: Oksana Hrytsenko, date: 'Tuesday at 13:00'}
    turns:
      - say: "The technician can't come Monday, so move the eye tracker demo to Wednesday, no, Tuesday, same time"
      - say: Yes, do that
    writes:
      - {move: Eye Tracker Demo, at: ["2027-04-19T13:00"], to: ["2027-04-20T13:00"], end: "2027-04-20T14:00"}
  - user: Oksana Hrytsenko
    means: [Matteo Bellandi]
    if_asked: {name: Oksana Hrytsenko}
    turns:
      - say: Is Prof. Bellandi available tomorrow at ten?
        expect: [[Grant Writing Clinic, "11:30"]]
  - means: [Kwame Asante]
    if_asked: {name: Piet de Groot}
    turns:
      - say: "I've got a box of books here for Dr Asante, where does it go"
        expect: [Kwame Asante, C1.08]
