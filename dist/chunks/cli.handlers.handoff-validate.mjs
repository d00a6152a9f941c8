import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput,
  readPrevious
} from "./shared.cli.handlers.handoff-io.mjs";
import "./shared.handoff.local-time.mjs";
import "./shared.cli.terminal.mjs";
import {
  assertValid
} from "./shared.handoff.blocked.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.secrets.mjs";
import "./shared.markdown.tables.mjs";
import {
  parseMarkdown
} from "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.base.encoding.mjs";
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
