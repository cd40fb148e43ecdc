// The worker in which the game runs.

import { Visit, initSync } from "../../wasm/game.js";
import type { FromWorker, ToWorker } from "../protocol.ts";

declare const self: DedicatedWorkerGlobalScope;

const PROGRESS_INTERVAL = 100;

let visit: Visit | undefined;
let progressAt = 0;

function post(message: FromWorker): void {
  self.postMessage(message);
}

// What bindings.rs imports.
const host = {
  random: (): bigint => crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n,
  utcOffset: (milliseconds: number): number => -60 * new Date(milliseconds).getTimezoneOffset(),
  progress(share: number): void {
    if (performance.now() - progressAt > PROGRESS_INTERVAL) {
      progressAt = performance.now();
      post({ kind: "progress", share });
    }
  },
};
Object.assign(self, { host });

// A worker that the browser ends sends no word, but it lets go of its locks.
if ("locks" in navigator) {
  const lock = `minesweeper-worker-${host.random()}`;
  void navigator.locks.request(lock, () => new Promise(() => post({ kind: "alive", lock })));
}

/** JSON would escape half of a surrogate pair, which Rust then refuses. */
function json(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part,
  );
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if (data.kind === "start") {
    initSync({ module: data.module });
    visit = new Visit(json(data.start));
  } else if (visit === undefined) {
    return;
  } else if (data.kind === "requests") {
    // Short work says nothing.
    progressAt = performance.now() + PROGRESS_INTERVAL;
    post({ kind: "answer", json: visit.handle(json(data.requests)) });
  } else if (data.kind === "putFile") {
    visit.putFile(data.name, new Uint8Array(data.bytes));
  } else {
    post({ kind: "file", name: data.name, bytes: visit.takeFile(data.name).slice().buffer });
  }
};
