// What an empty chat shows: the graph's kinds, and questions that it answers.

import { guide } from "./api.js";
import { button, element } from "./dom.js";

let newest = 0;

export async function welcome(place, speaker, ask) {
  const own = ++newest;
  const { text, questions } = await guide(speaker);
  if (own !== newest) return;
  const examples = element("div", { class: "offers", role: "group", "aria-label": "Examples" }, questions.map((one) => button(one, () => ask(one))));
  place.replaceChildren(element("p", {}, text), examples, element("p", { class: "quiet" }, "Select a reply to see what it rests on."));
}
