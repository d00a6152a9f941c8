import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readPrevious
} from "./shared.cli.handlers.handoff-io.mjs";
import {
  readInput
} from "./shared.cli.read-input.mjs";
import "./shared.handoff.local-time.mjs";
import "./shared.cli.terminal.mjs";
import {
  assertValid
} from "./shared.handoff.blocked.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  parseMarkdown
} from "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/handoff-validate.ts
var handoffValidate = async ({ root, args, flags, print }) => {
  const previous = await readPrevious(root, flags.previous);
  const { name, bytes } = await readInput(root, args[0]);
  assertValid(parseMarkdown(bytes, name), previous);
  print({ valid: true }, () => `The summary is valid${previous ? ", and drops nothing in silence" : ""}.`);
  return 0;
};
export {
  handoffValidate
};
