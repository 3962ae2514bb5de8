"""What the heading of a column says about it."""

import re
import unicodedata
from functools import lru_cache

_PERSON = (
    "employee|staff|staffmember|person|people|personnel|member|teammember|colleague|coworker|worker|contact|teacher|"
    "lecturer|researcher|student|who|mitarbeiter|ansatt"
)
_WORK = "(?:work|office|business|company|corporate|primary|main|direct|desk|contact|employee|staff|internal)?"
_NUMBER = "(?:number|numbers|no|nr|num)?"

# Each is matched against a heading's letters and digits alone, so case, spaces and hyphens make no difference.
_ROLES = {
    role: re.compile(pattern)
    for role, pattern in {
        "name": "names?|fullname|displayname|label|navn|namn|naam|nom|nombre|nome|cn",
        "person": f"(?:{_PERSON})s?(?:full)?(?:name)?|nameof(?:{_PERSON})",
        "first": f"(?:{_PERSON})?(?:first|(?:first|given|fore|christian|f)names?|vorname|fornavn|fornamn|prenom)",
        "middle": "middle(?:names?|initial)?",
        "last": f"(?:{_PERSON})?(?:last|(?:last|family|sur|second|l)name|nachname|etternavn|efternamn|sn)",
        "title": "title|titel|titre",
        "id": f"id|uid|uuid|guid|key|identifier|isbn1?[03]?|sku|"
        f"(?:{_PERSON}|emp|user|record|row)(?:id|number|no|nr|code)",
        "aliases": "alias(?:es)?|aka|(?:also)?knownas|(?:nick|other|preferred|alternate|alternative)names?",
        "email": f"{_WORK}(?:e?mails?|epost|courriel)(?:address(?:es)?|addr|adresse|id|work)?[12]?",
        "phone": f"{_WORK}(?:(?:tele|mobile|cell)?phones?|tel|telefon|tlf|ph|mobile?|mob|cell|landline){_NUMBER}"
        "(?:work|office|mobile)?[12]?|(?:contact|work|direct)(?:number|no)|direct(?:line|dial)|ddi",
        "extension": f"(?:(?:tele)?phone|tel|desk|office|internal)?(?:ext|extn|extension){_NUMBER}",
        "office": f"(?:office|officeroom|roomoffice|desk|cubicle|workplace|workspace|buro|kontor|bureau){_NUMBER}"
        "(?:location)?|(?:sits|seated|located)(?:in|at)|seat",
        "room": f"(?:meeting|conference)?(?:room|rm|raum|rom){_NUMBER}(?:name)?",
        "location": "(?:work)?location|where|place",
        "floor": f"(?:floor|storey|etage|etasje){_NUMBER}",
        "group": "(?:research|work|working)?groups?(?:name)?|(?:departments?|dept|dep|dpt)(?:name|team)?|"
        "abteilung|avdeling",
        "team": "(?:teams?|division|section|squad|lab|(?:business|org|organi[sz]ational)?unit)(?:name)?",
        "job": "job(?:title)?|role|position|occupation|designation",
        "capacity": "capacity|seats|seating",
        "other": "year|price|cost|country|city|town|capital|population|address|description|notes?|comments?|category|"
        "type|status|age|gender|manager|company|product|item|quantity|amount|currency|author|director|genres?|rating|"
        "colou?r|weight|height|film|movie|book|language|date|url|website|salary|brand|model|code|owner|artist",
    }.items()
}
_DATE = re.compile(
    r".*(?<!up)(?<!candi)date.*|.*birth(day)?|dob|born|died|day|since|until|deadline|due|expir(es|y)|"
    r"(started|hired|joined|released|published|founded|created|updated|modified|opened|closed)(on|at)?"
)
_LIST = re.compile(r"cast|starring|genre|tag|skill|language|expertise|children|people|.*[^sui]s|.*ies")
_PROSE = re.compile(r".*(notes|comments|remarks|details|headquarters|hours|coordinates|series|species|directions)")
_CASE_CHANGE = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")


def letters(heading: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading).casefold()))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    """None for a heading that is not among the common ones. "Phone (work)" is a phone; "Phone (home)" is not."""
    if len(heading) > 60:
        return None
    forms = [letters(heading)]
    if not re.search("home|private|personal|emergency", forms[0]):
        forms.append(letters(re.sub(r"\(.*\)|\[.*\]|/.*", "", heading)))
    return next((role for form in forms for role, pattern in _ROLES.items() if pattern.fullmatch(form)), None)


def relation_name(heading: str) -> str:
    """In lower case, so that a header in capitals gives the same graph. `imdbRating` is "imdb rating"."""
    heading = " ".join(heading.split()).rstrip(":*? ") or heading
    return (_CASE_CHANGE.sub(" ", heading) if heading.isalnum() else heading).lower()


def names_a_date(heading: str) -> bool:
    return bool(_DATE.fullmatch(letters(heading[:60])))


def names_a_list(heading: str) -> bool:
    return bool(_LIST.fullmatch(letters(heading[:60]))) and not _PROSE.fullmatch(letters(heading[:60]))
