import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  localRuns,
  openRecords,
  presentOnDisk
} from "./shared.engine.records.local-runs.mjs";
import "./shared.base.disk-files.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.git.run-git.mjs";
import "./shared.base.once.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.without.mjs";
import "./shared.plan.logs.entries.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.base.paths.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.base.encoding.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  localRuns,
  openRecords,
  presentOnDisk
};
