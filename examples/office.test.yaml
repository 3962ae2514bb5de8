# Run it with: graphturn test examples/office.test.yaml
load: office.json
timezone: Europe/Oslo
now: 2027-03-02T08:30
conversations:
  - name: finding the organizer
    turns:
      - say: who is organising the budget review
        answers: Tomas Berg
      - say: where is his office
        contains: room 305

  - name: only the organizer moves a meeting
    user: nora@example.org
    turns:
      - {say: move the budget review to 11, outcome: refused}

  - name: moving a meeting
    user: Tomas Berg
    turns:
      - {say: move the budget review to 11, awaiting: confirmation}
      - say: yes
        changes:
          - {kind: move, name: budget review, start: 2027-03-03T11:00, room: Aurora}
