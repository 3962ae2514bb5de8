// The conversation. Its id is in the address, so a reload or a shared link shows it again.

import { takeTurn, transcript, useToken } from "./api.js";
import { element } from "./dom.js";
import { showTurn } from "./turn.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const byId = (id) => document.getElementById(id);
const [log, choices, problem, input] = ["log", "choices", "problem", "text"].map(byId);

let dialogue;
let pending = Promise.resolve(); // messages go out one at a time, in the order typed
let unanswered = null; // sent again, it keeps its turn id, so it cannot take effect twice

// crypto.randomUUID is missing on plain HTTP to another machine.
const randomId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
const inOrder = (work) => (pending = pending.then(work).catch(report));

function report(error) {
  problem.textContent = error.message;
  if (error.status === 401) {
    byId("unlock").hidden = false;
    byId("token").focus();
  }
}

function append(bubble) {
  byId("hint").hidden = true;
  log.append(bubble);
  log.scrollTop = log.scrollHeight;
  return bubble;
}

const addUtterance = ({ role, text }) => append(element("p", { class: `bubble ${role}` }, text));

function addReply(turn, asked) {
  const reply = element("button", { class: "bubble agent", type: "button", "aria-controls": "turn" }, turn.text);
  reply.addEventListener("click", () => {
    for (const other of log.querySelectorAll("button")) {
      other.setAttribute("aria-pressed", other === reply);
      other.tabIndex = other === reply ? 0 : -1;
    }
    showTurn(byId("turn"), turn, asked);
  });
  return append(reply);
}

function offer(turn) {
  const answers = turn?.awaiting === "confirmation"
    ? [["Yes", "yes"], ["No", "no"]]
    : (turn?.options ?? []).map(({ label }, place) => [label, ORDINALS[place] ? `the ${ORDINALS[place]} one` : label]);
  choices.replaceChildren(...answers.map(([label, text]) => {
    const button = element("button", { type: "button" }, label);
    button.addEventListener("click", () => say(text));
    return button;
  }));
  log.scrollTop = log.scrollHeight;
}

function say(text) {
  offer(null);
  input.focus();
  inOrder(async () => {
    const bubble = addUtterance({ role: "user", text });
    if (unanswered?.text !== text) unanswered = { text, turn_id: randomId() };
    problem.textContent = "";
    log.ariaBusy = true;
    try {
      const turn = await takeTurn(dialogue, { ...unanswered, user: byId("user").value.trim() || null });
      unanswered = null;
      addReply(turn, text).click();
      offer(turn);
    } catch (error) {
      bubble.remove();
      input.value ||= text;
      throw error;
    } finally {
      log.ariaBusy = false;
    }
  });
}

async function open() {
  dialogue = new URLSearchParams(location.hash.slice(1)).get("dialogue") || `page-${randomId()}`;
  history.replaceState(null, "", `#${new URLSearchParams({ dialogue })}`);
  for (const part of [log, choices, problem, byId("turn")]) part.replaceChildren();
  byId("hint").hidden = false;
  // The chat token can talk, but cannot read.
  const lines = await transcript(dialogue).catch((error) => (error.status === 403 ? [] : Promise.reject(error)));
  lines.forEach(({ utterance, turn }, place) => {
    if (turn) addReply(turn, lines[place - 1].utterance.text);
    else addUtterance(utterance);
  });
  log.querySelector("button:last-of-type")?.click();
  offer(lines.at(-1)?.turn);
}

byId("say").addEventListener("submit", (event) => {
  event.preventDefault();
  if (input.value.trim()) say(input.value.trim());
  input.value = "";
});

byId("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  useToken(byId("token").value.trim());
  event.target.reset();
  event.target.hidden = true;
  input.focus();
  inOrder(open);
});

byId("restart").addEventListener("click", () => {
  location.hash = "";
  input.focus();
});

// The replies are one stop for the Tab key, and the arrow keys move among them.
byId("chat").addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || event.isComposing) return;
  const replies = [...log.querySelectorAll("button")];
  const next = replies[replies.findIndex((reply) => reply.ariaPressed === "true") + step];
  if (!next) return;
  event.preventDefault();
  next.click();
  if (log.contains(event.target)) next.focus();
  next.scrollIntoView({ block: "nearest" });
});

addEventListener("hashchange", () => inOrder(open));
inOrder(open);
