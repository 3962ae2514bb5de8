- subject: politician
  object: party
  names: [party, political_party, memberOfParty, affiliation]
  inverse: [members, party_of]
  ask_object: ["(what|which) party (is {s} in|does {s} belong to)", "what is {s}'s [political] affiliation", "whose ticket did {s} run on", "which (camp|side of the aisle) is {s} on", "is {s} a liberal or a conservative or what", "{s} party", "under whose banner does {s} stand"]
  ask_subject: ["who (belongs to|is a member of) {o}", "list {o}'s politicians", "who ran on the {o} ticket"]
  the_object: ["{s}'s party", "the party {s} belongs to"]
  the_subject: ["the members of {o}", "the politicians on the {o} ticket"]
  check: ["is {s} a member of {o}", "did {s} run on the {o} ticket"]

- subject: politician
  object: district
  names: [represents, constituency, electoralDistrict, seat]
  inverse: [represented_by, representative]
  ask_object: ["(what|which) (district|constituency) does {s} represent", "where is {s}'s seat", "where was {s} elected", "whose voters sent {s} to parliament", "what area is {s} the (mp|deputy) for", "{s} constituency", "which place does {s} speak for"]
  ask_subject: ["who represents {o}", "who is the (mp|deputy) for {o}", "who holds the {o} seat"]
  the_object: ["{s}'s constituency", "the area that elected {s}"]
  the_subject: ["the representative of {o}", "the (mp|deputy) for {o}"]
  check: ["does {s} represent {o}", "was {s} elected in {o}"]

- subject: politician
  object: office
  names: [position_held, office, holdsOffice, post]
  inverse: [officeholder, held_by]
  ask_object: ["what (office|position) does {s} hold", "what is {s}'s (job|role) in government", "what has {s} served as", "which post was {s} appointed to", "what is {s}'s title", "offices of {s}", "in what capacity does {s} serve"]
  ask_subject: ["who holds the (office|post) of {o}", "who has served as {o}", "who was appointed {o}"]
  the_object: ["{s}'s (office|post)", "the job {s} has in government"]
  the_subject: ["the holders of the office {o}", "the people who served as {o}"]
  check: ["does {s} hold the office of {o}", "has {s} served as {o}"]

- subject: politician
  object: politician
  names: [appointed_by, nominatedBy, appointer, named_by]
  inverse: [appointed, appointees]
  ask_object: ["who appointed {s}", "who nominated {s}", "who (picked|chose) {s} for the job", "who put {s} in office", "to whom does {s} owe the post", "{s} was named by whom", "whose appointee is {s}"]
  ask_subject: ["who did {o} (appoint|nominate)", "list {o}'s appointees", "who did {o} (pick|put in office)"]
  the_object: ["the person who appointed {s}", "the one who picked {s}"]
  the_subject: ["{o}'s appointees", "the people {o} picked"]
  check: ["did {o} appoint {s}", "was {s} picked by {o}"]

- subject: politician
  object: date
  names: [term_start, tookOffice, in_office_since, inauguration_date]
  inverse: []
  ask_object: ["when did {s} take office", "when did {s}'s term (start|begin)", "when was {s} (sworn in|inaugurated)", "since when has {s} been in power", "when did {s} take the oath", "{s} term start", "when did {s} come to power"]
  ask_subject: ["who took office on {o}", "who was sworn in on {o}", "whose term began on {o}"]
  the_subject: ["the politicians who took office on {o}", "those sworn in on {o}"]
  check: ["did {s} take office on {o}", "was {s} sworn in on {o}"]

- subject: party
  object: politician
  names: [leader, chairperson, led_by, party_chair]
  inverse: [leads, leader_of]
  ask_object: ["who leads {s}", "who is the (leader|chair) of {s}", "who (heads|runs) {s}", "who is at the top of {s}", "who is in charge of {s}", "{s} leader", "who is the boss of {s}"]
  ask_subject: ["which party does {o} (lead|chair)", "what is {o} the (leader|head) of", "what is {o} in charge of"]
  the_object: ["the leader of {s}", "the person at the top of {s}"]
  the_subject: ["the party led by {o}", "the party {o} heads"]
  check: ["does {o} lead {s}", "is {o} the head of {s}"]

- subject: party
  object: ideology
  names: [ideology, politicalIdeology, political_orientation, doctrine]
  inverse: [ideology_of]
  ask_object: ["what is the ideology of {s}", "what does {s} (stand for|believe in)", "what is {s}'s political orientation", "which way does {s} lean", "what (philosophy|worldview) guides {s}", "{s} ideology", "what are the principles of {s}"]
  ask_subject: ["which parties (stand for|believe in) {o}", "whose ideology is {o}", "who (espouses|advocates) {o}"]
  the_object: ["the ideology of {s}", "what {s} stands for"]
  the_subject: ["the parties that stand for {o}", "the parties whose ideology is {o}"]
  check: ["does {s} stand for {o}", "is {o} the ideology of {s}"]

- subject: party
  object: number
  names: [seats, seatsHeld, seat_count, mandates]
  inverse: []
  ask_object: ["how many seats does {s} (have|hold)", "how many (mps|deputies|lawmakers) does {s} have", "what is the seat count of {s}", "how strong is {s} in parliament", "how big is {s}'s (caucus|delegation)", "{s} seats", "number of mandates for {s}"]
  ask_subject: ["which parties have {o} seats", "who has {o} (mps|lawmakers)", "whose caucus numbers {o}"]
  the_subject: ["the parties with {o} seats", "the parties with {o} lawmakers"]
  check: ["does {s} have {o} seats", "does {s} have {o} lawmakers"]

- subject: bill
  object: politician
  names: [sponsor, introduced_by, proposedBy, author]
  inverse: [sponsored, introduced]
  ask_object: ["who (sponsored|introduced) {s}", "who proposed {s}", "who (tabled|put forward) {s}", "who drafted {s}", "whose initiative is {s}", "{s} sponsor", "which lawmaker brought {s} to the floor"]
  ask_subject: ["which bills did {o} (sponsor|introduce)", "what legislation did {o} (put forward|draft)", "list {o}'s proposals"]
  the_object: ["the sponsor of {s}", "the lawmaker who put forward {s}"]
  the_subject: ["the bills sponsored by {o}", "the laws {o} drafted"]
  check: ["did {o} sponsor {s}", "was {s} put forward by {o}"]

- subject: politician
  object: bill
  names: [voted_against, opposed, nayVote, votedNoOn]
  inverse: [opponents, opposedBy]
  ask_object: ["what did {s} vote against", "which bills did {s} oppose", "what did {s} say no to", "which legislation did {s} (reject|try to block)", "list {s}'s nay votes", "what measures did {s} (resist|fight)", "on what did {s} dissent"]
  ask_subject: ["who voted against {o}", "who (opposed|tried to block) {o}", "who said no to {o}"]
  the_object: ["the bills {s} voted against", "the measures {s} rejected"]
  the_subject: ["the opponents of {o}", "the lawmakers who voted against {o}"]
  check: ["did {s} vote against {o}", "did {s} reject {o}"]
