// The server's routes. Addresses are relative, so that the page works under a proxy's prefix.

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export const useToken = (token) => sessionStorage.setItem("token", token);

async function call(path, body) {
  const token = sessionStorage.getItem("token");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Refusal(0, "The server cannot be reached. Try again.");
  });
  const content = await response.json().catch(() => ({}));
  if (!response.ok) throw new Refusal(response.status, content.detail ?? `The server answered ${response.status}.`);
  return content;
}

const at = (dialogue, part) => `dialogues/${encodeURIComponent(dialogue)}/${part}`;

export const takeTurn = (dialogue, request) => call(at(dialogue, "turns"), request);
export const transcript = (dialogue) => call(at(dialogue, "transcript"));
export const factsAround = ({ id, scheme }, limit) => call(`facts?${new URLSearchParams({ entity: id, scheme, limit })}`);
