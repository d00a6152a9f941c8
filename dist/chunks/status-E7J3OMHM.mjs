import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-O7ZR6IFN.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  boardResults,
  loadBoard,
  readyOnly
} from "./chunk-BHOLIEYM.mjs";
import "./chunk-HW2L75N6.mjs";
import "./chunk-FFYDQHSQ.mjs";
import "./chunk-C2PUIK6K.mjs";
import "./chunk-UYHJ4OZF.mjs";
import "./chunk-ANEVQ5DN.mjs";
import "./chunk-KPTPT3GG.mjs";
import "./chunk-226LYBNQ.mjs";
import {
  problemText
} from "./chunk-U5T2CSA6.mjs";
import "./chunk-EN4T2VVS.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-M7LE6TR4.mjs";
import "./chunk-GGTATX3S.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
import "./chunk-ASBSK6YZ.mjs";
import {
  usageError
} from "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/status.ts
var FORMATS = /* @__PURE__ */ new Map([
  ["table", async (board, colors) => (await import("./board-table-5OK3YGNA.mjs")).boardTable(board, colors)],
  ["markdown", async (board) => printable((await import("./board-markdown-AZEK7ZEZ.mjs")).boardMarkdown(board))],
  ["mermaid", async (board) => (await import("./board-mermaid-HP7VXIRC.mjs")).boardMermaid(board)]
]);
var status = async (invocation) => {
  const { format = "table", ready } = invocation.flags;
  const render = FORMATS.get(format);
  if (!render)
    throw usageError(
      `there is no format ${JSON.stringify(format)}`,
      "Use --format table, markdown or mermaid, or --json."
    );
  const { files, trackersDir } = await openTrackers(invocation);
  const whole = await loadBoard(files, trackersDir, invocation.args[0]);
  const board = ready ? readyOnly(whole) : whole;
  const text = invocation.json ? "" : await render(board, invocation.colors);
  invocation.print(boardResults(board), () => text);
  if (invocation.json || format === "mermaid")
    for (const problem of board.problems) invocation.warn(problemText(problem));
  if (board.epics.length + board.problems.length === 0) {
    invocation.warn(`there is no ${trackersDir}/<epic>/MASTER.md. \`epicycle init --example\` adds one to learn from.`);
  }
  return 0;
};
export {
  status
};
