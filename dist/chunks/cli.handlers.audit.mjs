import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./shared.cli.handlers.memory-folders.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  auditReport
} from "./shared.memory.audit.audit.mjs";
import "./shared.markdown.front-matter.mjs";
import "./shared.memory.index.index-update.mjs";
import "./shared.memory.extract.facts.slug.mjs";
import "./shared.memory.index.index-file.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.memory.errors.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.yaml.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  count
} from "./shared.base.at-most.mjs";
import {
  inPlace
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/audit.ts
function sentenceOf({ epicId, message, file, line, fix }) {
  return `${epicId}: ${message}${inPlace(file, line)}. ${fix}`.replace(/\s+/g, " ");
}
async function runAudit({ root, flags, print, warn, colors }) {
  const { disk, settings } = await openMemory(root, flags);
  const { findings, remarks } = await auditReport(disk, settings);
  for (const remark of remarks) {
    const text = `${remark.code}: ${sentenceOf(remark)}`;
    if (remark.level === "warning") warn(text);
    else process.stderr.write(`notice: ${printable(text)}
`);
  }
  const lines = findings.map((finding) => `${colors.red(finding.code)}: ${printable(sentenceOf(finding))}`);
  const state = remarks.length > 0 ? `passes, with ${count(remarks.length, "remark")}` : "is complete and current";
  print(findings, () => lines.join("\n") || `${colors.green("OK")}: ${settings.outDir} ${state}`);
  return findings.length > 0 ? 1 : 0;
}
export {
  runAudit
};
