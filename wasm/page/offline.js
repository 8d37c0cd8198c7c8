// Makes the game installable and keeps it for when there is no network.

import { attempt } from "./attempt.js";

/** @param {keyof Forms} form the form of the program that worked on this host */
export function keepForOffline(form) {
  if (!isSecureContext || self.origin === "null" || location.protocol === "file:") return;
  if (parent === window) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
  }
  // Without a worker the game still plays; it only needs the network next time.
  attempt(() => navigator.serviceWorker.register(`worker.js?form=${form}`).catch(() => {}), null);
}
