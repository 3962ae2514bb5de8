"""Parses N-Triples, N-Quads and Turtle with Oxigraph's parser, which fetches nothing."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TextIO
from urllib.parse import quote

from graphturn_loaders import suffixes, terms
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import numbered_lines, open_text, plain_name, start_of
from graphturn_loaders.reading import Parts
from graphturn_loaders.records import Detected, EntityRecord, Notice, Position, Skipped

if TYPE_CHECKING:
    from pyoxigraph import Quad

MAX_DEPTH = 1_000
BLANK = "_:"

_CHUNK = 2_000
_TERM, _BYTES_AMONG_TERMS = b"<<(", 1_024
_NODE = r'(?:<[^<>"\s]*>|_:[^\s<"]+)'
_STATEMENT = re.compile(
    rf'^[ \t]*{_NODE}[ \t]*<[^<>"\s]*>[ \t]*(?:{_NODE}|".*"\S*?)[ \t]*(?:{_NODE}[ \t]*)?([.;,])\s*(?:#.*)?$',
    re.MULTILINE,
)
_DIRECTIVE = re.compile(r"^[ \t]*@?(?:prefix[ \t]+[^\s:]*:|base)[ \t]*<", re.IGNORECASE | re.MULTILINE)
_OPENER = re.compile(r"[\[(]|<<|\{\|")
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|([\[(]|<<|\{\|)|([\])]|>>|\|\})|<[^<>\s]*+>|#.*|\\.""")
_RANDOM_LABEL = re.compile(r"[0-9a-f]{24,32}")
_XSD = "http://www.w3.org/2001/XMLSchema#"
_NUMBERS = (
    "integer decimal double float long int short byte nonNegativeInteger positiveInteger nonPositiveInteger "
    "negativeInteger unsignedLong unsignedInt unsignedShort unsignedByte"
)
_READERS: dict[str, Callable[[str], EntityRecord]] = {
    **{_XSD + name: terms.number for name in _NUMBERS.split()},
    **{_XSD + name: terms.moment for name in ("date", "dateTime", "dateTimeStamp")},
    **{_XSD + name: terms.duration for name in ("duration", "dayTimeDuration", "yearMonthDuration")},
    _XSD + "time": terms.clock,
    _XSD + "gYear": terms.year,
    _XSD + "string": terms.string,
}


class Triple(NamedTuple):
    """A blank node's id starts with `BLANK`. A literal has a `datatype`, and perhaps a `language`."""

    subject: str
    predicate: str
    object: str
    datatype: str | None = None
    language: str | None = None

    def literal(self) -> EntityRecord:
        return (terms.string if self.language else _READERS.get(self.datatype or "", terms.exact))(self.object)


def is_rdf(path: Path, start: str) -> bool:
    """By the name, unless the text is plainly something else; or by the first lines."""
    if plain_name(path).suffix in (*suffixes.RDF_LINES, *suffixes.TURTLE):
        return True
    first = "\n".join(islice((line[:2_000] for line in start.splitlines() if _says_something(line)), 3))
    return bool(_DIRECTIVE.search(first) or _STATEMENT.search(first))


def _says_something(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _is_turtle(path: Path) -> bool:
    suffix, start = plain_name(path).suffix, start_of(path)
    if suffix in suffixes.TURTLE or _DIRECTIVE.search(start):
        return True
    short = "\n".join(line for line in start.splitlines() if len(line) < 2_000)
    return suffix not in suffixes.RDF_LINES and any(end != "." for end in _STATEMENT.findall(short))


def read_triples(paths: Sequence[Path]) -> Iterator[Triple | Skipped | Notice | Detected | Position]:
    """The name of an N-Quads graph is dropped."""
    parts = Parts(paths)
    for path in paths:
        turtle, nodes = _is_turtle(path), _Nodes(path)
        yield Detected(f"{path.name}: {'Turtle' if turtle else 'N-Triples or N-Quads'}")
        count, first_fault = 0, None
        with parts.open(path) as file:
            for found in _turtle(file, path) if turtle else _lines(file, path):
                if isinstance(found, Skipped):
                    first_fault = first_fault or found
                    yield found
                    continue
                if count % _CHUNK == 0:
                    yield parts.position(file)
                count += 1
                yield nodes.triple(found) or Skipped(path.name, f"triple {count}", "its object is another triple")
        if not count and first_fault:
            raise GraphturnError(f"{path} holds no RDF: {first_fault}. Write N-Triples, N-Quads or Turtle.")
        if not count:
            yield Notice(f"{path.name} holds no triples.")


def _lines(file: TextIO, path: Path) -> Iterator["Quad | Skipped"]:
    """Many lines are parsed at once. Where that fails, each is parsed alone, so that a bad one spoils no other."""
    from pyoxigraph import RdfFormat, parse

    def parsed(lines: Sequence[str]) -> list["Quad"]:
        text = "".join(lines)
        if text.count("<<") > MAX_DEPTH and any(line.count("<<") > MAX_DEPTH for line in lines):
            raise SyntaxError(f"it is nested more than {MAX_DEPTH:,} deep")
        # Lenient, because Freebase's and DBpedia's IRIs are often relative or invalid.
        quads = list(parse(text, RdfFormat.N_QUADS, lenient=True))
        if len(quads) != len(lines):
            raise SyntaxError("expected one triple")
        return quads

    numbered = (one for one in numbered_lines(file, path) if _says_something(one[1]))
    while chunk := list(islice(numbered, _CHUNK)):
        try:
            yield from parsed([line for _, line in chunk])
        except SyntaxError:
            for number, line in chunk:
                try:
                    yield from parsed([line])
                except SyntaxError as error:
                    yield Skipped(path.name, f"line {number}", _reason(error))


def _turtle(file: TextIO, path: Path) -> Iterator["Quad | Skipped"]:
    """After a fault the parser goes on with the next statement."""
    from pyoxigraph import RdfFormat, parse

    name = plain_name(path)
    syntax = RdfFormat.TRIG if name.suffix == ".trig" else RdfFormat.TURTLE
    feed: Any = _Feed(file, path)
    quads = parse(feed, syntax, base_iri=f"file:///{quote(name.name, errors='replace')}", lenient=True)
    while True:
        try:
            for quad in quads:
                feed.terms = 0
                yield quad
            return
        except SyntaxError as error:
            reason = _reason(error)
            if reason.startswith("unexpected end"):
                raise GraphturnError(
                    f"{path}, line {error.lineno}: the file ends inside a statement. "
                    "Check that it is whole, and that every quote is closed."
                ) from error
            yield Skipped(path.name, f"line {error.lineno}", f"{reason}; the rest of this statement is left out")
        except MemoryError as error:
            raise GraphturnError(
                f"{path} has a literal of over 16 MB before line {feed.number}. Check that every quote is closed."
            ) from error


def _reason(error: SyntaxError) -> str:
    reason = re.sub(r"^Parser error [^:]*: ", "", error.msg)[:200]
    return reason[:1].lower() + reason[1:]


class _Feed:
    """The text as UTF-8, within the limits on a line's length and on nesting."""

    def __init__(self, file: TextIO, path: Path) -> None:
        self._lines, self._path = numbered_lines(file, path), path
        self._held, self._depth, self.number = bytearray(), 0, 0
        self.terms = 0  # how many triple terms have opened since the parser gave a triple

    def read(self, size: int) -> bytes:
        while len(self._held) < size and (numbered := next(self._lines, None)):
            self.number, line = numbered
            if self._depth or _OPENER.search(line):
                self._follow_nesting(line)
            self._held += line.encode()
        # Terms nested in their thousands overflow the parser's stack and end the process. Brackets in odd places can
        # mislead `_follow_nesting`, but not this count.
        if self._held.find(_TERM, 0, size + 2) >= 0:
            size = min(size, _BYTES_AMONG_TERMS)
            self.terms += self._held.count(_TERM, 0, size + 2)
        if self.terms > 2 * MAX_DEPTH:
            raise self._too_deep()
        taken = bytes(self._held[:size])
        del self._held[:size]
        return taken

    def _follow_nesting(self, line: str) -> None:
        for token in _TOKEN.finditer(line):
            self._depth = max(self._depth + bool(token[1]) - bool(token[2]), 0)
            if self._depth > MAX_DEPTH:
                raise self._too_deep()
        if line.rstrip().endswith("."):  # brackets in a literal of many lines must not add up
            self._depth = 0

    def _too_deep(self) -> GraphturnError:
        return GraphturnError(
            f"{self._path}, line {self.number} is nested more than {MAX_DEPTH:,} deep. Name the inner nodes."
        )


class _Nodes:
    """A blank node belongs to its file, and has the same id whenever that file is read."""

    def __init__(self, path: Path) -> None:
        from pyoxigraph import BlankNode, Literal, NamedNode

        self._blank, self._literal, self._named = BlankNode, Literal, NamedNode
        self._path = path
        self._unlabelled: dict[str, str] = {}

    def triple(self, quad: "Quad") -> Triple | None:
        subject, target = self._id(quad.subject), quad.object
        if isinstance(target, self._literal):
            return Triple(subject, quad.predicate.value, target.value, target.datatype.value, target.language)
        if isinstance(target, (self._named, self._blank)):
            return Triple(subject, quad.predicate.value, self._id(target))
        return None

    def _id(self, node: Any) -> str:
        label: str = node.value
        if not isinstance(node, self._blank):
            return label if label.strip() else f"<{label}>"
        if _RANDOM_LABEL.fullmatch(label):  # the parser's own, for `[]` and lists
            label = self._unlabelled.setdefault(label, f"[{len(self._unlabelled)}]")
        return f"{BLANK}{label}@{self._scope}"

    @cached_property
    def _scope(self) -> str:
        """The file's name and text, whatever its folder, compression, encoding and line ends."""
        digest = hashlib.sha256(plain_name(self._path).name.encode(errors="replace"))
        with open_text(self._path) as file:
            while text := file.read(1 << 20):
                digest.update(text.replace("\r", "").replace("\n", "").encode())
        return digest.hexdigest()[:12]
