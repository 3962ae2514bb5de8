// Draws the cited facts among the other facts of the linked entities. The colours are those of the Browser style sheet.

import { factsAround } from "./api.js";
import { element, quiet } from "./dom.js";

const MOST_CITED = 10, MOST_SEEDS = 4, MOST_AROUND = 10;
const ROOMY = 14, MOST_STRETCH = 3; // more nodes than ROOMY are drawn smaller
const COLOURS = new Map(Object.entries({
  person: "#8dcc93", event: "#c990c0", room: "#f79767", office: "#f79767", place: "#f79767", group: "#9adcf0", film: "#ecb5c9",
}));
const LABEL = { label: "data(label)", "text-background-color": "#fff", "text-background-opacity": 0.85, "text-background-padding": 1 };
const STYLE = [
  { selector: "node", style: { ...LABEL, "background-color": "data(colour)", width: 20, height: 20, "font-size": 13, color: "#5b6270",
    "text-valign": "bottom", "text-margin-y": 3, "text-wrap": "ellipsis", "text-max-width": 140 } },
  { selector: "edge", style: { ...LABEL, width: 1, "line-color": "#b9bec7", "target-arrow-color": "#b9bec7", "font-size": 11,
    color: "#5b6270", "curve-style": "bezier", "target-arrow-shape": "triangle", "text-wrap": "wrap" } },
  { selector: "node.cited, node.linked", style: { width: 28, height: 28, color: "#1a1b1d", "font-weight": "bold", "z-index": 1 } },
  { selector: "node.linked", style: { "border-width": 3, "border-color": "#c9353b" } },
  { selector: "edge.cited", style: { width: 3.5, "line-color": "#1f3a93", "target-arrow-color": "#1f3a93", color: "#1f3a93",
    "font-size": 12, "font-weight": "bold", "z-index": 1 } },
];

let drawing = null;

// As the engine's clock shows it, whatever zone the browser is in.
export function when(moment, since = "") {
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 16)];
  return since.startsWith(day) ? time : `${day} ${time}`;
}

export const nameOf = (entity) => (entity.scheme === "time" ? when(entity.name) : entity.name);

const keyOf = (entity) => JSON.stringify([entity.scheme, entity.id]);
const distinct = (entities) => [...new Map(entities.map((entity) => [keyOf(entity), entity])).values()];

function graphElements(linked, cited, around) {
  const made = new Map();
  const add = (id, data, mark) => {
    if (!made.has(id)) made.set(id, { data: { id, ...data }, classes: [] });
    if (mark) made.get(id).classes.push(mark);
    return id;
  };
  const node = (entity, mark) => add(keyOf(entity), { label: nameOf(entity), colour: COLOURS.get(entity.type) ?? "#d9c8ae" }, mark);
  // Two entities get one arrow, whose label lists the cited relations, or else the others.
  const edge = (fact, mark) => {
    const [source, target] = [node(fact.subject, mark), node(fact.object, mark)];
    const { data, classes } = made.get(add(source + target, { source, target, relations: new Set() }, mark));
    if (mark || !classes.length) data.label = [...data.relations.add(fact.relation)].join("\n");
  };
  linked.forEach((entity) => node(entity, "linked"));
  cited.forEach((fact) => edge(fact, "cited"));
  around.forEach((fact) => edge(fact));
  return [...made.values()];
}

// Springs would heap unconnected parts on each other, so those go round a ring.
function layoutOf(graph) {
  const parts = graph.elements().components();
  if (parts.length === 1) return graph.layout({ name: "cose", animate: false, idealEdgeLength: () => 100, nodeRepulsion: () => 400000 });
  const order = [];
  for (const part of parts) {
    part.depthFirstSearch({ roots: part.nodes().min((node) => node.degree()).ele, visit: (node) => void order.push(node) });
  }
  return graph.collection(order).layout({ name: "circle" });
}

// Turns the layout's longest extent along the canvas, and stretches it to fill, so that labels keep their size.
function fill(graph) {
  const nodes = graph.nodes();
  const mean = (part) => nodes.reduce((sum, node) => sum + part(node.position()), 0) / nodes.length;
  const [cx, cy] = [mean(({ x }) => x), mean(({ y }) => y)];
  const axis = Math.atan2(2 * mean(({ x, y }) => (x - cx) * (y - cy)), mean(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2)) / 2;
  const turn = graph.width() > graph.height() ? -axis : Math.PI / 2 - axis;
  const turned = nodes.map((node) => {
    const { x, y } = node.position();
    return [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)];
  });
  const room = Math.max(1, Math.sqrt(nodes.length / ROOMY));
  const [across, down] = [graph.width() - 110, graph.height() - 70].map((length, side) => {
    const values = turned.map((point) => point[side]);
    const extent = Math.max(...values) - Math.min(...values);
    return Math.min((room * length) / (extent || 1), MOST_STRETCH);
  });
  nodes.positions((_, place) => ({ x: turned[place][0] * across, y: turned[place][1] * down }));
  graph.fit(undefined, 10);
}

export async function drawGraph(figure, turn) {
  drawing?.destroy();
  drawing = null;
  const cited = turn.facts.slice(0, MOST_CITED);
  const linked = distinct(turn.mentions.flatMap((mention) => mention.links.map((link) => link.entity))).slice(0, MOST_CITED);
  const seeds = (linked.length ? linked : distinct(cited.map((fact) => fact.subject))).slice(0, MOST_SEEDS);
  if (!seeds.length) return figure.append(quiet("Nothing in the graph was mentioned or cited."));

  const canvas = element("div", { class: "graph", role: "img", "aria-label": "The subgraph. Its cited facts are listed under Facts." });
  figure.append(canvas, element("figcaption", { class: "quiet" },
    `Blue: ${turn.facts.length > cited.length ? "the first facts " : ""}cited by the reply. Red ring: linked from a mention. Grey: some other facts, as they are now.`));
  // An entity may be gone, or the token may not allow it; the cited facts are drawn all the same.
  const room = Math.ceil((MOST_AROUND - cited.length) / seeds.length);
  const found = await Promise.allSettled(room > 0 ? seeds.map((seed) => factsAround(seed, room)) : []);
  if (!canvas.isConnected) return; // another turn has been selected
  drawing = cytoscape({
    container: canvas,
    elements: graphElements(linked, cited, found.flatMap((one) => one.value?.facts ?? [])),
    style: STYLE,
    maxZoom: 1.1,
    userZoomingEnabled: false, // the wheel and the finger scroll the page
    userPanningEnabled: false,
    boxSelectionEnabled: false,
  });
  layoutOf(drawing).run();
  fill(drawing);
  // A resize is reported late, when another turn may have replaced the drawing.
  drawing.on("resize", (event) => event.cy.destroyed() || fill(event.cy));
}
