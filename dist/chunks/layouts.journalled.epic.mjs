import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  headerEdits
} from "./shared.plan.gate.header-edits.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  JOURNALS_DIR,
  awaitsAcceptance,
  count,
  editLine,
  journalFolder,
  journalPath,
  listed,
  once,
  parseStoryFile,
  readPlanReview,
  readStatus,
  statusLabel
} from "./shared.base.at-most.mjs";
import {
  inputError,
  isFileFault
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/layouts/journalled/journals.ts
async function readJournal(files, path) {
  try {
    const bytes = await files.read(path);
    return bytes && { file: parseStoryFile(bytes, path) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { fault: error };
  }
}
function withStatusLine({ bytes, path, document }, line) {
  const [first] = document.sections;
  const lineEnd = Buffer.from(bytes).includes("\r") ? "\r\n" : "\n";
  const gap = lineEnd + lineEnd;
  const hasTitle = first?.level === 1;
  if (hasTitle) return editLine(bytes, path, first.start - 1, (title) => title + gap + line);
  return editLine(bytes, path, document.frontMatter?.end ?? 1, (text) => line + gap + text);
}
function journalEdits(file, title, status) {
  const { path } = file;
  const line = `Status: ${statusLabel(status)}`;
  if (file.bytes.length === 0) return [{ path, bytes: Buffer.from(`# ${title}

${line}
`) }];
  const { status: field } = file.header;
  const edits = field ? headerEdits(file, status) : [{ path, bytes: withStatusLine(file, line) }];
  const readsBack = ({ bytes }) => readStatus(parseStoryFile(bytes, path).header.status?.text ?? "") === status;
  if (edits.every(readsBack)) return edits;
  throw inputError({
    code: "STATUS_NOT_EDITABLE",
    message: field ? `the journal's Status line would not read as ${status} with only its value changed` : "the journal has no Status line, and its markup would hide a new one",
    fix: `Write \`${line}\` below its title by hand.`,
    file: path,
    line: field?.line
  });
}

// src/layouts/journalled/status.ts
function isDoneByBoxes({ tool, isArchived }) {
  return tool.status === "DONE" && !tool.field && !isArchived;
}
function closedBy({ tool, isArchived }) {
  if (isArchived) return "archive";
  return tool.field && tool.status === "DONE" ? "field" : void 0;
}
function differs(field, status) {
  try {
    return field.edits(status).length > 0;
  } catch (error) {
    if (isFileFault(error)) return true;
    throw error;
  }
}
function howToReopen(journalPath2) {
  return `If work remains, set the Status in ${journalPath2} to IN PROGRESS, or delete that file if it is another story's`;
}
function fieldDrift({ tool: { field }, journalPath: journalPath2 }, status) {
  if (!field || !status || !differs(field, status)) return [];
  const message = `The journal says ${status}, but the tool's own status is "${field.written}"`;
  const advice = status === "DONE" ? `. ${howToReopen(journalPath2)}` : "";
  return [{ message: message + advice, ...field.place }];
}
function boxDrift({ tool, journalPath: journalPath2 }, status) {
  const { done = 0, total = 0 } = tool.tasks ?? {};
  if (status !== "DONE" || done === total || tool.isOptional) return [];
  const message = `The journal says DONE, but step ${tool.step} has only ${done} of ${count(total, "box", "boxes")} ticked`;
  return [{ message: `${message}. ${howToReopen(journalPath2)}`, ...tool.place }];
}
function unacceptedBoxes({ tool, journal, journalPath: journalPath2 }) {
  const why = journal ? `${journalPath2} has no Status line` : "its last run did not approve it, or another story's run ticked them";
  return { message: `Every box of step ${tool.step} is ticked, but ${why}`, ...tool.place };
}
function decideStatus(sources) {
  const { tool, journal, journalPath: journalPath2 } = sources;
  const toolPlace = tool.field?.place ?? tool.place;
  const journalTop = { file: journalPath2, line: 1 };
  const closed = closedBy(sources);
  if (closed) return { status: "DONE", written: "DONE", place: toolPlace, closedBy: closed, drift: [] };
  const open = { closedBy: void 0, drift: [] };
  if (journal?.fault && !journal.isLeftOver) return { ...open, status: void 0, written: "", place: journalTop };
  const line = journal?.file?.header.status;
  if (line) {
    const status = readStatus(line.text);
    const place2 = { file: journalPath2, line: line.line };
    return {
      ...open,
      status,
      written: line.text,
      place: place2,
      drift: tool.field ? fieldDrift(sources, status) : boxDrift(sources, status)
    };
  }
  const isBegunHere = journal !== void 0 || sources.hasUnapprovedRun;
  if (isBegunHere && isDoneByBoxes(sources)) {
    const status = "IN PROGRESS";
    return { ...open, status, written: status, place: journalTop, drift: [unacceptedBoxes(sources)] };
  }
  const written = tool.field?.written ?? tool.status ?? "";
  const place = journal && tool.status ? journalTop : toolPlace;
  return { ...open, status: tool.status, written, place };
}

// src/layouts/journalled/story.ts
function planOf({ tool, journal }) {
  if (tool.unplanned) return "PLAN DRAFT";
  const hasOpenFinding = journal?.file !== void 0 && readPlanReview(journal.file).openFinding !== void 0;
  return hasOpenFinding ? "PLAN CHANGES REQUESTED" : "PLAN APPROVED";
}
function fileOf({ journal, journalPath: journalPath2 }) {
  if (journal?.fault) throw journal.fault;
  return journal?.file ?? parseStoryFile("", journalPath2);
}
var JournalledStory = class {
  constructor(sources) {
    this.sources = sources;
    const { tool, journal, journalPath: journalPath2 } = sources;
    const { status, written, place, closedBy: closedBy2, drift } = decideStatus(sources);
    this.step = tool.step;
    this.slug = tool.slug;
    this.spec = tool.place.file;
    this.line = tool.place.line;
    this.path = journalPath2;
    this.title = tool.title;
    this.deliverable = tool.title;
    this.depends = tool.depends;
    this.tasks = tool.tasks;
    this.isOptional = tool.isOptional && !(journal && !status);
    this.contract = once(() => tool.contract());
    this.status = status;
    this.plainStatus = written;
    this.written = { status: written };
    this.plan = status === "DONE" ? "PLAN APPROVED" : planOf(sources);
    const followsJournal = status !== void 0 && !closedBy2 && journal?.file?.header.status !== void 0;
    this.journal = {
      exists: journal !== void 0,
      file: () => fileOf(sources),
      listedAt: tool.place,
      statusAt: place,
      closedBy: closedBy2,
      unplanned: tool.unplanned,
      drift,
      copyEdits: () => followsJournal ? tool.field?.edits(status) ?? [] : []
    };
  }
  sources;
  step;
  spec;
  slug;
  path;
  line;
  title;
  deliverable;
  depends;
  status;
  plainStatus;
  written;
  plan;
  isApprovedInOwnFile = false;
  isOptional;
  tasks;
  journal;
  contract;
  /** A run's record is left out, so that the same files always give the same fingerprint. */
  get fingerprint() {
    const { tool, journal, isArchived } = this.sources;
    const line = journal?.file?.header.status?.text;
    const inJournal = journal && (readStatus(line ?? "") ?? line ?? "");
    const depends = tool.depends.map(({ text }) => text);
    const inTool = [tool.status ?? tool.field?.written, tool.boxes, Boolean(tool.unplanned), isArchived];
    return JSON.stringify([tool.step, depends, ...inTool, inJournal]);
  }
  get meaning() {
    return JSON.stringify([this.fingerprint, this.title]);
  }
  appearsIn(line) {
    return line.includes(this.slug) || line.includes(this.title);
  }
  /** The tool's field comes last. Once it says done it overrules the journal, so the edits could not be repeated. */
  statusEdits(epic, status) {
    const inJournal = journalEdits(this.journal.file(), `${epic} ${this.step}: ${this.title}`, status);
    return [...inJournal, ...this.sources.tool.field?.edits(status) ?? []];
  }
};

// src/layouts/journalled/strays.ts
function statusIn(journal) {
  return readStatus(journal?.file?.header.status?.text ?? "");
}
async function leftOverFault({ namesake, status, step }, journal, hasUnapprovedRun) {
  if (!namesake || status !== "TODO" || !journal?.file) return void 0;
  const said = statusIn(journal);
  const isLeftOver = said === "DONE" || awaitsAcceptance(said) && !await hasUnapprovedRun();
  if (!isLeftOver) return void 0;
  const remedy = namesake.epic ? `Move it to ${journalPath(namesake.epic, step)}` : "Delete it";
  return inputError({
    code: "LEFTOVER_JOURNAL",
    message: `the journal says ${said} of a story that has not begun, so it seems to be left from ${namesake.path}`,
    fix: `${remedy}. If it is this story's after all, mark the work that is done in the story's own files.`,
    file: journal.file.path
  });
}
async function orphanProblems(files, epic, names, stories) {
  const owned = new Set(stories?.map(({ step }) => `${step}.md`));
  const problems = [];
  for (const name of names) {
    if (owned.has(name) || !name.endsWith(".md")) continue;
    const step = name.slice(0, -".md".length);
    const file = journalPath(epic, step);
    const status = statusIn(await readJournal(files, file));
    if (!status || status === "DONE") continue;
    const missing = stories ? `${epic} has no story ${step}` : `the layouts in use have no epic ${epic}`;
    const message = `This journal says ${status}, but ${missing}`;
    const fix = "If the story has another step or epic now, move the journal to match. Otherwise delete it.";
    problems.push({ severity: "drift", code: "ORPHAN_JOURNAL", message, fix, file, line: void 0 });
  }
  return problems;
}

// src/layouts/journalled/epic.ts
function wordingOf(name, { dependsField }, stories) {
  const choices = (some) => listed(some, ({ step, title }) => `${step}  ${title}`, "\n  ");
  return {
    entry: "boxes or status",
    statusField: "status",
    planField: "plan",
    dependsField: dependsField ?? "order of the stories",
    noSuchStory: (selector) => ({
      message: `${name} has no story ${JSON.stringify(selector)}`,
      fix: stories.length > 0 ? `Name one of these:
  ${choices(stories)}` : "It has no stories yet. Plan one."
    }),
    severalStories: (selector, matching) => ({
      message: `${JSON.stringify(selector)} matches ${matching.length} stories of ${name}`,
      fix: `Name one by its step:
  ${choices(matching)}`
    }),
    missingFileFix: ({ path }) => `Write ${path}.`
  };
}
async function namesIn(files, folder) {
  return new Set((await files.list(folder)).map(({ name }) => name.normalize("NFC")));
}
async function goneEpicProblems(files, epics) {
  const known = new Set(epics.map(({ name }) => name.normalize("NFC")));
  const problems = [];
  for (const { name, kind } of await files.list(JOURNALS_DIR)) {
    if (kind !== "directory" || known.has(name.normalize("NFC"))) continue;
    problems.push(await orphanProblems(files, name, await namesIn(files, journalFolder(name)), void 0));
  }
  return problems.flat();
}
function journalledEpics(files, { hasUnapprovedRun }) {
  const epicsWithJournals = once(() => namesIn(files, JOURNALS_DIR));
  async function withRecord(epic, sources) {
    const { tool, journal } = sources;
    const story = new JournalledStory(sources);
    const isUnapproved = async () => await hasUnapprovedRun?.({ epic, slug: tool.slug, step: tool.step, fingerprint: story.fingerprint }) === true;
    const fault = journal && await leftOverFault(tool, journal, isUnapproved);
    if (fault) return new JournalledStory({ ...sources, journal: { fault, isLeftOver: true } });
    const isDoubted = !journal && isDoneByBoxes(sources) && await isUnapproved();
    return isDoubted ? new JournalledStory({ ...sources, hasUnapprovedRun: true }) : story;
  }
  return async ({ name, folder, path, layout, isArchived = false, read }) => {
    const plan = await read();
    const hasJournals = (await epicsWithJournals()).has(name.normalize("NFC"));
    const journals = hasJournals ? await namesIn(files, journalFolder(name)) : void 0;
    const stories = [];
    for (const tool of plan.stories) {
      const file = journalPath(name, tool.step);
      const journal = journals?.has(`${tool.step}.md`) ? await readJournal(files, file) : void 0;
      stories.push(await withRecord(name, { tool, isArchived, journalPath: file, journal, hasUnapprovedRun: false }));
    }
    const orphans = journals && !isArchived ? await orphanProblems(files, name, journals, plan.stories) : [];
    return {
      name,
      layout: layout.name,
      title: plan.title,
      epicId: void 0,
      folder,
      path,
      planPaths: [...plan.planPaths, journalFolder(name)],
      isArchived,
      closingCommand: plan.closingCommand,
      stories,
      wording: wordingOf(name, layout, stories),
      reasons: () => plan.reasons(),
      architecture: plan.architecture,
      problems: () => [...plan.problems, ...orphans],
      statusEdits: (story, status) => story.statusEdits(name, status)
    };
  };
}
export {
  goneEpicProblems,
  journalledEpics
};
