import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  countMarks,
  isBlankOrComment,
  markOf,
  notEditable,
  parseYamlLine,
  readSource,
  saysDropped,
  scalarOf,
  sourceOf,
  statusOfWord,
  valueEdit
} from "./shared.layouts.fields.source.mjs";
import {
  filesIn
} from "./shared.layouts.boxes.boxes.mjs";
import {
  refuseOver
} from "./shared.layouts.size-limits.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  fold,
  groupBy,
  joinInside,
  keyOf,
  looseStep,
  parseMarkdown,
  problemOfError,
  refuseConflictMarkers,
  shellQuote
} from "./shared.base.at-most.mjs";
import {
  MAX_NESTING,
  inputError,
  isFileFault,
  unlessBroken
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/layouts/backlog/columns.ts
function isGivenUp(name) {
  return saysDropped(name) || keyOf(name) === "rejected";
}
var DELIVERED = /^(?:deployed|released|shipped|merged|verified|accepted|closed|live)$/;
var FALLBACK = {
  "IN PR": "IN REVIEW",
  "IN REVIEW": "IN PROGRESS",
  "IN PROGRESS": "TODO"
};
function meanings(names) {
  const known = names.map((name) => statusOfWord(name));
  const firstStarted = known.includes("IN PROGRESS") ? known.indexOf("IN PROGRESS") : 1;
  return known.map((status, index) => {
    if (status) return status;
    if (index === names.length - 1) return "DONE";
    const name = names[index] ?? "";
    if (saysDropped(name)) return void 0;
    if (DELIVERED.test(keyOf(name)) && known.slice(0, index).includes("DONE")) return "DONE";
    return index < firstStarted ? "TODO" : "IN PROGRESS";
  });
}
function columnsOf(names) {
  const statuses = meanings(names);
  const byKey = new Map(names.map((name, index) => [keyOf(name), statuses[index]]));
  function nameFor(status) {
    const fitting = names.filter((_, index) => statuses[index] === status);
    const last = names.at(-1);
    if (status === "DONE" && last && fitting.includes(last) && !isGivenUp(last)) return last;
    const fallback = FALLBACK[status];
    return fitting[0] ?? (fallback && nameFor(fallback));
  }
  return {
    names,
    has: (written) => byKey.has(keyOf(written)),
    statusOf: (written) => byKey.get(keyOf(written)) ?? statusOfWord(written),
    nameFor
  };
}

// src/layouts/backlog/config.ts
import { posix } from "node:path";

// src/layouts/backlog/yaml-fields.ts
var BLOCK_HEADER = /^[>|][-+\d]{0,2}(?:\s|$)/;
var NO_VALUE = /^(?:null|~|)$/i;
var FLOW_ITEM = /"(?:[^"\\]|\\.){0,999}"|'(?:[^']|''){0,999}'|#.*|[^\s,[\]][^,\]#]*/g;
function badYaml(problem, file, line) {
  const fix = "Write one `key: value` on each line, with the items of a list indented below their key.";
  return inputError({ code: "BAD_FRONT_MATTER", message: `the YAML cannot be read (${problem})`, fix, file, line });
}
function isMisplacedKey(field, text) {
  const mayHoldColon = BLOCK_HEADER.test(field.rest) || /^["']/.test(field.rest);
  return !mayHoldColon && /^(?:status|dependencies|parent_task_id|milestone):/.test(text);
}
function continuesValue({ rest }, text) {
  if (BLOCK_HEADER.test(rest)) return true;
  return /^["']/.test(rest) ? text !== "" : !isBlankOrComment(text);
}
function readYamlFields(lines, firstLine, file) {
  const fields = /* @__PURE__ */ new Map();
  let current;
  let line = firstLine - 1;
  let length = 0;
  for (const text of lines) {
    line++;
    length += text.length + 1;
    refuseOver("characters of YAML", length, file, line);
    if (current && /^[\s-]/.test(text)) {
      const more = text.trim();
      if (isMisplacedKey(current, more)) throw badYaml("this key is indented", file, line);
      if (continuesValue(current, more)) current.below.push(more);
      continue;
    }
    const entry = parseYamlLine(text);
    if (!entry && (isBlankOrComment(text) || text === "---")) continue;
    if (!entry) throw badYaml("this line has no key", file, line);
    const key = entry.key.toLowerCase();
    if (fields.has(key)) throw badYaml(`\`${entry.key}\` is given twice`, file, line);
    current = { line, rest: entry.rest, below: [] };
    fields.set(key, current);
  }
  return fields;
}
function textOf(field) {
  if (!field) return "";
  if (BLOCK_HEADER.test(field.rest)) return field.below.join(" ").trim();
  const value = scalarOf([field.rest, ...field.below].join(" ").trim());
  return NO_VALUE.test(value) ? "" : value;
}
function listOf(field) {
  if (!field) return [];
  const items = [field.rest, ...field.below].flatMap((line) => {
    const isBlockItem = /^-(?: |$)/.test(line);
    return isBlockItem ? [line.slice(1).trim()] : line.match(FLOW_ITEM) ?? [];
  });
  return items.map(scalarOf).filter((item) => !NO_VALUE.test(item));
}

// src/layouts/backlog/config.ts
var ROOT_CONFIG = "backlog.config.yml";
var USUAL_FOLDERS = ["backlog", ".backlog"];
var FOLDER_CONFIGS = ["config.yml", "config.yaml"];
var USUAL_STATUSES = ["To Do", "In Progress", "Done"];
async function readConfig(files, path, usualFolder) {
  const config = { ...defaults(usualFolder), isBacklogMd: path === ROOT_CONFIG };
  try {
    const source = await readSource(files, path);
    if (!source) return void 0;
    config.isBacklogMd ||= /^project_name:/m.test(source.text);
    const fields = readYamlFields(source.text.split("\n"), 1, path);
    const statuses = listOf(fields.get("statuses"));
    if (statuses.length > 0) config.statuses = statuses;
    config.prefix = textOf(fields.get("task_prefix")) || void 0;
    if (path === ROOT_CONFIG) config.folder = statedFolder(fields) ?? usualFolder;
  } catch (error) {
    if (!isFileFault(error)) throw error;
    config.problems.push(problemOfError(error, { file: path }));
  }
  return config;
}
function statedFolder(fields) {
  const field = fields.get("backlog_directory") ?? fields.get("backlogdirectory");
  const folder = textOf(field);
  return folder === "" ? void 0 : joinInside(".", folder, { file: ROOT_CONFIG, line: field?.line });
}
function defaults(folder) {
  return { folder, isBacklogMd: false, statuses: USUAL_STATUSES, prefix: void 0, problems: [] };
}
async function findConfig(files) {
  const top = new Map((await files.list(".")).map(({ name, kind }) => [name, kind]));
  const folders = USUAL_FOLDERS.filter((folder) => top.get(folder) === "directory");
  if (top.has(ROOT_CONFIG)) return readConfig(files, ROOT_CONFIG, folders[0] ?? "backlog");
  for (const folder of folders) {
    for (const name of FOLDER_CONFIGS) {
      const config = await readConfig(files, posix.join(folder, name), folder);
      if (config) return config;
    }
  }
  return folders[0] === void 0 ? void 0 : defaults(folders[0]);
}

// src/layouts/backlog/milestones.ts
import { posix as posix2 } from "node:path";

// src/layouts/backlog/task-body.ts
var ROLE_OF_MARKER = /* @__PURE__ */ new Map([
  ["SECTION:DESCRIPTION", "description"],
  ["AC", "criteria"],
  ["DOD", "definition of done"],
  ["SECTION:PLAN", "record"],
  ["SECTION:NOTES", "record"],
  ["SECTION:FINAL_SUMMARY", "record"],
  ["COMMENTS", "record"]
]);
var ROLE_OF_HEADING = /* @__PURE__ */ new Map([
  ["description", "description"],
  ["acceptance criteria", "criteria"],
  ["definition of done", "definition of done"],
  ["implementation plan", "record"],
  ["implementation notes", "record"],
  ["notes", "record"],
  ["final summary", "record"],
  ["comments", "record"]
]);
var MARKER = /^<!-- ?([A-Z_:]{1,40}):(BEGIN|END) ?-->$/i;
var COMMENT = /^ {0,3}<!--/;
var FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
function lastEnds(lines) {
  const ends = /* @__PURE__ */ new Map();
  for (let index = 0; index < lines.length; index++) {
    const marker = markerOn(lines[index] ?? "");
    if (marker?.isEnd) ends.set(marker.name, index);
  }
  return ends;
}
function markerOn(text) {
  const match = text.startsWith("<!--") ? MARKER.exec(text.trimEnd().toUpperCase()) : null;
  return match ? { name: match[1] ?? "", isEnd: match[2] === "END" } : void 0;
}
function fenceAfter(text, open) {
  const fence = FENCE.exec(text)?.[1];
  if (!open) return fence;
  const closes = fence?.startsWith(open) && text.trim() === fence;
  return closes ? void 0 : open;
}
function readBody(lines, from, file) {
  const ends = lastEnds(lines);
  const body = [];
  let role = "description";
  let openMarker;
  let fence;
  let isCommentOpen = false;
  for (let index = from; index < lines.length; index++) {
    const text = (lines[index] ?? "").trimEnd();
    if (text === "") continue;
    const marker = markerOn(text);
    if (marker) isCommentOpen = false;
    if (marker?.isEnd && marker.name === openMarker) {
      openMarker = void 0;
      fence = void 0;
      continue;
    }
    const isStructure = !openMarker && !fence && !isCommentOpen;
    if (marker && isStructure) {
      if (!marker.isEnd && (ends.get(marker.name) ?? 0) > index) openMarker = marker.name;
      role = ROLE_OF_MARKER.get(marker.name) ?? role;
      continue;
    }
    if (isStructure && text.startsWith("## ")) {
      const known = ROLE_OF_HEADING.get(keyOf(text.replace(/\(optional\)$/i, "")));
      role = known ?? "description";
      if (known) continue;
    }
    const isComment = isCommentOpen || !fence && COMMENT.test(text);
    isCommentOpen = isComment && !text.includes("-->");
    if (!isComment) fence = fenceAfter(text, fence);
    const isCode = isComment || fence !== void 0;
    body.push({ line: index + 1, text, role, isMarked: openMarker !== void 0, isCode, isComment });
    refuseOver("lines of text", body.length, file, index + 1);
  }
  return body;
}

// src/layouts/backlog/task.ts
var ID = /^(?:([a-z][\w-]{0,40})-)?(\d{1,18}(?:\.\d{1,18}){0,9})$/i;
var FILE_NAME = /^(([a-z][\w-]{0,40}?)-\d{1,18}(?:\.\d{1,18}){0,9})(?:[ _-]+(.*))?\.md$/i;
function parseFileName(name) {
  const [, id, prefix = "", words = ""] = FILE_NAME.exec(name) ?? [];
  return id === void 0 ? void 0 : { id: id.toUpperCase(), prefix, title: words.replaceAll("-", " ") };
}
function notATask(problem, file, line) {
  const fix = "Start the file with `---`, lines such as `id: task-12` and `status: To Do`, and `---` again.";
  return inputError({ code: "BAD_FRONT_MATTER", message: problem, fix, file, line });
}
function readHead(lines, path) {
  const first = lines.findIndex((line) => line.trim() !== "");
  if (lines[first]?.trim() !== "---") throw notATask("the file has no front matter", path, 1);
  const last = lines.findIndex((line, index) => index > first && line.trimEnd() === "---");
  if (last < 0) throw notATask("the front matter is never closed", path, first + 1);
  return { fields: readYamlFields(lines.slice(first + 1, last), first + 2, path), end: last + 1 };
}
function parseTask(source, isInCompleted) {
  const { path, text } = source;
  if (text.includes("<<<<<<<")) refuseConflictMarkers(parseMarkdown(text, path));
  const lines = text.split("\n");
  const { fields, end } = readHead(lines, path);
  const idIn = (key) => {
    const id = textOf(fields.get(key));
    if (ID.test(id) || id === "" && key !== "id") return id;
    throw notATask(`\`${key}\` is not a task's id, such as task-12`, path, fields.get(key)?.line ?? 1);
  };
  return {
    id: idIn("id"),
    path,
    title: textOf(fields.get("title")),
    isInCompleted,
    parent: idIn("parent_task_id") || void 0,
    milestone: textOf(fields.get("milestone")) || void 0,
    dependencies: listOf(fields.get("dependencies")),
    status: textOf(fields.get("status")),
    statusLine: fields.get("status")?.line,
    body: readBody(lines, end, path),
    source,
    error: void 0
  };
}
function unreadableTask(path, { id, title }, error) {
  const lastDot = id.lastIndexOf(".");
  return {
    id,
    path,
    title,
    isInCompleted: false,
    parent: lastDot < 0 ? void 0 : id.slice(0, lastDot),
    milestone: void 0,
    dependencies: [],
    status: "",
    statusLine: void 0,
    body: [],
    source: void 0,
    error
  };
}

// src/layouts/backlog/milestones.ts
async function readMilestones(files, backlogFolder) {
  const folder = posix2.join(backlogFolder, "milestones");
  const byId = /* @__PURE__ */ new Map();
  const byTitle = /* @__PURE__ */ new Map();
  const problems = [];
  for (const { name } of await files.list(folder)) {
    if (!/^m-\d.*\.md$/i.test(name)) continue;
    const path = posix2.join(folder, name);
    try {
      const source = await readSource(files, path);
      if (!source) continue;
      const { fields } = readHead(source.text.split("\n"), path);
      const milestone = { id: textOf(fields.get("id")), title: textOf(fields.get("title")), path };
      byId.set(fold(milestone.id), milestone);
      byTitle.set(fold(milestone.title), milestone);
    } catch (error) {
      if (!isFileFault(error)) throw error;
      problems.push(problemOfError(error, { file: path }));
    }
  }
  return { find: (text) => byId.get(fold(text)) ?? byTitle.get(fold(text)), problems };
}

// src/layouts/backlog/task-contract.ts
var COUNTED = /^- \[([ x])\] ./;
var ITEM = /^(?:[-+*]|\d{1,9}[.)]) +(?:\[.\] +)?(?:#\d+ +)?/;
var PARTS = [
  ["criteria", "your acceptance criteria"],
  ["description", "the description of the task"],
  ["definition of done", "its definition of done"]
];
function countCriteria(body) {
  const lines = body.filter(({ role, isCode }) => role === "criteria" && !isCode);
  const marked = lines.filter(({ isMarked }) => isMarked);
  const counted = marked.length > 0 ? marked : lines;
  return countMarks(counted.map(({ text }) => COUNTED.exec(text)?.[1] ?? "").join(""));
}
function boxesOf(body) {
  return body.map(({ text, role, isCode }) => role === "record" || isCode ? "" : markOf(text) ?? "").join("");
}
function itemsOf(lines) {
  const items = [];
  for (const { text, isCode } of lines) {
    const startsItem = ITEM.test(text) && !isCode;
    if (startsItem || items.length === 0) items.push(text.replace(ITEM, ""));
    else items[items.length - 1] += ` ${text.trim()}`;
  }
  return items;
}
function contractOfTask(path, title, body) {
  const linesWith = (role) => body.filter((line) => line.role === role);
  const parts = PARTS.flatMap(([role, what]) => {
    const lines = linesWith(role);
    const texts = lines.map(({ text }) => text.replace(/^(- \[.\] )#\d+ /, "$1"));
    if (role === "description") texts.unshift(`# ${title}`);
    return texts.length > 0 ? [{ path, line: lines[0]?.line, what, text: texts.join("\n") }] : [];
  });
  const criteria = itemsOf(linesWith("criteria").filter(({ isComment }) => !isComment));
  return { parts, acceptance: criteria.length > 0 ? criteria : [title] };
}

// src/layouts/backlog/story.ts
function statusOfTask(task, columns) {
  return columns.statusOf(task.status) ?? (task.isInCompleted ? "DONE" : void 0);
}
function statusField(task, columns) {
  const { source, statusLine, status: written } = task;
  if (!source || !statusLine) return void 0;
  const edits = (status) => {
    const name = columns.nameFor(status);
    if (!name) return [];
    const isThereAlready = columns.has(written) && columns.statusOf(written) === columns.statusOf(name);
    if (isThereAlready) return [];
    const edit = valueEdit(source, [statusLine], name);
    const readBack = parseTask(sourceOf(edit.path, edit.bytes), task.isInCompleted).status;
    if (readBack !== name) throw notEditable(name, source.path, statusLine);
    return [edit];
  };
  return { written, place: { file: task.path, line: statusLine }, edits };
}
function isDropped(task, columns) {
  return !statusOfTask(task, columns) && saysDropped(task.status);
}
function twinOf(task, tree) {
  return tree.withId(task.id).find((other) => other !== task);
}
function obstacle(task, tree) {
  if (task.error) return `The task's file cannot be read: ${task.error.message}. ${task.error.fix}`;
  const twin = twinOf(task, tree);
  if (twin) return `${twin.path} also has the id ${task.id}. Give each task its own id.`;
  const hasText = task.body.some(({ role }) => role !== "definition of done");
  if (hasText) return void 0;
  return `${task.id} has only a title. Describe it with \`backlog task edit ${task.id} -d "\u2026" --ac "\u2026"\`.`;
}
function storyOfLeaf({ task, step }, tree, columns) {
  const place = { file: task.path, line: task.statusLine ?? 1 };
  const title = task.title || task.id;
  const advice = obstacle(task, tree);
  return {
    step,
    slug: step.toLowerCase(),
    title,
    place,
    depends: tree.dependenciesOf(task),
    status: statusOfTask(task, columns),
    isOptional: isDropped(task, columns),
    namesake: tree.archivedNamesake(task),
    field: statusField(task, columns),
    tasks: countCriteria(task.body),
    boxes: boxesOf(task.body),
    unplanned: advice === void 0 ? void 0 : { advice, place },
    contract: async () => task.error ? Promise.reject(task.error) : contractOfTask(task.path, title, task.body)
  };
}
function problemsOfLeaf({ task, step }, tree, columns) {
  if (task.error) return [problemOfError(task.error, { file: task.path })];
  const problems = [];
  const report = (code, message, fix) => {
    problems.push({ severity: "error", code, message, fix, file: task.path, line: task.statusLine });
  };
  if (step !== task.id) {
    report("DUPLICATE_STEP", `${twinOf(task, tree)?.path} also has the id ${task.id}`, "Give each task its own id.");
  }
  if (!statusOfTask(task, columns) && !isDropped(task, columns)) {
    const message = task.status ? `${task.id} has the status "${task.status}"` : `${task.id} has no status`;
    report("UNKNOWN_STATUS", message, `Set \`status\` to one of ${columns.names.join(", ")}.`);
  }
  return problems;
}

// src/layouts/backlog/task-files.ts
import { posix as posix3 } from "node:path";
var TASK_FOLDERS = ["tasks", "completed"];
var OFF_BOARD_FOLDERS = { drafts: "a draft", "archive/tasks": "archived" };
async function listOffBoard(files, { folder }) {
  const tasks = [];
  for (const [subfolder, state] of Object.entries(OFF_BOARD_FOLDERS)) {
    const home = posix3.join(folder, subfolder);
    for (const name of await unlessBroken(() => filesIn(files, home), [])) {
      const named = parseFileName(name);
      if (named) tasks.push({ id: named.id, path: `${home}/${name}`, state });
    }
  }
  return tasks;
}
function otherPrefix(file, prefix) {
  const message = `This file is not on the board, because its name does not start with "${prefix}-"`;
  const fix = "Rename it and its id, or change `task_prefix` in Backlog.md's config.";
  return { severity: "drift", code: "NOT_A_STORY", message, fix, file, line: void 0 };
}
async function readTasks(files, config) {
  const tasks = [];
  const problems = [];
  for (const subfolder of TASK_FOLDERS) {
    const folder = posix3.join(config.folder, subfolder);
    for (const { name, kind } of await files.list(folder)) {
      const named = kind === "file" ? parseFileName(name) : void 0;
      if (!named) continue;
      const path = `${folder}/${name}`;
      if (config.prefix && named.prefix.toLowerCase() !== config.prefix.toLowerCase()) {
        problems.push(otherPrefix(path, config.prefix));
        continue;
      }
      try {
        const source = await readSource(files, path);
        if (source) tasks.push(parseTask(source, subfolder === "completed"));
      } catch (error) {
        if (!isFileFault(error)) throw error;
        tasks.push(unreadableTask(path, named, error));
      }
    }
  }
  return { tasks, problems };
}
async function planPathsOf(files, folder, tasks) {
  const paths = [];
  for (const subfolder of TASK_FOLDERS) {
    const home = posix3.join(folder, subfolder);
    const holdsCode = (await files.list(home)).some(({ name }) => !/^\.|\.md$/i.test(name));
    paths.push(holdsCode ? tasks.map(({ path }) => path).filter((path) => path.startsWith(`${home}/`)) : [home]);
  }
  return paths.flat();
}

// src/layouts/backlog/task-tree.ts
var LOOSE_TASKS = { name: "backlog", title: "Tasks with no parent or milestone" };
function idKey(id, usualPrefix) {
  return looseStep(/^\d/.test(id) ? `${usualPrefix}${id}` : id);
}
function sortKey({ id }) {
  return id.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(18, "0"));
}
function inIdOrder(tasks) {
  const keyed = tasks.map((task) => ({ task, key: sortKey(task) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ task }) => task);
}
function folderName(milestone) {
  const words = milestone.slice(0, 80).match(/[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*/gu);
  return words?.join("-") ?? "milestone";
}
var TaskTree = class {
  constructor(unsorted, milestones, offBoard) {
    this.milestones = milestones;
    const tasks = inIdOrder(unsorted);
    this.usualPrefix = /^.*-/.exec(tasks.at(-1)?.id ?? "")?.[0] ?? "";
    this.byId = groupBy(tasks, ({ id }) => this.key(id));
    this.children = groupBy(tasks, (task) => this.parentKey(task));
    this.offBoard = new Map(offBoard.map((task) => [this.key(task.id), task]));
    this.unplaced = tasks.filter(({ error, parent }) => error && !parent);
    for (const [key, sameId] of this.byId) {
      const skipped = this.children.has(key) ? 1 : 0;
      for (const [index, task] of sameId.entries()) {
        if (index < skipped) continue;
        const leaf = { task, group: this.groupOf(task), step: index === 0 ? task.id : `${task.id}-${index + 1}` };
        this.leaves.push(leaf);
        this.leafOf.set(task, leaf);
      }
    }
  }
  milestones;
  leaves = [];
  usualPrefix;
  byId;
  children;
  offBoard;
  leafOf = /* @__PURE__ */ new Map();
  groups = /* @__PURE__ */ new Map([[LOOSE_TASKS.name, LOOSE_TASKS]]);
  /** Unreadable tasks whose ids do not show a parent. Any parent may be theirs. */
  unplaced;
  /** Every task with that id. There should be one. */
  withId(id) {
    return this.byId.get(this.key(id)) ?? [];
  }
  /** Backlog.md gives an archived task's id out again. */
  archivedNamesake({ id }) {
    return this.offBoard.get(this.key(id));
  }
  /** The stories that `task` waits for. A parent stands for all the stories below it. */
  dependenciesOf(task) {
    if (task.dependencies.length === 0) return [];
    const ownAncestors = this.ancestorKeys(task);
    const found = /* @__PURE__ */ new Map();
    for (const id of task.dependencies) {
      if (ownAncestors.has(this.key(id))) continue;
      const leaves = this.leavesUnder(id);
      const offBoard = this.offBoard.get(this.key(id))?.state;
      if (leaves.length === 0) found.set(id, { text: id, epic: void 0, step: id, offBoard });
      for (const { group, step } of leaves) found.set(step, { text: step, epic: group.name, step });
    }
    return [...found.values()];
  }
  key(id) {
    return idKey(id, this.usualPrefix);
  }
  ancestorKeys(task) {
    const keys = /* @__PURE__ */ new Set();
    let parent = task.parent;
    while (parent && !keys.has(this.key(parent)) && keys.size < MAX_NESTING) {
      keys.add(this.key(parent));
      parent = this.withId(parent)[0]?.parent;
    }
    return keys;
  }
  /** Tasks that are each other's parents would all vanish from the board, so they count as having none. */
  parentKey(task) {
    if (!task.parent || this.ancestorKeys(task).has(this.key(task.id))) return void 0;
    return this.key(task.parent);
  }
  leavesUnder(id) {
    const children = this.children.get(this.key(id));
    const tasks = /* @__PURE__ */ new Set([...this.withId(id), ...children ? [...children, ...this.unplaced] : []]);
    for (const task of tasks) {
      for (const child of this.children.get(this.key(task.id)) ?? []) tasks.add(child);
    }
    return [...tasks].flatMap((task) => this.leafOf.get(task) ?? []);
  }
  groupOf(task) {
    const group = this.describeGroup(task);
    const key = looseStep(group.name);
    if (!this.groups.has(key)) this.groups.set(key, group);
    return this.groups.get(key) ?? group;
  }
  describeGroup(task) {
    if (task.parent && this.parentKey(task)) {
      const [parent] = this.withId(task.parent);
      const name = parent?.id ?? task.parent;
      return { name, title: parent?.title || name, parent };
    }
    if (!task.milestone) return LOOSE_TASKS;
    const milestone = this.milestones.find(task.milestone);
    return { name: folderName(milestone?.id || task.milestone), title: milestone?.title || task.milestone, milestone };
  }
};

// src/layouts/backlog/backlog.ts
function closingCommand({ parent, milestone }, columns) {
  if (milestone) return `backlog milestone archive ${shellQuote(milestone.id)}`;
  const done = columns.nameFor("DONE");
  if (!parent || !done || statusOfTask(parent, columns) === "DONE") return void 0;
  return `backlog task edit ${parent.id} -s ${shellQuote(done)}`;
}
function readEpic({ tree, columns, planPaths }, group, leaves, shared) {
  const { parent, milestone } = group;
  const ofParent = parent?.error ? [problemOfError(parent.error, { file: parent.path })] : [];
  const readable = [parent, ...leaves.map(({ task }) => task)].flatMap((task) => task?.source?.path ?? []);
  return {
    title: group.title,
    stories: leaves.map((leaf) => storyOfLeaf(leaf, tree, columns)),
    planPaths,
    problems: [...shared, ...ofParent, ...leaves.flatMap((leaf) => problemsOfLeaf(leaf, tree, columns))],
    closingCommand: closingCommand(group, columns),
    reasons: async () => milestone ? [milestone.path, ...readable] : readable
  };
}
function emptyBoard(folder, problems) {
  const [first] = problems;
  if (!first) return [];
  const epic = { title: "Backlog.md", stories: [], planPaths: [], problems, reasons: async () => [] };
  return [{ name: "backlog", folder, path: first.file, read: async () => epic }];
}
var readBacklog = async (files) => {
  const config = await findConfig(files);
  if (!config) return [];
  const { folder } = config;
  const { tasks, problems } = await readTasks(files, config);
  const isBacklogMd = tasks.some(({ source }) => source) || config.isBacklogMd;
  if (!isBacklogMd) return [];
  const milestones = await readMilestones(files, folder);
  const shared = [...config.problems, ...problems, ...milestones.problems];
  if (tasks.length === 0) return emptyBoard(folder, shared);
  const tree = new TaskTree(tasks, milestones, await listOffBoard(files, config));
  const board = { tree, planPaths: await planPathsOf(files, folder, tasks), columns: columnsOf(config.statuses) };
  const groups = groupBy(board.tree.leaves, ({ group }) => group);
  return [...groups].map(([group, leaves], index) => ({
    name: group.name,
    folder,
    path: group.parent?.path ?? group.milestone?.path ?? leaves[0]?.task.path ?? folder,
    steps: leaves.map(({ step }) => step),
    read: async () => readEpic(board, group, leaves, index === 0 ? shared : [])
  }));
};
export {
  readBacklog
};
