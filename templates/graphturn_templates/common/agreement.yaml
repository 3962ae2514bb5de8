# What agrees to a read-back. An answer is a yes only if these phrases use up every one of its words.
#
# A pattern runs over words in lower case, without apostrophes; "'s" is the word "s". What the read-back said stands as
# a mark: @event, @guest, @room, @day, @date ("4th"), @part (of the day), @start, @end, @length, and @before for the old day or hour.
# Any other name or time stays as it is, and so is left over.
parts:
  is: "(?:s| s| is| was)"
  that: "(?:that|this|it|all that|that all|it all|everything|all|all of (?:that|it)|(?:that|this|the|the new) {aspect}(?: and (?:the )?{aspect})?|that one)"
  aspect: "(?:time|timing|slot|day|date|room|plan|details|arrangement|schedule)"
  meant: "(?:(?:that )?(?:i|we) (?:want|wanted|need|needed|mean|meant|said|asked(?: for)?|requested|was after|was hoping for|was looking for|was thinking(?: of)?|had in mind|was talking about))"
  very: "(?:(?:all|very|really|quite|just|absolutely|perfectly|totally|completely|exactly|much|so|pretty|even|more than) ){0,2}"
  good: "(?:good|great|perfect|fine|right|correct|ideal|lovely|wonderful|brilliant|excellent|fantastic|awesome|amazing|grand|super|superb|splendid|terrific|marvell?ous|fab|fabulous|cool|nice|ace|better|best|spot on|bang on|accurate|helpful|kind|acceptable|suitable|convenient|agreeable|sensible|reasonable|handy|useful|neat|sweet|lekker|in order|alright|all right|ok|okay)"
  for_me: "(?: (?:nicely|well|fine|great|perfectly|better|best|just fine|really well|very well|much better|a treat|a lot|too))?(?: (?:for|to|by|with) (?:me|us|everyone|me too|both of us|us both|all of us)| (?:on|from) (?:my|our) (?:end|side))?"
  content: "(?:happy|fine|ok|okay|good|cool|alright|all right|comfortable|satisfied)"
  meeting: "(?:meeting|booking|event|appointment|reservation|slot|one|session)"
  it: "(?:it|that|this|them(?: all| both)?|(?:the|that|this|my|our|an?|the whole) {meeting}|(?:(?:the|that|this|my|our) |@day s )?(?:@start )?@event(?: meeting)?|@day s(?: @start)?(?: {meeting})?|(?:the|my) @start(?: {meeting})?|that 1)"
  diary: "(?:the|my|our|everyone s) (?:calendars?|diary|diaries|schedule|books|system|agenda)(?: entry)?"
  lead: "(?:(?:you (?:can|may|should)|let(?: s|s| us)|we (?:can|should)|i (?:want|need|would like)(?: you)? to|id (?:like|love)(?: you)? to|(?:im |i am )?happy (?:for you )?to|feel free to|(?:it{is} )?(?:fine|ok|okay|safe|best) to|better|just|do|then|simply|go(?: ahead| on)?(?: and)?|might as well|may as well|please|kindly) ){0,3}"
  when: "(?:(?:on|at|for|to|from|till|until|this|the|in the|starting|starting at|between) )?(?:@day(?: (?:the )?@date)?|(?:the )?@date|@part|@start(?: (?:to |till |til |until |through |and )?@end)?(?: sharp)?)"
  doing: "(?:(?:the|that|this) {noun}|{verbing}(?: {it})?(?: up)?)"
  detail: "(?:{when}|(?:till|until) @end|(?:for )?@length|(?:in |the |in the |room |in room )?@room(?: room)?|(?:with |me and )?@guest(?: and @guest)*(?: and (?:me|i))?|(?:called|as|to|titled|named) @event)"

# Each of these is a yes by itself.
agreeing:
  - "y|yes|yeah|jep|yeap|yeh|yea|yah|ya|yep|yup|yip|aye|yessir|yas|si|oui|ja|affirmative|indeed|indeedy|yes indeed|uh huh|mhm|mmhm|mm? hmm?|mmhmm|roger(?: that)?|ack"
  - "(?:most |oh )?(?:absolutely|definitely|defo|certainly|surely|totally|exactly|precisely|positively|obviously|naturally|gladly|happily)(?: right| correct| so)?"
  - "sure(?: thing| is| do)?|for sure|of course|course|ofc|by all means|with pleasure|you bet|you betcha|too right|too easy|right on|sounds (?:like )?a plan|(?:it|that){is} a (?:deal|date|plan|go|(?:big |definite |firm )?yes)(?: from (?:me|us))?|yes from me|(?:ok|okay|yes|sure) can|can can|can do|can (?:lah|la)"
  - "(?:hell|heck|oh) (?:yes|yeah)|(?:a )?(?:100|hundred|one hundred) (?:%|percent|per cent)|10 4|\\+ 1|sgtm|lgtm|bingo|deal|done deal|sold|thumbs up|green light|all systems go|full steam ahead|@agree"
  - "(?:i |we )?(?:do |hereby |am |fully |can )?(?:confirm|agree|approve|accept|consent)(?: (?:to |with |of )?(?:{it}|{that}))?|(?:(?:{that}{is}|all|booking|cancellation|move|im|i am) )?(?:confirmed|agreed|approved|accepted|confirming)"
  - "{very}(?:perfect|perfecto|great|correct|ideal|lovely|wonderful|brilliant|brill|excellent|fantastic|awesome|amazing|grand|super|superb|splendid|terrific|marvell?ous|fab|fabulous|ace|spot on|bang on|smashing|beauty|beautiful|ripper|champion|magic|sweet as|lovely jubbly)(?: stuff)?{for_me}"
  - "(?:very|all|really|quite|just|perfectly|totally) (?:good|fine|right|well|ok|okay){for_me}|(?:good|fine|ok|okay|alright) (?:for|by|with) (?:me|us)|good to go|good (?:stuff|plan|call)|(?:good|great|excellent) idea|nice one|okey dokey|okie dokie|okey doke|okie doke|righto|righty ?h?o|right you are|right oh?"
  - "(?:(?!it\\b){that}(?:{is}| are(?: both)?)(?! (?:ok|okay|alright|all right)$)|is|it{is}(?! (?:ok|okay|fine|good|alright|all right|cool)$)) {very}{good}{for_me}"
  - "(?:{that} )?(?:sounds?|looks?|seems?) {very}{good}{for_me}|(?:that|it|this)(?:d| would|ll| will) be {very}(?:{good}|(?:much |greatly )?appreciated|a (?:big |great )?help){for_me}"
  - "(?:{that} )?(?:works(?: out)?|fits|suits(?: me| us| everyone| us all)?|(?:will|would|should) (?:do(?: it| the (?:trick|job))?|work|help|suit(?: me| us)?)|checks out){for_me}|(?:thatll|itll|thatd) (?:do(?: it)?|work|help){for_me}"
  - "(?:couldnt|could not) be better|(?:cant|cannot) argue with that|nothing wrong with (?:that|it)|good on (?:you|ya)|good as gold"
  - "(?:that|this){is} (?:exactly |just |precisely )?(?:it|the (?:1|plan|idea|ticket|way)|the (?:right |correct |very )?(?:{meeting}|{aspect})(?: {meant})?|(?:where|when|how) {meant}(?: it)?)|the very one|(?:(?:that|this){is} |exactly |just |precisely ){1,2}(?:what|as) {meant}"
  - "(?:you|youve|you have) (?:got|nailed|have|understood|heard|read|noted)(?: it| that| me| everything| it all| all (?:that|the details)| the details)?(?: back)? (?:right|correct|correctly|perfectly|exactly right|all right|spot on)|(?:you|youve|you have) (?:got|nailed) (?:it|that|the right (?:{meeting}|{aspect}))|you have it right|nailed it|(?:youre|you are) {very}(?:right|correct)|you have my (?:approval|permission|blessing|go ahead|ok)"
  - "(?:im|i am|were|we are) {very}(?:sure|certain|positive|in|on board|all for it|in agreement|up for (?:it|that)|{content} with (?:{that}|(?:{detail} ?){1,3}))(?: about (?:it|that))?|{content} with (?:that|it)"
  - "(?:id|i would|wed|we would) (?:really )?(?:like|love|appreciate) (?:that|it)(?: very much| a lot| if you (?:did|could|would))?|i (?:like|love) (?:it|that)|love it|ill take (?:it|that)|if you (?:would|could|please|dont mind|wouldnt mind|would be so kind)"
  - "why not|(?:i )?(?:dont|cant) see why not|(?:i have |i see |ive )?no (?:problem|problems|prob|probs|problemo|objection|objections|issue|issues)(?: at all| here| from me| with (?:that|it))?|not a problem"
  - "{lead}(?:go (?:right |straight )?ahead|go on|go for it|go with {it}|proceed|continue|carry on|crack on|fire away|work away|press on)(?: with {it}| so| accordingly)?|let(?: s|s) go|be my guest|knock yourself out"
  - "{lead}(?:do (?:it|that|this|so|the needful|the same|exactly that|just that)|make (?:it|that) (?:so|happen|official)|get (?:it|that) done|(?:confirm|finali[sz]e|sort|submit|process|action|handle|take care of|see to) {it}(?: out)?|get (?:it|that) sorted|put (?:it|that) through)|(?:please|kindly) do"

# These are a yes too, but people also say them before they disagree or leave.
acknowledging:
  - "ok|okay|okey|okie|oki|okk|kay|alright|alrighty|all right|aight|right|fine|good|cool|nice|sweet|please|go"

# These lead to something, so an answer that ends in one is unfinished.
leading:
  - "um|umm|uh|uhh|uhm|er|erm|eh|mm|mmm|well|so|and|actually|i mean"

# These neither agree nor object.
neutral:
  - "ah|oh|ooh|then|now|right (?:now|away)|straight away|lol|haha|@friendly"
  - "(?:many |a million )?(?:thanks|thank you|thankyou|thanking you|cheers|ta|merci|gracias)(?: (?:so|very|ever so) much| a (?:lot|bunch|million|ton)| heaps| kindly| muchly| again| in advance)?(?: for (?:that|(?:your|the) help|helping|checking|asking|confirming|(?:sorting|doing|arranging|handling) (?:it|that|this)(?: out)?))?"
  - "kindly|(?:much |greatly )?appreciated|much obliged|(?:i )?(?:really )?appreciate (?:it|that|your help)|(?:youre|you are) (?:a star|the best|a lifesaver|a legend)|legend|(?:youve|you have) been (?:very |so |really |most )?(?:helpful|kind|a (?:great|big) help)|(?:very |so )?kind of you|sorry (?:for|about) (?:the |any )?(?:bother|trouble|hassle|inconvenience|short notice)"
  - "mate|sir|madam|maam|man|dear|buddy|pal|love|dude|bro|boss|ji|lah|la|my friend|no worries|no dramas?"

# These may stand beside a real yes. Alone, or after a mere "ok", they could be a polite no or a correction.
beside_a_yes:
  - "(?:that|it){is} (?:ok|okay|alright|all right|fine|good|cool)|i (?:do|would|said)|got it|understood|done|sorted|all set|that one|(?:the )?(?:very )?same(?: one)?|(?:just |exactly )?(?:like (?:that|so|this)|as (?:you |i )?(?:said|say|described|stated|suggested|proposed|mentioned|discussed|requested|agreed|read(?: it)?(?: out| back)?))"
  - "(?:that|it){is} (?:sorted|settled|done|a relief)|what a relief|(?:that|it)(?:d| would|ll| will)? saves? me (?:the trouble|(?:some |a lot of )?time)|(?:i think )?that{is} (?:all|everything)|(?:the )?right {aspect}"
  - "no (?:other |more |further )?changes?(?: needed| required)?|nothing (?:else )?to (?:change|add)|no need to change anything|(?:id|i would) be (?:very )?grateful|(?:sadly|unfortunately|regrettably)|(?:im |i am )?afraid(?: so)?|for (?:me|us)|asap"
  - "do|(?:it|that) is|sound"
  - "bye|goodbye|bye bye|see you|see ya|thatll be all|have a (?:good|nice|great|lovely) (?:day|one)"
  - "{detail}|{it}|(?:the )?@start one|(?:the )?one {when}|(?:from|instead of) @before(?: (?:at )?@before)?"

# These hold for any kind of change, in the words that its `parts` give.
of_any_change:
  agreeing:
    - "{lead}(?:go ahead|proceed|carry on|continue) (?:with )?{doing}|(?:i |we )?(?:confirm|approve|accept|agree (?:to|with)) {doing}|{lead}(?:make|do|save|apply|process) (?:the|that|this) {noun}|(?:im |i am )?{content} with {doing}"
    - "{lead}(?:get|have) {it} {verbed}|(?:i|we) (?:do )?(?:want|need) {it} (?:to be )?{verbed}|(?:id|i would) like {it} (?:to be )?{verbed}|{it} (?:can|should|needs to) be {verbed}|(?:that|this){is} the {meeting} to {verb}|(?:the|that) {noun}{is} {very}{good}{for_me}"
  neutral:
    - "(?:thanks|thank you) for {doing}"

# For each kind of change: what agrees by saying it again, and what may stand beside a yes.
changes:
  book:
    parts: {verb: "(?:book|reserve|schedule)", verbed: "(?:booked(?: in)?|reserved|scheduled|set up|in(?: {diary})?|on {diary})", verbing: "(?:booking|scheduling|setting)", noun: "(?:booking|reservation)"}
    agreeing:
      - "{lead}(?:book|reserve|schedule|arrange|create|add|save|grab|secure)(?: (?:{it}|me|us|away|(?:the )?@room|@guest|(?:the|that) (?:room|time)))?(?: in| up)?|{lead}(?:have|take) (?:that|(?:that|the) (?:room|slot|time))"
      - "{lead}(?:(?:set|fix|line) (?:{it} )?up(?: {it})?|(?:lock|put|pop|pencil|slot|stick|chuck|pen|whack) (?:{it} |me |us )?(?:in|down)(?: for (?:that|it))?|(?:put|pop|add|stick|chuck|get|whack|pencil|throw) {it} (?:in|on|into|to|onto) {diary}|send (?:out )?(?:the|an?) (?:invites?|invitations?)(?: out)?|send it)"
      - &timely "(?:(?:{detail}|@event) ){1,4}(?:it is|(?:is|s|are|sounds|looks|would be|will be) {very}(?:{good}|plenty|enough){for_me}|(?:works|fits|suits(?: me| us)?|will (?:do|work)){for_me})|{lead}(?:do|go with|go for|lock in) {when}"
    beside_a_yes: &looking_forward
      - "(?:ill|i will|well) be there|see you (?:then|there)|(?:i )?cant wait|looking forward to it|(?:im|i am|were|we are|shes|hes|she s|he s) free(?: then)?|i can (?:do|make) (?:it|that)"
  move:
    parts: {verb: "(?:move|reschedule)", verbed: "(?:moved|rescheduled|shifted|changed)", verbing: "(?:moving|rescheduling|shifting|changing)", noun: "(?:move|change|switch|reschedule)"}
    agreeing:
      - "{lead}(?:move|reschedule|shift|push|bump|switch|shuffle|slide|rebook)(?: {it}| away)?(?: over| across| there| along| back)?(?: to (?:that|then|(?:that|the new) {aspect}))?|{lead}(?:change|put|pop|make|do) (?:{it} )?(?:{when}|there|to that(?: {aspect})?)|{lead}(?:update {diary}|lock (?:it|that) in)"
      - *timely
    beside_a_yes: [*looking_forward, "{lead}(?:change|update|book) {it}|(?:much )?better{for_me}(?: that way)?"]
  cancel:
    parts: {verb: "(?:cancel|delete|remove)", verbed: "(?:cancell?ed|gone|removed|deleted|called off)", verbing: "(?:cancell?ing|deleting|removing)", noun: "cancell?ation"}
    agreeing:
      - "{lead}(?:cancel(?! (?:that|this)$) {it}|cancel away|(?:delete|remove|bin|axe|kill|nuke|ditch|nix|chuck|can|pull|clear|wipe|erase|get rid of)(?! (?:that|this)$) {it}|call {it} off|call off {it})|(?:please|kindly|do|you can|you may|go ahead and) cancel(?: that| this)?|(?:ok|okay|alright|fine)(?: lah| then)? cancel"
      - "{lead}(?:take|remove|delete|get|strike|wipe|clear|pull|drop) {it} (?:off|out of|from|off of) {diary}|{it} (?:can|should|needs to) go"
    beside_a_yes:
      - "{lead}(?:cancel|delete|remove|scrap|drop|scratch|scrub|bin|kill|get rid of)(?: {it})?|{lead}(?:take|strike|cross) {it} (?:off|out|down)|(?:{it}{is} (?:off|cancell?ed|not happening|not going ahead)|(?:were|we are) not (?:having|doing) {it})(?: any ?more| after all| now)?"
      - "(?:(?:(?:we|i) (?:dont|do not|wont|wont be|no longer)|nobody|no one) need(?:s|ing)? {it}|(?:(?:it|that){is} )?(?:not|no longer) (?:needed|required|necessary)|no need (?:for|to (?:keep|have)) {it})(?: any ?more| now| after all)?|(?:(?:i|we) (?:cant|cannot|wont)|(?:nobody|no one) can) (?:make it|attend|be there|go)(?: any ?more| anyway)?|something(?: s| has)? (?:came|come) up|(?:we|i) have to|one less meeting"
  series:
    beside_a_yes: ["all(?: of them)?|(?:the )?(?:whole |entire )?series|from now on|every (?:time|one)"]
  rename:
    parts: {verb: rename, verbed: renamed, verbing: renaming, noun: change}
    agreeing: ["{lead}(?:rename(?: {it})?|change the (?:name|title)|(?:call|name) it @event)"]
    beside_a_yes: ["{lead}change {it}"]
  add:
    parts: {verb: join, verbed: sent, verbing: "(?:adding|inviting|joining)", noun: "(?:invite|invitation|change)"}
    agreeing: ["{lead}(?:add|invite|include|put|sign|count) (?:me|us|him|her|them|@guest(?: and @guest)*)(?: in| up| down| on)?(?: (?:to|for|on) {it})?|{lead}(?:join(?: {it})?|send (?:the|an?) (?:invite|invitation))"]
  remove:
    parts: {verb: leave, verbed: updated, verbing: uninviting, noun: "(?:change|removal)"}
    agreeing: ["{lead}(?:remove|uninvite|drop|take|count) (?:me|us|him|her|them|@guest(?: and @guest)*)(?: off| out)?(?: (?:from |of )?(?:{it}|the list))?"]
  undo:
    parts: {verb: undo, verbed: "(?:undone|reverted|restored)", verbing: undoing, noun: undo}
    agreeing: ["{lead}(?:(?:undo|revert|reverse|restore)(?: {it})?|(?:put|change|move|roll|bring) {it} back)"]
  edit:  # of a fact. @value is its new value, @owner its subject and @attribute its relation
    parts: {verb: "(?:change|update|save)", verbed: "(?:changed|updated|saved|corrected|noted|recorded)", verbing: "(?:changing|updating|saving|correcting|noting)", noun: "(?:change|update|correction|edit)"}
    agreeing:
      - "{lead}(?:(?:change|update|correct|fix|save|note|record|store|remember|add) (?:it|that|this)|(?:note|write|put) (?:it|that) down|make a note(?: of (?:it|that))?|(?:change|update|set) (?:it|that|(?:the|his|her|my|its|@owner s) @attribute) to (?:room )?@value)"
      - "(?:room )?@value (?:it is|(?:is|s) {very}(?:right|correct))"
    beside_a_yes: ["(?:(?:it|that){is} |to |in )?(?:room )?@value|(?:for )?@owner|{lead}(?:update|save)"]
  retract:
    parts: {verb: "(?:remove|delete)", verbed: "(?:removed|deleted|gone)", verbing: "(?:removing|deleting)", noun: "(?:change|removal)"}
    agreeing: ["{lead}(?:(?:remove|delete|erase|clear|get rid of) (?:it|that|(?:the|his|her|my|its|@owner s) @attribute)|take (?:it|that) (?:off|out))"]
    beside_a_yes: ["{lead}(?:remove|delete)"]
  identity:  # the answer to "Are you ...?"
    agreeing: ["(?:that|it|this){is} (?:me|i|my name)|i am|speaking|the very same|the one and only|in the flesh"]
    beside_a_yes: ["(?:i am|im|it{is}|this is) @guest"]

# Made of words that agree, and yet no yes: irony, and a putting off.
never:
  - "^(?:oh )?(?:yeah|ya) right$"
  - "\\b(?:do (?:it|that|this)|(?:cancel|confirm|delete|remove|proceed|go ahead)(?: it| that| this)?) (?:on |at |in the |this )?@(?:day|part|start)\\b(?! s\\b| @event| {meeting}\\b| (?:at )?@start)"

symbols:
  "@agree": "👍👌✅✔☑🆗💯🤝"
  "@friendly": "🙏🙂😊😀😃😄😁☺🎉🥳🙌👏✨❤"

# A slip of one letter in these words is read as the word, unless that makes another English word.
often_mistyped: ["yes", yeah, sure, okay, please, thanks, thank, good, great, ahead, sounds, perfect, correct, confirm,
                 confirmed, cancel, book, move, absolutely, definitely, works, right]
