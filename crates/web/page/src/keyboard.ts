// Which keys go to the game. What they mean is the game's business.

import type { Send } from "./protocol.ts";

const NAMES: Record<string, string | undefined> = {
  " ": "Space",
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Escape: "Esc",
  Enter: "Enter",
  Backspace: "Backspace",
  Home: "Home",
  End: "End",
  F1: "F1",
  F2: "F2",
};

/** On a board that is turned, an arrow still goes where it points. */
const TURNED: Record<string, string | undefined> = {
  Up: "Left",
  Left: "Up",
  Down: "Right",
  Right: "Down",
};

/** Returns whether the key was the game's. Tab and the browser's shortcuts never are. */
export function sendKey(event: KeyboardEvent, isTurned: boolean, send: Send): boolean {
  const name = NAMES[event.key] ?? (event.key.length === 1 ? event.key : undefined);
  const isAltGraph = event.getModifierState("AltGraph");
  if (name === undefined || event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGraph)) {
    return false;
  }
  if (event.target instanceof HTMLButtonElement && (name === "Space" || name === "Enter")) {
    return false;
  }
  event.preventDefault();
  const turned = isTurned ? TURNED[name] : undefined;
  const key = { name: turned ?? name, shift: event.shiftKey, repeat: event.repeat };
  send({ key }, event.timeStamp);
  return true;
}
