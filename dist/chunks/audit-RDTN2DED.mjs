import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./chunk-UQHGMECQ.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  audit
} from "./chunk-BHV6QRXI.mjs";
import "./chunk-53KJTIPG.mjs";
import "./chunk-5TXD6UMT.mjs";
import "./chunk-X275FHKU.mjs";
import "./chunk-FFYDQHSQ.mjs";
import "./chunk-C2PUIK6K.mjs";
import "./chunk-UYHJ4OZF.mjs";
import "./chunk-ANEVQ5DN.mjs";
import "./chunk-GWMTUT75.mjs";
import "./chunk-KPTPT3GG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-FDE6XQML.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-M7LE6TR4.mjs";
import "./chunk-GGTATX3S.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
import "./chunk-TKJMV2A3.mjs";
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
