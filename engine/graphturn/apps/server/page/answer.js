// An answer's rows: a table to sort and save, and bars for a number that is given for each of several things.

import { button, element, fill, panel, quiet } from "./dom.js";
import { nameOf } from "./graph.js";

const MOST_BARS = 25;
const NUMBERS = ["integer", "number", "quantity"];
const byName = new Intl.Collator("en", { numeric: true }).compare;

const isNumber = (cell) => NUMBERS.includes(cell?.datatype) && typeof cell.value === "number";
const textOf = (cell) => (cell ? nameOf(cell) : "");
const unitOf = (cell) => cell.name.replace(/[-\d.,\s]/g, "");

// Numbers come before texts, and empty cells last, whichever way is up.
function ordering(column, way) {
  const rank = (cell) => (!cell ? 2 : isNumber(cell) ? 0 : 1);
  return ({ [column]: one }, { [column]: other }) => rank(one) - rank(other)
    || way * (isNumber(one) ? byName(unitOf(one), unitOf(other)) || one.value - other.value : byName(textOf(one), textOf(other)));
}

// A spreadsheet would run a text that begins like a formula.
function csvField(text) {
  const isFormula = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) && !/^-\d+(\.\d+)?$/.test(text);
  return `"${`${isFormula ? "'" : ""}${text}`.replaceAll('"', '""')}"`;
}

function save(columns, rows) {
  const lines = [columns, ...rows.map((row) => row.map((cell) => cell?.name ?? ""))].map((row) => `${row.map(csvField).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" })); // the mark tells Excel of UTF-8
  element("a", { href, download: "answer.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const isTotal = (value) => typeof value === "object" && ("aggregate" in value || [value.left, value.right].some((one) => one && isTotal(one)));

// The first total that has one unit, with the other columns as its labels.
function charted({ rows }, query) {
  const totals = (query?.columns ?? []).map(isTotal);
  const measure = totals.findIndex((total, column) => {
    const cells = rows.map((row) => row[column]).filter(Boolean);
    return total && cells.every(isNumber) && new Set(cells.map(unitOf)).size === 1;
  });
  const labels = totals.flatMap((total, column) => (total ? [] : [column]));
  return measure >= 0 && labels.length && rows.length > 1 ? { measure, labels } : null;
}

function chart(columns, rows, { measure, labels }) {
  const shown = rows.filter((row) => row[measure]).slice(0, MOST_BARS);
  const values = shown.map((row) => row[measure].value);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const percent = (length) => `${(100 * length) / (most - least || 1)}%`;
  const bars = shown.map((row) => {
    const { value, name } = row[measure];
    const drawn = element("span", { class: "drawn" });
    Object.assign(drawn.style, { width: percent(Math.abs(value)), marginLeft: percent(Math.min(value, 0) - least) });
    const label = labels.map((column) => textOf(row[column]) || "none").join(", ");
    return element("li", {}, element("span", {}, label), element("span", { class: "track", "aria-hidden": "true" }, drawn), element("span", { class: "number" }, name));
  });
  const title = `${columns[measure]} by ${labels.map((column) => columns[column]).join(" and ")}`;
  const cut = rows.length > MOST_BARS ? `, for the first ${shown.length} rows` : "";
  return element("figure", { class: "chart", "aria-label": "Bar chart" }, element("figcaption", { class: "quiet" }, title + cut), element("ol", {}, bars));
}

export function answer({ table, query }) {
  if (!table?.rows.length || (table.rows.length === 1 && table.columns.length === 1)) return null;
  const { columns, total } = table;
  const bars = charted(table, query);
  const aligned = columns.map((_, column) => (table.rows.some((row) => isNumber(row[column])) ? "number" : ""));
  const [body, more, drawing] = [element("tbody"), element("span"), element("div")];
  let rows = table.rows;

  function draw() {
    const asRow = (row) => element("tr", {}, row.map((cell, column) => element("td", { class: aligned[column], "data-heading": columns[column] }, textOf(cell))));
    more.replaceChildren(fill(body, rows, asRow) ?? "");
    if (bars) drawing.replaceChildren(chart(columns, rows, bars));
  }

  const headings = columns.map((text, column) => element("th", { scope: "col", class: aligned[column] }, button(text, () => {
    const way = headings[column].ariaSort === "ascending" ? -1 : 1;
    headings.forEach((one, place) => (one.ariaSort = place !== column ? null : way > 0 ? "ascending" : "descending"));
    rows = rows.toSorted(ordering(column, way));
    draw();
  }, { title: "Sort" })));
  draw();
  const count = total > rows.length ? `The first ${rows.length.toLocaleString("en")} of ${total.toLocaleString("en")} rows` : `${total.toLocaleString("en")} ${total === 1 ? "row" : "rows"}`;
  const listed = element("table", { class: `rows ${columns.length > 3 ? "wide" : ""}` }, element("thead", {}, element("tr", {}, headings)), body);
  const tools = element("div", { class: "tools" }, quiet(count), button("Save as CSV", () => save(columns, rows)));
  return panel("Answer", tools, drawing, listed, more);
}
