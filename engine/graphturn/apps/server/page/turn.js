// One turn, explained: a panel for each thing that it holds.

import { answer } from "./answer.js";
import { explain } from "./api.js";
import { bar, element, panel, quiet, table } from "./dom.js";
import { drawGraph, nameOf, when } from "./graph.js";

const badge = (text, kind = "") => element("span", { class: `badge ${kind}` }, text);

function heading(turn, asked) {
  const outcome = badge(turn.outcome.replace("_", " "), turn.outcome);
  const awaiting = turn.awaiting && badge(`awaits ${turn.awaiting}`);
  const acts = turn.acts.length ? quiet(`read as ${turn.acts.map((act) => act.name).join(", ")}`) : null;
  return element("div", { class: "heading" }, element("q", {}, asked), outcome, awaiting, acts);
}

function unread(turn) {
  return turn.unread.length ? panel("Not understood", element("div", { class: "heading" }, turn.unread.map((words) => element("mark", {}, words)))) : null;
}

// It stays hidden from the chat token, and once the query no longer fits the graph.
function reading(turn) {
  if (!turn.query) return null;
  const made = panel("Reading");
  const reader = turn.candidates.some((one) => one.source === "chat model" && one.score) ? "the chat model" : "the built-in reader";
  made.hidden = true;
  explain(turn.query).then(({ reading, cypher }) => {
    const code = element("details", {}, element("summary", {}, "Cypher"), element("pre", {}, cypher));
    made.append(element("p", {}, reading, " ", quiet(`(read by ${reader})`)), code);
    made.hidden = false;
  }, () => made.remove());
  return made;
}

function mentions(turn) {
  const rows = turn.mentions.flatMap(({ text, links }) => links.length
    ? links.map(({ entity, probability }) => [
      text, [nameOf(entity), " ", quiet(entity.type ?? "")], bar(probability, probability.toFixed(2))])
    : [[text, quiet("no link"), ""]]);
  return panel("Mentions", rows.length ? table(["Said", "Linked to", "Probability"], rows) : quiet("None."));
}

function facts(turn) {
  const rows = turn.facts.map((fact) => [
    nameOf(fact.subject), fact.relation, nameOf(fact.object), quiet(fact.sources.join(", ") || "this turn")]);
  const listed = rows.length ? table(["Subject", "Relation", "Object", "Source"], rows) : quiet("The reply rests on none.");
  return panel("Facts", listed);
}

function verdict({ supported, claims }) {
  const failed = claims.filter((claim) => !claim.supported).map((claim) => element("div", { class: "quiet" }, claim.text));
  return [supported ? badge("supported", "answered") : badge("rejected", "refused"), ...failed];
}

function candidates(turn) {
  const rows = turn.candidates.map((one) => {
    const chosen = one.verdict.supported && one.text && turn.text.includes(one.text);
    return [chosen ? element("strong", {}, one.text) : one.text, one.source, one.score.toFixed(2), verdict(one.verdict)];
  });
  return rows.length ? panel("Candidates", table(["Reply", "Source", "Score", "Verdict"], rows)) : null;
}

function event(found) {
  if (!found) return quiet("nothing");
  const details = [`${when(found.start)} to ${when(found.end, found.start)}`, found.room?.name];
  const lines = [details.filter(Boolean).join(", "), found.attendees.map(nameOf).join(", ")];
  return [element("strong", {}, found.name), ...lines.map((line) => element("div", {}, line))];
}

function changes(turn) {
  const stated = (fact) => (fact ? `${nameOf(fact.subject)} · ${fact.relation} · ${nameOf(fact.object)}` : quiet("nothing"));
  const rows = [
    ...turn.changes.map(({ before, after }) => [event(before), event(after)]),
    ...turn.edits.map(({ before, after }) => [stated(before), stated(after)]),
  ];
  return rows.length ? panel("Changes", table(["Before", "After"], rows)) : null;
}

function timings(turn) {
  const stages = Object.entries(turn.timings);
  const total = stages.reduce((sum, [, seconds]) => sum + seconds, 0);
  const text = (seconds) => `${(1000 * seconds).toFixed(1)} ms`;
  const rows = stages.map(([stage, seconds]) => [stage, bar(seconds / (total || 1), text(seconds))]);
  return rows.length ? panel("Time", table(["Stage", `${text(total)} in all`], rows)) : null;
}

function attention(turn) {
  if (!turn.attention?.items.length) return null;
  const { items, sees } = turn.attention;
  const head = element("tr", {}, element("td"), items.map((item, place) => element("th", { scope: "col", title: item }, place + 1)));
  const rows = items.map((item, row) => element("tr", {},
    element("th", { scope: "row" }, item, " ", quiet(row + 1)),
    items.map((other, column) => sees[row].includes(column)
      ? element("td", { class: "seen", title: `${item} sees ${other}`, "aria-label": "sees" })
      : element("td"))));
  const mask = element("div", { class: "mask", tabindex: 0 }, element("table", {}, head, rows));
  return panel("Attention mask", quiet("A filled cell: the generator let the row's item see the column's."), mask);
}

export function showTurn(place, turn, asked) {
  const figure = element("figure");
  const parts = [unread, answer, reading, mentions, () => panel("Subgraph", figure), facts, changes, candidates, attention, timings];
  place.replaceChildren(heading(turn, asked), ...parts.map((part) => part(turn)).filter(Boolean));
  place.scrollTop = 0;
  drawGraph(figure, turn);
}
