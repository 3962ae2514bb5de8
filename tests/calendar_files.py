"""Small calendars, written as text."""

ANN, BO, CY = (f"CN={name}:mailto:{name.split()[0].lower()}@example.org" for name in ("Ann Lee", "Bo Ek", "Cy Roe"))
PEOPLE = (f"ORGANIZER;{ANN}", f"ATTENDEE;{BO}")
HOUR = ("DTSTART:20270303T090000Z", "DTEND:20270303T100000Z")
WEEKLY = ("DTSTART;TZID=Europe/Oslo:20270301T100000", "DURATION:PT1H", "RRULE:FREQ=WEEKLY;COUNT=6")


def event(uid, *lines, title=None):
    return ["BEGIN:VEVENT", f"UID:{uid}", f"SUMMARY:{title or uid}", *lines, "END:VEVENT"]


def save(path, *parts):
    path.parent.mkdir(exist_ok=True)
    lines = ["BEGIN:VCALENDAR", *(line for part in parts for line in part), "END:VCALENDAR", ""]
    path.write_bytes("\r\n".join(lines).encode())
    return path
