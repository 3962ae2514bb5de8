- subject: book
  object: person
  names: [author, written_by, hasAuthor, book.written_work.author, creator]
  inverse: [wrote, author_of]
  ask_object: ["who wrote {s}", "who is the author of {s}", "who penned {s}", "who is {s} by", "which (novelist|writer) is behind {s}", "whose (book|work) is {s}", "{s} author"]
  ask_subject: ["what (did {o} write|has {o} written)", "(list|name) the (books|novels) by {o}", "what is in {o}'s bibliography", "which titles did {o} (pen|author)"]
  the_object: ["the author of {s}", "the person who (wrote|penned) {s}"]
  the_subject: ["the books (by|written by) {o}", "{o}'s novels"]
  check: ["did {o} write {s}", "is {s} by {o}"]

- subject: book
  object: person
  names: [translator, translated_by, hasTranslator]
  inverse: [translated, translator_of]
  ask_object: ["who translated {s}", "who is the translator of {s}", "who (put|rendered) {s} into english", "whose translation is {s}", "who did the foreign language version of {s}", "who brought {s} into another language", "name {s}'s translator"]
  ask_subject: ["what did {o} translate", "which books were translated by {o}", "what has {o} (put|rendered) into another language"]
  the_object: ["the translator of {s}", "the person who rendered {s} into english"]
  the_subject: ["the books translated by {o}", "{o}'s translations"]
  check: ["did {o} translate {s}", "is {o} the translator of {s}"]

- subject: book
  object: person
  names: [illustrator, illustrated_by, artworkBy, artist]
  inverse: [illustrated]
  ask_object: ["who illustrated {s}", "who is the illustrator of {s}", "who drew the pictures (in|for) {s}", "whose drawings are in {s}", "who did the (artwork|images) for {s}", "{s} illustrator", "which artist worked on {s}"]
  ask_subject: ["what did {o} illustrate", "which books have (drawings|artwork) by {o}", "what did {o} draw the pictures for"]
  the_object: ["the illustrator of {s}", "the person who drew the pictures in {s}"]
  the_subject: ["the books illustrated by {o}", "the titles with drawings by {o}"]
  check: ["did {o} illustrate {s}", "are the drawings in {s} by {o}"]

- subject: book
  object: publisher
  names: [publisher, published_by, imprint, publishingHouse]
  inverse: [published, publishes]
  ask_object: ["who published {s}", "who is the publisher of {s}", "which (house|press) (put out|brought out) {s}", "who (printed|issued) {s}", "under which imprint did {s} appear", "what company released {s}", "{s} publisher"]
  ask_subject: ["what (did|does) {o} publish", "which titles did {o} (put out|issue)", "list the books in {o}'s catalogue"]
  the_object: ["the publisher of {s}", "the (house|press) that brought out {s}"]
  the_subject: ["the books published by {o}", "the titles {o} put out"]
  check: ["did {o} publish {s}", "was {s} (issued|put out) by {o}"]

- subject: book
  object: year
  names: [publication_year, datePublished, first_published, pubYear]
  inverse: []
  ask_object: ["when was {s} [first] published", "what year did {s} come out", "what is the publication (year|date) of {s}", "when did {s} (first appear|go to print)", "when did {s} hit the shelves", "what year is {s} from", "{s} publication year"]
  ask_subject: ["which books were published in {o}", "what came out in {o}", "list titles first printed in {o}"]
  the_subject: ["the books published in {o}", "the titles that came out in {o}"]
  check: ["was {s} published in {o}", "did {s} come out in {o}"]

- subject: book
  object: number
  names: [pages, numberOfPages, page_count, extent]
  inverse: []
  ask_object: ["how many pages (is {s}|does {s} have)", "how long is {s}", "what is the page count of {s}", "how thick is {s}", "what is the length of {s}", "how big a read is {s}", "pages in {s}"]
  ask_subject: ["which books have {o} pages", "what is {o} pages long", "list titles with a page count of {o}"]
  the_subject: ["the books with {o} pages", "the {o} page titles"]
  check: ["does {s} have {o} pages", "is {s} {o} pages long"]

- subject: book
  object: series
  names: [series, part_of_series, inSeries, belongs_to_cycle]
  inverse: [volumes, hasVolume]
  ask_object: ["(what|which) series is {s} (in|part of)", "what (saga|trilogy) does {s} belong to", "{s} is a volume of what", "what is {s} an installment of", "name the series of {s}", "which cycle includes {s}", "what larger set of novels is {s} from"]
  ask_subject: ["which books are in {o}", "list the (volumes|installments) of {o}", "what titles make up {o}"]
  the_object: ["the series {s} belongs to", "the saga that includes {s}"]
  the_subject: ["the books in {o}", "the volumes of {o}"]
  check: ["is {s} part of {o}", "is {s} a volume of {o}"]

- subject: book
  object: character
  names: [characters, hasCharacter, features, protagonist]
  inverse: [appears_in, character_in]
  ask_object: ["who are the characters in {s}", "who (appears|features) in {s}", "who is the (hero|heroine|protagonist) of {s}", "whose story does {s} tell", "who do we meet in {s}", "list the fictional people of {s}", "who does {s} follow"]
  ask_subject: ["which books does {o} appear in", "what is {o} a character in", "in which novels do we meet {o}"]
  the_object: ["the characters (of|in) {s}", "the (hero|protagonist) of {s}"]
  the_subject: ["the books featuring {o}", "the novels in which {o} appears"]
  check: ["does {o} appear in {s}", "is {o} a character in {s}"]

- subject: book
  object: place
  names: [setting, set_in, narrativeLocation, storyLocation]
  inverse: [setting_of]
  ask_object: ["where is {s} set", "what is the setting of {s}", "where does {s} take place", "where does the (action|plot) of {s} (happen|unfold)", "which place is the backdrop to {s}", "location of the story in {s}", "where do the events of {s} occur"]
  ask_subject: ["which books are set in {o}", "what takes place in {o}", "which stories unfold in {o}"]
  the_object: ["the setting of {s}", "the place where {s} (unfolds|takes place)"]
  the_subject: ["the books set in {o}", "the novels that take place in {o}"]
  check: ["is {s} set in {o}", "does {s} take place in {o}"]

- subject: book
  object: book
  names: [inspired_by, basedOn, influenced_by, source_work]
  inverse: [inspired, influenced]
  ask_object: ["what inspired {s}", "what is {s} based on", "which book influenced {s}", "what does {s} (draw on|borrow from)", "which earlier work does {s} retell", "what was the (model|source) for {s}", "where did the idea for {s} come from"]
  ask_subject: ["what did {o} (inspire|influence)", "which books are based on {o}", "which later works (draw on|retell) {o}"]
  the_object: ["the book that inspired {s}", "the work {s} draws on"]
  the_subject: ["the books inspired by {o}", "the retellings of {o}"]
  check: ["was {s} inspired by {o}", "does {s} draw on {o}"]
