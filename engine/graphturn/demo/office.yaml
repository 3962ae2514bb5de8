# Everyone here is fictive.
people:
  - {name: Nora Lindqvist, group: Design, office: "214", phone: "+1 555 0110", email: nora.lindqvist@example.org}
  - {name: Tomas Berg, group: Finance, office: "305", phone: "+1 555 0117", email: tomas.berg@example.org}
  - {name: Amara Okafor, group: Engineering, office: "118", phone: "+1 555 0124", email: amara.okafor@example.org}
  - {name: Priya Raman, group: Engineering, office: "120", phone: "+1 555 0131", email: priya.raman@example.org}
  - {name: Luis Ortega, group: Engineering, office: "122", phone: "+1 555 0138", email: luis.ortega@example.org}
  - {name: Hana Sato, group: Design, office: "216", phone: "+1 555 0145", email: hana.sato@example.org}
  - {name: Mark Feld, group: Finance, office: "307", phone: "+1 555 0152", email: mark.feld@example.org}
  - {name: Mark Adeyemi, group: Research, office: "402", phone: "+1 555 0159", email: mark.adeyemi@example.org}
  - {name: Ingrid Solheim, group: Research, office: "404", phone: "+1 555 0166", email: ingrid.solheim@example.org}
  - {name: Omar Haddad, group: Research, office: "406", phone: "+1 555 0173", email: omar.haddad@example.org}
rooms:
  Aurora: {floor: 1}
  Birch: {floor: 2}
  Cedar: {floor: 4}
events:
  - {id: e1, name: design critique, days_ahead: 0, start_time: "10:00", end_time: "11:00", location: Birch,
     group: Design, organizer: Nora Lindqvist, attendees: [Hana Sato, Amara Okafor]}
  - {id: e2, name: release planning, days_ahead: 0, start_time: "14:00", end_time: "15:00", location: Aurora,
     group: Engineering, organizer: Amara Okafor, attendees: [Priya Raman, Luis Ortega, Nora Lindqvist]}
  - {id: e3, name: budget review, days_ahead: 1, start_time: "09:00", end_time: "10:00", location: Cedar,
     group: Finance, organizer: Tomas Berg, attendees: [Mark Feld, Nora Lindqvist]}
  - {id: e4, name: robotics seminar, days_ahead: 1, start_time: "13:00", end_time: "14:00", location: Aurora,
     group: Research, organizer: Ingrid Solheim, attendees: [Mark Adeyemi, Omar Haddad, Priya Raman]}
  - {id: e5, name: hiring sync, days_ahead: 1, start_time: "15:00", end_time: "15:30", location: Birch,
     group: Design, organizer: Nora Lindqvist, attendees: [Tomas Berg]}
  - {id: e6, name: security workshop, days_ahead: 2, start_time: "10:00", end_time: "12:00", location: Aurora,
     group: Engineering, organizer: Luis Ortega, attendees: [Amara Okafor, Omar Haddad]}
