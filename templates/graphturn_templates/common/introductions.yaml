# The words around a name that make it the speaker's own. Patterns run over words in lower case, without apostrophes.
# "'s" is the word "s", a stop of any kind is ",", and the name of something that the person belongs to is "@own".
parts:
  hello: "(?:(?:,|hi|hello|hey|hiya|howdy|hola|gday|good|morning|afternoon|evening|day|there|um|uh|er|erm|oh|ah|yes|yeah|yep|sure|of course|ok|okay|so|well|sorry|no|right|its me|it s (?:only |just )?me|thanks) )*"
  clause: "(?:^{hello}|.*(?:,| and| but| so| oh| um| uh) {hello})"
  title: "(?:(?:mr|mrs|ms|miss|mister|dr|doctor|professor|prof) (?:, )?)?"
  is: "(?: is| s|s)(?: actually| just)?"

# Before the name: it is the speaker's.
mine: "(?:^{hello}|(?:^|.* )(?<!think )(?<!say )(?<!said )(?<!if )(?<!wish )(?:(?:im|i am)(?: actually| called| named| known as| listed as)?|my (?:full |complete )?name{is}|(?:call|know) me(?: as)?|i go by|me in as|(?:youre|you are) (?:speaking|talking) (?:to|with)) |{clause}(?:(?:this|it|that|here|(?:the )?name){is}|myself|name|(?:put it )?under) )(?:(?:,|um|uh|er|erm) )*{title}"

# Before the name, or after it: it is someone else's.
theirs_before: "(?:^|.* )(?:of|for|with|to|see|meet|meeting|seeing|visit|visiting|from|like|than|about|not|isnt|aint|never|(?:his|her|their|s) name{is}|my (?!name|full)\\S+{is}) {title}"
theirs_after: "(?:s|is|was|has|had|said|sent|asked|told|invited|wants?|knows)\\b(?! (?:my|the) name| who i am| here\\b| speaking)"

# After the name: it has ended, and nothing puts the speaker elsewhere. A request that follows ends it too.
ended: "(?:(?:here|speaking|again|calling|is (?:my|the) name|that s me) ?)?(?:(?:, )?(?:(?:from|in|with|of|at) )?(?:the )?@own(?: team| department| group| dept| office)? ?)?(?:, ?)?(?:$|(?:and|i|im|ive|id|we|can|could|would|please|thanks|thank|nice|pleased|good|hello|hi|here|just|checking|reporting|what|where|when|who|which|how|is|are|do|does|my|sorry|one of the)\\b)"
elsewhere: "\\b(?:not (?:the|that|your|me|him|her|an?)\\b|no relation|(?:dont|do not) work|different|another (?:one|person|company|firm)|namesake|same name|visitor|visiting|external|contractor|(?:im|i am|i come|here) from (?!(?:the )?@own)|i work (?:at|for|with) (?!(?:the )?@own))"
