import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  asSettings,
  inOneLine,
  readToolSettings,
  wholeFile
} from "./shared.layouts.boxes.contract-parts.mjs";
import {
  existingPaths,
  foldersIn,
  parseBox,
  progressOf,
  readPlanFile
} from "./shared.layouts.boxes.boxes.mjs";
import "./shared.layouts.size-limits.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  normalizeText,
  once,
  parseMarkdown,
  problemOfError,
  readText,
  refuseConflictMarkers,
  shellQuote
} from "./shared.base.at-most.mjs";
import {
  inputError,
  isFileFault,
  unlessBroken
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/layouts/openspec/openspec.ts
import { posix as posix2 } from "node:path";

// src/layouts/openspec/matching-files.ts
import { posix } from "node:path";
var MAX_DEPTH = 12;
var MAX_WILDCARDS = 3;
var IS_GLOB = /[*?[{]/;
var GLOB_TOKEN = /\*\*\/|\*+|\[!?[\w-]+\]|\{[^{}]*\}|./g;
var WILDCARDS = { "**/": "(?:[^/]+/)*", "*": "[^/]*", "**": ".*", "?": "[^/]" };
function unreadablePath(pattern, folder) {
  return inputError({
    code: "BAD_TOOL_SETTINGS",
    message: `the change's schema has the path ${JSON.stringify(pattern)}, which Epicycle cannot follow`,
    fix: `In openspec/schemas/, give a path inside the change, with at most ${MAX_WILDCARDS} of * and {a,b}.`,
    file: folder
  });
}
function sourceOf(glob) {
  return glob.replace(GLOB_TOKEN, (token) => {
    if (token.length > 1 && token.startsWith("[")) return token.replace("!", "^");
    if (token.length > 1 && token.startsWith("{"))
      return `(?:${token.slice(1, -1).split(",").map(sourceOf).join("|")})`;
    return WILDCARDS[token] ?? token.replace(/[^\w/]/g, "\\$&");
  });
}
function matcherOf(pattern, folder) {
  const wildcards = pattern.match(/\*+|\{/g) ?? [];
  const isExtendedGlob = /[!+@*?]\(/.test(pattern);
  if (wildcards.length > MAX_WILDCARDS || isExtendedGlob) throw unreadablePath(pattern, folder);
  try {
    return new RegExp(`^${sourceOf(pattern)}$`);
  } catch {
    throw unreadablePath(pattern, folder);
  }
}
async function pathsBelow(files, folder, depth) {
  const paths = [];
  for (const { name, kind } of await files.list(folder)) {
    if (name.startsWith(".")) continue;
    if (kind === "file") paths.push([`${folder}/${name}`]);
    else if (depth < MAX_DEPTH) paths.push(await pathsBelow(files, `${folder}/${name}`, depth + 1));
  }
  return paths.flat();
}
async function matchingFiles(files, folder, written) {
  const pattern = posix.normalize(written.replaceAll("\\", "/"));
  if (/^(?:\/|\.\.\/)/.test(pattern)) throw unreadablePath(written, folder);
  if (!IS_GLOB.test(pattern)) {
    const path = `${folder}/${pattern}`;
    return await files.kind(path) === "file" ? [path] : [];
  }
  const matcher = matcherOf(pattern, folder);
  return (await pathsBelow(files, folder, 0)).filter((path) => matcher.test(path.slice(folder.length + 1)));
}

// src/layouts/openspec/change-contract.ts
var REQUIREMENT = /^requirement\s*:\s*/i;
var SCENARIO = /^scenario\s*:\s*/i;
function criteriaOf(document, requirement) {
  const name = requirement.title.replace(REQUIREMENT, "");
  if (requirement.parent?.key.startsWith("removed")) return [`Removed: ${name}`];
  if (requirement.children.length === 0) return [`${name}: ${inOneLine(document, requirement)}`];
  return requirement.children.map(
    (scenario) => `${name}, ${scenario.title.replace(SCENARIO, "")}: ${inOneLine(document, scenario)}`
  );
}
function scenariosOf(document) {
  const requirements = document.sections.filter(({ title }) => REQUIREMENT.test(title));
  return requirements.flatMap((requirement) => criteriaOf(document, requirement));
}
async function changeContract(files, { folder, taskPaths, boxes, schema }) {
  const parts = [];
  const seen = /* @__PURE__ */ new Set();
  async function add(paths, what) {
    const documents = [];
    for (const path of paths) {
      const document = seen.has(path) ? void 0 : await readPlanFile(files, path);
      seen.add(path);
      parts.push(...wholeFile(document, what));
      if (document) documents.push(document);
    }
    return documents;
  }
  await add(taskPaths, "your tasks, which are all of those in the file");
  await add([`${folder}/proposal.md`], "the proposal: why the change is made, and its scope");
  const deltas = await add(await matchingFiles(files, folder, "specs/**/*.md"), "requirements and scenarios to meet");
  await add([`${folder}/design.md`], "the design");
  for (const pattern of schema.generated) {
    await add(await matchingFiles(files, folder, pattern), "a document that the change's schema asks for");
  }
  const scenarios = deltas.flatMap(scenariosOf);
  return { parts, acceptance: scenarios.length > 0 ? scenarios : boxes.map(({ text }) => text.trim()) };
}

// src/layouts/openspec/change.ts
var ESCAPE = "\x1B";
function colouredTask(file, line) {
  const message = "This task is not counted, because a colour code comes before its box";
  return { severity: "error", code: "HIDDEN_TASKS", message, fix: "Remove the colour codes.", file, line };
}
async function boxesIn(files, path) {
  const written = await readText(files, path) ?? "";
  const text = normalizeText(written);
  if (text.includes("<<<<<<<") || text.includes(">>>>>>>")) refuseConflictMarkers(parseMarkdown(text, path));
  const boxes = text.split("\n").flatMap((line, index) => parseBox(line, index + 1) ?? []);
  if (!written.includes(ESCAPE)) return { boxes, problems: [] };
  const coloured = normalizeText(written.replaceAll(ESCAPE, "?")).split("\n");
  const isSeen = ({ line }) => parseBox(coloured[line - 1] ?? "", line) !== void 0;
  const hidden = boxes.find((box) => !isSeen(box));
  return { boxes: boxes.filter(isSeen), problems: hidden ? [colouredTask(path, hidden.line)] : [] };
}
async function readChange(files, {
  name,
  folder,
  isArchived,
  namesake
}, schema) {
  const tracked = schema.tracked === void 0 ? [] : await matchingFiles(files, folder, schema.tracked);
  const [mainPath = `${folder}/tasks.md`, ...otherPaths] = tracked;
  const taskPaths = [mainPath, ...otherPaths];
  let boxes = [];
  const problems = [...schema.problems];
  for (const path of taskPaths) {
    const found = await boxesIn(files, path);
    boxes = boxes.concat(found.boxes);
    problems.push(...found.problems);
  }
  const place = { file: mainPath, line: 1 };
  const advice = `The change has no tasks. \`openspec instructions tasks --change ${shellQuote(name)}\` says how to write them.`;
  const story = {
    step: "1",
    slug: "change",
    title: name,
    place,
    depends: [],
    namesake,
    ...progressOf(boxes),
    unplanned: boxes.length === 0 ? { advice, place } : void 0,
    contract: () => changeContract(files, { folder, taskPaths, boxes, schema })
  };
  return {
    title: name,
    stories: [story],
    planPaths: [folder],
    problems,
    closingCommand: isArchived ? void 0 : `openspec archive ${shellQuote(name)}`,
    reasons: () => existingPaths(files, folder, ["proposal.md", "design.md"])
  };
}

// src/layouts/openspec/schemas.ts
var SCHEMAS = "openspec/schemas";
var ARTIFACT_KEYS = ["id", "generates", "description", "template"];
var USUAL = { tracked: void 0, generated: [], problems: [] };
async function readConfig(files) {
  for (const path of ["openspec/config.yaml", "openspec/config.yml"]) {
    const settings = await readToolSettings(files, path);
    if (settings) return { path, settings };
  }
  return void 0;
}
function unusable(file, why) {
  const message = `${why}, so the tasks are read from tasks.md`;
  const fix = "Correct the file. `openspec schema validate` checks a schema.";
  return { ...USUAL, problems: [{ severity: "drift", code: "DRIFT", message, fix, file, line: void 0 }] };
}
async function readSchema(files, name) {
  const path = `${SCHEMAS}/${name}/schema.yaml`;
  const schema = await readToolSettings(files, path);
  if (!schema) return USUAL;
  const artifacts = Array.isArray(schema.artifacts) ? schema.artifacts.map(asSettings) : [];
  const isNamed = typeof schema.name === "string" && Number.isInteger(schema.version);
  const isComplete = artifacts.every((artifact) => ARTIFACT_KEYS.every((key) => typeof artifact[key] === "string"));
  if (!isNamed || !isComplete) return unusable(path, "The schema lacks a key that OpenSpec requires");
  const { tracks } = asSettings(schema.apply);
  const tracked = artifacts.find(({ id, generates }) => tracks ? generates === tracks : id === "tasks");
  const generated = artifacts.map(({ generates }) => String(generates));
  return { tracked: tracked && String(tracked.generates), generated, problems: [] };
}
function schemaFinder(files) {
  const config = once(() => readConfig(files));
  const schemas = once(async () => {
    const names = await foldersIn(files, SCHEMAS);
    return new Map(names.map((name) => [name, once(() => readSchema(files, name))]));
  });
  async function find(folder) {
    const own = await schemas();
    if (own.size === 0) return USUAL;
    const metadata = await readToolSettings(files, `${folder}/.openspec.yaml`);
    const name = metadata?.schema ?? (await config())?.settings.schema ?? "spec-driven";
    return own.get(String(name))?.() ?? USUAL;
  }
  return (folder) => find(folder).catch((error) => {
    if (!isFileFault(error)) throw error;
    const { file, message } = problemOfError(error, { file: folder });
    return unusable(file, message);
  });
}

// src/layouts/openspec/openspec.ts
var CHANGES = "openspec/changes";
var ARCHIVE = `${CHANGES}/archive`;
var DATE = /^\d{4}-\d{2}-\d{2}-(?=.)/;
function archivedChanges(folders, active) {
  const taken = new Set(active);
  const newestFirst = [...folders].reverse();
  return newestFirst.map((folder) => {
    const name = [folder.replace(DATE, ""), folder].find((each) => !taken.has(each)) ?? `archive-${folder}`;
    taken.add(name);
    return { name, folder: `${ARCHIVE}/${folder}`, isArchived: true };
  });
}
async function storeElsewhere(files) {
  const folders = await foldersIn(files, "openspec");
  if (folders.includes("changes") || folders.includes("specs")) return [];
  const config = await unlessBroken(() => readConfig(files), void 0);
  if (typeof config?.settings.store !== "string") return [];
  const error = inputError({
    code: "PLANS_ELSEWHERE",
    message: `this repository keeps its changes in the OpenSpec store ${JSON.stringify(config.settings.store)}`,
    fix: "Epicycle reads only the repository that it runs in. Run it in the store, or keep the changes in openspec/changes/.",
    file: config.path
  });
  return [{ name: "openspec", folder: "openspec", path: config.path, read: () => Promise.reject(error) }];
}
var readOpenSpec = async (files) => {
  const folders = await foldersIn(files, CHANGES);
  if (folders.length === 0) return storeElsewhere(files);
  const active = folders.filter((name) => name !== "archive");
  const archived = await unlessBroken(() => foldersIn(files, ARCHIVE), []);
  const changes = active.map((name) => ({ name, folder: `${CHANGES}/${name}` }));
  const schemaOf = schemaFinder(files);
  const earlier = archivedChanges(archived, active);
  const newestOfName = new Map(
    earlier.toReversed().map((each) => [posix2.basename(each.folder).replace(DATE, ""), each])
  );
  const namesakeOf = ({ name, isArchived }) => {
    const other = isArchived ? void 0 : newestOfName.get(name);
    return other && { path: other.folder, epic: other.name };
  };
  return [...changes, ...earlier].map((change) => ({
    ...change,
    path: `${change.folder}/tasks.md`,
    read: async () => readChange(files, { ...change, namesake: namesakeOf(change) }, await schemaOf(change.folder))
  }));
};
export {
  readOpenSpec
};
