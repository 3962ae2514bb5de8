# What a part of a dump may lack: the meaning of common classes, units and properties. From Wikidata (CC0).

types: {Q5: person, Q11424: film, Q24862: film, Q202866: film, Q506240: film, Q5398426: series, Q21191270: episode,
        Q6256: country, Q3624078: country, Q515: city, Q1549591: city, Q5119: city, Q1637706: city, Q486972: settlement,
        Q35657: state, Q4022: river, Q8502: mountain, Q23397: lake, Q23442: island, Q5107: continent, Q571: book,
        Q7725634: book, Q482994: album, Q215380: band, Q7889: video game, Q4830453: company, Q43229: organization,
        Q3918: university, Q16521: taxon, Q11344: chemical element, Q34770: language, Q95074: character, Q577: year}

units: {Q11573: m, Q174728: cm, Q174789: mm, Q828224: km, Q3710: ft, Q253276: miles, Q25343: m2, Q712226: km2,
        Q35852: hectares, Q11570: kg, Q41803: g, Q191118: tonnes, Q100995: lb, Q11574: seconds, Q7727: min,
        Q25235: hours, Q573: days, Q577: years, Q11229: "%", Q25267: °C, Q180154: km/h, Q4917: USD, Q4916: EUR,
        Q25224: GBP}

properties:
  P6: head of government
  P7: brother
  P9: sister
  P17: country
  P18: image
  P19: place of birth
  P20: place of death
  P21: sex or gender
  P22: father
  P25: mother
  P26: spouse
  P27: country of citizenship
  P30: continent
  P31: instance of
  P35: head of state
  P36: capital
  P37: official language
  P38: currency
  P39: position held
  P40: child
  P41: flag image
  P47: shares border with
  P50: author
  P53: family
  P54: member of sports team
  P57: director
  P58: screenwriter
  P61: discoverer or inventor
  P69: educated at
  P78: top-level Internet domain
  P84: architect
  P85: anthem
  P86: composer
  P92: main regulatory text
  P94: coat of arms image
  P98: editor
  P101: field of work
  P102: member of political party
  P103: native language
  P105: taxon rank
  P106: occupation
  P108: employer
  P109: signature
  P110: illustrator
  P112: founded by
  P115: home venue
  P118: league
  P119: place of burial
  P122: basic form of government
  P123: publisher
  P126: maintained by
  P127: owned by
  P131: located in the administrative territorial entity
  P135: movement
  P136: genre
  P137: operator
  P138: named after
  P140: religion
  P141: IUCN conservation status
  P144: based on
  P150: contains administrative territorial entity
  P154: logo image
  P155: follows
  P156: followed by
  P158: seal image
  P159: headquarters location
  P161: cast member
  P162: producer
  P163: flag
  P166: award received
  P169: chief executive officer
  P170: creator
  P171: parent taxon
  P172: ethnic group
  P175: performer
  P176: manufacturer
  P178: developer
  P179: part of the series
  P184: doctoral advisor
  P186: made from material
  P190: twinned administrative body
  P194: legislative body
  P205: basin country
  P206: located next to body of water
  P208: executive body
  P209: highest judicial authority
  P213: ISNI
  P214: VIAF ID
  P225: taxon name
  P227: GND ID
  P231: CAS registry number
  P237: coat of arms
  P241: military branch
  P242: locator map image
  P244: Library of Congress ID
  P245: ULAN ID
  P246: element symbol
  P264: record label
  P268: BnF ID
  P269: IdRef ID
  P272: production company
  P274: chemical formula
  P275: license
  P276: location
  P277: programming language
  P279: subclass of
  P281: postal code
  P286: head coach
  P297: ISO 3166-1 alpha-2 code
  P298: ISO 3166-1 alpha-3 code
  P299: ISO 3166-1 numeric code
  P300: ISO 3166-2 code
  P306: operating system
  P344: director of photography
  P345: IMDb ID
  P348: software version
  P349: NDL ID
  P355: subsidiary
  P361: part of
  P364: original language
  P366: use
  P373: Commons category
  P374: INSEE municipality code
  P395: licence plate code
  P396: SBN author ID
  P400: platform
  P402: OpenStreetMap relation ID
  P403: mouth of the watercourse
  P407: language of work
  P409: NLA ID
  P410: military rank
  P413: position played
  P417: patron saint
  P421: located in time zone
  P434: MusicBrainz artist ID
  P439: German municipality key
  P449: original broadcaster
  P451: unmarried partner
  P452: industry
  P460: said to be the same as
  P461: opposite of
  P463: member of
  P473: local dialing code
  P474: country calling code
  P485: archives at
  P487: Unicode character
  P488: chairperson
  P495: country of origin
  P508: BNCF Thesaurus ID
  P509: cause of death
  P512: academic degree
  P527: has part
  P530: diplomatic relation
  P535: Find a Grave ID
  P551: residence
  P569: date of birth
  P570: date of death
  P571: inception
  P575: time of discovery or invention
  P576: dissolution date
  P577: publication date
  P580: start time
  P582: end time
  P585: point in time
  P605: NUTS code
  P607: conflict
  P610: highest point
  P625: coordinate location
  P641: sport
  P646: Freebase ID
  P648: Open Library ID
  P674: characters
  P691: NKC ID
  P706: located on terrain feature
  P725: voice actor
  P734: family name
  P735: given name
  P737: influenced by
  P740: location of formation
  P749: parent organization
  P750: distributed by
  P793: significant event
  P800: notable work
  P802: student
  P832: public holiday
  P840: narrative location
  P856: official website
  P898: IPA transcription
  P901: FIPS 10-4 code
  P906: SELIBR ID
  P910: main category
  P915: filming location
  P921: main subject
  P935: Commons gallery
  P937: work location
  P948: page banner
  P950: BNE ID
  P974: tributary
  P982: MusicBrainz area ID
  P984: IOC country code
  P998: DMOZ ID
  P1006: NTA ID
  P1036: Dewey Decimal Classification
  P1040: film editor
  P1050: medical condition
  P1051: PSH ID
  P1066: student of
  P1081: Human Development Index
  P1082: population
  P1086: atomic number
  P1113: number of episodes
  P1128: number of employees
  P1151: main Wikimedia portal
  P1196: manner of death
  P1303: instrument
  P1313: office held by head of government
  P1343: described by source
  P1344: participant in
  P1365: replaces
  P1366: replaced by
  P1376: capital of
  P1411: nominated for
  P1412: languages spoken
  P1431: executive producer
  P1435: heritage designation
  P1441: present in work
  P1448: official name
  P1449: nickname
  P1451: motto
  P1464: category for people born here
  P1465: category for people who died here
  P1476: title
  P1477: birth name
  P1549: demonym
  P1559: name in native language
  P1566: GeoNames ID
  P1705: native label
  P1740: category for films shot here
  P1791: category for people buried here
  P1792: category of associated people
  P1813: short name
  P1971: number of children
  P2002: Twitter username
  P2043: length
  P2044: elevation above sea level
  P2046: area
  P2047: duration
  P2048: height
  P2054: density
  P2067: mass
  P2130: cost
  P2142: box office
  P2437: number of seasons
  P3373: sibling
