- subject: package
  object: package
  names: [depends_on, dependencies, requires, hasDependency, imports]
  inverse: [required_by, dependents]
  ask_object: ["what does {s} depend on", "list the dependencies of {s}", "what does {s} (need|require)", "what must be installed (for|before) {s}", "which libraries does {s} (pull in|rely on)", "what is {s} built on top of", "{s} deps"]
  ask_subject: ["what depends on {o}", "which packages (need|use|require) {o}", "what breaks if i remove {o}", "list the dependents of {o}"]
  the_object: ["the dependencies of {s}", "the libraries {s} relies on"]
  the_subject: ["the packages that depend on {o}", "everything that needs {o}"]
  check: ["does {s} depend on {o}", "does {s} (need|pull in) {o}"]

- subject: package
  object: package
  names: [forked_from, forkOf, derived_from, upstream]
  inverse: [forks, hasFork]
  ask_object: ["what is {s} a fork of", "what was {s} (forked|derived) from", "what is the upstream of {s}", "which project did {s} (split off|branch) from", "whose codebase did {s} start from", "what is {s} an offshoot of", "what did {s} grow out of"]
  ask_subject: ["what are the forks of {o}", "which projects (split off|were derived) from {o}", "list the offshoots of {o}"]
  the_object: ["the upstream of {s}", "the project {s} split off from"]
  the_subject: ["the forks of {o}", "the offshoots of {o}"]
  check: ["is {s} a fork of {o}", "did {s} split off from {o}"]

- subject: package
  object: language
  names: [programming_language, written_in, implementationLanguage, codedIn]
  inverse: [language_of]
  ask_object: ["what [language] is {s} written in", "which programming language does {s} use", "what is {s} (coded|implemented) in", "what do i need to know to read the source of {s}", "is {s} python or java or what", "{s} language", "what is the codebase of {s} in"]
  ask_subject: ["which packages are written in {o}", "what is (coded|implemented) in {o}", "list {o} (libraries|projects)"]
  the_object: ["the language of {s}", "the language {s} is (written|coded) in"]
  the_subject: ["the packages written in {o}", "the {o} libraries"]
  check: ["is {s} written in {o}", "is the source of {s} in {o}"]

- subject: package
  object: license
  names: [license, licensedUnder, licence, spdx_id]
  inverse: [license_of]
  ask_object: ["what (license|licence) does {s} (use|have)", "how is {s} licensed", "under what terms is {s} (distributed|available)", "what legal conditions apply to {s}", "on what terms can i reuse {s}", "{s} license", "is {s} mit or gpl or what"]
  ask_subject: ["which packages are licensed under {o}", "what uses the {o} license", "what is distributed under {o}"]
  the_object: ["the license of {s}", "the terms {s} is distributed under"]
  the_subject: ["the packages licensed under {o}", "the projects under {o}"]
  check: ["is {s} licensed under {o}", "is {s} distributed under {o}"]

- subject: package
  object: person
  names: [maintainer, maintained_by, codeOwner, current_maintainers]
  inverse: [maintains]
  ask_object: ["who maintains {s}", "who is the maintainer of {s}", "who (looks after|takes care of) {s}", "who (reviews|merges) patches for {s}", "who keeps {s} up to date", "who fixes bugs in {s} these days", "{s} maintainers"]
  ask_subject: ["what does {o} maintain", "which packages does {o} look after", "what is {o} the code owner of"]
  the_object: ["the maintainer of {s}", "the person who looks after {s}"]
  the_subject: ["the packages maintained by {o}", "the projects {o} looks after"]
  check: ["does {o} maintain {s}", "does {o} look after {s}"]

- subject: package
  object: person
  names: [original_author, creator, createdBy, author]
  inverse: [created, author_of]
  ask_object: ["who (created|originally wrote) {s}", "who is the [original] author of {s}", "who started {s}", "who (invented|came up with) {s}", "who made the first commit to {s}", "whose brainchild is {s}", "{s} creator"]
  ask_subject: ["what did {o} create", "which projects did {o} (start|invent)", "what is {o} the author of"]
  the_object: ["the (creator|author) of {s}", "the person who started {s}"]
  the_subject: ["the packages created by {o}", "the projects {o} started"]
  check: ["did {o} create {s}", "was {s} started by {o}"]

- subject: package
  object: system
  names: [operating_system, platform, runsOn, supported_os]
  inverse: [supported_software]
  ask_object: ["(what|which) (operating systems|platforms) does {s} support", "what does {s} run on", "where can i install {s}", "which machines does {s} work on", "is {s} for linux or windows or what", "{s} os", "what is {s} available for"]
  ask_subject: ["what runs on {o}", "which packages support {o}", "what can i install on {o}"]
  the_object: ["the platforms {s} supports", "the systems {s} works on"]
  the_subject: ["the packages that run on {o}", "the software available for {o}"]
  check: ["does {s} (run|work) on {o}", "can i install {s} on {o}"]

- subject: package
  object: text
  names: [version, latestVersion, current_release, stable_version]
  inverse: []
  ask_object: ["what is the (latest|current) version of {s}", "which release is {s} (on|at)", "what is the newest {s}", "{s} version", "what should i upgrade {s} to", "what is the most recent (build|tag) of {s}", "which stable release of {s} is out"]
  ask_subject: ["which packages are at version {o}", "what has {o} as its latest release", "whose newest build is {o}"]
  the_subject: ["the packages at version {o}", "the projects whose newest build is {o}"]
  check: ["is {s} at version {o}", "is {o} the newest {s}"]

- subject: package
  object: number
  names: [downloads, downloadCount, installs, monthly_downloads]
  inverse: []
  ask_object: ["how many downloads does {s} have", "how (popular|widely used) is {s}", "how many times has {s} been (installed|fetched)", "what is the download count of {s}", "{s} installs", "how many people use {s}", "how often is {s} pulled from the registry"]
  ask_subject: ["which packages have {o} downloads", "what was (installed|fetched) {o} times", "list libraries with {o} installs"]
  the_subject: ["the packages with {o} downloads", "the libraries fetched {o} times"]
  check: ["does {s} have {o} downloads", "was {s} installed {o} times"]

- subject: package
  object: date
  names: [last_updated, dateModified, updatedAt, last_commit]
  inverse: []
  ask_object: ["when was {s} last (updated|modified)", "when was the (last|latest) commit to {s}", "how (fresh|recent) is {s}", "when did anyone last touch {s}", "{s} last update", "when did {s} most recently change", "what is the date of the newest patch to {s}"]
  ask_subject: ["which packages were updated on {o}", "what changed on {o}", "what was last touched on {o}"]
  the_subject: ["the packages last updated on {o}", "the projects that changed on {o}"]
  check: ["was {s} last updated on {o}", "did {s} change on {o}"]
