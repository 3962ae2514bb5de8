// The server's routes. Addresses are relative, so that the page works under a prefix.

export class Refusal extends Error {
  constructor(status, message, field) {
    super(message);
    Object.assign(this, { status, field });
  }
}

export const useToken = (token) => sessionStorage.setItem("token", token);
export const hasToken = () => Boolean(sessionStorage.getItem("token"));

// The server writes for programs. These name what can be changed on the page.
function refusal(status, { field }, speaker) {
  if (status === 401) return new Refusal(status, hasToken() ? "Wrong token. Enter it again, without quotes or spaces." : "This server needs a token.");
  if (field === "user" && status === 403) return new Refusal(status, "This token cannot name a Speaker. Leave that field empty.", field);
  if (field === "user") return new Refusal(status, `Speaker: “${speaker}” is not one person in the graph. Give a full name or an e-mail address.`, field);
  return new Refusal(status, {
    400: "The server does not answer to this address. Ask whoever runs it.",
    403: "This token does not allow that. Press New dialogue, or Change token.",
    413: "The Message is too long.",
    422: "The Message cannot be taken. Shorten it, or press New dialogue.",
    503: "The server is busy, or its store is away. Try again.",
  }[status] ?? "Something went wrong on the server. Try again.");
}

async function call(path, body, speaker) {
  const token = sessionStorage.getItem("token");
  if (token && !/^[!-~]+$/.test(token)) throw refusal(401, {}); // fetch would not even send it
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Refusal(0, "The server cannot be reached. Try again.");
  });
  const content = await response.json().catch(() => ({}));
  if (!response.ok) throw refusal(response.status, content, speaker);
  return content;
}

const at = (dialogue, part) => `dialogues/${encodeURIComponent(dialogue)}/${part}`;

export const takeTurn = (dialogue, request) => call(at(dialogue, "turns"), request, request.user);
export const transcript = (dialogue) => call(at(dialogue, "transcript"));
export const guide = (user) => call(user ? `guide?${new URLSearchParams({ user })}` : "guide", undefined, user);
export const explain = (query) => call("explain", { query });
export const factsAround = ({ id, scheme }, limit) => call(`facts?${new URLSearchParams({ entity: id, scheme, limit })}`);
