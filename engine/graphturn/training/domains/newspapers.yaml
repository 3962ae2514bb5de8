- subject: newspaper
  object: person
  names: [editor, editor_in_chief, edited_by]
  inverse: [edits]
  ask_object: ["who (edits|runs the newsroom of|is in charge of) {s}"]
  ask_subject: ["which paper does {o} (edit|run)"]

- subject: newspaper
  object: person
  names: [columnists, contributors, writers]
  inverse: [writes_for, contributes_to]
  ask_object: ["who (writes|has a column) (for|in) {s}"]
  ask_subject: ["where (does {o} write|can i read {o})"]

- subject: newspaper
  object: person
  names: [cartoonist, illustrator, artist]
  ask_object: ["who (draws|does the (pictures|artwork|cartoons)) for {s}"]
  ask_subject: ["where do {o}'s drawings appear"]

- subject: newspaper
  object: person
  names: [photographer, photos_by]
  ask_object: ["who takes the pictures for {s}"]

- subject: newspaper
  object: company
  names: [publisher, published_by]
  inverse: [publishes, titles]
  ask_object: ["who (puts out|brings out|issues) {s}"]
  ask_subject: ["what (does {o} put out|is in the {o} stable|is in the {o} catalogue)"]

- subject: newspaper
  object: company
  names: [printer, printed_by]
  ask_object: ["who (prints|runs the presses for) {s}"]

- subject: newspaper
  object: number
  names: [circulation, copies_sold, print_run]
  ask_object: ["how many copies does {s} (sell|shift)", "how widely is {s} (sold|bought)"]

- subject: newspaper
  object: number
  names: [cover_price, price]
  ask_object: ["what does (a copy|an issue) of {s} cost", "how much is {s}"]

- subject: newspaper
  object: number
  names: [subscription_fee, yearly_subscription]
  ask_object: ["what does a year of {s} cost", "how much is it to subscribe to {s}"]

- subject: newspaper
  object: number
  names: [pages, page_count]
  ask_object: ["how (thick|long) is {s}"]

- subject: newspaper
  object: text
  names: [frequency, published_every, periodicity, schedule]
  ask_object: ["how (often|regularly|frequently) (does {s} come out|is {s} published|does {s} appear)", "is {s} daily or weekly"]
  ask_subject: ["what comes out {o}"]

- subject: newspaper
  object: text
  names: [political_alignment, leaning, stance, orientation]
  ask_object: ["is {s} left or right", "where does {s} stand politically", "which side is {s} on"]
  ask_subject: ["which papers lean {o}"]

- subject: newspaper
  object: text
  names: [topic, covers, subject, theme]
  ask_object: ["what (is {s} about|does {s} write about|does {s} deal with|does {s} report on)"]
  ask_subject: ["which papers (are about|report on|deal with) {o}"]

- subject: newspaper
  object: text
  names: [audience, readership, aimed_at, target_group]
  ask_object: ["who (reads {s}|is {s} for|is {s} written for)"]
  ask_subject: ["what is (aimed at|meant for) {o}"]

- subject: newspaper
  object: text
  names: [format, paper_size]
  ask_object: ["is {s} a tabloid or a broadsheet", "what shape is {s} printed in"]

- subject: newspaper
  object: text
  names: [former_name, previously_called, original_title]
  ask_object: ["what (did {s} use to be called|was {s} known as before|was the old name of {s})"]
  ask_subject: ["what is {o} called now"]

- subject: newspaper
  object: language
  names: [language, written_in]
  ask_object: ["what (language|tongue) is {s} in"]
  ask_subject: ["what can i read in {o}"]

- subject: newspaper
  object: date
  names: [first_issue, first_published, launched]
  ask_object: ["when did {s} (first appear|start|begin)", "since when has {s} been (running|going|around)"]

- subject: newspaper
  object: date
  names: [last_issue, ceased_publication]
  ask_object: ["when did {s} (fold|stop|close|end)"]
