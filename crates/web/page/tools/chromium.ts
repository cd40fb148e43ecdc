// The Chromium that is installed: the one in `CHROMIUM`, or else one on the path.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath };
