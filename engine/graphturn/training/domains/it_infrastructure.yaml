- subject: service
  object: server
  names: [runs_on, hostedOn, deployed_to, host]
  inverse: [hosts, runsService]
  ask_object: ["where does {s} run", "which (server|host) is {s} on", "where is {s} (deployed|hosted)", "what (machine|box) serves {s}", "where does {s} live", "{s} host", "which node do i log into for {s}"]
  ask_subject: ["what runs on {o}", "which services does {o} host", "what is deployed (on|to) {o}", "what lives on {o}"]
  the_object: ["the server {s} runs on", "the (machine|box) hosting {s}"]
  the_subject: ["the services on {o}", "the apps hosted by {o}"]
  check: ["does {s} run on {o}", "does {o} host {s}"]

- subject: service
  object: service
  names: [depends_on, calls, upstreamDependency, requires]
  inverse: [used_by, dependents]
  ask_object: ["what does {s} depend on", "which services does {s} (call|need)", "list the dependencies of {s}", "what does {s} rely on", "what must be up for {s} to work", "whose outage would take {s} down", "{s} dependencies"]
  ask_subject: ["what depends on {o}", "which services (call|rely on) {o}", "what breaks if {o} goes down", "who consumes {o}"]
  the_object: ["the dependencies of {s}", "the services {s} relies on"]
  the_subject: ["the services that depend on {o}", "the consumers of {o}"]
  check: ["does {s} depend on {o}", "would {s} break without {o}"]

- subject: service
  object: team
  names: [owner, owned_by, responsibleTeam, maintainer]
  inverse: [owns, maintains]
  ask_object: ["who owns {s}", "which team (is responsible for|maintains) {s}", "who looks after {s}", "who do i (page|contact) about {s}", "whose service is {s}", "{s} owner", "who is in charge of {s}"]
  ask_subject: ["what does {o} own", "which services is {o} responsible for", "what does {o} look after"]
  the_object: ["the owner of {s}", "the team that looks after {s}"]
  the_subject: ["the services owned by {o}", "the systems {o} looks after"]
  check: ["does {o} own {s}", "is {o} in charge of {s}"]

- subject: service
  object: database
  names: [database, stores_data_in, datastore, persistsTo]
  inverse: [database_for, backs]
  ask_object: ["which database does {s} use", "where does {s} (store|keep) its (data|records)", "what is the datastore of {s}", "what does {s} (write|save) to", "where are {s}'s tables", "{s} db", "what holds the state of {s}"]
  ask_subject: ["which services use the database {o}", "what (writes|saves) to {o}", "whose records are kept in {o}"]
  the_object: ["the database of {s}", "the place {s} keeps its records"]
  the_subject: ["the services that store data in {o}", "the apps writing to {o}"]
  check: ["does {s} store data in {o}", "does {s} write to {o}"]

- subject: server
  object: datacenter
  names: [datacenter, located_in, site, region]
  inverse: [servers, houses]
  ask_object: ["(what|which) (datacenter|region) is {s} in", "where is {s} [physically] located", "which facility houses {s}", "where is {s} racked", "what building would i go to to unplug {s}", "{s} site", "where does the hardware of {s} sit"]
  ask_subject: ["which servers are in {o}", "what machines does {o} house", "what is racked (in|at) {o}"]
  the_object: ["the datacenter of {s}", "the facility housing {s}"]
  the_subject: ["the servers in {o}", "the machines racked at {o}"]
  check: ["is {s} in {o}", "is {s} racked at {o}"]

- subject: server
  object: system
  names: [operating_system, os, osImage, platform]
  inverse: [installed_on]
  ask_object: ["what (os|operating system) (does {s} run|is on {s})", "which (distro|distribution) does {s} use", "what does {s} boot [into]", "is {s} linux or windows or what", "what image is installed on {s}", "{s} os", "which platform is {s}"]
  ask_subject: ["which servers (run|boot) {o}", "where is {o} installed", "list the {o} (boxes|machines)"]
  the_object: ["the operating system of {s}", "the distro on {s}"]
  the_subject: ["the servers running {o}", "the {o} machines"]
  check: ["does {s} boot {o}", "is {o} installed on {s}"]

- subject: server
  object: text
  names: [ip_address, ip, ipv4, networkAddress]
  inverse: []
  ask_object: ["what is the ip [address] of {s}", "what does {s} resolve to", "how do i reach {s} on the network", "what address does {s} have", "{s} ip", "what do i ping for {s}", "where do packets for {s} go"]
  ask_subject: ["which server has the (ip|address) {o}", "what resolves to {o}", "which machine answers at {o}"]
  the_subject: ["the server with the ip {o}", "the machine at {o}"]
  check: ["is {o} the ip of {s}", "does {s} resolve to {o}"]

- subject: server
  object: number
  names: [memory, ram_gb, memorySize, installed_ram]
  inverse: []
  ask_object: ["how much (memory|ram) does {s} have", "what is the memory size of {s}", "how many gigs of ram are in {s}", "{s} ram", "how much can {s} hold before it swaps", "what do the dimms in {s} add up to", "how large a working set fits on {s}"]
  ask_subject: ["which servers have {o} (gb|gigs) of ram", "what has a memory size of {o}", "list machines with {o} of memory"]
  the_subject: ["the servers with {o} of memory", "the machines with {o} gigs of ram"]
  check: ["does {s} have {o} of ram", "is the memory of {s} {o}"]

- subject: server
  object: number
  names: [cpu_cores, vcpus, coreCount, processors]
  inverse: []
  ask_object: ["how many (cores|cpus) does {s} have", "what is the core count of {s}", "how much compute does {s} have", "how many threads can {s} run at once", "{s} vcpus", "number of processors in {s}", "how much parallelism does {s} offer"]
  ask_subject: ["which servers have {o} cores", "what has {o} (vcpus|processors)", "which machines run {o} threads at once"]
  the_subject: ["the servers with {o} cores", "the {o} cpu machines"]
  check: ["does {s} have {o} cores", "can {s} run {o} threads at once"]

- subject: server
  object: server
  names: [backed_up_to, backupTarget, replicates_to, standby]
  inverse: [backup_of, replicaOf]
  ask_object: ["where is {s} backed up [to]", "what is the (backup|standby) (of|for) {s}", "where does {s} replicate to", "which machine takes over if {s} (fails|dies)", "where are the copies of {s} kept", "what mirrors {s}", "{s} backup target"]
  ask_subject: ["what is backed up to {o}", "which servers replicate to {o}", "what is {o} (the standby for|a mirror of)"]
  the_object: ["the backup of {s}", "the machine that mirrors {s}"]
  the_subject: ["the servers backed up to {o}", "the machines {o} mirrors"]
  check: ["is {s} backed up to {o}", "does {o} mirror {s}"]

- subject: incident
  object: service
  names: [affects, impactedService, affected_system, outage_of]
  inverse: [incidents, affectedBy]
  ask_object: ["what did {s} affect", "which services were (impacted|hit) by {s}", "what (went down|broke) (in|during) {s}", "what was the blast radius of {s}", "what did {s} (disrupt|knock out)", "systems affected by {s}", "what stopped working because of {s}"]
  ask_subject: ["which incidents (affected|hit) {o}", "what outages has {o} had", "what (took down|disrupted) {o}"]
  the_object: ["the services affected by {s}", "the systems that went down in {s}"]
  the_subject: ["the incidents affecting {o}", "{o}'s outages"]
  check: ["did {s} affect {o}", "did {o} go down during {s}"]
