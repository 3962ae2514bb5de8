# Most of IMDb's alternative titles have a region and no language. For each language (ISO 639), the regions (ISO 3166,
# and IMDb's own for states that are gone) where it is the main one, in order of preference.
regions:
  ar: EG SA AE JO IQ SY LB KW QA BH OM YE LY SD DZ MA TN
  az: AZ
  bg: BG
  bn: BD
  bs: BA
  ca: AD
  cmn: CN TW
  cs: CZ CSHH
  da: DK
  de: DE XWG AT DDDE LI
  el: GR CY
  es: ES MX AR CO CL PE VE UY EC BO PY CR PA GT HN NI SV CU DO PR
  et: EE
  fa: IR
  fi: FI
  fr: FR MC
  he: IL
  hr: HR
  hu: HU
  hy: AM
  id: ID
  is: IS
  it: IT SM
  ja: JP
  ka: GE
  ko: KR KP
  lt: LT
  lv: LV
  mk: MK
  mn: MN
  ms: MY
  nl: NL
  "no": "NO"
  pl: PL
  pt: PT BR AO MZ
  ro: RO MD
  ru: RU SUHH
  sk: SK
  sl: SI
  sq: AL
  sr: RS CSXX
  sv: SE
  th: TH
  tr: TR
  uk: UA
  uz: UZ
  vi: VN
  yue: HK MO

# Languages that IMDb writes with another code.
codes: {zh: cmn, nb: "no", nn: "no"}
