// Wraps simcord's pictures. It draws a message first and fetches them afterwards, which makes the buttons jump.

import { createAssets as createFetching } from "./simcord-assets.js";
import { request, shown } from "./shown.js";

/** Decoded pictures by their asset ids. While one is held here, the browser draws its address with no delay. */
const pictures = new Map();

async function preload(id, snapshot) {
  const response = await request(`/api/assets/${id}`, snapshot);
  const picture = new Image();
  picture.src = URL.createObjectURL(await response.blob());
  await picture.decode();
  if (pictures.has(id)) URL.revokeObjectURL(picture.src);
  else pictures.set(id, picture);
}

/** Returns whether all of a snapshot's pictures are ready. */
export async function preloadPictures(snapshot) {
  for (const [id, picture] of pictures) {
    if (snapshot.assets[id] || shown.snapshot?.assets[id]) continue;
    URL.revokeObjectURL(picture.src);
    pictures.delete(id);
  }
  const missing = Object.values(snapshot.assets).filter(
    (asset) => asset.available && asset.contentType.startsWith("image/") && !pictures.has(asset.id),
  );
  const results = await Promise.allSettled(missing.map((asset) => preload(asset.id, snapshot)));
  return results.every((result) => result.status === "fulfilled");
}

export function createAssets(options) {
  const assets = createFetching(options);
  const load = async (id, how) => pictures.get(id)?.src ?? assets.load(id, how);
  return { ...assets, load };
}
