import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  saveSummary,
  targetIn
} from "./shared.cli.handlers.handoff-io.mjs";
import {
  readInput
} from "./shared.cli.read-input.mjs";
import "./shared.handoff.local-time.mjs";
import "./shared.cli.terminal.mjs";
import "./shared.handoff.blocked.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/handoff-save.ts
var handoffSave = async ({ root, args: [title = ""], flags, print }) => {
  const target = targetIn(root, title, flags.dir);
  const path = saveSummary((await readInput(root)).bytes, target, /* @__PURE__ */ new Date());
  print({ path }, () => path);
  return 0;
};
export {
  handoffSave
};
