import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./chunk-RDUUQXU2.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  audit
} from "./chunk-GJ2NVUHI.mjs";
import "./chunk-YIIUS3JG.mjs";
import "./chunk-OG5LB4HM.mjs";
import "./chunk-N5Q72WC3.mjs";
import "./chunk-V3KMRTUR.mjs";
import "./chunk-PFKS4EYF.mjs";
import "./chunk-NDKIJBOO.mjs";
import "./chunk-GAYLT45F.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-NA7GCKQ3.mjs";
import "./chunk-H2I4CDJ7.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-4KPUWQR5.mjs";
import "./chunk-6OPL4ZIO.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-EX5CQYNK.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/audit.ts
async function runAudit({ root, flags, print, colors }) {
  const { disk, settings } = await openMemory(root, flags);
  const findings = await audit(disk, settings);
  const lineOf = ({ code, epicId, message, file, line, fix }) => `${colors.red(code)}: ${printable(`${epicId}: ${message}, in ${file}${line ? `:${line}` : ""}. ${fix}`).replace(/\s+/g, " ")}`;
  print(
    findings,
    () => findings.map(lineOf).join("\n") || `${colors.green("OK")}: ${settings.outDir} is complete and current`
  );
  return findings.length > 0 ? 1 : 0;
}
export {
  runAudit
};
