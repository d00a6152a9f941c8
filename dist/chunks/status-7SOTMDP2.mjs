import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-RMFHPT4X.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  boardResults,
  loadBoard,
  readyOnly
} from "./chunk-7OD3IWC3.mjs";
import "./chunk-MO64K5UY.mjs";
import "./chunk-BPWD5IZX.mjs";
import "./chunk-YGGBLI6I.mjs";
import "./chunk-VCVB6UCJ.mjs";
import "./chunk-EMXKHTYO.mjs";
import "./chunk-W63VXXFG.mjs";
import "./chunk-ICXLLAFM.mjs";
import {
  problemText
} from "./chunk-LT6D33ZM.mjs";
import "./chunk-2L6XAPVA.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-DCXOPRQK.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-4PUAYXMO.mjs";
import {
  usageError
} from "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/status.ts
var FORMATS = /* @__PURE__ */ new Map([
  ["table", async (board, colors) => (await import("./board-table-LU6FFG7R.mjs")).boardTable(board, colors)],
  ["markdown", async (board) => printable((await import("./board-markdown-WQHZESW6.mjs")).boardMarkdown(board))],
  ["mermaid", async (board) => (await import("./board-mermaid-NVEQ3H23.mjs")).boardMermaid(board)]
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
