import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./shared.cli.handlers.memory-folders.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  audit
} from "./shared.memory.audit.mjs";
import "./shared.memory.epics.mjs";
import "./shared.memory.settings.mjs";
import "./shared.markdown.front-matter.mjs";
import "./shared.layouts.layouts.mjs";
import "./shared.memory.index-entries.mjs";
import "./shared.memory.errors.mjs";
import "./shared.base.config.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.base.disk-files.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.layouts.tracker.help.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.url-path.mjs";
import "./shared.markdown.tables.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.paths.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.plan.graph.resolve.mjs";
import "./shared.plan.statuses.mjs";
import "./shared.base.group-by.mjs";
import "./shared.plan.story-names.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.memory.index-file.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.encoding.mjs";
import "./shared.yaml.dist.index.mjs";
import {
  inPlace
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/audit.ts
async function runAudit({ root, flags, print, colors }) {
  const { disk, settings } = await openMemory(root, flags);
  const findings = await audit(disk, settings);
  const lineOf = ({ code, epicId, message, file, line, fix }) => `${colors.red(code)}: ${printable(`${epicId}: ${message}${inPlace(file, line)}. ${fix}`).replace(/\s+/g, " ")}`;
  print(
    findings,
    () => findings.map(lineOf).join("\n") || `${colors.green("OK")}: ${settings.outDir} is complete and current`
  );
  return findings.length > 0 ? 1 : 0;
}
export {
  runAudit
};
