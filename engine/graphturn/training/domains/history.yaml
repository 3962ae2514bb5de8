- subject: battle
  object: war
  names: [part_of, conflict, duringWar, campaign]
  inverse: [battles, includesBattle]
  ask_object: ["(what|which) (war|conflict) was {s} part of", "during which war was {s} fought", "what larger struggle did {s} belong to", "{s} was an episode in what", "which campaign included {s}", "war of {s}", "in the course of what hostilities did {s} happen"]
  ask_subject: ["which battles were (part of|fought during) {o}", "list the (engagements|clashes) of {o}", "what fighting did {o} include"]
  the_object: ["the war {s} was part of", "the conflict that included {s}"]
  the_subject: ["the battles of {o}", "the engagements fought during {o}"]
  check: ["was {s} part of {o}", "was {s} fought during {o}"]

- subject: battle
  object: place
  names: [location, fought_at, battlefield, site]
  inverse: [site_of]
  ask_object: ["where was {s} fought", "where did {s} (take place|happen)", "what was the (site|location) of {s}", "where did the armies meet (at|in) {s}", "on what ground did {s} occur", "{s} battlefield", "which place saw {s}"]
  ask_subject: ["which battles were fought at {o}", "what (happened|took place) at {o}", "which clashes did {o} see"]
  the_object: ["the site of {s}", "the place where {s} was fought"]
  the_subject: ["the battles fought at {o}", "the clashes that took place at {o}"]
  check: ["was {s} fought at {o}", "did {s} take place at {o}"]

- subject: battle
  object: date
  names: [date, foughtOn, point_in_time, event_date]
  inverse: []
  ask_object: ["when was {s} [fought]", "what is the date of {s}", "when did {s} (happen|take place)", "(on what day|in what year) did {s} occur", "when did the armies meet at {s}", "{s} date", "when is the anniversary of {s}"]
  ask_subject: ["which battles were fought on {o}", "what happened on {o}", "list clashes dated {o}"]
  the_subject: ["the battles fought on {o}", "the clashes that happened on {o}"]
  check: ["was {s} fought on {o}", "did {s} happen on {o}"]

- subject: battle
  object: person
  names: [commander, commanded_by, ledBy, general]
  inverse: [commanded_at]
  ask_object: ["who commanded at {s}", "who were the (commanders|generals) (of|at) {s}", "who led the (troops|armies) at {s}", "who gave the orders at {s}", "who was in charge of the forces at {s}", "{s} commanders", "which officers directed {s}"]
  ask_subject: ["which battles did {o} command [in]", "where did {o} lead troops", "in which clashes did {o} give the orders"]
  the_object: ["the commanders at {s}", "the generals who led the troops at {s}"]
  the_subject: ["the battles {o} commanded", "the clashes where {o} led troops"]
  check: ["did {o} command at {s}", "did {o} lead troops at {s}"]

- subject: battle
  object: state
  names: [winner, victor, wonBy, victorious_side]
  inverse: [won, victories]
  ask_object: ["who won {s}", "who was the (victor|winner) (of|at) {s}", "which side (prevailed|triumphed) at {s}", "who came out on top (at|in) {s}", "who carried the day at {s}", "{s} ended in whose favor", "{s} victor"]
  ask_subject: ["which battles did {o} win", "list {o}'s victories", "where did {o} (prevail|triumph)"]
  the_object: ["the winner of {s}", "the side that prevailed at {s}"]
  the_subject: ["the battles won by {o}", "{o}'s victories"]
  check: ["did {o} win {s}", "did {o} prevail at {s}"]

- subject: war
  object: state
  names: [belligerents, combatant, participants, warring_party]
  inverse: [fought_in, participatedIn]
  ask_object: ["who fought in {s}", "who were the (belligerents|combatants) (of|in) {s}", "which (countries|powers) took part in {s}", "who was {s} between", "which sides were involved in {s}", "{s} participants", "who took up arms in {s}"]
  ask_subject: ["which wars did {o} fight in", "what conflicts was {o} involved in", "where was {o} a belligerent"]
  the_object: ["the belligerents of {s}", "the powers that took part in {s}"]
  the_subject: ["the wars {o} fought in", "the conflicts involving {o}"]
  check: ["did {o} fight in {s}", "was {o} involved in {s}"]

- subject: battle
  object: number
  names: [casualties, deathToll, losses, number_killed]
  inverse: []
  ask_object: ["how many casualties were there (at|in) {s}", "how many [people] (died|fell) at {s}", "what was the death toll of {s}", "how (bloody|deadly) was {s}", "how many lives did {s} (cost|claim)", "{s} losses", "how many were killed in {s}"]
  ask_subject: ["which battles had {o} casualties", "where did {o} (people|soldiers) (die|fall)", "what claimed {o} lives"]
  the_subject: ["the battles with {o} casualties", "the clashes that claimed {o} lives"]
  check: ["did {s} have {o} casualties", "did {o} people die at {s}"]

- subject: person
  object: state
  names: [ruled, ruler_of, monarchOf, reigned_over]
  inverse: [rulers, ruledBy]
  ask_object: ["what did {s} rule", "which (kingdom|empire) did {s} reign over", "where was {s} (king|queen|emperor)", "whose throne did {s} sit on", "what was {s}'s realm", "{s} was the monarch of what", "which land did {s} govern"]
  ask_subject: ["who ruled {o}", "list the (kings|monarchs|rulers) of {o}", "who sat on the throne of {o}"]
  the_object: ["the state {s} ruled", "{s}'s (realm|kingdom)"]
  the_subject: ["the rulers of {o}", "the people who sat on the throne of {o}"]
  check: ["did {s} rule {o}", "was {s} (king|queen) of {o}"]

- subject: person
  object: person
  names: [predecessor, preceded_by, succeeds, came_after]
  inverse: [successor, succeededBy]
  ask_object: ["who was {s}'s predecessor", "who (came|reigned) before {s}", "who did {s} (succeed|replace)", "from whom did {s} (take over|inherit the crown)", "who preceded {s}", "who held the throne just before {s}", "{s} followed whom"]
  ask_subject: ["who succeeded {o}", "who (came|reigned) after {o}", "who took over from {o}", "name {o}'s successor"]
  the_object: ["{s}'s predecessor", "the ruler before {s}"]
  the_subject: ["{o}'s successor", "the ruler after {o}"]
  check: ["did {s} succeed {o}", "did {o} reign just before {s}"]

- subject: war
  object: treaty
  names: [ended_by, peaceTreaty, concluded_with, settlement]
  inverse: [ended, concluded]
  ask_object: ["which treaty ended {s}", "how was {s} (concluded|settled)", "what (agreement|accord) (stopped|closed) {s}", "what brought {s} to a close", "what was signed after {s}", "{s} peace treaty", "which pact halted the fighting in {s}"]
  ask_subject: ["which war did {o} end", "what did {o} (settle|bring to a close)", "what fighting stopped with {o}"]
  the_object: ["the treaty that ended {s}", "the accord signed after {s}"]
  the_subject: ["the war ended by {o}", "the conflict {o} brought to a close"]
  check: ["did {o} end {s}", "did {s} stop with {o}"]
