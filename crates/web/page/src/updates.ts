// Working offline, and going over to a new version.

/** Returns whether a new version is taking over, in which case the page loads again. */
export async function takeUpNewVersion(): Promise<boolean> {
  if (!("serviceWorker" in navigator) || navigator.serviceWorker.controller === null) {
    return false;
  }
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  waiting?.postMessage("take over");
  return Boolean(waiting);
}

/** A new version waits for the next start, so that no game is interrupted. */
export function workOffline(): void {
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.register("./offline.js").catch(() => undefined);
  }
}

/** In every tab, since the files of the old version are then gone. */
export function reloadOnNewVersion(): void {
  if ("serviceWorker" in navigator) {
    let current = navigator.serviceWorker.controller;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (current !== null) {
        location.reload();
      }
      current = navigator.serviceWorker.controller;
    });
  }
}
