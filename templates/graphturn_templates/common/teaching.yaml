# The words of a statement that name neither a thing nor a relation. Single words are matched in any inflection.

# They say that a value takes the place of another.
replacing: >-
  change move switch swap transfer relocate reassign replace update correct fix set make become instead rather only
retracting: remove delete erase clear drop forget scrap strike unassign stop quit leave lose gone anymore longer
negating: not never don't doesn't didn't isn't aren't wasn't weren't hasn't haven't ain't can't dont doesnt isnt cannot
adding: also too add additional additionally another second extra both keep
# They show that the speaker means to put something right.
correcting: actually now wrong mistake incorrect outdated nowadays
# At the start of an answer to a read-back, they take the last statement back.
taking_back: no nope not sorry wait oops actually instead mean meant
# They say nothing, beside those that assert nothing in a reply.
idle: >-
  no nope i me my mine we us our you your he him his she her they them their it its i'm i've i'd i'll we've we're you've
  they're new newly today day lately note remember put enter save write register mark say read mean want need let tell
  hear fyi btw ps uh er erm eh wait oops entry field profile detail system directory file down off away over longer
  join got gotten raise lower reduce increase bump use

# Patterns, over words in lower case.
asking: >-
  ^(?:(?:and|but|so|ok|okay|hey|hi|um|uh|well|sorry) )*(?:who|what|which|where|when|why|how|whose|whether|is|are|was|were|do(?! not\b)|does|did|has|have)\b|\b(?:wonder(?:ing)?|do you know|is it true)\b
requesting: '\b(?:(?:can|could|would|will) (?:you|we|i)|please)\b|^(?:can|could)\b'
# With one of these, a statement does not say that something is so now.
hedging: >-
  \b(?:think|thinks|thought|guess|suppose|reckon|doubt|bet|wish|hope|maybe|perhaps|probably|possibly|might|if|unless|opinion|ought|deserves?|wants? to (?:move|be|sit|join|work)|used to|going to|about to|should(?! (?:be|say|read|call)\b)|(?:would|will|could)(?! (?:you|like|we|i|the)\b))\b
# With one of these, a question asks what was so before.
former: >-
  \b(?:use(?:d)? to|(?<!how )(?<!years )old|former(?:ly)?|previous(?:ly)?|original(?:ly)?|prior|in the past|(?:before|earlier)(?: (?:that|this|then|now|the (?:move|change)|(?:s?he|they|i|it) (?:moved|changed)))?$)
