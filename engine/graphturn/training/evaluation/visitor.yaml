# Model-written wordings of a simulated office visitor, as a speech recogniser would print them.
# For evaluation only: a test checks that no training phrase can produce any of them.

introduce:
  - "hi i'm {me}"
  - "hello {me} here"
  - "good morning i am {me}"
  - "hey there it's {me}"
  - "hello robot i am called {me}"
  - "excuse me the name's {me}"
  - "hi nice to meet you my name's {me}"

answer_name:
  - "sure {me}"
  - "i'm the one listed as {me}"
  - "the badge says {me}"

confirm:
  - "yep go ahead"
  - "okay do it"
  - "perfect that's exactly what i want"
  - "sure that works"

decline:
  - "um no i don't think so"
  - "definitely not"
  - "no that isn't what i was after"
  - "nope you've got the wrong idea"

never_mind:
  - "oh just forget i asked"
  - "actually don't bother"
  - "never mind i'll sort it out myself later"
  - "you know what forget the whole thing"
  - "please stop i don't need this anymore"
  - "leave it it's not important now"
  - "i've changed my mind let's not do this"

goodbye:
  - "thanks bye"
  - "that's all thank you"
  - "okay have a nice day"
  - "great that's everything i needed cheers"
  - "thank you for your help good bye"
  - "i have to run take care"
  - "i'm done here see you"

meant:
  - "no {person}"
  - "wrong person i was asking about {person}"
  - "no no the name is {person}"
  - "not that one {person}"
  - "i wanted to say {person}"
  - "i think you got the name wrong i said {person}"

answer_title:
  - "um {title} please"
  - "name of the meeting is {title}"
  - "{title} would be a good name"
  - "i had {title} in mind"

answer_day:
  - "{day} please"
  - "let's do it {day}"
  - "um {day} i guess"
  - "{day} would suit me best"

answer_time:
  - "at {time} please"
  - "um i think at {time}"
  - "we begin at {time}"
  - "can we do it at {time}"

answer_duration:
  - "{duration} please"
  - "we'll need {duration}"
  - "it will take {duration} i think"

answer_room:
  - "in {room} please"
  - "i'd like {room} if that's possible"
  - "we prefer the room {room}"
  - "um we usually use {room}"

answer_people:
  - "{people} please"
  - "it's me and {people}"
  - "i'd like {people} to be there"
  - "i am meeting with {people}"
  - "let me think um {people}"

answer_nobody:
  - "nobody else thanks"
  - "it's only me"
  - "i'll be on my own"
  - "no other persons"
  - "there's no one to invite"
  - "no guests just myself"

answer_any:
  - "anything works for me"
  - "it is same for me"
  - "i really don't care just pick one"
  - "whichever is easiest"

ask_office:
  - "{person} office please"
  - "i have a parcel for {person} which office should i take it to"
  - "in which room is working {person}"
  - "do you happen to know what office {person} has"

ask_floor:
  - "which floor for {person}"
  - "{person} is in which floor"
  - "i'm taking the lift to see {person} which floor do i need"
  - "floor of {person} please"
  - "do you know which floor i can find {person} on"

ask_phone:
  - "phone number for {person} please"
  - "i need to call {person} what's the number"
  - "what extension is {person} on"
  - "do you have a number i can ring {person} on"
  - "what do i dial to get {person}"

ask_email:
  - "email address for {person} please"
  - "i want to send {person} an email what's the address"
  - "do you have an e mail for {person}"
  - "i promised to email {person} some slides but i lost the address"
  - "can you look up {person}'s email address for me"

ask_group:
  - "{person}'s group please"
  - "do you know what department {person} is with"
  - "i keep forgetting which team {person} is on"

ask_members:
  - "members of {group} please"
  - "could you list the people on the {group} team"
  - "which persons are in group {group}"
  - "i'd like to know the names of everyone in {group}"
  - "who are the {group} people"
  - "i'm new here who makes up the {group} team"

ask_time:
  - "at which hour is the {event}"
  - "i'm here for the {event} when does it start"
  - "do you know what time the {event} is scheduled for"
  - "start time of the {event} please"
  - "remind me when the {event} kicks off"

ask_place:
  - "i'm here for the {event} where do i go"
  - "in what room happens the {event}"
  - "i can't find the room for the {event}"
  - "location of the {event} please"

ask_time_and_place:
  - "time and place of the {event} please"
  - "what time is the {event} and which room is it in"
  - "could you tell me where the {event} is and when it starts"
  - "i'm here for the {event} where is it and at what time"
  - "{event} when and where"
  - "i need the room and the time for the {event}"
  - "the {event} is at which hour and in which room"
  - "do you know when the {event} begins and where i should go"

ask_organizer:
  - "{event} organizer please"
  - "by who is the {event} organized"
  - "i have a question about the {event} who's organising it"

ask_attendees:
  - "participants of the {event} please"
  - "which persons take part in the {event}"
  - "read me the attendee list for the {event}"

follow_phone:
  - "and his phone please"
  - "could you give me her telephone number too"
  - "what number can i ring him on"
  - "which is the phone of her"
  - "great and how do i reach them by phone"

follow_email:
  - "do you have an email for them"
  - "and his e mail please"
  - "i'd rather email him what's the address"
  - "which is her mail address"
  - "okay and what about their email"

follow_office:
  - "where do they sit"
  - "and her office please"
  - "thanks and which office would i find them in"

ask_agenda:
  - "my schedule {day} please"
  - "what have i got {day}"
  - "which are my appointments {day}"
  - "tell me what i'm booked for {day}"
  - "i've lost track what does my day look like {day}"

ask_in_meeting:
  - "{person} is in meeting now"
  - "i'd like to drop in on {person} are they in a meeting just now"
  - "is {person} tied up in a meeting at this time"

ask_who_is_free:
  - "i need to talk to someone from {group} who is free now"
  - "anybody free in {group} right now"
  - "could you check who on the {group} team is currently available"
  - "who from group {group} has time now"
  - "which of the {group} people aren't busy at the moment"

ask_free_rooms:
  - "free rooms {day} at {time} please"
  - "could you check which rooms aren't booked {day} at {time}"
  - "i'm just wondering what rooms are still available {day} at {time}"
  - "any meeting room free at {time} {day}"

ask_common_time:
  - "when are {people} free {day}"
  - "find a common free slot for {people} {day}"
  - "when would {people} be available {day}"
  - "could you check when {people} can make it {day}"
  - "{day} at what hour there is free time for {people}"
  - "free times for {people} {day} please"
  - "i'm trying to find a gap in the calendar for {people} {day} when is there one"
  - "what slots are open for {people} {day}"

book_bare:
  - "new meeting please"
  - "can you schedule a meeting for me"
  - "hi i was hoping to get a meeting booked"

book_full:
  - "i'd like to meet {people} {day} at {time} for {duration} and call it {title}"
  - "new meeting {title} {day} at {time} {duration} with {people}"
  - "{day} at {time} i need {duration} with {people} the title is {title}"
  - "please create a meeting named {title} it starts {day} at {time} lasts {duration} and invite {people}"
  - "i want make meeting with {people} {day} at {time} during {duration} the name is {title}"
  - "can you put {title} in the calendar at {time} {day} for {duration} and invite {people}"
  - "so i need to get together with {people} for {duration} {day} at {time} let's name the meeting {title}"

book_titled:
  - "i need {duration} with {people} call it {title}"
  - "i'd like to meet {people} for {duration} and the title should be {title}"
  - "i want organize a meeting with {people} the name is {title} and it takes {duration}"
  - "can you book {duration} for me and {people} under the title {title}"
  - "we have to have a meeting called {title} it's me and {people} for about {duration}"

book_with:
  - "i need an appointment with {people} {day}"
  - "{day} i want to have meeting with {people}"
  - "can you get me some time with {people} {day} and put it in the calendar"
  - "i really have to sit down with {people} {day} can you book that"

book_room:
  - "can i have room {room} at {time} {day} for {duration}"
  - "{day} at {time} i need {room} for {duration}"
  - "please make reservation of the room {room} {day} at {time} during {duration}"
  - "schedule {duration} in {room} {day} at {time}"
  - "we need somewhere to meet {day} at {time} so please book {room} for {duration}"

book_group:
  - "book a meeting with {members} of the {group} group {day}"
  - "i'd like to meet {members} of {group} {day}"
  - "set up a meeting {day} with {members} from the {group} team"
  - "could you schedule something with any {members} of the {group} group {day}"
  - "i need {members} of the {group} team for a meeting {day}"
  - "{day} i want a meeting with {members} from group {group}"
  - "please arrange a meeting {day} and invite {members} of the {group} team"
  - "can you get me an appointment with {members} of {group} {day} it doesn't matter who"
  - "find {members} of the {group} group and book me a meeting with them {day}"

book_after:
  - "schedule {duration} straight after the {event} with the same attendees"
  - "i'd like a follow up of {duration} with the same people directly after the {event}"
  - "could you book everyone from the {event} for a new meeting of {duration} as soon as it ends"
  - "new meeting just after the {event} same people {duration}"
  - "when the {event} finishes i want one more meeting with same persons for {duration}"
  - "please add a separate meeting of {duration} immediately following the {event} and invite the same people"
  - "we'll need a second meeting right after the {event} same crowd for {duration}"
  - "can you arrange a meeting for {duration} back to back after the {event} with everybody who's in it"

move:
  - "i'd like the {event} to be {new_day} at {time} instead"
  - "change the {event} to {new_day} at {time} please"
  - "please put the {event} to other time {new_day} at {time}"
  - "something came up so let's switch the {event} to {new_day} at {time}"
  - "new time for the {event} is {new_day} at {time}"

move_all:
  - "could you shift my whole schedule for {day} over to {new_day}"
  - "i'm not feeling well please move all my meetings from {day} to {new_day}"
  - "i can't make any of my meetings {day} can you move them to {new_day}"
  - "please postpone every meeting i have {day} until {new_day}"
  - "i want change all my meetings of {day} to {new_day}"
  - "take whatever's on my calendar {day} and move it to {new_day}"

rename:
  - "the {event} should be called {title} from now on"
  - "can you change the name of the {event} so it says {title}"
  - "i want that the {event} has the name {title}"

cancel:
  - "the {event} isn't happening anymore please remove it"
  - "i want make cancellation of the {event}"
  - "take the {event} off the calendar for everyone"
  - "we're scrubbing the {event} so remove it"

cancel_part:
  - "cancel all my meetings {day} in the {part}"
  - "cancel my {part} meetings {day}"
  - "could you delete everything i have in the {part} {day}"
  - "i won't be in {day} in the {part} so please cancel all my meetings then"
  - "call off all my {part} appointments {day}"
  - "{day} in the {part} all my meetings must be cancelled"
  - "please wipe my calendar for the {part} {day}"
  - "i want cancel every meeting of mine {day} in the {part}"
  - "i have to see the dentist {day} can you cancel whatever i've got in the {part}"

invite:
  - "send an invitation for the {event} to {people}"
  - "for the {event} please add also {people}"
  - "i forgot to invite {people} to the {event} can you do that"

join:
  - "the {event} sounds interesting can you add me"
  - "i fancy going along to the {event} so put my name down"
  - "is there room for me at the {event} i'd like in"
  - "get my name onto the {event} list"

leave:
  - "i can't attend the {event} please take me off the list"
  - "could you unregister me from the {event}"
  - "i won't be coming to the {event}"
  - "i want leave the meeting called {event}"
  - "the {event} can go ahead without me so remove my name"
  - "please withdraw me from the {event}"

undo:
  - "undo the last change please"
  - "oops put it back the way it was"
  - "take that last change back"
  - "that was a mistake please reverse it"
  - "please make it again like before"

correct_time:
  - "no at {time}"
  - "actually at {time}"
  - "the time is wrong it should be {time}"
  - "could we start at {time} instead"
  - "almost but it starts at {time}"
  - "not this hour please at {time}"

correct_day:
  - "no {new_day}"
  - "actually {new_day}"
  - "wrong day it should be {new_day}"
  - "could we do {new_day} instead"
  - "everything's fine except it's for {new_day}"
  - "not this day please put it to {new_day}"

correct_duration:
  - "no for {duration}"
  - "actually we need {duration}"
  - "the length is wrong it should be {duration}"
  - "could you book it for {duration} instead"
  - "almost but it should last {duration}"
  - "no it must take {duration}"

correct_title:
  - "no call it {title}"
  - "actually name it {title}"
  - "no i said it's called {title}"
  - "all good except the title is {title}"
  - "no the name of meeting is {title}"
  - "sorry i meant to call it {title}"

correct_room:
  - "no in {room}"
  - "actually i'd prefer {room}"
  - "wrong room it should be {room}"
  - "could we use the {room} room instead"
  - "that's fine but put us in {room}"
  - "not this room please {room}"
  - "sorry i wanted it in {room}"

add_people:
  - "and {people} as well"
  - "wait {people} should be there as well"
  - "oh and please add {people}"
  - "almost but i also need {people}"
  - "please put also {people} in the meeting"
  - "don't book it yet we're missing {people}"
