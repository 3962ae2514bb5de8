// The conversation. Its id is in the address, so a reload or a shared link shows it again.

import { hasToken, takeTurn, transcript, useToken } from "./api.js";
import { button, element } from "./dom.js";
import { showTurn } from "./turn.js";
import { welcome } from "./welcome.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const NO_TURN = "none";
const PICKED = "picked-"; // begins the id of a turn that a choice's button sent
const byId = (id) => document.getElementById(id);
const [log, choices, problem, input, speaker] = ["log", "choices", "problem", "text", "user"].map(byId);

let dialogue;
let pending = Promise.resolve(); // messages go out one at a time, in the order typed
let lastTurn = NO_TURN; // the id of the last reply on the screen, which is what a yes answers
const unanswered = new Map(); // sent again, a text keeps its turn id, so it cannot take effect twice

// crypto.randomUUID is missing on plain HTTP to another machine.
const randomId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
const inOrder = (work) => (pending = pending.then(work).catch(report));

function askForToken() {
  byId("unlock").hidden = false;
  byId("token").focus();
}

function report(error) {
  problem.textContent = error.message;
  if (error.status === 401) askForToken();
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

// A place picks exactly one option, where a label might be read as a new request.
const picks = (turn) => (turn?.options ?? []).map(({ label }, place) => ({ label, text: ORDINALS[place] ? `the ${ORDINALS[place]} one` : label }));

function offer(turn) {
  const answers = turn?.awaiting === "confirmation" ? [{ label: "Yes", text: "yes" }, { label: "No", text: "no" }] : picks(turn);
  choices.replaceChildren(...answers.map(({ label, text }) => button(label, () => say(text, turn.awaiting === "confirmation" ? null : label))));
  log.scrollTop = log.scrollHeight;
}

// A message that failed goes back to the field or, if that is taken, waits above it.
function keep(text, label, replyingTo) {
  if (!input.value && !label) return void (input.value = text);
  const waiting = element("li", {}, element("span", {}, label ?? text), button("Send again", () => {
    waiting.remove();
    say(text, label, replyingTo);
  }));
  byId("unsent").append(waiting);
}

// The last turn is taken now, so that a yes typed ahead does not answer a question that is still on its way.
function say(text, label = null, replyingTo = lastTurn) {
  offer(null);
  input.focus();
  inOrder(async () => {
    const bubble = addUtterance({ role: "user", text: label ?? text });
    if (!unanswered.has(text)) unanswered.set(text, (label ? PICKED : "") + randomId());
    problem.textContent = "";
    log.ariaBusy = true;
    try {
      const turn = await takeTurn(dialogue, { text, turn_id: unanswered.get(text), replying_to: replyingTo, user: speaker.value.trim() || null });
      unanswered.delete(text);
      sessionStorage.setItem("spoken in", dialogue);
      const lines = (await stored().catch(() => null)) ?? [];
      // Another tab may have spoken in between.
      if (lines.length > log.children.length + 1) return show(lines);
      lastTurn = turn.id;
      addReply(turn, label ?? text).click();
      offer(turn);
    } catch (error) {
      bubble.remove();
      keep(text, label, replyingTo);
      throw error;
    } finally {
      log.ariaBusy = false;
    }
  });
}

// Null for the chat token, which can talk but cannot read.
const stored = () => transcript(dialogue).catch((error) => (error.status === 403 ? null : Promise.reject(error)));

function asShown(lines, place) {
  const { text } = lines[place].utterance;
  const isPicked = lines[place + 1]?.turn?.id.startsWith(PICKED);
  return (isPicked && picks(lines[place - 1]?.turn).find((one) => one.text === text)?.label) || text;
}

function show(lines) {
  for (const part of [log, choices, problem, byId("notice"), byId("turn")]) part.replaceChildren();
  byId("hint").hidden = false;
  lines.forEach(({ utterance, turn }, place) => {
    if (turn) addReply(turn, asShown(lines, place - 1));
    else addUtterance({ ...utterance, text: asShown(lines, place) });
  });
  lastTurn = lines.at(-1)?.turn?.id ?? NO_TURN;
  log.querySelector("button:last-of-type")?.click();
  offer(lines.at(-1)?.turn);
}

// The page works without it, and the next message reports whatever is wrong.
const greet = () => log.children.length || welcome(byId("hint"), speaker.value.trim(), say).catch(() => {});

async function open() {
  const before = dialogue;
  dialogue = new URLSearchParams(location.hash.slice(1)).get("dialogue") || `page-${randomId()}`;
  history.replaceState(null, "", `#${new URLSearchParams({ dialogue })}`);
  if (dialogue !== before) unanswered.clear();
  byId("retoken").hidden = !hasToken();
  show([]);
  const lines = await stored();
  show(lines ?? []);
  if (!lines && sessionStorage.getItem("spoken in") === dialogue) {
    byId("notice").textContent = "This token cannot show the earlier messages. A question that was open cannot be answered here, so ask again.";
  }
  greet();
}

// Another speaker starts a new visit, so a reload must not lose this one.
speaker.value = sessionStorage.getItem("speaker") ?? "";
speaker.addEventListener("input", () => sessionStorage.setItem("speaker", speaker.value));
speaker.addEventListener("change", greet);
byId("retoken").addEventListener("click", askForToken);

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
