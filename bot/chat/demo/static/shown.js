// The snapshot that the page shows, and requests made in its name.

export const shown = { snapshot: null };

/** Every object inside a part of a snapshot. */
export function* objectsIn(part) {
  if (!part || typeof part !== "object") return;
  yield part;
  for (const inner of Object.values(part)) yield* objectsIn(inner);
}

export async function request(path, snapshot, body) {
  const headers = { "X-Simcord-Capability": location.hash.slice(1), "X-Simcord-Context": snapshot.context.id };
  const response = await fetch(path, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

export async function act(body) {
  return (await request("/api/action", shown.snapshot, body)).json();
}
