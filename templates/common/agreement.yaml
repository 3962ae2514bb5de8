# What agrees to a read-back. An answer is a yes only if these phrases use up every one of its words.
#
# A pattern runs over words in lower case, without apostrophes; "'s" is the word "s". What the read-back said stands as
# a mark: @event, @guest, @room, @day, @part (of the day), @start, @end, @length, and @before for the old day or hour.
# Any other name or time stays as it is, and so is left over.
parts:
  is: "(?:s| s| is| was)"
  that: "(?:that|this|it|all that|that all|it all|everything|all|all of (?:that|it)|that (?:time|slot|one|day|plan))"
  very: "(?:(?:all|very|really|quite|just|absolutely|perfectly|totally|completely|exactly|much|so|pretty|even|more than) ){0,2}"
  good: "(?:good|great|perfect|fine|right|correct|ideal|lovely|wonderful|brilliant|excellent|fantastic|awesome|amazing|grand|super|superb|splendid|terrific|marvell?ous|fab|fabulous|cool|nice|ace|better|best|spot on|bang on|accurate|helpful|kind|acceptable|suitable|convenient|agreeable|in order|alright|all right|ok|okay)"
  for_me: "(?: (?:nicely|well|fine|great|perfectly|better|best|just fine|really well|very well|a treat))?(?: (?:for|to|by|with) (?:me|us|everyone|me too|both of us))?"
  meeting: "(?:meeting|booking|event|appointment|reservation|slot|room|invite|invites|invitation|one|thing|session|change|cancellation|move|reschedule)"
  it: "(?:it|that|this|them(?: all| both)?|(?:the|that|this|my|our|an?|the whole) {meeting}|(?:(?:the|that|this|my|our) |@day s )?(?:@start )?@event(?: meeting)?|@day s(?: @start)?(?: {meeting})?|(?:the|my) @start(?: {meeting})?)"
  diary: "(?:the|my|our|everyone s) (?:calendars?|diary|diaries|schedule|books|system|agenda)"
  lead: "(?:(?:you (?:can|may|should)|let(?: s|s| us)|we (?:can|should)|i (?:want|need|would like)(?: you)? to|id (?:like|love)(?: you)? to|(?:im |i am )?happy (?:for you )?to|feel free to|(?:it{is} )?(?:fine|ok|okay|safe|best) to|better|just|do|go(?: ahead| on)?(?: and)?|might as well|may as well|please|kindly) ){0,3}"
  when: "(?:(?:on|at|for|to|from|till|until|this|the|in the|starting|starting at) )?(?:@day|@part|@start(?: (?:to |till |until |through )?@end)?(?: sharp)?)"
  detail: "(?:{when}|(?:to|till|until) @end|(?:for )?@length|(?:in |the |in the |room |in room )?@room(?: room)?|(?:with |me and )?@guest(?: and @guest)*(?: and (?:me|i))?|(?:called|as|to|titled|named) @event)"

# Each of these is a yes by itself.
agreeing:
  - "y|yes|yeah|yeh|yea|yah|ya|yep|yup|yip|aye|yessir|yas|si|oui|ja|affirmative|indeed|indeedy|yes indeed|uh huh|mhm|mmhm|mm? hmm?|mmhmm|roger(?: that)?|ack"
  - "(?:most |oh )?(?:absolutely|definitely|defo|certainly|surely|totally|exactly|precisely|positively|obviously|naturally|gladly|happily)(?: right| correct| so)?"
  - "sure(?: thing| is| do)?|for sure|of course|course|ofc|by all means|with pleasure|you bet|you betcha|too right|too easy|right on|sounds (?:like )?a plan|it{is} a (?:deal|date|plan|go|yes)|that{is} a (?:deal|plan|go|yes|big yes|definite yes)"
  - "(?:hell|heck|oh) (?:yes|yeah)|(?:a )?(?:100|hundred|one hundred) (?:%|percent|per cent)|10 4|\\+ 1|sgtm|lgtm|bingo|deal|done deal|sold|thumbs up|green light|all systems go|full steam ahead|@agree"
  - "(?:i |we )?(?:do |hereby |am |fully |can )?(?:confirm|agree|approve|accept|consent)(?: (?:to |with |of )?{it})?|(?:(?:{that}{is}|all|booking|cancellation|move|im|i am) )?(?:confirmed|agreed|approved|accepted|confirming)"
  - "{very}(?:perfect|perfecto|great|correct|ideal|lovely|wonderful|brilliant|brill|excellent|fantastic|awesome|amazing|grand|super|superb|splendid|terrific|marvell?ous|fab|fabulous|ace|spot on|bang on|smashing|beauty|beautiful|ripper|champion|magic|sweet as|lovely jubbly)(?: stuff)?{for_me}"
  - "(?:very|all|really|quite|just|perfectly|totally) (?:good|fine|right|well|ok|okay){for_me}|(?:good|fine|ok|okay|alright) (?:for|by|with) (?:me|us)|good to go|good (?:stuff|plan|call)|(?:good|great|excellent) idea|nice one|okey dokey|okie dokie|okey doke|okie doke|righto|righty ?h?o|right you are|right oh?"
  - "(?:(?:that|this|everything|all that|that all|all|all of that|that (?:time|slot|day|plan)|the (?:time|details|room))(?:{is}| are)(?! (?:ok|okay|alright|all right)$)|is|it{is}(?! (?:ok|okay|fine|good|alright|all right|cool)$)) {very}{good}{for_me}"
  - "(?:{that} )?(?:sounds?|looks?|seems?) {very}{good}{for_me}|(?:that|it|this)(?:d| would|ll| will) be {very}(?:{good}|(?:much |greatly )?appreciated|a (?:big |great )?help){for_me}"
  - "(?:{that} )?(?:works|suits(?: me| us)?|will (?:do|work)|checks out){for_me}|(?:thatll|itll) (?:do|work){for_me}"
  - "(?:that|this){is} (?:exactly |just )?(?:it|the one|the (?:right|correct) {meeting}|the {meeting}|the (?:plan|idea|ticket)|what (?:i|we) (?:want|wanted|need|needed|meant|said|asked for|was after|had in mind))|the very one"
  - "(?:you|youve|you have) (?:got|nailed) (?:it|that)(?: right| all right)?|nailed it|(?:youre|you are) (?:right|correct)|you have my (?:approval|permission|blessing|go ahead|ok)"
  - "(?:im|i am|were|we are) {very}(?:sure|certain|positive|in|on board|all for it|in agreement|up for (?:it|that)|(?:happy|fine|ok|okay|good|cool) with {that})(?: about (?:it|that))?|(?:happy|fine|ok|good) with that"
  - "(?:id|i would|wed|we would) (?:really )?(?:like|love|appreciate) (?:that|it)|i (?:like|love) (?:it|that)|love it|ill take (?:it|that)|if you (?:would|could|please|dont mind|wouldnt mind|would be so kind)"
  - "why not|(?:i )?(?:dont|cant) see why not|no (?:problem|problems|prob|probs|problemo|objection|objections)(?: at all| here| from me)?|not a problem"
  - "{lead}(?:go (?:right |straight )?ahead|go on|go for it|go with {it}|proceed|continue|carry on|crack on|fire away|press on)(?: with {it})?|let(?: s|s) go|be my guest|knock yourself out"
  - "{lead}(?:do (?:it|that|this|so|the needful|the same|exactly that|just that)|make (?:it|that) (?:so|happen|official)|get (?:it|that) done|(?:confirm|finali[sz]e|sort|submit|process|action) {it}(?: out)?|put (?:it|that) through)|(?:please|kindly) do"

# These are a yes too, but people also say them before they disagree or leave.
acknowledging:
  - "ok|okay|okey|okie|oki|okk|kay|alright|alrighty|all right|aight|right|fine|good|cool|nice|sweet|please|go"

# These lead to something, so an answer that ends in one is unfinished.
leading:
  - "um|umm|uh|uhh|uhm|er|erm|eh|well|so|and|actually"

# These neither agree nor object.
neutral:
  - "ah|oh|ooh|then|now|right (?:now|away)|straight away|lol|haha|@friendly"
  - "(?:many |a million )?(?:thanks|thank you|thankyou|thanking you|cheers|ta|merci|gracias)(?: (?:so|very|ever so) much| a (?:lot|bunch|million|ton)| heaps| kindly| muchly| again| in advance)?(?: for (?:that|(?:your|the) help|helping|checking|asking|confirming|(?:sorting|doing|arranging|handling) (?:it|that|this)(?: out)?))?"
  - "kindly|(?:much |greatly )?appreciated|much obliged|(?:i )?(?:really )?appreciate (?:it|that|your help)|(?:youre|you are) (?:a star|the best|a lifesaver|a legend)|legend"
  - "mate|sir|madam|maam|man|dear|buddy|pal|love|dude|bro|boss|ji|lah|my friend|no worries|no dramas?"

# These may stand beside a real yes. Alone, or after a mere "ok", they could be a polite no or a correction.
beside_a_yes:
  - "(?:that|it){is} (?:ok|okay|alright|all right|fine|good|cool)|i (?:do|would|said)|got it|understood|done|sorted|all set|that one|(?:the )?(?:very )?same(?: one)?|(?:just |exactly )?(?:like (?:that|so|this)|as (?:you )?(?:said|say|described|stated|suggested|proposed|read (?:it )?out))"
  - "no changes?(?: needed| required)?|nothing to (?:change|add)|(?:id|i would) be (?:very )?grateful|(?:sadly|unfortunately|regrettably)|(?:im |i am )?afraid(?: so)?|for (?:me|us)|asap"
  - "bye|goodbye|bye bye|see you|see ya|that{is} (?:all|everything)|thatll be all|have a (?:good|nice|great|lovely) (?:day|one)"
  - "{detail}|{it}|(?:the )?@start one|(?:the )?one {when}|(?:from|instead of) @before(?: (?:at )?@before)?"

# For each kind of change: what agrees by saying it again, and what may stand beside a yes.
changes:
  book:
    agreeing:
      - "{lead}(?:book|reserve|schedule|arrange|create|add|save|grab|secure)(?: (?:{it}|me|us|away|(?:the )?@room|@guest))?(?: in| up)?|(?:get|have) {it} (?:booked(?: in)?|scheduled|set up|in(?: {diary})?|on {diary})"
      - "{lead}(?:(?:set|fix|line) (?:{it} )?up(?: {it})?|(?:lock|put|pop|pencil|slot|stick|chuck|pen|whack) (?:{it} |me |us )?(?:in|down)|(?:put|pop|add|stick|chuck|get|whack|pencil|throw) {it} (?:in|on|into|to|onto) {diary}|make (?:the|that) (?:booking|reservation)|send (?:out )?(?:the|an?) (?:invites?|invitations?)(?: out)?|send it)"
      - &timely "(?:{detail} ){1,4}(?:it is|(?:is|s|are|sounds|looks|would be|will be) {very}(?:{good}|plenty|enough){for_me}|(?:works|suits(?: me| us)?|will (?:do|work)){for_me})"
    beside_a_yes: &looking_forward
      - "(?:ill|i will|well) be there|see you (?:then|there)|(?:i )?cant wait|looking forward to it|(?:im|i am|were) free(?: then)?|i can (?:do|make) (?:it|that)"
  move:
    agreeing:
      - "{lead}(?:move|reschedule|shift|push|bump|switch|shuffle|slide|rebook)(?: {it}| away)?(?: over| across| there| along| back)?|{lead}(?:change|put|make|do) (?:{it} )?{when}|{lead}(?:make|save|apply) (?:the|that) (?:change|move|switch)|(?:get|have) {it} (?:moved|rescheduled|shifted)|{lead}(?:update {diary}|lock (?:it|that) in)"
      - *timely
    beside_a_yes: [*looking_forward, "{lead}(?:change|update|book) {it}"]
  cancel:
    agreeing:
      - "{lead}(?:cancel(?! (?:that|this)$) {it}|cancel away|(?:delete|remove|bin|axe|kill|nuke|ditch|nix|chuck|can|pull|clear|wipe|erase|get rid of)(?! (?:that|this)$) {it}|call {it} off|call off {it}|make the cancellation)|(?:please|kindly|do|you can|you may|go ahead and) cancel(?: that| this)?"
      - "{lead}(?:take|remove|delete|get|strike|wipe|clear) {it} (?:off|out of|from|off of) {diary}|(?:get|have|i want|id like|i need) {it} (?:cancell?ed|gone|removed|deleted)|{it} (?:can|should|needs to) (?:go|be cancell?ed)"
    beside_a_yes:
      - "{lead}(?:cancel|delete|remove|scrap|drop|scratch|scrub|bin|kill|get rid of)(?: {it})?|{lead}(?:take|strike|cross) {it} (?:off|out)|{it}{is} (?:off|cancell?ed|not happening)"
      - "(?:(?:we|i) (?:dont|do not|wont|no longer) need {it}|(?:it{is} )?(?:not|no longer) (?:needed|required|necessary))(?: any ?more| now| after all)?|(?:i|we|nobody|no one) (?:cant|cannot|can|wont) (?:make it|attend|be there)(?: any ?more| anyway)?|something(?: s| has)? (?:came|come) up"
  rename:
    agreeing: ["{lead}(?:rename(?: {it})?|change the (?:name|title)|(?:call|name) it @event)"]
    beside_a_yes: ["{lead}change {it}"]
  add:
    agreeing: ["{lead}(?:add|invite|include|put|sign|count) (?:me|us|him|her|them|@guest(?: and @guest)*)(?: in| up| down| on)?(?: (?:to|for|on) {it})?|{lead}(?:join(?: {it})?|send (?:the|an?) (?:invite|invitation))"]
  remove:
    agreeing: ["{lead}(?:remove|uninvite|drop|take|count) (?:me|us|him|her|them|@guest(?: and @guest)*)(?: off| out)?(?: (?:from |of )?(?:{it}|the list))?"]
  undo:
    agreeing: ["{lead}(?:(?:undo|revert|reverse|restore)(?: {it})?|(?:put|change|move|roll|bring) {it} back)"]
  identity:  # the answer to "Are you ...?"
    agreeing: ["(?:that|it|this){is} (?:me|i|my name|@guest)|(?:i am|im)(?: @guest)|i am|speaking|the very same|the one and only|in the flesh"]

# Made of words that agree, and yet no yes: irony, and a putting off.
never:
  - "^(?:oh )?(?:yeah|ya) right$"
  - "\\b(?:do|cancel|confirm|delete|remove|proceed|go ahead)(?: it| that| this)? (?:on |at |in the |this )?@(?:day|part|start)\\b(?! s\\b| @event| {meeting}\\b| (?:at )?@start)"

symbols:
  "@agree": "👍👌✅✔☑🆗💯🤝"
  "@friendly": "🙏🙂😊😀😃😄😁☺🎉🥳🙌👏✨❤"

# A slip of one letter in these words is read as the word, unless that makes another English word.
often_mistyped: ["yes", yeah, sure, okay, please, thanks, thank, good, great, ahead, sounds, perfect, correct, confirm,
                 confirmed, cancel, book, move, absolutely, definitely, works, right]
