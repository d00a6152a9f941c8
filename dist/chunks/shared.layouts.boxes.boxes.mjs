import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  refuseOver
} from "./shared.layouts.size-limits.mjs";
import {
  LineKind,
  perObject,
  readMarkdown,
  refuseConflictMarkers
} from "./shared.base.at-most.mjs";

// src/layouts/boxes/boxes.ts
var BOX = /^(\s*)(?:[-*+]|\d{1,9}[.)])\s*\[(?:\s*(?:([^\]\s])\s*)?\](?![([])|\s+\])/;
var isTicked = ({ mark }) => mark === "x";
var isBegun = (box) => isTicked(box) || box.mark === "-";
function parseBox(text, line) {
  const match = BOX.exec(text);
  if (!match) return void 0;
  const [whole, indent = "", mark = " "] = match;
  const columns = indent.replaceAll("	", "    ").length;
  return { line, mark: mark.toLowerCase(), text: text.slice(whole.length), indent: columns, end: line + 1 };
}
function readBoxes(document) {
  const boxes = [];
  let current;
  for (let line = 1; line < document.end; line++) {
    const box = parseBox(document.visible[line - 1] ?? "", line);
    if (box) {
      boxes.push(box);
      refuseOver("boxes", boxes.length, document.path, line);
      current = box;
    } else if (document.kinds[line - 1] === LineKind.heading) {
      current = void 0;
    } else if (current) {
      current.end = line + 1;
    }
  }
  return boxes;
}
function statusOf(required, all) {
  if (required.length > 0 && required.every(isTicked)) return "DONE";
  return all.some(isBegun) ? "IN PROGRESS" : "TODO";
}
function progressOf(required, all = required) {
  return {
    status: statusOf(required, all),
    tasks: { done: required.filter(isTicked).length, total: required.length },
    boxes: all.map(({ mark }) => mark).join("")
  };
}

// src/layouts/boxes/plan-files.ts
import { posix } from "node:path";
async function readPlanFile(files, path) {
  const document = await readMarkdown(files, path);
  if (document) refuseConflictMarkers(document);
  return document;
}
var readBeside = perObject((_tasks) => /* @__PURE__ */ new Map());
function fileBeside(files, tasks, name) {
  const document = readBeside(tasks).get(name) ?? readPlanFile(files, posix.join(posix.dirname(tasks.path), name));
  readBeside(tasks).set(name, document);
  return document;
}
async function foldersIn(files, folder) {
  return (await files.list(folder)).filter(({ kind }) => kind === "directory").map(({ name }) => name);
}
async function filesIn(files, folder) {
  return (await files.list(folder)).filter(({ kind }) => kind === "file").map(({ name }) => name);
}
async function existingPaths(files, folder, names) {
  const present = await filesIn(files, folder);
  return names.filter((name) => present.includes(name)).map((name) => `${folder}/${name}`);
}
function hiddenTasks(document, isTask) {
  if (!document.unclosed) return [];
  const { kind, line } = document.unclosed;
  const hidesTask = document.lines.slice(line).some((text) => {
    const box = parseBox(text, line);
    return box !== void 0 && isTask(box);
  });
  if (!hidesTask) return [];
  const message = `This ${kind} is never closed, so the tasks below it are not read`;
  return [{ severity: "error", code: "HIDDEN_TASKS", message, fix: `Close the ${kind}.`, file: document.path, line }];
}
function titleOf(document, label) {
  const heading = document?.sections.find(({ level }) => level === 1);
  return heading?.title.replace(label, "").trim() || void 0;
}

export {
  isTicked,
  parseBox,
  readBoxes,
  progressOf,
  readPlanFile,
  fileBeside,
  foldersIn,
  filesIn,
  existingPaths,
  hiddenTasks,
  titleOf
};
