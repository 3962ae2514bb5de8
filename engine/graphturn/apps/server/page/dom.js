// Builds elements. A string always becomes a text node, so no name is ever read as markup.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat().filter((child) => child !== null));
  return made;
}

export const quiet = (text) => element("span", { class: "quiet" }, text);

export function table(headings, rows) {
  const head = element("tr", {}, headings.map((text) => element("th", { scope: "col" }, text)));
  const body = rows.map((cells) => element("tr", {}, cells.map((cell) => element("td", {}, cell))));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, body));
}

export function bar(share, text) {
  const meter = element("meter", { value: share, "aria-hidden": "true" });
  return element("span", { class: "bar" }, meter, text);
}
