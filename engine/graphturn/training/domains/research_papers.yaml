- subject: paper
  object: researcher
  names: [authors, written_by, hasAuthor, creator]
  inverse: [publications, authored]
  ask_object: ["who wrote {s}", "who are the authors of {s}", "who is {s} by", "whose (paper|work) is {s}", "which (scientists|researchers) are behind {s}", "whose names are on {s}", "{s} authors"]
  ask_subject: ["what (did {o} write|has {o} published)", "list {o}'s (papers|publications)", "which (articles|studies) are by {o}"]
  the_object: ["the authors of {s}", "the scientists behind {s}"]
  the_subject: ["the papers by {o}", "{o}'s (publications|articles)"]
  check: ["did {o} write {s}", "is {o} an author of {s}"]

- subject: paper
  object: researcher
  names: [reviewed_by, reviewer, referee, peerReviewer]
  inverse: [reviewed, refereed]
  ask_object: ["who (reviewed|refereed) {s}", "who were the (reviewers|referees) (of|for) {s}", "who (assessed|evaluated) {s}", "who vetted {s} before acceptance", "who judged the submission {s}", "{s} reviewers", "who gave feedback on the manuscript of {s}"]
  ask_subject: ["which papers did {o} (review|referee)", "what submissions did {o} (assess|judge)", "what was {o} a reviewer for"]
  the_object: ["the reviewers of {s}", "the people who assessed {s}"]
  the_subject: ["the papers reviewed by {o}", "the submissions {o} assessed"]
  check: ["did {o} review {s}", "was {s} assessed by {o}"]

- subject: paper
  object: paper
  names: [cites, references, citesWork, bibliography]
  inverse: [cited_by, citedIn]
  ask_object: ["what does {s} cite", "list the references (of|in) {s}", "what is in the bibliography of {s}", "which earlier work does {s} (build on|mention)", "what sources does {s} (use|draw on)", "which papers does {s} refer to", "{s} references"]
  ask_subject: ["which papers cite {o}", "where is {o} (cited|referenced)", "what later work (builds on|mentions) {o}"]
  the_object: ["the papers {s} cites", "the sources of {s}"]
  the_subject: ["the papers citing {o}", "the later work that builds on {o}"]
  check: ["does {s} cite {o}", "does {s} (refer to|build on) {o}"]

- subject: paper
  object: venue
  names: [published_in, venue, journal, appearedIn]
  inverse: [papers, contents]
  ask_object: ["where was {s} published", "(what|which) (journal|conference) is {s} (in|from)", "where did {s} appear", "what is the venue of {s}", "which outlet (ran|accepted) {s}", "where was {s} presented", "{s} journal"]
  ask_subject: ["which papers (appeared|were published) in {o}", "what did {o} (accept|print)", "list the articles in {o}"]
  the_object: ["the venue of {s}", "the journal where {s} appeared"]
  the_subject: ["the papers published in {o}", "the articles {o} accepted"]
  check: ["was {s} published in {o}", "did {s} appear in {o}"]

- subject: paper
  object: year
  names: [year, publicationYear, date_published, issued]
  inverse: []
  ask_object: ["when was {s} published", "what year is {s} from", "when did {s} (come out|appear)", "how recent is {s}", "what is the publication year of {s}", "{s} year", "when did {s} go to print"]
  ask_subject: ["which papers were published in the year {o}", "what came out in {o}", "list studies from {o}"]
  the_subject: ["the papers published in the year {o}", "the studies dating from {o}"]
  check: ["was {s} published in the year {o}", "did {s} come out in {o}"]

- subject: paper
  object: number
  names: [citation_count, numCitations, times_cited, citedByCount]
  inverse: []
  ask_object: ["how many citations does {s} have", "how (often|many times) has {s} been cited", "what is the citation count of {s}", "how influential is {s}", "how much impact has {s} had", "{s} citation count", "how widely referenced is {s}"]
  ask_subject: ["which papers have {o} citations", "what has been cited {o} times", "list studies referenced {o} times"]
  the_subject: ["the papers with {o} citations", "the studies referenced {o} times"]
  check: ["does {s} have {o} citations", "has {s} been cited {o} times"]

- subject: paper
  object: topic
  names: [topic, field_of_study, keywords, subjectArea, about]
  inverse: [papers_on, topic_of]
  ask_object: ["what is {s} about", "what is the (topic|subject) of {s}", "which (field|area) is {s} in", "what does {s} (investigate|deal with)", "what problem does {s} (address|tackle)", "{s} keywords", "what is the focus of {s}"]
  ask_subject: ["which papers are (about|on) {o}", "what has been written on {o}", "find studies that (investigate|address) {o}"]
  the_object: ["the topic of {s}", "what {s} investigates"]
  the_subject: ["the papers (on|about) {o}", "the studies that address {o}"]
  check: ["is {s} about {o}", "does {s} (investigate|address) {o}"]

- subject: paper
  object: organization
  names: [funded_by, funder, sponsor, grantFrom]
  inverse: [funded, sponsors]
  ask_object: ["who funded {s}", "who (paid for|financed) {s}", "who is the (funder|sponsor) of {s}", "whose grant supported {s}", "where did the money for {s} come from", "which agency backed {s}", "{s} funding"]
  ask_subject: ["which papers did {o} fund", "what research did {o} (pay for|back)", "list studies with a grant from {o}"]
  the_object: ["the funder of {s}", "the agency that paid for {s}"]
  the_subject: ["the papers funded by {o}", "the studies {o} paid for"]
  check: ["did {o} fund {s}", "did {o} pay for {s}"]

- subject: researcher
  object: organization
  names: [affiliation, affiliated_with, institution, worksAt]
  inverse: [researchers, members]
  ask_object: ["what is {s}'s affiliation", "where does {s} work", "which (institution|lab|university) is {s} (at|with)", "who employs {s}", "where is {s} based", "{s} institution", "where does {s} do research"]
  ask_subject: ["who is affiliated with {o}", "which scientists (work|are) at {o}", "who does {o} employ"]
  the_object: ["{s}'s (affiliation|institution)", "the place where {s} works"]
  the_subject: ["the researchers at {o}", "the scientists employed by {o}"]
  check: ["is {s} affiliated with {o}", "does {s} work at {o}"]

- subject: paper
  object: dataset
  names: [uses_dataset, evaluatedOn, dataset, data_source]
  inverse: [used_in, usedBy]
  ask_object: ["(what|which) (dataset|data) does {s} use", "what is {s} (evaluated|tested) on", "which benchmark does {s} report results on", "what corpus did {s} analyze", "where do the measurements in {s} come from", "{s} datasets", "what were the experiments in {s} run on"]
  ask_subject: ["which papers use {o}", "what was (evaluated|tested) on {o}", "which studies report results on {o}"]
  the_object: ["the datasets used in {s}", "the benchmark {s} was tested on"]
  the_subject: ["the papers that use {o}", "the studies tested on {o}"]
  check: ["does {s} use {o}", "was {s} tested on {o}"]
