// The conversation. Its id is in the address, so a reload or a shared link shows it again.

import { takeTurn, transcript, useToken } from "./api.js";
import { element } from "./dom.js";
import { showTurn } from "./turn.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const NO_TURN = "none";
const byId = (id) => document.getElementById(id);
const [log, choices, problem, input, speaker] = ["log", "choices", "problem", "text", "user"].map(byId);

let dialogue;
let pending = Promise.resolve(); // messages go out one at a time, in the order typed
let lastTurn = NO_TURN; // the id of the last reply on the screen, which is what a yes answers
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
  // Taken now, so that a yes typed ahead does not answer a question that is still on its way.
  const replyingTo = lastTurn;
  inOrder(async () => {
    const bubble = addUtterance({ role: "user", text });
    if (unanswered?.text !== text) unanswered = { text, turn_id: randomId() };
    problem.textContent = "";
    log.ariaBusy = true;
    try {
      const turn = await takeTurn(dialogue, { ...unanswered, replying_to: replyingTo, user: speaker.value.trim() || null });
      unanswered = null;
      const lines = await stored().catch(() => []);
      // Another tab may have spoken in between.
      if (lines.length > log.children.length + 1) return show(lines);
      lastTurn = turn.id;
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

// The chat token can talk, but cannot read.
const stored = () => transcript(dialogue).catch((error) => (error.status === 403 ? [] : Promise.reject(error)));

function show(lines) {
  for (const part of [log, choices, problem, byId("turn")]) part.replaceChildren();
  byId("hint").hidden = false;
  lines.forEach(({ utterance, turn }, place) => {
    if (turn) addReply(turn, lines[place - 1].utterance.text);
    else addUtterance(utterance);
  });
  lastTurn = lines.at(-1)?.turn?.id ?? NO_TURN;
  log.querySelector("button:last-of-type")?.click();
  offer(lines.at(-1)?.turn);
}

async function open() {
  dialogue = new URLSearchParams(location.hash.slice(1)).get("dialogue") || `page-${randomId()}`;
  history.replaceState(null, "", `#${new URLSearchParams({ dialogue })}`);
  show([]);
  show(await stored());
}

// Another speaker starts a new visit, so a reload must not lose this one.
speaker.value = sessionStorage.getItem("speaker") ?? "";
speaker.addEventListener("input", () => sessionStorage.setItem("speaker", speaker.value));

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
