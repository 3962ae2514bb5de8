- subject: album
  object: artist
  names: [artist, performer, recorded_by, byArtist, music.album.artist]
  inverse: [albums, discography]
  ask_object: ["who recorded {s}", "who is the artist (of|behind) {s}", "whose (album|record) is {s}", "who is {s} by", "which (band|singer|act) made {s}", "who (sings|performs) on {s}", "{s} artist"]
  ask_subject: ["which albums did {o} (record|make)", "(list|show) {o}'s (discography|records)", "what has {o} put out"]
  the_object: ["the artist behind {s}", "the (band|act) that recorded {s}"]
  the_subject: ["the albums by {o}", "{o}'s records"]
  check: ["did {o} record {s}", "is {s} an album by {o}"]

- subject: song
  object: album
  names: [album, on_album, appearsOn, track_of]
  inverse: [tracks, hasTrack]
  ask_object: ["(what|which) album is {s} (on|from)", "which (record|lp) (has|contains) {s}", "{s} is a track on what", "where does {s} appear", "what should i buy to get the song {s}", "name the album with {s}", "which disc includes {s}"]
  ask_subject: ["what songs are on {o}", "(list|show) the (tracks|tracklist) of {o}", "which tunes does {o} (contain|include)"]
  the_object: ["the album {s} is on", "the record that contains {s}"]
  the_subject: ["the songs on {o}", "the tracks of {o}"]
  check: ["is {s} on {o}", "does {o} include {s}"]

- subject: song
  object: person
  names: [songwriter, composer, written_by, composedBy]
  inverse: [wrote, composed]
  ask_object: ["who (wrote|composed) {s}", "who is the (songwriter|composer) of {s}", "who penned {s}", "who came up with the (tune|melody) of {s}", "who has the writing credit for {s}", "whose composition is {s}", "who authored the song {s}"]
  ask_subject: ["which songs did {o} (write|compose)", "what tunes did {o} (pen|come up with)", "list {o}'s compositions"]
  the_object: ["the (writer|composer) of {s}", "the person who penned {s}"]
  the_subject: ["the songs written by {o}", "{o}'s compositions"]
  check: ["did {o} (write|compose) {s}", "was {s} penned by {o}"]

- subject: album
  object: person
  names: [producer, produced_by, recordProducer, music.album.producer]
  inverse: [produced]
  ask_object: ["who produced {s}", "who was the producer (of|on) {s}", "who ran the studio sessions for {s}", "who was behind the desk for {s}", "who oversaw the recording of {s}", "{s} producer", "who shaped the sound of {s} in the studio"]
  ask_subject: ["which albums did {o} produce", "what was {o} the producer of", "on which records was {o} behind the desk"]
  the_object: ["the producer of {s}", "the person who oversaw the recording of {s}"]
  the_subject: ["the albums produced by {o}", "{o}'s productions"]
  check: ["did {o} produce {s}", "was {o} behind the desk for {s}"]

- subject: artist
  object: label
  names: [record_label, label, signedTo, music.artist.label]
  inverse: [roster, signed_artists]
  ask_object: ["(what|which) label is {s} (on|with)", "who is {s} signed (to|with)", "which company (puts out|releases) {s}'s music", "who does {s} have a (deal|contract) with", "what is {s}'s record label", "who gave {s} a deal", "{s} label"]
  ask_subject: ["who is signed to {o}", "which (acts|bands) have a deal with {o}", "list {o}'s roster"]
  the_object: ["{s}'s label", "the company {s} has a deal with"]
  the_subject: ["the artists signed to {o}", "the acts on {o}"]
  check: ["is {s} signed to {o}", "does {s} have a deal with {o}"]

- subject: artist
  object: person
  names: [members, hasMember, band_member, lineup]
  inverse: [member_of, playsIn]
  ask_object: ["who (is|plays) in {s}", "who are the members of {s}", "what is the lineup of {s}", "which musicians (make up|form) {s}", "who belongs to {s}", "name the people in {s}", "{s} consists of whom"]
  ask_subject: ["(what|which) band is {o} in", "what is {o} a member of", "which group does {o} play (with|in)"]
  the_object: ["the members of {s}", "the musicians in {s}"]
  the_subject: ["{o}'s band", "the groups {o} (plays in|belongs to)"]
  check: ["is {o} a member of {s}", "does {o} play in {s}"]

- subject: person
  object: instrument
  names: [instrument, plays_instrument, instrumentsPlayed, music.group_member.instruments_played]
  inverse: [played_by]
  ask_object: ["what [instrument] does {s} play", "what is {s}'s instrument", "what does {s} perform on", "is {s} a guitarist or a drummer or what", "what does {s} make music with", "list the instruments of {s}", "what is {s} a virtuoso on"]
  ask_subject: ["who plays [the] {o}", "list {o} players", "which musicians perform on the {o}"]
  the_object: ["{s}'s instrument", "what {s} performs on"]
  the_subject: ["the people who play [the] {o}", "the {o} players"]
  check: ["does {s} play [the] {o}", "is {o} {s}'s instrument"]

- subject: artist
  object: genre
  names: [genre, musicalStyle, music.artist.genre, style]
  inverse: [genre_of]
  ask_object: ["what genre is {s}", "what (kind|sort|type) of music does {s} (play|make)", "what is {s}'s style", "what does {s} sound like", "how would you classify {s}", "which scene is {s} part of", "{s} genre"]
  ask_subject: ["which (artists|bands) play {o}", "name some {o} (acts|bands)", "whose (genre|style) is {o}"]
  the_object: ["{s}'s (genre|style)", "the kind of music {s} makes"]
  the_subject: ["the {o} (bands|artists)", "the acts whose genre is {o}"]
  check: ["is {s} (a|an) {o} (band|act)", "is {o} the genre of {s}"]

- subject: album
  object: date
  names: [release_date, released, issuedOn, music.album.release_date]
  inverse: []
  ask_object: ["when was {s} released", "when did {s} (come out|drop)", "what is the release date of {s}", "when did {s} (hit the stores|go on sale)", "what year is {s} from", "when could people first buy {s}", "{s} release date"]
  ask_subject: ["which albums were released (on|in) {o}", "what (came out|dropped) on {o}", "list records from {o}"]
  the_subject: ["the albums released (on|in) {o}", "the records that came out on {o}"]
  check: ["was {s} released on {o}", "did {s} come out on {o}"]

- subject: song
  object: number
  names: [duration, length, trackLength, seconds]
  inverse: []
  ask_object: ["how long is {s}", "what is the (duration|length) of {s}", "how many (minutes|seconds) is {s}", "how long does {s} (last|go on)", "what is the playing time of {s}", "how much time does it take to listen to {s}", "{s} length"]
  ask_subject: ["which songs last {o} [seconds]", "what has a duration of {o}", "list tracks that run for {o}"]
  the_subject: ["the songs that last {o}", "the tracks with a length of {o}"]
  check: ["does {s} last {o}", "is {s} {o} seconds long"]

- subject: song
  object: song
  names: [samples, contains_sample_of, interpolates, sampleSource]
  inverse: [sampled_in, sampledBy]
  ask_object: ["what does {s} sample", "which song is sampled in {s}", "where is the (loop|hook) in {s} (taken|lifted) from", "what does {s} borrow from", "which older track is reused in {s}", "name the samples in {s}", "what does {s} interpolate"]
  ask_subject: ["which songs sample {o}", "where was {o} sampled", "which tracks (borrow from|reuse a piece of) {o}"]
  the_object: ["the song sampled in {s}", "the track {s} borrows from"]
  the_subject: ["the songs that sample {o}", "the tracks that reuse {o}"]
  check: ["does {s} sample {o}", "does {s} borrow from {o}"]
