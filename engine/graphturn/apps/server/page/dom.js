// Builds elements. A string always becomes a text node, so no name is ever read as markup.

const FIRST_ROWS = 100;

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat().filter((child) => child !== null));
  return made;
}

export const quiet = (text) => element("span", { class: "quiet" }, text);
export const panel = (title, ...content) => element("section", { "aria-label": title }, element("h2", {}, title), ...content);

export function button(label, pressed, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", pressed);
  return made;
}

// Fills a table's body with its first rows, and gives the button that shows all, if there are more.
export function fill(body, rows, asRow) {
  body.replaceChildren(...rows.slice(0, FIRST_ROWS).map(asRow));
  if (rows.length <= FIRST_ROWS) return null;
  return button(`Show all ${rows.length.toLocaleString("en")} rows`, ({ target }) => {
    body.append(...rows.slice(FIRST_ROWS).map(asRow));
    target.remove();
  });
}

// Each cell carries its heading, which a narrow screen shows beside it.
export function table(headings, rows) {
  const head = element("tr", {}, headings.map((text) => element("th", { scope: "col" }, text)));
  const body = element("tbody");
  const more = fill(body, rows, (cells) => element("tr", {}, cells.map((cell, place) => element("td", { "data-heading": headings[place] }, cell))));
  return element("div", {}, element("table", { class: headings.length > 2 ? "wide" : "" }, element("thead", {}, head), body), more);
}

export function bar(share, text) {
  const meter = element("meter", { value: share, "aria-hidden": "true" });
  return element("span", { class: "bar" }, meter, text);
}
