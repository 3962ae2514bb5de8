# Example phrases that the tagger learns from. The notation is described in docs/training.md.
parts:
  meeting: ["meeting", "meeting", "meeting", "event", "appointment", "session", "call", "catch up", "chat", "sync", "get together"]
  meetings: ["meetings", "meetings", "events", "appointments", "things", "bookings"]
  calendar: ["calendar", "calendar", "schedule", "agenda", "diary"]
  p: ["{person}", "{person}", "{person}", "{person}", "(mr|ms|mrs|dr|dr|prof|doctor|professor|my colleague) {person}"]
  subj: ["$p", "$p", "$p", "$he"]
  obj: ["$p", "$p", "$p", "$him"]
  poss: ["$p 's", "$p 's", "$p", "$his", "$his"]
  whose: ["$poss", "$poss", "$poss", "$poss", "my", "my new"]
  ps: ["$p", "$p", "$p and $p", "$p and $p", "$p $p and $p", "$him", "both of them", "both $p and $p", "$p as well as $p"]
  g: ["the {group} group", "the {group} group", "{group}", "the {group} (team|department)", "{group} group", "the [research] group in {group}", "the {group}"]
  gref: ["$g", "$g", "$g", "$g", "(this|that|the|$his|my) (group|team)"]
  some: ["(a|one|any|another|at least one|one other|1) (member|person|colleague|researcher)", "(someone|somebody|anyone|anybody)", "(two|three|four|2|3|a couple of) [other|available] (members|people|persons|colleagues|folks)", "(everyone|everybody|all [the] members|all the people)"]
  quota: ["$some (of|from|in) $g", "$some (of|from|in) $g", "$some (of|from) $g and $some (of|from) $g", "$some from the {group} and {group} groups", "the whole {group} (group|team)", "(two|three|one) {group} (people|members)"]
  guests: ["$ps", "$ps", "$ps", "$ps", "$quota", "$quota", "$p and $quota", "<same_people:the same (people|attendees|participants|group of people|guests|folks|crowd)> [as (in|at|for|) $e]", "<same_people:(everyone|everybody|the people|the attendees) (from|of|in|who attends|who is in)> $e", "<organizer:the organi(z|s)er> [of $e]"]
  named: ["the {event}", "the {event}", "{event}", "{event}", "the {event} meeting", "(a|the) (meeting|event) (called|named|titled) {event}", "my {event}", "our {event}"]
  e: ["$named", "$named", "$named", "$named", "(the|that|this|my) (meeting|event|workshop|seminar)", "it", "$one", "$p 's {event}"]
  existing: ["$e", "$e", "$e", "$e", "$named <old:{on_day}>", "(my|the) <old:{time}> [meeting|appointment]", "(my|the) $meeting <old:(at {time}|{on_day}|{on_day} at {time})>", "my $meeting with $p", "<old:{day} 's> (meeting|{event})", "my next meeting"]
  bulk: ["<all:[all|all of|any|any of] (my|the) $meetings> [for|from|scheduled for|i have|that i have|on my calendar|in my calendar] <old:$span>", "<all:(all|all of)> [my] <old:{day} 's> <all:$meetings>", "<all:(everything|anything|whatever)> (i have|on my $calendar|i've got|) [for] <old:$span>", "<all:(my|any|all my|all|all the)> <old:(morning|afternoon)> <all:$meetings> [i have|on my calendar] <old:{on_day}>", "<all:(them|them all|all of them|those|both|both of them|these meetings|all my meetings)>", "<all:(any|all|the) $meetings> <own:(i'm|i am|that i am) organi(z|s)ing> <old:{on_day} [or {on_day}]>", "<all:my [whole|entire]> <old:(day|morning|afternoon) {on_day}>", "<all:my $calendar> for <old:$span>"]
  r: ["{room}", "{room}", "the {room} [conference|meeting] room", "the {room} conference room", "room {room}", "room {office}", "conference room {room}"]
  where: ["$r", "$r", "$r", "$r", "<own_office:my office>", "<same_room:the same (room|place|location)>", "<any:(any|an available|a free|whichever|some) [conference|meeting] room>", "that room", "$poss <own_office:office>"]
  span: ["{on_day}", "{on_day}", "{on_day} [in the] (morning|afternoon)", "this (morning|afternoon)"]
  at: ["at <time:{time}>", "at <time:{time}>", "at <time:{time}>", "(around|at about|for|starting at|from) <time:{time}>", "from <time:{time}> (to|until|till) <time:{time}>"]
  when: ["$span", "$at", "{on_day} $at", "{on_day} $at", "$at {on_day}", "for {day} [$at]", "$span $at"]
  now: ["now", "right now", "at the moment", "currently", "at present", "just now", "at this time"]
  soon: ["<soon:(as soon as possible|asap|at the (nearest|earliest|first|next) [available|possible|free] (time|slot|opportunity)|whenever (everyone|$he|we|a room) (is|are) (free|available))>"]
  flexible: ["<flexible:or (the nearest|the closest|the next|at the nearest) [available|possible|free] (time|slot|time slots|availability)>", "<flexible:or whenever (possible|$he (is|are) free)>"]
  after: ["<after:[right|immediately|directly|straight|just] (after|following)> $e", "<after:[right|straight] afterwards>", "<after:when> $e <after:(ends|is over|finishes)>", "<before:[right|just] before> $e"]
  called: ["(called|named|titled|with the (title|name)|and (call|name) it|and call the meeting|under the name|about) {title}"]
  detail: ["with $guests", "with $guests", "(and invite|and add|inviting|for me and|together with) $guests", "$when", "$when", "$when", "$when $flexible", "(for|lasting|that lasts|of) {duration}", "for {duration}", "in $where", "$called", "$called", "$after", "$soon"]
  new: ["a [new|quick|short|follow up|small] $meeting", "a meeting", "a meeting", "(a|an) {length} [long] $meeting", "another [{length}] (meeting|one)", "an introductory meeting"]
  create: ["book", "book", "schedule", "arrange", "set up", "make", "create", "organi(z|s)e", "plan", "have", "put in", "add", "hold", "setup", "fix", "get", "pencil in"]
  free: ["free", "free", "available", "available", "open", "not busy"]
  phone: ["<phone:(phone number|phone number|number|phone|telephone [number]|mobile [number]|extension|cell [phone] [number]|contact number|direct line)>"]
  email: ["<email:(email|email address|email address|e mail [address]|mail [address])>"]
  office: ["<office:(office|office|office number|room number|room|office room|desk|office location)>"]
  attribute: ["$phone", "$phone", "$email", "$email", "$office", "$phone and [$his] $email", "$email and $phone", "<group:(group|team|department)>", "<floor:floor>", "<contact:contact (details|information|info)>", "$office and $phone"]
  held: ["", "", "held", "taking place", "happening", "scheduled", "going to be", "being held", "on"]
  feature: ["<start:(time|start time|date|day|starting time|time and date|date and time)>", "<place:(location|room|venue|place)>", "<organizer:(organi(z|s)er|host|owner|chair)>", "<attendees:(attendees|participants|guest list|attendee list|guests|list of (attendees|participants))>", "<length:(length|duration)>", "<end:end time>", "<start:time> and <place:(place|location|room)>"]

acts:
  ask:
    ask:
      - "(what is|what's|what was) ($whose $attribute|the $attribute (of|for) $obj)"
      - "what $whose $attribute is"
      - "(where is|where's|which is|which one is) ($whose $office|the $office of $obj)"
      - "where $whose $office is [located]"
      - "<office:(where|(which|what|in which) (room|office))> (does $subj (sit|work|have $his (desk|office))|is $subj (based|sitting|seated|located)|$subj (sits|works))"
      - "<office:(which|what) (room|office)> (is $subj in|belongs to $obj|is $poss|does $subj (have|use)|has $subj)"
      - "(how do i (get to|find)|where (can|do) i find|which way (is|to)|what's the way to) $whose $office"
      - "the <office:room number> (for|of) $poss office"
      - "[on] <floor:(which|what) (floor|level|storey)> [of the building] (is ($subj|it|that|$poss office|$r|my office) [on|located on]|does $subj (work|sit) [on]|($poss office|it|$subj) is [on]|(do|can|will) i find $obj [on]|do i (go to|need) for $obj)"
      - "<floor:(which|what) floor>"
      - "how (can|do|could) i <phone:(call|phone|ring|reach by phone)> $obj"
      - "how (can|do) i (reach|contact|get) $obj (by|on the|via|over) ($phone|$email)"
      - "(how|where) (can|do|should) i <email:(email|e mail|mail|write to|send (an email|mail) to)> $obj"
      - "(what|which) ($phone|$email) (does $subj (have|use)|(can|do|should) i (use for|call for|dial for|reach) $obj [on|at])"
      - "how (can|do) i <contact:(contact|reach|get in touch with|get hold of)> $obj"
      - "(does $subj have|has $subj got) (a|an) ($phone|$email)"
      - "[in|to] <group:(which|what) [research] (group|team|department|unit)> (is $subj [in|part of|a member of|with|from|working in]|does $subj (work (in|for|with)|belong [to]|work)|$subj (works in|is in|belongs to)|am i in)"
      - "<members:who> (is|are|'s|works|work) [all] (in|on|part of|a member of|working in) $gref"
      - "who (are the <members:(members|people|staff)> (of|in)|<members:(belongs to|makes up)>) $gref"
      - "(who the <members:members> [of $gref] are|(which|what) <members:(people|members|employees|colleagues)> (are in|work in|belong to) $gref)"
      - "<count:how many> <members:(people|members)> (are [there] in $gref|does $gref have|work in $gref)"
      - "<start:(when|when|what time|at what time|what day|which day|what date|what day and time|what time and what day)> (is $e $held|(does|will) $e (start|begin|take place|happen|kick off)|$e (is $held|starts|begins|takes place|will be))"
      - "<start:when>'s $e"
      - "<place:where>'s $e"
      - "(when|what time) (does $e <end:(end|finish|wrap up)>|is $e <end:(over|done|finished)>|$e <end:ends>)"
      - "<length:how long> (is $e|(does|will) $e (last|take|run|go on) [for]|$e (is|lasts))"
      - "<place:(where|where|[in] (which|what) (room|location|conference room))> (is $e $held [in]|(does|will) $e (take place|happen|meet|be [held])|$e (is $held|takes place|will be [held])|do i (go|need to go) for $e|(can|do) i find $e|is booked for $e)"
      - "(<start:(when|what time)> and [in] <place:(where|(what|which) room)>|<place:where> and [at] <start:(when|what time)>) (is $e $held|(does|will) $e (take place|happen|be)|$e (is $held|takes place|will take place))"
      - "$named (<start:when>|<place:where>|<place:where> and <start:when>) (is it|does it take place|is that)"
      - "<start:(when|what time)> is $named and <place:where> [is it]"
      - "(who|who|who|what) (is|'s|was) <organizer:(organi(z|s)ing|organi(z|s)ing|hosting|running|leading|holding|chairing|in charge of|responsible for|behind|arranging|the (organi(z|s)er|host|owner|contact person) (of|for))> $e"
      - "who <organizer:(organi(z|s)es|organi(z|s)ed|hosts|runs|leads|set up|booked|called|arranged|scheduled|created|owns|planned)> $e"
      - "(who the <organizer:(organi(z|s)er|host)> [of $e] is|<organizer:whose (meeting|event)> is $e|who is $e <organizer:(organi(z|s)ed|hosted|run) by>|who is the <organizer:organi(z|s)er>)"
      - "<group:(which|what) (group|team|department)> (is (holding|organi(z|s)ing|hosting|running|behind)|holds|runs) $e"
      - "who [else|all] (is|'s|will be|are) <attendees:(attending|coming to|going to|invited to|in|at|taking part in|participating in|joining|signed up for|on the (list|guest list|invite) for)> $e"
      - "(who|(which|what) people) [will] <attendees:(attends|attend|comes to|goes to|takes part in|come to)> $e"
      - "who (is|'s|will be) <attendees:(coming|invited|attending|there|going)>"
      - "<count:how many> [people] (are|will be) <attendees:(attending|coming to|invited to|in)> $e"
      - "(what is|what's|what are|who are) the $feature (of|for|at) $e"
      - "(what is|what's) the (<organizer:organi(z|s)er> 's $attribute|$attribute of the <organizer:(organi(z|s)er|host)> [of $e])"
      - "(<occupant:(whose office is|who (sits|works|is based) in|who has)> (room|office|) {office}|<occupant:whose (office|room)> is (that|it))"
      - "<floor:where> is (room|office) {office}"
      - "(where was $subj born|when (was $subj born|is $poss birthday|did $subj (start|join))|where does $subj (live|come from|park)|how old is $subj|who is $poss (boss|manager|wife|assistant)|who does $subj (report to|manage|work with)|what does $subj (do|earn|drive|study|like)|what (languages|skills|projects) does $subj (speak|have|work on))"
      - "(what is|what's) $poss (salary|age|birthday|home address|address|job title|role|expertise|shoe size|favourite {word}|{word}|passport number|employee number|nationality)"
      - "(what is $e about|what is the (agenda|budget|dress code|topic|{word}) (of|for) $e|how many (seats|people|chairs) (does $r (have|hold)|fit in $r)|who (leads|founded|funds) $g|what does $g (do|work on)|when was $g founded|why is $e)"
    give:
      - "$whose $attribute"
      - "$whose $attribute"
      - "the $attribute (of|for) ($obj|$obj|one of them|$quota|the members of $gref)"
      - "(directions|the way) to $whose $office"
      - "[the|all the|a list of the|the names of the|some information about the] <members:(members|people|staff)> (of|in) $gref"
      - "<members:(a member|someone|somebody|anyone|everyone|a contact [person])> (of|from|in) $gref"
      - "the $feature (of|for) $e"
      - "the person who is <organizer:organi(z|s)ing> $e"
    do:
      - "<contact:(get in (touch|contact) with|contact|reach)> $obj"
      - "(get in (touch|contact) with|contact|talk to|speak (to|with)|find|reach) <members:(someone|somebody|a member|anyone)> (from|of|in) $gref"
      - "(<phone:(call|phone|ring)>|<email:(email|write to)>) $obj"
    say:
      - "(and|what about|how about|) ($his|the|) $attribute"
      - "(and|what about) [the] $feature"
      - "and (<place:where>|<start:when>|<start:what time>|<length:how long>)"
      - "($attribute|$attribute) (for|of) $p"
      - "$p $attribute"
      - "{event} $feature"
      - "$feature (for|of) {event}"
      - "{group} [group|team] <members:members>"
  check:
    ask:
      - "(is|will) $subj [be] <attendees:(attending|coming to|going to|invited to|in|going to attend|taking part in|part of|at)> $e"
      - "(if|whether) $subj (is <attendees:(attending|coming to|invited to|going to attend|in)>|will <attendees:(attend|come to)>|<attendees:attends>) $e"
      - "(am i|is $subj) (<attendees:(invited to|attending|in)>|<organizer:(organi(z|s)ing|the organi(z|s)er of|hosting)>) $e"
      - "(is $subj|if $subj is|does $subj work) <group:(in|a member of|part of)> $g"
      - "is $e <place:in> $r"
      - "is $e ({on_day}|at {time})"
      - "is $poss $office (room|) {office}"
  describe:
    say: ["(tell me|what do you know) about ($named|$g|$r|$p)", "i('ve| have) been invited to $named", "i'm (attending|going to|supposed to attend|looking for|here for) $named"]
    give: ["[some] (information|details|info) (about|on) ($named|$g|$e)"]
  inform:
    say:
      - "(and|what about|how about|and what about|and for|same for) ($p|$p 's|$named|$g|$r|$when|{day}|<time:{time}>|mine)"
      - "[no|sorry] i (meant|mean|said) ($p|$named|$r|$g|$when|{day}|<time:{time}>|{duration})"
      - "[no] not <old:$p> [but|i meant] $p"
      - "[no] (not <old:{day}> [but|i said] {day}|{day} not <old:{day}>|not <old:at {time}> [but] $at|<time:{time}> not <old:{time}>|{duration} not <old:{duration}>|$r (not|instead of) <old:$r>|$p (not|instead of) <old:$p>|$at instead of <old:{time}>)"
      - "(make it|let's say|let's do|let's make it|can we do|can it be|could it be|it should be|i'd prefer|i want it|i'd like it|i would like to have it|better|rather|preferably|put it|try|can we make it|could you make it|we need|it has to be|it needs to be|i'd rather have it|set it for|do it) ($when|<time:{time}>|{day}|[for] {duration} [long]|in $where|$where|$when in $where|{day} for {duration}) [instead]"
      - "($when|<time:{time}>|{day}|{duration}|$r) (instead|is better|would be better|works better|suits me better|would be (good|great))"
      - "(it|the meeting) (should|will|needs to|must|has to) (last|take|run [for]|be) [only] {duration}"
      - "(it|the meeting) (should|needs to|must) (start|begin) $at"
      - "(change|set|switch) the (time to <time:{time}>|start [time] to <time:{time}>|(day|date) to {day}|(duration|length) to {duration}|(room|location) to $where)"
      - "the (time (should be|is) <time:{time}>|(day|date) (should be|is) {day}|(duration|length) (should be|is) {duration}|room (should be|is) $where)"
      - "(wrong|that's the wrong) (time [it's|make it] <time:{time}>|(day|date) [it's|make it] {day}|room [it's|use] $r)"
      - "(use|take|i want|i'd like|we'll take|i prefer|let's use|let's take|choose|go with|can we (use|have|get)) $where [instead]"
      - "(we only need|we need|i only need|just|only) {duration}"
      - "(not in|not) <old:$r>"
      - "($when|{duration}|$r|$named|$after|$soon|with $guests|in $where)"
      - "<other:(another|a different|some other) (room|time)>"
  agenda:
    ask:
      - "(what|which) [other] $meetings (do i have|have i got|i have|does $subj have|$subj has|are (on|in) (my|$poss) $calendar|does $gref have|$gref has|are there|are in $r|is $subj (in|attending|going to)|am i (in|attending|going to|invited to|booked for)) [scheduled|planned|booked|lined up] [$span|for {day}|this week|next week]"
      - "(what's|what is|what do i have|is there anything|do i have anything|anything|what have i got) (on|in) (my|$poss|the) $calendar [$span|for {day}]"
      - "(do i have|have i got|if i have|does $subj have|if $subj has|are there) (any [other] $meetings|anything [on|planned|scheduled|booked]) [$span|for {day}] [or {on_day}]"
      - "(what does|how does|how is|how's|what's) (my|$poss) (day|$calendar|week|morning|afternoon) [look|looking] [like] [$span]"
      - "what (am i|is $subj) (doing|up to|booked for) $span"
      - "what (do i|does $subj) have [on|planned|going on|coming up] ($span|$at)"
      - "(what's|what is) (happening|going on|on|scheduled|booked|planned) [in $r|for me] ($span|$at)"
      - "(when|what|where) (is|'s) (my|$poss) <next:(next|first)> $meeting [$span]"
      - "(what|which|if i have any) $meetings <own:(am i|i am|i'm|that i am|is $subj) organi(z|s)ing> [$span]"
      - "<count:how many> $meetings (do i|does $subj) have [$span]"
      - "(what's|what is|what do i have|anything|is there anything) <left:(left|else|remaining|still to come)> [on my $calendar] [$span]"
      - "(what's|how is|what about) <left:the rest> of (my day|the day|{day}) [looking]"
      - "where (do i (need|have) to be|am i supposed to be) $span"
    give: ["(my|$poss) ($calendar|$meetings|plans|day) [$span|for {day}]", "{day} 's ($calendar|$meetings) [for $obj]", "the ($calendar|$meetings) (of|for) ($obj|$r|$g) [$span]"]
    do: ["(check|see|read|look at|go through|run through|read out) (my|$poss) ($calendar|$meetings) [$span|for {day}|again]"]
  available:
    ask:
      - "(is|will) $subj [be] [currently] ($free|busy|occupied|booked|tied up|around) [$now|$when|$when|for a (meeting|chat) [$when]]"
      - "(if|whether) $subj (is|'s) [currently] ($free|busy|in a meeting) [$now|$when]"
      - "is $subj [currently|sitting|stuck|busy] (in|at|attending|having) (a|any|some) (meeting|meetings|event) [$now|$now|$when]"
      - "does $subj have (time|a meeting|a minute|a moment|a meeting going on) ($now|$when)"
      - "(are $p and $p|are they|am i|are both of them) ($free|busy) [$now|$when]"
      - "(is|if) ($r|it|that room) [is] ($free|booked|taken|in use|occupied|empty) [$now|$when]"
      - "<who:(who|which (people|members|of them)|is (anyone|anybody|someone|there anyone)|are any of them|anyone)> [(in|from|of) $gref] [is|are|who is] [currently] ($free|not in a meeting|around) [$now|$when]"
      - "<who:(who|who's|who is|is anyone|is there (anybody|someone))> (free|available|has time) (in|from) $gref [$now|$when]"
      - "<who:who> (from|in) $gref (has time|can i (talk to|meet|see)|could see me|isn't busy) ($now|$when)"
      - "can i (see|talk to|catch|disturb) $obj $now"
    do: ["(find|get) [me] <who:(someone|somebody|a member|anyone)> (from|in|of) $gref (who is|that is|who's) [currently] $free [$now|$when]", "check (the availability of $obj|$poss availability) [$when]"]
  rooms:
    ask:
      - "(which|what) [conference|meeting] (rooms|room|locations) (are|is) [still] ($free|empty|unbooked|vacant|not booked) [$now|$when|then|at that time] [for {duration}]"
      - "(is there|are there|do you have|do we have|if there is|have you got) (a|any) [$free|empty] [conference|meeting] (room|rooms|space) [$free] [$now|$when] [for {duration}]"
      - "(any|which) ($free rooms|rooms $free) [$now|$when]"
      - "(where can (we|i) (meet|sit|have a meeting)|(which|what) (room|rooms) (can|could) (i|we) (use|have|book|get)) [$now|$when]"
      - "(what's available|what are the options|what options are (there|available)|what the options are|what rooms are there|what rooms do you have)"
    give: ["[the|a list of|all] ($free|empty) [conference|meeting] rooms [$now|$when]"]
  find_time:
    ask:
      - "(when|what time|at what time) (is $subj|are ($p and $p|they|we|$p and i|$p $p and $p)|is $r|am i|is $g|is everyone) [all|both|next] $free [$span] [for {duration}] [together|at the same time]"
      - "when ($subj is|$p and $p are) [all|both] $free [$span]"
      - "(when|what time) (can|could) (i (meet|see|meet with)|we meet with) $ps [$span]"
      - "(when|what time) (can|could|do|would) ($p and $p|they|$p and i) [all|both] (meet|have time|make it|be free|have a gap) [$span]"
      - "(what|which) (time|slot|times) [$span] (works for|suits|is good for|would suit|would work for|fits) ($ps|$p and me|everyone) [$span]"
      - "(what is|what's|when is) the (nearest|next|earliest|first|best) [$free|common] (time|slot|opening|availability) (for $ps|(when|that) $p and $p are [both] $free|to meet $ps) [$span]"
      - "is there a (time|slot|gap) [$span] (when|that|where) ($p and $p are [both|all] $free|(suits|works for) $ps)"
      - "(when does $subj have time|what times are $free) [$span]"
    do: ["(find|suggest|look for) [me] a [common|free|good|shared] (time|slot|gap) [$span] (for|with|that (suits|works for)) $ps [$span] [for {duration}]", "find a (time|slot) [$span] when ($p and $p are|$p is) [all|both] $free"]
  locate:
    ask: ["(where is|where's) $subj [$now]", "where $subj is [$now]", "where (can|could|do|will) i find $obj [$now]", "where i can find $obj", "(have you seen $obj|is $subj (in|here) [today])"]
    say: ["(i'm|i am) (looking for|trying to find|searching for) $obj"]
    do: ["(find|locate|talk to|speak (to|with)|see|visit|talk with) $p"]
  tell:
    say: ["$p ('s|is) in <value:{group}> not <old:{group}>", "$p ('s|is) in [room|office] <value:{office}> not <old:{office}>", "$p ('s|is) in <value:{group}> now"]
  arrive:
    say: ["[i'm|i am|we're] (here to see|here for|here to meet|visiting) $obj", "[i have|i've got] [a] <delivery:(package|parcel|delivery|letter)> for $obj"]
    do: ["(tell $obj|let $obj know) [that] (i'm here|i've arrived|we're at reception)"]
  appointment:
    say: ["(i have|we have|i've got|i'm here for) (an appointment|a meeting|an interview|my {time} meeting) [$at] with $ps [$when]", "(i'm|we're) (meeting|seeing) $ps [$when]"]
  today:
    ask: ["(what's|what is) (today 's date|the date [today]|the time [now]|the current time)", "what (day|time|date) is it [today|now]", "what day is (today|tomorrow)"]
  book:
    do:
      - "$create $new"
      - "$create $new $detail"
      - "$create $new $detail $detail"
      - "$create $new $detail $detail"
      - "$create $new $detail $detail $detail"
      - "$create $new $detail $detail $detail $detail"
      - "$create $new $called with $ps {on_day} $at for {duration}"
      - "(book|schedule|set up|arrange|create|put in|plan) [a|the] {title} (with $guests|$when|for {duration}) [$detail] [$detail]"
      - "(book|reserve|get|hold|grab|block|get me|book me|book us) ($r|$r|<a_room:a [conference|meeting] room>|that room|$where) [for me|for us|for a meeting] [$when] [for {duration}] [$detail]"
      - "(meet|meet with|get together with|sit down with|catch up with) $guests ($when|$soon|$after) [$detail]"
      - "(meet|meet with|set up a time (with|to meet)|get some time with|book [some] time with|schedule something with|set something up with) $guests [$when]"
      - "(get|bring) $guests together [$when] [for {duration}]"
      - "(put|add) ($new|something|{duration}) (on|in|to) (my|the) $calendar [$detail] [$detail]"
      - "(book|schedule|block) {duration} with $guests [$detail]"
      - "invite $guests to a [new] meeting [$detail] [$detail]"
      - "(book|keep|get) <same_people:the same people> [for] [another] {duration} $after"
      - "find [me] <a_room:a [conference] room> for $new [$detail]"
    say:
      - "(i|we) (need|want|would like|'d like) ($new|<a_room:a [conference|meeting] room>|$r) [$detail] [$detail] [$detail]"
      - "[new] (meeting|booking) $detail [$detail] [$detail]"
      - "new (meeting|booking|event)"
      - "($when|$after) (i need|i want|book|set up|schedule|i'd like) $new [$detail] [$detail]"
      - "$p and i (need|want|would like) (to meet|a meeting) [$detail] [$detail]"
  move:
    do:
      - "(move|move|reschedule|postpone|shift|push|change|switch|push back|bump|put off|rebook|bring forward) $existing (to|to|for|until|over to) ({day}|<time:{time}>|{day} $at|{day} $at|<time:{time}> {on_day}|{day} (morning|afternoon)) [instead|$flexible] [in $where]"
      - "(move|reschedule|postpone|shift|push|transfer|carry over) $bulk (to|for|until|over to) {day} [at the same (time|times|time slots)] [$flexible]"
      - "(move|reschedule|postpone|shift) (<all:[all] my $meetings>|$e) from <old:{day}> to {day}"
      - "(move|change|push) $e from <old:{time}> to <time:{time}>"
      - "(move|reschedule|postpone|change the time of) ($existing|$bulk|a meeting)"
      - "(move|switch|relocate|change|put) $existing (to|into|in) $where"
      - "(change|update|set) the (time|start|date|day|room|location) (of|for) $e to ({day} [$at]|<time:{time}>|$r)"
      - "(move|push|shift|delay|postpone) $existing <later:[back]> [by] {duration} <later:[later]>"
      - "(move|bring|start|shift) $existing (<earlier:(forward|up)> [by] {duration}|{duration} <earlier:earlier>)"
      - "<longer:(extend|lengthen)> $existing by {duration}"
      - "(<shorter:(shorten|cut)> $existing by|(shorten|extend) $existing to) {duration}"
      - "make $named {duration} [long|<longer:longer>|<shorter:shorter>]"
      - "(have|hold|do|put) $named ({on_day} $at|$at|{on_day}) instead"
    say: ["$named (should|needs to|has to|must) (move|be moved|be rescheduled|be|go|happen) (to {day}|{on_day}) [$at] [instead]", "(i need|i want|i'd like) ($named|$bulk) (moved|rescheduled|pushed|postponed) to {day} [$at]", "$bulk (should|need to|have to|must) (move|go|be moved) to {day}", "make it {duration} (<later:later>|<earlier:earlier>|<longer:longer>|<shorter:shorter>)"]
  rename:
    do:
      - "(rename|retitle|relabel) $existing (to|as|into) {title}"
      - "(change|update|correct|set|fix|edit) (the (name|title) [of $e|for $e]|$named 's (name|title)|its (name|title)) to {title}"
      - "(call|name|title) (it|it|the meeting|this meeting|that|$named) {title} [instead|from now on]"
      - "give ($e) (the|a) [new] (name|title) {title}"
      - "(rename $existing|change the (name|title) [of $e])"
    say: ["(it|the meeting|$named) (should|must|needs to|is going to|can) be (called|named|renamed [to]|titled) {title} [instead]", "the (name|title) (should be|is|needs to be) {title}", "(the new|new) (name|title) (of|for) $named (is|should be) {title}", "(i want|i'd like) ($named|it) (renamed to|to be called) {title}", "(wrong|that's the wrong) (name|title) (it's|it should be|call it) {title}"]
  cancel:
    do: ["(cancel|cancel|cancel|delete|call off|scrap|remove|drop|get rid of|clear|kill|unbook) ($existing|$existing|$bulk)", "(cancel|clear|delete|wipe|free up) $bulk", "cancel $bulk and $bulk", "(take|remove|delete|strike) $existing (off|from|out of) the $calendar", "cancel a meeting", "call $existing off", "cancel <conflicts:(any|all|my) [other] (conflicting|clashing|overlapping) $meetings>", "cancel <conflicts:(anything|whatever|any other meetings) (that (conflicts|clashes)|i have at the same time)>"]
    say: ["$named (is (cancelled|canceled|off|not happening|not needed|no longer needed) [anymore]|(should|needs to|has to|must|can) be (cancelled|canceled|deleted|called off))", "(i need|i want|i'd like) ($named|$bulk) (cancelled|canceled)", "we (don't need|won't be having|are not having) $named (anymore|after all)", "<conflicts:if i have any (conflicts|conflicting events)> [on my calendar] cancel them"]
  invite:
    do: ["(invite|invite|add|include|bring|put|get) $guests [along] (to|to|in|into|on|for) $existing", "(invite|add|include|also invite|bring in|bring) $guests [too|as well]", "send ($ps an (invitation|invite)|an (invitation|invite) to $ps) [(to|for) $e]", "make sure [that] $ps (attends|is invited to|comes to|is in|will come to) $e", "(invite|add) (some people|someone|more people|an attendee|people) [to $e]", "(put|add) $ps (on|to) the (list|guest list|invite|attendees) [(for|of) $e]", "(sign $ps up|register $ps) for $e", "(ask|have|get) $ps [to] (join|attend|come to) $e"]
    say: ["$ps (should|must|needs to|has to|need to|will) [also] (be (there|invited|in it|included|added)|come|join|attend|(attend|join|come to|be (in|at|invited to|added to)) $e) [too|as well]", "(you forgot|don't forget|plus|and also|we also need|i also want) $ps", "$ps (too|as well|is missing|is coming too)", "i (want|need|'d like) $ps (in|at|added to|invited to|to attend|to join) $e", "can $ps (join|come to|attend) $e"]
  uninvite:
    do: ["(remove|uninvite|drop|take|delete|exclude|disinvite) $ps (from|off|out of) $existing", "(remove|uninvite|drop|leave out|skip|exclude) $ps", "(take|leave) $ps (off|out) [the list]"]
    say: ["(without|don't invite|do not invite|no need for|not with|don't add) $ps", "$p (is not coming|isn't coming|can't come|can't make it|shouldn't be (there|invited)|doesn't need to (come|attend)|won't be attending) [to $e]"]
  join:
    do: ["(join|attend|take part in|participate in|come to|go to|sit in on|be part of|be added to|sign up for|register for|get in on|get into) $existing", "(add|invite|put|include|book|get) (me|myself|my name) (to|in|on|into|on the list for|as an attendee (of|to)) $existing", "(sign me up|put me down|register me|count me in|enrol me|save me a seat) [(for|on|at) $existing]", "add me [too|as well]"]
    say: ["(i'll|i will) (be joining|join|attend|come to) $existing [too|as well]"]
  leave:
    do: ["(leave|drop out of|withdraw from|pull out of|skip|decline|back out of|opt out of|be removed from|get out of|bow out of|unregister from) $existing", "(remove|take|drop|delete|cross|uninvite) (me|myself|my name) (from|off|out of|off the list for) $existing", "cancel my (attendance|participation|place|spot|registration) (at|in|for) $e", "count me out [(of|for) $e]"]
    say: ["i (can't|cannot|won't|will not|won't be able to|am not going to|don't want to|no longer want to) (attend|make|make it to|come to|go to|be at|join) $existing [anymore|after all]", "i'm not (coming to|going to|attending) $existing [anymore|after all]"]
  abort:
    say: ["[please] (don't|do not) (cancel|move|delete|rename|change|book|reschedule|touch|schedule) ($existing|anything|a meeting|$r) [to {day}]", "i (don't|do not|didn't) (want|need|mean|ask you) to (cancel|move|delete|rename|book|leave|schedule) ($existing|a meeting|anything)", "(there's |)no need to (cancel|move|book) ($existing|anything)", "keep $named [as it is|where it is]"]

answers:
  title:
    inform: ["{title}", "{title}", "{title}", "(let's go with|just|it's|how about|make it|maybe|let's say|put|put down|write|use|something like|the name is|it's called|it's about|it's the|title|just put) {title}", "{title} (is fine|would be good|is the (name|title)|will do)", "<any:$whatever>"]
    rename: ["[just|you can|let's|please|we can|i would like to] (call|name) (it|the meeting) {title}"]
  date:
    inform: &when ["$when", "{day}", "{day}", "<time:{time}>", "<time:{time}>", "$at", "(let's say|let's do|how about|maybe|preferably|i was thinking|say|ideally|it's|we start|start|it starts) ($when|{day}|<time:{time}>) [for {duration}]", "({day}|<time:{time}>|$when) (is fine|would be (good|great|best)|works [for me]|suits me)", "[in the] (morning|afternoon)", "$soon", "$now", "<any:$whatever>", "<any:(any time|whenever|anytime|any day) [is fine|works|you like]>", "the same time [{on_day}]"]
  time:
    inform: *when
  duration:
    inform: ["{duration}", "{duration}", "(for|about|just|around|maybe|let's say|only|roughly|we need|i think|it will take|make it|no more than) {duration}", "{duration} (is enough|should do [it]|will do|is fine|should be enough|long|tops)", "<any:$whatever>", "<any:(not long|just a (quick|short) (one|meeting)|the usual)>"]
  room:
    inform: ["$where", "$where", "in $where", "$where (is fine|will do|would be (good|nice)|if it's free)", "<any:$whatever>", "$one"]
  attendees:
    inform: ["$guests", "$guests", "(just|only|with|me and|it's|that would be|i want|i'd like|i need) $guests", "$guests (and me|should come|will be there)", "<nobody:(nobody|no one|none|nobody else|no one else|just me|only me|just myself|it's just (me|for me)|i'll be alone|no guests|no attendees|don't invite anyone|no need to invite (anyone|anybody)|i'll invite (people|them) later|me alone) [for now]>"]
  entity:
    inform: ["$named", "$p", "$g", "$r", "(it's|i mean) ($named|$p)"]
  choice:
    inform: ["the one ({on_day}|$at|in $r|in $g|in {group}|organi(z|s)ed by $p|with $p|in the (morning|afternoon))", "({day}|{day} 's|<time:{time}>|$p|$g|$r|$named)", "the (<time:{time}>|{day}|{group}) one", "$p (from|in) $g", "<any:(anyone|any of them|either|whichever)>"]
