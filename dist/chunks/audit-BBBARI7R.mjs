import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./chunk-LCAY2EXS.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  audit
} from "./chunk-OJNP5NQ4.mjs";
import "./chunk-KFKCPQWP.mjs";
import "./chunk-U5ENZ7WB.mjs";
import "./chunk-EM2OXKQO.mjs";
import "./chunk-DIEIUNRA.mjs";
import "./chunk-BPWD5IZX.mjs";
import "./chunk-YGGBLI6I.mjs";
import "./chunk-VCVB6UCJ.mjs";
import "./chunk-EMXKHTYO.mjs";
import "./chunk-S2HNDRGR.mjs";
import "./chunk-W63VXXFG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-BYDY2EWF.mjs";
import "./chunk-ICXLLAFM.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-DCXOPRQK.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-QJ3DJJX5.mjs";
import "./chunk-2J5CAYBS.mjs";
import "./chunk-4PUAYXMO.mjs";
import "./chunk-Y5OSPAGA.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import {
  inPlace
} from "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";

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
