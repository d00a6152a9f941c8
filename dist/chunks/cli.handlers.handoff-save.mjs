import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput,
  saveSummary,
  targetIn
} from "./shared.cli.handlers.handoff-io.mjs";
import "./shared.handoff.local-time.mjs";
import "./shared.cli.terminal.mjs";
import "./shared.handoff.blocked.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.secrets.mjs";
import "./shared.markdown.tables.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.base.encoding.mjs";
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
