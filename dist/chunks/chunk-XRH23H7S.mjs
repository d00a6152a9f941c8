import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  bullet,
  code,
  dollars,
  fenced,
  oneLine,
  quoted,
  redactReport,
  someOf
} from "./chunk-JSQQP527.mjs";
import {
  acquireLock
} from "./chunk-VH77VMSP.mjs";
import {
  readSummaries,
  statementsIn,
  stemsOf
} from "./chunk-QSFIG7DG.mjs";
import {
  readEntries
} from "./chunk-EM2OXKQO.mjs";
import {
  isEpicFault
} from "./chunk-DIEIUNRA.mjs";
import {
  describeEnd,
  runProcess,
  selectAgent
} from "./chunk-CXIK4MUT.mjs";
import {
  formatDuration
} from "./chunk-IPUJV664.mjs";
import {
  git,
  gitBytes,
  tryGit
} from "./chunk-DBIFAZRD.mjs";
import {
  RUNTIME_SECTIONS,
  approvesWithEvidence,
  findProofMatrix,
  findSections,
  gateStory,
  loadStory,
  newestReview,
  readActiveClaim,
  readLog
} from "./chunk-MO64K5UY.mjs";
import {
  isFileFault,
  loadTrackers
} from "./chunk-YGGBLI6I.mjs";
import {
  diskFiles
} from "./chunk-VCVB6UCJ.mjs";
import {
  CONFIG_PATH,
  readText
} from "./chunk-EMXKHTYO.mjs";
import {
  homeFolder,
  scrubEnvironment
} from "./chunk-HLD73FO2.mjs";
import {
  makeFolder
} from "./chunk-2T6XDBTB.mjs";
import {
  readListItems
} from "./chunk-S2HNDRGR.mjs";
import {
  Tail,
  lastLines
} from "./chunk-PAL2LSO6.mjs";
import {
  parseMarkdown,
  sourceText,
  visibleLines
} from "./chunk-W63VXXFG.mjs";
import {
  redactSecrets
} from "./chunk-OODNCJNU.mjs";
import {
  isWithin,
  toRootRelative
} from "./chunk-ICXLLAFM.mjs";
import {
  selectorOf
} from "./chunk-2L6XAPVA.mjs";
import {
  plainCell,
  statusLabel
} from "./chunk-C5DNLAW5.mjs";
import {
  LineKind
} from "./chunk-KJL7DGM2.mjs";
import {
  parseField,
  withoutMarkers
} from "./chunk-ZRHB6BDG.mjs";
import {
  count,
  keyOf,
  shellQuote,
  sortedUnique
} from "./chunk-6EPU66XF.mjs";
import {
  EpicycleError,
  asEpicycleError,
  configError,
  inPlace,
  usageError
} from "./chunk-3JZSNOSP.mjs";

// src/converge/state.ts
function passesOf(history) {
  return history.filter((record) => record.type === "pass");
}
function costOf(history) {
  const costs = passesOf(history).flatMap(({ cost }) => cost ?? []);
  return costs.length > 0 ? Number(costs.reduce((sum, cost) => sum + cost).toFixed(8)) : void 0;
}

// src/converge/next-step.ts
function stop(reason, detail, fix) {
  return { type: "stop", stop: { reason, detail, fix } };
}
function currentVerify({ history, codeVersion }) {
  return history.filter((record) => record.type === "verify").findLast((record) => record.codeVersion === codeVersion);
}
function review(state, cycle) {
  if (state.rules.verifies && currentVerify(state)?.cycle !== cycle) return { type: "verify", cycle };
  return { type: "pass", cycle, pass: "review", role: "review" };
}
function openCycle(state, cycle) {
  const { gate, rules } = state;
  if (cycle > rules.maxCycles)
    return stop("MAX_CYCLES", `The story was not approved within ${count(rules.maxCycles, "cycle")}.`);
  const pass = gate.decision === "eligible" ? gate.pass : "resume";
  if (pass !== "review") return { type: "pass", cycle, pass, role: "opening" };
  return cycle === 1 && rules.hasNote ? { type: "pass", cycle, pass: "resume", role: "opening" } : review(state, cycle);
}
function afterReview(state, { cycle, role, review: review2 }) {
  const correct = { type: "pass", cycle, pass: "resume", role: "corrective" };
  if (review2?.decision !== "approve") return correct;
  if (!review2.evidence) {
    if (role === "review") return { type: "pass", cycle, pass: "review", role: "focused" };
    return stop("NO_EVIDENCE", "Two reviews in a row approved without recording risk lenses and finding closure.");
  }
  if (!state.rules.verifies)
    return stop(
      "APPROVED",
      "A fresh review approved with risk evidence. No verify command is set, so the coordinator ran no tests."
    );
  if (!currentVerify(state)?.passed) return correct;
  return stop("APPROVED", "A fresh review approved with risk evidence, and verify passed on the same tree.");
}
function isReviewed({ history, approvedAtStart, codeVersion }) {
  const last = passesOf(history).findLast(({ review: review2 }) => review2);
  if (!last?.review) return approvedAtStart && codeVersion === 0;
  return last.review.decision === "approve" && last.review.evidence && last.codeVersion === codeVersion;
}
function settleDone(state, last) {
  const how = last ? `The ${last.pass} in cycle ${last.cycle} set the story to DONE` : "The story was DONE before the run";
  if (last && state.rules.verifies) {
    const verified = currentVerify(state);
    if (!verified) return { type: "verify", cycle: last.cycle };
    if (!verified.passed) return stop("VERIFY_FAILED", `${how}, but verify fails.`);
  }
  if (isReviewed(state)) return stop("DONE", `${how}.`);
  const detail = `${how}, but no approving review with risk evidence is on record for this work.`;
  return stop(state.rules.requireReview ? "REVIEW_REQUIRED" : "DONE", detail);
}
function plan(state) {
  const { gate } = state;
  const last = passesOf(state.history).at(-1);
  const pass = `${last?.pass} in cycle ${last?.cycle}`;
  if (last?.review?.decision === "blocked") return stop("REVIEW_BLOCKED", `The ${pass} decided \`blocked\`.`);
  if (gate.decision === "rejected" && gate.reason === "STORY_BLOCKED") {
    return last ? stop("STORY_BLOCKED", `The ${pass} set the story to BLOCKED.`) : stop("STORY_BLOCKED", "The story is BLOCKED.", gate.nextAction);
  }
  if (last?.unresolved)
    return stop("UNRESOLVED", `The ${pass} could not find its story or worktree: \u201C${last.unresolved}\u201D`);
  if (gate.decision === "rejected") {
    return stop(
      "GATE_REJECTED",
      `The gate rejected the story${last ? ` after the ${pass}` : ""}: ${gate.reason}.`,
      gate.nextAction
    );
  }
  if (gate.decision === "done") return settleDone(state, last);
  if (!last) return openCycle(state, 1);
  if (last.pass === "review") return afterReview(state, last);
  if (last.role === "corrective" && last.progress !== "real") {
    return stop(
      "NO_PROGRESS",
      `No progress: the ${pass} changed no source, test, proof matrix or handoff and logged nothing new, so the same finding would come back.`
    );
  }
  if (last.progress === "none") return stop("NO_PROGRESS", `No progress: the ${pass} changed nothing.`);
  return last.role === "opening" && gate.pass === "review" ? review(state, last.cycle) : openCycle(state, last.cycle + 1);
}
function interruption(cause) {
  return { reason: "INTERRUPTED", detail: `The run was interrupted by ${cause}.` };
}
function outOfTime(timeoutMs) {
  return { reason: "RUN_TIMEOUT", detail: `The run used up its time budget of ${formatDuration(timeoutMs)}.` };
}
function outOfMoney(maxCost) {
  return { reason: "COST_BUDGET", detail: `The run used up its cost budget of ${dollars(maxCost)}.` };
}
function exhausted({ rules, history, gate, elapsedMs, interrupted }) {
  if (interrupted) return interruption(interrupted);
  if (elapsedMs >= rules.timeoutMs) return outOfTime(rules.timeoutMs);
  if (rules.maxCost === void 0 || gate.decision === "done") return void 0;
  return (costOf(history) ?? 0) >= rules.maxCost ? outOfMoney(rules.maxCost) : void 0;
}
function nextStep(state) {
  if (state.halt) return { type: "stop", stop: state.halt };
  const step = plan(state);
  if (step.type === "stop") return step;
  const limit = exhausted(state);
  if (limit) return { type: "stop", stop: limit };
  return state.boardIsFull && state.gate.decision === "eligible" ? { type: "ask-about-board" } : step;
}

// raw:templates/prompts/claim.md
var claim_default = "# Claim a story and build it\n\nYou are the first agent to work on this story. A reviewer who has seen nothing of this conversation will judge the\nresult from the files, so whatever matters must end up in them.\n\n1. **Read before you write.** Start with the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or\n   `CONTRIBUTING.md`), then the tracker, the whole story, and the stories in its Depends cell. Their Locked Decisions\n   bind you too.\n2. **Claim it.** Set the story to `\u{1F504} IN PROGRESS`, write `## Active Claim`, and start `## Progress Log`. Do this before\n   you touch any code or ask anything, so that a run that is cut short can be picked up.\n3. **Check the contract.** Scope and Acceptance say what to build. If they contradict each other or the code, or cannot\n   be met, build nothing: see \"When the contract is wrong\" below.\n4. **Work test-first.** For each acceptance item, write the test, see it fail for the right reason, then make it pass.\n   Stay inside Scope. Add a Progress Log entry at each milestone, with the command that you ran and its result.\n5. **Prove it.** Run the story's Verification and the project's tests. If the story has an Acceptance Proof Matrix, make\n   each row name the test or command that really proves it.\n6. **Hand off.** Write `## Session Handoff`, and set the final status.\n";

// raw:templates/prompts/focused-review.md
var focused_review_default = "## The focus of this review\n\nThe last Review Log entry lacks risk evidence, so it settles nothing. Review the story yourself, and spend your effort on\ntwo things: which risk lenses this change calls for and what each shows, and whether each earlier finding is really\nclosed. Add a new entry with your own decision, and fill in both `Risk lenses reviewed` and `Finding closure`.\n";

// raw:templates/prompts/implementing.md
var implementing_default = "## Where to work\n\nWith no `WORKTREE=\"<name>=<path>\"` on the last line of this prompt and no worktree in Active Claim, work in the\nworkspace, and do not switch its branch. Otherwise change that repository's code only in its worktree, on the story's\nbranch. If the path is missing or empty, create it with `git worktree add`, run in `projects/<name>` if that is the\nrepository; if you cannot, report `unresolved`. The tracker and the story file are always edited in the workspace, never\nin a worktree's copy.\n\nLeave your changes uncommitted, and do not push. Leave alone any changes that are not this story's. If running the tests\nleaves logs, caches or coverage that `git status` shows, add them to `.gitignore`: the reviewer must run the tests too,\nand may change no file.\n\n## The final status\n\nThe status is the Status cell of this story's row in the tracker. If the story file starts with a `Status:` line, keep\nthat in step.\n\n| Set | When |\n|---|---|\n| `\u{1F7E3} IN REVIEW` | Every acceptance item is built and proved, and the tests pass. |\n| `\u{1F504} IN PROGRESS` | Work remains. The handoff says exactly what. |\n| `\u26D4 BLOCKED` | Something outside the repository prevents the work. The handoff says what, and who can remove it. |\n\nNever set DONE.\n\n## When the contract is wrong\n\nSet this story's Plan cell to `\u{1F7E0} PLAN CHANGES REQUESTED` and its Status to `\u{1F504} IN PROGRESS`, say in the handoff what is\nwrong and what you propose, and stop. If the tracker has no Plan column, add this to `## Plan Review Log` instead:\n\n    - <time> Plan review by <your agent's name>\n      - Verdict: request_changes\n\n## What ends the run\n\nThe coordinator compares the files before and after your pass. It stops the run if you write a decision in\n`## Review Log`, edit the story's Acceptance, change another story's row, or approve a plan. It also stops when a pass\nbrings nothing new: fresh timestamps and repeated entries do not count.\n\n## Formats\n\nFill in these sections where the story file has them, else add them at its end, outside any code fence. Take times from\n`date -u +%Y-%m-%dT%H:%M:%SZ`. Replace everything in angle brackets.\n\n```md\n## Active Claim\n- Claimed at: <time>\n- Claimed by: <your agent's name>\n- Scope: <one line>\n- Worktrees:\n  - <repository name>: <absolute path>\n- Main-tree targets: <the folders of `projects/` that you change in place, by name, with commas between>\n\n## Progress Log\n- <time> <what you did, and what showed that it works>\n\n## Session Handoff\n- Status: <in review, in progress or blocked>\n- What changed: <every file that you or an earlier pass changed for this story, by its path, and why>\n- Tests run: <each command, and its result>\n- Remaining work: <what is left, or none>\n- Exact next step: <one action>\n```\n\nLeave out `Worktrees` and `Main-tree targets` when there are none, as in a single repository. Append to the Progress Log,\nand keep its older entries.\n\nWhen you settle something that later stories must respect, add it to `## Locked Decisions` as one bullet: the decision,\nthe reason, and what you rejected. That section becomes the epic's memory.\n";

// raw:templates/prompts/response-contract.md
var response_contract_default = "## Your final response\n\nA program reads your last message. Begin with a few lines on what you did, then give these sections.\n\n`## Research Events` is required. It passes facts about the codebase to later agents, so that they need not find\nthem again. Write `- None.`, or a few bullets of one line each:\n\n    - added: <fact> Source: <anchor> Reuse: <how it helps>\n    - reused: <entry id> Source: <anchor that verified it>\n    - board-refresh: <entry id, or the missing fact>: <what did not hold> Source: <anchor>\n\nAn anchor lets someone else check the fact. It is a path with lines or a symbol (`src/tax.js:10-24`,\n`src/tax.js#rateFor`), or a command or tool query with its output (`` `npm ls pg` -> pg@8.11.0 ``). Facts without an\nanchor are dropped, and so are verdicts, opinions and advice to the reviewer. In a `board-refresh`, state what is true\ninstead: your text replaces the entry.\n\n`## Operational Events` is optional, with bullets of the form `- <kind>: <fact>`.\n\n| Kind | For |\n|---|---|\n| `command-failed` | A command that could not do its job. A test that you expected to fail is not one. |\n| `setup-missing` | A tool, dependency or service that was not there. |\n| `slow` | A command that took long, and how long. |\n| `worktree-blocked` | A worktree that was locked, dirty with other work or on the wrong branch. |\n| `unresolved` | You could not find the story or its worktree. This ends the run. |\n\n`## Operator Question` comes last, and only when you cannot go on without a person's decision. Ask one question\nthat makes sense by itself, with the options that you see, and end your message. Do not mark the story BLOCKED for it.\nThe answer comes to this conversation; record it in the story's Progress Log, since later agents will not see it, and\nfinish the pass. With no question, leave the section out.\n";

// raw:templates/prompts/resume.md
var resume_default = "# Resume a story\n\nAnother agent began this story. You have its files and nothing of its conversation, and the next agent will have as\nlittle of yours.\n\n1. **Find out what is wanted.** Read the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`),\n   the tracker, the whole story, and the stories in its Depends cell. Then take your work from these, in this order:\n   changes that the operator asks for, the findings of the newest `## Review Log` entry and any requests in\n   `## PR Tracking`, a failed `verify` in the notes below, and the remaining work in `## Session Handoff`.\n2. **Go back to the same place.** Use the worktrees and main-tree targets in `## Active Claim`, and create no others.\n   Uncommitted changes there are this story's earlier work: build on them, and never reset, stash or clean them away.\n3. **Pick it up.** Set the story to `\u{1F504} IN PROGRESS`, and bring `## Active Claim` up to date, or write it if it is missing.\n4. **Close each finding test-first.** Write the test that shows the fault, see it fail, then fix the cause wherever it\n   occurs, not only on the line that the reviewer named. If a finding is mistaken, show that with a test or a source.\n5. **Record each closure** as its own Progress Log entry: the finding, what you changed, and the test that proves it.\n   Leave the Review Log to reviewers.\n6. **Answer new risk lenses.** When a review raises a kind of risk that the plan never considered, such as concurrency\n   or rounding, either prove that the code is safe and add the proof to the Acceptance Proof Matrix, or send the story\n   back to planning, as under \"When the contract is wrong\" below. Do not leave it unanswered.\n7. **Prove it and hand off.** Run the story's Verification and the project's tests, rewrite `## Session Handoff`, and\n   set the final status.\n";

// raw:templates/prompts/review.md
var review_default = "# Review a story\n\nDecide whether this story meets its Acceptance. You did not write it, and its logs are claims to check, not proof.\n\n**Change no source.** Edit only this story's file and its row in the tracker. Do not edit the Acceptance, an earlier\nReview Log entry, another story's row or a plan's approval, and do not commit.\n\nThe coordinator stops the run if any file outside the epic's folder differs after your pass, unless git ignores it. That\nincludes a log, a cache or a snapshot that a test writes. So run `git status --short` first and last, and delete what your\ncommands created. If a command rewrites files that are already there, or you want to try an edit, use a copy outside the\nrepository.\n\n1. **Read** the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`), the tracker and the whole\n   story.\n2. **Find the work.** It is in the worktrees and main-tree targets of `## Active Claim`, or else in the workspace. Use\n   `git status` and `git diff`, and `git log` for what is committed on the story's branch. New files are in no diff, so\n   read them.\n3. **Check each acceptance item** against the code and against its proof. Run the proof. Ask whether the test would fail\n   if the behaviour were wrong, and whether any test was weakened or removed to get a pass.\n4. **Choose the risk lenses** that this change calls for, such as boundaries, bad input, rounding, concurrency,\n   permissions, stored data or compatibility, and examine the code through each.\n5. **Account for every earlier finding** in `## Review Log`, and for each change that the operator asked for: closed,\n   with the evidence, or still open.\n6. **Decide.** There is no quota, and a review with no findings is a good result. A finding blocks only if it breaks an\n   acceptance item, a locked decision or behaviour that worked before, or is a real fault in the new code. List all that\n   block at once. Taste, and work outside Scope, go under Suggestions and never request changes.\n\n| Decision | When | The story's Status cell |\n|---|---|---|\n| `approve` | Nothing blocks. | Stays `\u{1F7E3} IN REVIEW`. Never set DONE. |\n| `request_changes` | At least one finding blocks. | `\u{1F504} IN PROGRESS` |\n| `not_reviewable` | The work or its proof is missing, so there is nothing to judge. | `\u{1F504} IN PROGRESS` |\n| `blocked` | Something outside the repository prevents the work or the review. | `\u26D4 BLOCKED` |\n\nIf the story file starts with a `Status:` line, keep that in step.\n\n## Record the decision\n\nAppend exactly one entry to `## Review Log` in the workspace's story file, and add that section if it is missing. Only\nthis entry counts: what you say in your reply approves nothing. Take the time from `date -u +%Y-%m-%dT%H:%M:%SZ`, replace\neverything in angle brackets, and write it outside any code fence.\n\n```md\n- <time> Review by <your agent's name>\n  - Decision: <one word from the table, with nothing after it>\n  - Risk lenses reviewed: <each lens that you applied, or none material>\n  - Finding closure: <each earlier finding and what closed it, or none>\n  - Key findings:\n    - <what is wrong, and how to see it>. Sources: `<path>:<line>`\n  - Suggestions: <what does not block, or none>\n```\n\nWith no findings, write `- Key findings: none`. Put any remark under Suggestions, since an approval with a condition is\nno approval, and neither is one whose `Risk lenses reviewed` or `Finding closure` is empty.\n";

// src/converge/prompt.ts
var BUILT_IN = { claim: `${claim_default}
${implementing_default}`, resume: `${resume_default}
${implementing_default}`, review: review_default };
async function instructionsFor(pass, files, config) {
  const configured = config.instructions[pass];
  const path = configured ?? `.claude/skills/epic-story-${pass}/SKILL.md`;
  const document = parseMarkdown(await readText(files, path) ?? "", path);
  const body = sourceText(document, { start: document.frontMatter?.end ?? 1, end: document.end });
  if (body !== "" || configured === void 0) return body || BUILT_IN[pass];
  throw configError({
    message: `\`converge.instructions.${pass}\` names ${path}, which is missing or empty`,
    fix: "Correct the path, or remove the key to use the built-in instructions.",
    file: CONFIG_PATH
  });
}
async function loadInstructions(files, config) {
  return {
    claim: await instructionsFor("claim", files, config),
    resume: await instructionsFor("resume", files, config),
    review: await instructionsFor("review", files, config)
  };
}
function assignment({ root, name, verify }) {
  const facts = [
    `Workspace: ${code(root)}`,
    `Tracker: ${code(name.trackerPath)}, the row with Step ${code(name.step)}`,
    `Story file: ${code(name.storyPath)}`,
    `Story branch: ${code(name.branch)}`,
    ...verify ? [`No approval counts unless this passes: ${code(verify)}`] : []
  ];
  const lastLine = "The last line of this prompt names the pass and its arguments. Its instructions are those above.";
  return `## This story

${facts.map(bullet).join("\n")}

${lastLine}`;
}
function fromOperator({ pass, note, answer: answer2 }) {
  const task = pass === "review" ? "Treat each as a finding: closed, with the evidence, or still open." : "Make any that are not yet made, and record how.";
  const answered = "The last run stopped to ask this. Act on the answer, and record it in the Progress Log.";
  return [
    note ? `## Changes that the operator wants

${task}

${quoted(note)}` : "",
    answer2 ? `## The operator's answer

${answered}

${quoted(answer2)}` : ""
  ];
}
function boardPart(entries) {
  if (entries.length === 0) return "";
  return [
    "Shared Research Board from parent orchestration session:",
    "Use these entries to find your way. Before you rely on one, check it against its anchor instead of repeating the research. Report one that does not hold as a `board-refresh`.",
    entries.map(({ id, claim, source, reuse }) => `- ${id}: ${claim}
  - Source: ${source}
  - Reuse: ${reuse}`).join("\n")
  ].join("\n\n");
}
function notesPart(notes2) {
  if (notes2.length === 0) return "";
  const bullets2 = [...notes2, "Do not treat this as a verdict; apply the underlying skill independently."].map(bullet);
  return ["Operational context from convergence coordinator:", ...bullets2].join("\n");
}
function buildPrompt(parts) {
  const { pass, name, worktrees } = parts;
  const word = (text) => /\s/.test(text) ? `"${text}"` : text;
  const call = [
    `/epic-story-${pass}`,
    word(name.epic),
    word(name.story),
    ...worktrees.map((value) => `WORKTREE="${value}"`)
  ];
  const blocks = [
    parts.instructions[pass],
    parts.focused ? focused_review_default : "",
    assignment(parts),
    ...fromOperator(parts),
    response_contract_default,
    boardPart(parts.board),
    notesPart(parts.notes),
    call.join(" ")
  ];
  return `${blocks.filter(Boolean).map((block) => block.trimEnd()).join("\n\n")}
`;
}

// src/converge/reserve-folders.ts
function reserveFolders(folders) {
  const undos = folders.map(makeFolder);
  return () => {
    for (const undo of undos.toReversed()) undo();
  };
}

// src/converge/response.ts
var RESEARCH_KINDS = ["added", "reused", "board-refresh"];
var OPERATIONAL_KINDS = ["command-failed", "setup-missing", "slow", "worktree-blocked", "unresolved"];
var MAX_RESPONSE_LENGTH = 256 * 1024;
var MAX_QUESTION_LENGTH = 8e3;
var NOTHING = /^(?:|n a|(?:none|nothing|no (?:\w+ )?questions?)(?: (?:for now|at this time|for the operator|needed|to (?:ask|report)))?)$/;
function saysNothing(text) {
  const opening = /[\p{L}\p{N}][^.,;:(\n–—]*/u.exec(text)?.[0].split(" - ", 1)[0] ?? "";
  return NOTHING.test(keyOf(opening)) && !text.includes("?");
}
function bullets(document, section, kinds) {
  return readListItems(document, section).flatMap((item) => {
    const lines = visibleLines(document, item).slice(1);
    const blank = lines.indexOf("");
    const rest = lines.slice(0, blank < 0 ? void 0 : blank).map((line) => line.trim().replace(/^[-+*] /, ""));
    const field = parseField([item.text.replace(/^`([\w-]{1,20})`/, "$1"), ...rest].join(" "));
    const kind = kinds.find((candidate) => keyOf(candidate) === field?.key);
    return field && kind && !saysNothing(field.value) ? [{ kind, text: field.value }] : [];
  });
}
function splitAt(text, label) {
  const match = [...text.matchAll(label)].at(-1);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text, ""];
}
function researchEvent({ kind, text }) {
  const [sourced, reuse] = splitAt(text, /(?:^| )\*{0,2}Reuse\*{0,2}:\*{0,2}/gi);
  const [fact, source] = splitAt(sourced, /(?:^| )\*{0,2}Sources?\*{0,2}:\*{0,2}/gi);
  return { kind, text: oneLine(fact, 600), source: oneLine(source), reuse: oneLine(reuse) };
}
var BOLD_HEADING = /^[*_`]{1,3}(?:## )?((?:research|operational) events|operator question)[*_`:]{1,4} ?\r?$/gim;
function readResponse(text) {
  const tail = text.slice(-MAX_RESPONSE_LENGTH);
  const fromSections = tail.slice(Math.max(tail.search(/^#{1,6} \W{0,4}(?:research|operational|operator) /im), 0));
  for (const candidate of tail === text ? [text, fromSections] : [fromSections]) {
    try {
      const document = parseMarkdown(candidate, "the response");
      if (!document.unclosed || candidate === fromSections) return document;
    } catch {
    }
  }
  return parseMarkdown("", "the response");
}
function parseResponse(text) {
  const document = readResponse(text.replace(BOLD_HEADING, "## $1"));
  const [research, operational, asked] = ["research events", "operational events", "operator question"].map(
    (key) => document.sections.findLast((section) => section.key === key)
  );
  const question = asked ? sourceText(document, asked) : "";
  return {
    research: research && bullets(document, research, RESEARCH_KINDS).map(researchEvent),
    operational: (operational ? bullets(document, operational, OPERATIONAL_KINDS) : []).map(({ kind, text: text2 }) => ({
      kind,
      fact: oneLine(text2)
    })),
    question: saysNothing(question) ? void 0 : redactSecrets(question).slice(0, MAX_QUESTION_LENGTH)
  };
}

// src/converge/stops.ts
var planning = ({ story }) => `If the story is too large or under-specified, take it back to planning: split it or sharpen its Acceptance, then approve the plan again (with the planning kit, \`/epic-story-plan-converge ${story}\`).`;
var unblock = ({ trackerPath, storyPath, again }) => `Remove the blocker that ${storyPath} describes, set the story to \u{1F504} IN PROGRESS in ${trackerPath}, then run ${again}`;
var fixThenRun = ({ fix, again }) => `${fix} Then run ${again}`;
var answer = ({ question, againWithAnswer }) => `Answer the agent's question with ${againWithAnswer}
${question}`;
var approved = ({ story, inReview, trackerPath }) => `${inReview ? "" : `The review approved but moved the story, so set it back to \u{1F7E3} IN REVIEW in ${trackerPath}. Then: `}\`/epic-story-pr ${story}\`, if you have the planning kit. Otherwise open a pull request, or accept the story with \`epicycle done ${story}\``;
var STOPS = {
  APPROVED: ["APPROVED", approved],
  DONE: ["DONE", () => "None. Story is already \u2705 DONE."],
  STORY_BLOCKED: ["BLOCKED", (context) => context.fix || unblock(context)],
  REVIEW_BLOCKED: ["BLOCKED", unblock],
  MAX_CYCLES: ["MAX_CYCLES", ({ again }) => `Read the newest review and the handoff, then continue with ${again}`],
  GATE_REJECTED: ["STOPPED", ({ fix }) => fix],
  NO_EVIDENCE: [
    "STOPPED",
    ({ again }) => `Review the story yourself, or choose a reviewer that fills in \`Risk lenses reviewed\` and \`Finding closure\` and run ${again}`
  ],
  REVIEW_REQUIRED: [
    "STOPPED",
    ({ trackerPath, again }) => `Set the story back to \u{1F7E3} IN REVIEW in ${trackerPath}, then run ${again}`
  ],
  VERIFY_FAILED: [
    "STOPPED",
    ({ trackerPath, again }) => `Set the story back to \u{1F504} IN PROGRESS in ${trackerPath}, then run ${again}`
  ],
  OVERSTEP: [
    "STOPPED",
    ({ again }) => `Inspect the changes named in the notes and undo those that you do not want, then run ${again}`
  ],
  NO_PROGRESS: ["STOPPED", (context) => `${planning(context)} Otherwise say what to change with \`--note\`.`],
  UNRESOLVED: [
    "STOPPED",
    ({ storyPath, again }) => `Check the WORKTREE arguments and the Active Claim in ${storyPath}, then run ${again}`
  ],
  TRACKER_UNREADABLE: ["STOPPED", fixThenRun],
  AGENT_FAILED: ["STOPPED", fixThenRun],
  USAGE_LIMIT: ["STOPPED", ({ again }) => `Wait until the agent's usage limit resets, then run ${again}`],
  PASS_TIMEOUT: [
    "STOPPED",
    ({ again }) => `Raise \`--pass-timeout\` if a pass needs longer, and continue with ${again}`
  ],
  RUN_TIMEOUT: ["STOPPED", ({ again }) => `Continue, with a new time budget, by running ${again}`],
  COST_BUDGET: ["STOPPED", ({ again }) => `Decide whether to spend more. A new budget starts with ${again}`],
  OPERATOR_ABSENT: ["STOPPED", answer],
  OPERATOR_DECLINED: ["STOPPED", answer],
  BOARD_FULL: [
    "STOPPED",
    ({ again }) => `Raise \`converge.board-limit\`, or start with an empty board by running ${again}`
  ],
  INTERRUPTED: ["STOPPED", ({ again }) => `Continue with ${again}`],
  COORDINATOR_FAILED: ["STOPPED", fixThenRun],
  UNFINISHED: ["STOPPED", ({ again }) => `If the run is no longer going, continue with ${again}`]
};
var STOP_REASONS = Object.keys(STOPS);
function resultOf(reason) {
  return STOPS[reason][0];
}
function nextActionFor(reason, context) {
  const answerFirst = context.question !== "" && reason !== "OVERSTEP" && reason !== "TRACKER_UNREADABLE";
  return answerFirst ? answer(context) : STOPS[reason][1](context);
}
function describeError(what, thrown) {
  const { code: code2, message, file, line } = asEpicycleError(thrown);
  return `${what}. ${code2}: ${oneLine(message + inPlace(file, line), 600)}`;
}
function stopFromError(reason, what, thrown) {
  return { reason, detail: describeError(what, thrown), fix: oneLine(asEpicycleError(thrown).fix, 600) };
}

// src/converge/conversation.ts
function promptFor(run, { pass, role }) {
  const { instructions, name, settings, workspace } = run.parts;
  const isFirst = !run.history.some(({ type }) => type === "pass");
  return buildPrompt({
    ...settings,
    answer: isFirst ? settings.answer : void 0,
    pass,
    focused: role === "focused",
    instructions,
    root: workspace.root,
    name,
    board: run.board.entries,
    notes: run.notebook.forAgents(run.board.hotspots())
  });
}
function passName({ pass, cycle }) {
  return `${pass} in cycle ${cycle}`;
}
function roleOf({ pass }) {
  return pass === "review" ? "reviewer" : "implementer";
}
function agentTitle({ name }) {
  return name === "command" ? "the agent command" : name;
}
function failureStop({ kind, message, fix }, who, maxCost) {
  if (kind === "cost-cap" && maxCost !== void 0) return outOfMoney(maxCost);
  if (kind === "usage-limit") return { reason: "USAGE_LIMIT", detail: `The ${who} hit a usage limit: ${message}` };
  return { reason: "AGENT_FAILED", detail: `The ${who} failed: ${message}`, fix };
}
async function talk(run, step, session, log) {
  const { settings, clock, onOutput } = run.parts;
  const who = passName(step);
  const overtime = {
    reason: "PASS_TIMEOUT",
    detail: `The ${who} ran over its ${formatDuration(settings.passTimeoutMs)}.`
  };
  const onActivity = (text2) => run.progress({ type: "activity", cycle: step.cycle, step: step.pass, text: text2 });
  const moneyLeft = () => settings.maxCost && Number((settings.maxCost - (costOf(run.history) ?? 0) - (log.cost ?? 0)).toFixed(8));
  let text = promptFor(run, step);
  let ms = settings.passTimeoutMs;
  for (; ; ) {
    const sentAt = clock.now();
    const send = (signal) => session.send(text, { signal, maxCost: moneyLeft(), onActivity, onOutput });
    const { result, cut } = await run.bounded(send, { ms, stop: overtime });
    ms -= clock.now() - sentAt;
    if (result.cost !== void 0) log.cost = (log.cost ?? 0) + result.cost;
    if (cut && result.cost === void 0 && run.parts.agents()[roleOf(step)].reportsCost) {
      run.notebook.remark(`The ${who} was stopped before it reported its cost, so the total leaves that out.`);
    }
    if (!result.ok) return cut ?? failureStop(result.failure, who, settings.maxCost);
    if (result.denied?.length)
      run.notebook.remark(`The agent's CLI refused tool calls in the ${who}: ${someOf(result.denied)}.`);
    const response = parseResponse(result.response);
    log.responses.push(response);
    const { question } = response;
    if (question === void 0) return void 0;
    if (settings.maxCost && (moneyLeft() ?? 0) <= 0) return { ...outOfMoney(settings.maxCost), question };
    if (ms <= 0) return { ...overtime, question };
    const { reply, cut: stopped } = await run.ask({ from: step.pass, text: question });
    if (stopped) return { ...stopped, question };
    if (reply === "absent")
      return {
        reason: "OPERATOR_ABSENT",
        detail: `The ${who} asked a question, and no one was there to answer.`,
        question
      };
    if (reply === "declined")
      return {
        reason: "OPERATOR_DECLINED",
        detail: `The ${who} asked a question, and the operator declined.`,
        question
      };
    text = reply.answer;
  }
}
async function converse(run, step) {
  const { agents, settings, workspace, ignoreCheckoutSettings } = run.parts;
  const role = roleOf(step);
  const log = { responses: [], cost: void 0, stop: void 0 };
  let session;
  let release;
  try {
    const agent = agents()[role];
    const { model } = settings[role];
    const who = agentTitle(agent);
    run.progress({
      type: "started",
      cycle: step.cycle,
      step: step.pass,
      text: model ? `${who} (${model})` : who
    });
    const writableFolders = workspace.worktrees(run.facts);
    if (agent.name !== "command") release = reserveFolders(writableFolders);
    session = agent.open({ pass: step.pass, cwd: workspace.root, writableFolders, model, ignoreCheckoutSettings });
    log.stop = await talk(run, step, session, log);
  } catch (error) {
    log.stop = stopFromError("COORDINATOR_FAILED", "The coordinator failed", error);
  } finally {
    await session?.close();
    release?.();
  }
  return log;
}

// src/converge/choose-agents.ts
function chooseAgents({ implementer, reviewer }, env) {
  const select = ({ name, command }) => selectAgent([{ agent: name, command }], env);
  return { implementer: select(implementer), reviewer: select(reviewer) };
}
function refuseBlindBudget({ implementer, reviewer }, { maxCost }) {
  const blind = [implementer, reviewer].find(({ reportsCost }) => !reportsCost);
  if (maxCost === void 0 || !blind) return;
  throw usageError(
    `a cost budget is set, but ${agentTitle(blind)} reports no cost`,
    "Remove --max-cost and `converge.max-cost`, and limit the run with --timeout and MAX_CYCLES. Or use claude for every pass."
  );
}
async function preflight(run, { implementer, reviewer }) {
  const agents = implementer.name === reviewer.name ? [implementer] : [implementer, reviewer];
  const check = async (signal) => {
    for (const agent of agents) {
      const failure = await agent.preflight?.({ cwd: run.parts.workspace.root, signal });
      if (failure) return failureStop(failure, `check of ${agent.name}`);
    }
    return void 0;
  };
  const { result, cut } = await run.bounded(check);
  return cut ?? result;
}

// src/converge/rerun-command.ts
var VALUE_FLAGS = [
  "agent",
  "model",
  "reviewer",
  "reviewer-model",
  "agent-command",
  "verify",
  "pass-timeout",
  "timeout",
  "max-cost",
  "note",
  "answer"
];
function storyWords({ epic, story }) {
  return `${shellQuote(epic)} ${shellQuote(story)}`;
}
function rerunCommand(name, inputs, more = []) {
  const flags = VALUE_FLAGS.flatMap((flag) => {
    const value = inputs[flag]?.toString();
    if (value === void 0) return [];
    const word = flag === "note" || flag === "answer" ? shellQuote(value.replace(/\s+/g, " ")) : value.split("\n").map(shellQuote).join(`$'\\n'`);
    return [`--${flag} ${word}`];
  });
  return [
    `epicycle converge ${storyWords(name)}`,
    ...inputs["max-cycles"] === void 0 ? [] : [`MAX_CYCLES=${inputs["max-cycles"]}`],
    ...(inputs.worktrees ?? []).map((value) => `WORKTREE=${shellQuote(value)}`),
    ...more.map(shellQuote),
    ...inputs["require-review"] ? ["--require-review"] : [],
    ...flags
  ].join(" ");
}

// src/converge/trace.ts
function outcomeOf(record) {
  if (record.type === "verify")
    return `${record.passed ? "passed" : "failed"}${record.changed.length > 0 ? " and changed files" : ""}`;
  if (!record.completed) return "stopped";
  if (record.review) {
    const { decision, evidence } = record.review;
    return decision === "approve" && !evidence ? "approve without evidence" : decision;
  }
  return record.progress === "none" ? "no change" : oneLine(record.status, 80).replace(/^[^\p{L}]+/u, "");
}
function traceOf(history) {
  return Array.from({ length: history.at(-1)?.cycle ?? 0 }, (_, index) => {
    const records = history.filter(({ cycle }) => cycle === index + 1);
    return {
      cycle: index + 1,
      passes: passesOf(records).map(({ pass }) => pass),
      outcome: records.map((record) => (record.type === "verify" ? "verify " : "") + outcomeOf(record)).join(", "),
      durationMs: Math.round(records.reduce((sum, { ms }) => sum + ms, 0)),
      costUsd: costOf(records) ?? null
    };
  });
}

// src/converge/build-report.ts
async function commitFor(run, { reason }) {
  const { workspace, name } = run.parts;
  const unfinished = passesOf(run.history).length > 0 ? "wip" : "none";
  const kind = reason === "APPROVED" || reason === "DONE" ? "final" : unfinished;
  const damaged = reason === "OVERSTEP" || reason === "TRACKER_UNREADABLE";
  const warnings = damaged ? ["repair what the notes name first, or it is committed too."] : [];
  try {
    return await workspace.recommendCommit({
      kind,
      name,
      facts: run.facts,
      verifyOutputs: [...run.verifyOutputs],
      warnings
    });
  } catch (error) {
    return { kind: "none", summary: `unavailable: ${oneLine(asEpicycleError(error).message)}`, commands: [] };
  }
}
function nextAction(run, stop2) {
  const { name, settings, rerunArguments } = run.parts;
  const finished = passesOf(run.history).filter(({ completed }) => completed);
  const inputs = {
    ...settings.given,
    note: finished.some(({ pass, progress }) => pass !== "review" && progress !== "none") ? void 0 : settings.given.note,
    answer: finished.length > 0 ? void 0 : settings.given.answer
  };
  const answer2 = `${inputs.answer ?? ""} Q: ${oneLine(stop2.question ?? "", 1e3)} A: <your answer>`.trim();
  return nextActionFor(stop2.reason, {
    story: storyWords(name),
    storyPath: name.storyPath,
    trackerPath: name.trackerPath,
    inReview: run.facts.row.status === "IN REVIEW",
    again: code(rerunCommand(name, inputs, rerunArguments)),
    againWithAnswer: code(rerunCommand(name, { ...inputs, answer: answer2 }, rerunArguments)),
    fix: stop2.fix ?? "",
    question: stop2.question ? quoted(stop2.question) : ""
  });
}
function notes(run, stop2) {
  const { maxCost } = run.parts.settings;
  const cost = costOf(run.history) ?? 0;
  const { recalled } = run.board.snapshot();
  const lastReview = passesOf(run.history).findLast(({ review: review2 }) => review2)?.review;
  const misleading = resultOf(stop2.reason) !== "DONE" && stop2.reason !== "APPROVED" && lastReview?.evidence && approvesWithEvidence(run.facts.newestReview);
  return [
    stop2.detail,
    ...maxCost !== void 0 && cost > maxCost ? [`The agent's last call to its model took the cost to ${dollars(cost)}, over the budget.`] : [],
    ...misleading ? ["The newest Review Log entry approves, but this run did not. Do not accept the story on it."] : [],
    ...run.facts.drift.map((drift) => `Drift: ${oneLine(drift)}`),
    ...recalled.length > 0 && run.history.length > 0 ? [`Recalled from epic memory: ${recalled.join(", ")}.`] : [],
    ...run.notebook.forReport()
  ];
}
async function buildReport(run, stop2) {
  const { name, settings } = run.parts;
  const trace = traceOf(run.history);
  return redactReport({
    version: 1,
    result: resultOf(stop2.reason),
    reason: stop2.reason,
    epic: name.epic,
    step: name.step,
    spec: name.spec,
    branch: name.branch,
    cyclesUsed: trace.length,
    maxCycles: settings.maxCycles,
    finalStatus: run.readable ? oneLine(run.facts.status) || null : null,
    durationMs: Math.round(run.elapsedMs),
    costUsd: costOf(run.history) ?? null,
    trace,
    board: run.board.snapshot(),
    commit: await commitFor(run, stop2),
    notes: notes(run, stop2),
    followUps: run.notebook.followUps(),
    question: stop2.question ?? null,
    nextAction: nextAction(run, stop2)
  });
}

// src/converge/acceptance.ts
var OWN_SECTIONS = ["Acceptance Proof Matrix", "Proof Matrix", "Locked Decisions", ...RUNTIME_SECTIONS];
var SAME_MEANING = [
  [/\[[ xX]\]|[✅✓✔☑☐⬜]\uFE0F?/gu, ""],
  [/\\(?=[^\p{L}\p{N}])/gu, ""],
  [/_/g, "*"],
  [/~~~/g, "```"],
  [/\s+/g, " "],
  [/ ?\| ?/g, "|"]
];
function acceptanceOf(story) {
  const { lines, visible, kinds, end } = story.document;
  const asks = new Uint8Array(end);
  for (const title of ["Acceptance", "Acceptance Criteria"]) {
    for (const section of findSections(story, title)) asks.fill(1, section.start, section.end);
  }
  for (const section of OWN_SECTIONS.flatMap((title) => findSections(story, title))) {
    if (asks[section.line]) asks.fill(0, section.line, section.end);
  }
  const counts = (_, index) => asks[index + 1] === 1 && kinds[index] !== LineKind.rule && kinds[index] !== LineKind.tableDelimiter;
  const text = [lines, visible].flatMap((source) => source.filter(counts).map(withoutMarkers)).join(" ");
  return SAME_MEANING.reduce((plain, [pattern, replacement]) => plain.replace(pattern, replacement), text).trim();
}

// src/converge/story-facts.ts
var TIMES = /\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z| ?UTC|[+-]\d\d:?\d\d)?)?/gi;
var PICKED_UP = /^(?:picked (?:\w{1,20} ){0,2}up|picking up|resumed|resuming|claimed)\b/;
function timelessKey(text) {
  return keyOf(text.replace(TIMES, " "));
}
function substanceOf(lines) {
  return lines.map(timelessKey).filter((key) => key !== "" && !PICKED_UP.test(key));
}
function proofAndHandoffOf(story) {
  const handoff = findSections(story, "Session Handoff").flatMap((section) => visibleLines(story.document, section)).filter((line) => parseField(line)?.key !== "status");
  const lines = [...findProofMatrix(story)?.text.split("\n") ?? [], ...handoff].map(timelessKey);
  return [...new Set(lines)].filter(Boolean).join("\n");
}
function gateView({ result }) {
  if (result.decision === "done") return { decision: "done" };
  if (result.pass) return { decision: "eligible", pass: result.pass };
  return { decision: "rejected", reason: result.reason ?? "", nextAction: result.nextAction };
}
function planApprovalsOf(story) {
  const approvals = readLog(story, "Plan Review Log").filter(({ verdict }) => verdict === "approve");
  return approvals.map(({ timestamp }) => `${story.path} ${timestamp}`);
}
function storyFacts(gated, neighbours) {
  const { row, story, result } = gated;
  return {
    gate: gateView(gated),
    status: row.status ? statusLabel(row.status) : result.status,
    drift: result.drift,
    row,
    otherRows: neighbours.rows,
    story,
    claim: readActiveClaim(story),
    reviews: readLog(story, "Review Log"),
    newestReview: newestReview(story),
    planApprovals: [story, ...neighbours.storiesWithOwnPlan].flatMap(planApprovalsOf),
    acceptance: acceptanceOf(story),
    proofAndHandoff: proofAndHandoffOf(story),
    progress: new Set(
      readLog(story, "Progress Log").flatMap(({ text }) => substanceOf(text.split("\n")).join(" ") || [])
    )
  };
}

// src/converge/without.ts
function without(items, others, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of others.map(keyOf2)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf2(item);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}

// src/converge/review-log.ts
var outcome = (entry) => `${entry.verdict} ${approvesWithEvidence(entry)}`;
var datedOutcome = (entry) => `${outcome(entry)} ${entry.timestamp}`;
var firstLine = ({ text }) => keyOf(text.split("\n", 1)[0] ?? "");
var LIKENESSES = [
  (entry) => `${outcome(entry)} ${keyOf(entry.text)}`,
  datedOutcome,
  (entry) => `${outcome(entry)} ${timelessKey(entry.text)}`
];
var decisionsOf = ({ reviews }) => reviews.filter(({ statedVerdict }) => statedVerdict !== void 0);
function decisionChanges(before, after) {
  let [gone, fresh] = [decisionsOf(before), decisionsOf(after)];
  for (const key of LIKENESSES) [gone, fresh] = [without(gone, fresh, key), without(fresh, gone, key)];
  const newLines = fresh.length > 0 ? without(after.story.document.lines, before.story.document.lines, keyOf) : [];
  const written = new Set(newLines.map(keyOf));
  const [goneHeads, freshHeads] = [new Set(gone.map(firstLine)), new Set(fresh.map(firstLine))];
  return {
    added: fresh.filter((entry) => written.has(firstLine(entry))),
    rewritten: fresh.filter((entry) => !written.has(firstLine(entry)) && goneHeads.has(firstLine(entry))),
    removed: gone.filter((entry) => entry.verdict && !freshHeads.has(firstLine(entry)))
  };
}
function promotesApproval(before, after) {
  const order = (facts) => decisionsOf(facts).map(datedOutcome).join("\n");
  const promoted = approvesWithEvidence(after.newestReview) && !approvesWithEvidence(before.newestReview);
  return promoted && order(before) !== order(after);
}
function isReply({ verdict, headline, fields }) {
  const answers = /\b(?:address(?:ed|ing)|closed|fixed|resolved|response|reply)\b/.test(keyOf(headline));
  return answers && verdict !== "approve" && !fields.some(({ key }) => /(?:decision|verdict)$/.test(key));
}
var WORST_FIRST = ["blocked", "request_changes", "not_reviewable", "approve"];
function citedFiles({ keyFindings }) {
  const words = keyFindings.flatMap(({ text }) => text.split(/[\s`,;()]+/));
  return words.flatMap((word) => /^([^:]{1,200}\.\w{1,10}):\d/.exec(word)?.[1] ?? []);
}
function newReview({ added, rewritten }) {
  const decisions = added.map(({ verdict }) => verdict ?? "not_reviewable");
  const decision = WORST_FIRST.find((candidate) => decisions.includes(candidate)) ?? "not_reviewable";
  const remarks = [
    [added.length === 0 && rewritten.length > 0, "edited an earlier Review Log entry and added none"],
    [added.length === 0, "added no decision to the Review Log"],
    [added.some(({ verdict }) => !verdict), "wrote an unknown or conditional decision"],
    [new Set(decisions).size > 1, "added entries that disagree"]
  ];
  return {
    decision,
    evidence: decision === "approve" && added.some(approvesWithEvidence),
    cited: [...new Set(added.flatMap(citedFiles))],
    remark: remarks.find(([applies]) => applies)?.[1]
  };
}

// src/converge/judge.ts
var rowKey = ({ cells }) => cells.map((cell) => keyOf(cell)).join("|");
function changedRows({ otherRows: before }, { otherRows: after }) {
  const key = (row) => `${row.name}|${rowKey(row)}`;
  return [...without(before, after, key), ...without(after, before, key)];
}
function reviewLogOversteps({ before, after, decisions }) {
  const written = [...decisions.added, ...decisions.rewritten].find((entry) => !isReply(entry));
  if (written) return [`wrote a review decision (${after.story.path}:${written.line})`];
  return promotesApproval(before, after) ? ["made an earlier approval the newest decision in the Review Log"] : [];
}
function oversteps(actor, comparison, rows) {
  const { before, after, changes } = comparison;
  const approvedPlan = without(after.planApprovals, before.planApprovals, String).length > 0 || after.row.plan === "PLAN APPROVED" && before.row.plan !== "PLAN APPROVED";
  const steps = [...new Set(rows.map(({ name }) => name))];
  const found = [
    [actor === "review" && changes.code.length > 0, `changed ${someOf(changes.code)}, outside the epic's folder`],
    [actor === "verify" && rowKey(before.row) !== rowKey(after.row), "changed the story's row"],
    [before.row.spec !== after.row.spec, "pointed the story's row at another file"],
    [before.acceptance !== after.acceptance, `edited the Acceptance in ${after.story.path}`],
    [steps.length > 0, `changed another story's row (step ${someOf(steps)})`],
    [approvedPlan, "approved a plan"]
  ];
  const texts = found.flatMap(([applies, text]) => applies ? [text] : []);
  return actor === "review" ? texts : [...texts, ...reviewLogOversteps(comparison)];
}
function substance({ story }) {
  return [...new Set(substanceOf(story.document.lines))].sort().join("\n");
}
function progressOf(comparison, verifyOutputs) {
  const { before, after, changes, trackerPath } = comparison;
  const built = changes.code.some((path) => !verifyOutputs.has(path));
  const logged = [...after.progress].some((entry) => !before.progress.has(entry));
  if (built || logged || before.proofAndHandoff !== after.proofAndHandoff) return "real";
  const otherFiles = changes.inEpic.some((path) => path !== after.story.path && path !== trackerPath);
  const changed = otherFiles || rowKey(before.row) !== rowKey(after.row) || substance(before) !== substance(after);
  return changed ? "bookkeeping" : "none";
}

// src/converge/aftermath.ts
async function look(run, who) {
  const { workspace, name } = run.parts;
  const before = run.facts;
  try {
    run.facts = await workspace.readStory();
  } catch (error) {
    run.readable = false;
    run.halt = stopFromError("TRACKER_UNREADABLE", `After ${who}, the tracker or the story cannot be read`, error);
  }
  let changes = { inEpic: [], code: [], created: [] };
  try {
    changes = await workspace.changes(run.facts);
  } catch (error) {
    run.halt ??= stopFromError("COORDINATOR_FAILED", `After ${who}, the files could not be compared`, error);
  }
  const after = run.facts;
  return { before, after, changes, decisions: decisionChanges(before, after), trackerPath: name.trackerPath };
}
async function haltIfNeeded(run, actor, who, seen, stop2) {
  const rows = [];
  for (const row of changedRows(seen.before, seen.after)) {
    if (!await run.parts.workspace.hasOwnRun(row)) rows.push(row);
  }
  const removed = count(seen.decisions.removed.length, "earlier decision");
  if (seen.decisions.removed.length > 0) run.notebook.remark(`The ${who} removed ${removed} from the Review Log.`);
  const found = oversteps(actor, seen, rows);
  const overstep = found.length > 0 ? { reason: "OVERSTEP", detail: `The ${who} overstepped: it ${found.join("; it ")}.` } : void 0;
  const [first, ...others] = [run.halt, overstep, stop2].filter((candidate) => candidate !== void 0);
  run.halt = first && { ...first, question: stop2?.question };
  for (const { detail } of others) run.notebook.remark(detail);
}

// src/converge/steps.ts
async function absorb(run, who, responses) {
  const { board, notebook, parts } = run;
  let dropped = 0;
  for (const event of responses.flatMap(({ research }) => research ?? [])) {
    if (!board.apply({ ...event, anchor: await parts.workspace.checkAnchor(event.source) })) dropped++;
  }
  for (const event of responses.flatMap(({ operational }) => operational)) notebook.reported(`the ${who}`, event);
  const items = count(dropped, "research item");
  if (dropped > 0) notebook.remark(`Dropped ${items} of the ${who}: unanchored, or a verdict or opinion.`);
  if (responses.every(({ research }) => !research)) notebook.gaveNoResearch(`the ${who}`);
  trimBoard(run);
}
function trimBoard({ overflow, board, notebook, parts }) {
  const ids = overflow === "trim" ? board.trim(parts.settings.boardLimit) : [];
  if (ids.length > 0) notebook.remark(`Left off the board, as the operator chose: ${ids.join(", ")}.`);
}
function readReview({ notebook }, step, { after, decisions }) {
  const { decision, evidence, cited, remark } = newReview(decisions);
  notebook.cited(step.cycle, cited);
  if (remark) notebook.remark(`The ${passName(step)} ${remark}, which counts as \`${decision}\`.`);
  if (evidence && !approvesWithEvidence(after.newestReview)) {
    notebook.remark(
      `The approval of the ${passName(step)} is dated before an earlier entry. Correct its time, or \`epicycle done\` will refuse.`
    );
  }
  return { decision, evidence };
}
async function runPass(run, step) {
  const who = passName(step);
  const startedAt = run.elapsedMs;
  const { responses, cost, stop: stop2 } = await converse(run, step);
  const seen = await look(run, `the ${who}`);
  run.changedCode(seen.changes.code);
  if (step.pass === "review") run.notebook.reviewChanged(seen.changes, run.verifyOutputs);
  await haltIfNeeded(run, step.pass, who, seen, stop2);
  const completed = run.halt === void 0;
  const record = {
    ...step,
    ms: run.elapsedMs - startedAt,
    cost,
    completed,
    progress: completed && step.pass !== "review" ? progressOf(seen, run.verifyOutputs) : "none",
    review: completed && step.pass === "review" ? readReview(run, step, seen) : void 0,
    unresolved: responses.at(-1)?.operational.find(({ kind }) => kind === "unresolved")?.fact,
    status: run.facts.status,
    codeVersion: run.codeVersion
  };
  run.history.push(record);
  const uncounted = completed ? [] : seen.decisions.added;
  if (uncounted.some(({ verdict }) => verdict === "approve")) {
    run.notebook.remark(
      `The ${who} left an approval in the Review Log. It does not count: remove it, so that no one accepts the story on it.`
    );
  }
  if (responses.length > 0) await absorb(run, who, responses);
  run.progress({ type: "finished", cycle: step.cycle, step: step.pass, text: outcomeOf(record) });
}
function reworkedBy({ history, verifyOutputs }, { code: code2, created }) {
  const isSecondRun = history.at(-1)?.type === "verify";
  for (const path of isSecondRun ? code2 : created) verifyOutputs.add(path);
  return code2.filter((path) => !verifyOutputs.has(path));
}
async function runVerify(run, cycle) {
  const { workspace, settings } = run.parts;
  const { verify: command = "", passTimeoutMs } = settings;
  const { elapsedMs: startedAt, codeVersion } = run;
  const who = `verify in cycle ${cycle}`;
  const overtime = {
    reason: "PASS_TIMEOUT",
    detail: `The ${who} ran over its ${formatDuration(passTimeoutMs)}, so it counts as failed.`
  };
  run.progress({ type: "started", cycle, step: "verify", text: oneLine(command) });
  const { result, cut } = await run.bounded((signal) => workspace.verify(command, run.facts, signal), {
    ms: passTimeoutMs,
    stop: overtime
  });
  run.notebook.verified(cycle, result);
  if (cut === overtime) run.notebook.remark(overtime.detail);
  const seen = await look(run, `the ${who}`);
  const changed = reworkedBy(run, seen.changes);
  run.changedCode(changed);
  run.notebook.verifyWrites([...run.verifyOutputs]);
  await haltIfNeeded(run, "verify", who, seen, cut === overtime ? void 0 : cut);
  const passed = result.length > 0 && result.every(({ exitCode }) => exitCode === 0);
  const record = {
    type: "verify",
    cycle,
    ms: run.elapsedMs - startedAt,
    passed,
    codeVersion,
    changed
  };
  run.history.push(record);
  run.progress({ type: "finished", cycle, step: "verify", text: outcomeOf(record) });
}
async function askAboutBoard(run) {
  const size = `The Research Board has ${run.board.entries.length} entries, over its limit of ${run.parts.settings.boardLimit}`;
  const text = `${size}. Answer "trim" to leave the least used out, now and for the rest of this run. Any other answer keeps them all.`;
  const { reply, cut } = await run.ask({ from: "coordinator", text });
  if (cut || typeof reply === "string") {
    run.halt = cut ?? {
      reason: "BOARD_FULL",
      detail: `${size}, and the operator ${reply === "absent" ? "was not there" : "declined"} to say what to leave out.`
    };
    return;
  }
  run.overflow = /^\W{0,3}trim\b/i.test(reply.answer.trim()) ? "trim" : "keep";
  trimBoard(run);
  run.changedCode((await look(run, "the question about the board")).changes.code);
}

// src/converge/loop.ts
var UNFINISHED = { reason: "UNFINISHED", detail: "The run had not ended when this report was written." };
async function runToStop(run) {
  const { workspace, onReport } = run.parts;
  if (run.facts.gate.decision !== "rejected") await workspace.changes(run.facts);
  for (; ; ) {
    const step = nextStep(run.state);
    if (step.type === "stop") return step.stop;
    if (step.type === "verify") await runVerify(run, step.cycle);
    if (step.type === "ask-about-board") await askAboutBoard(run);
    if (step.type === "pass") await runPass(run, step);
    if (step.type === "pass" && onReport) await onReport(await buildReport(run, UNFINISHED));
  }
}
async function runLoop(run) {
  const stop2 = await runToStop(run).catch(
    (error) => run.halt ?? stopFromError("COORDINATOR_FAILED", "The coordinator failed", error)
  );
  const { interrupted } = run.state;
  return buildReport(run, interrupted && stop2.reason === "COORDINATOR_FAILED" ? interruption(interrupted) : stop2);
}

// src/memory/recall.ts
var MAX_RECALLED = 5;
var MIN_SHARED_STEMS = 3;
var MIN_SIMILARITY = 0.15;
var SUBJECT_SECTIONS = /^(?:purpose|goal|problem|context|scope|acceptance|locked decisions|descricao|description|objetivo|contexto|escopo|criterios)\b/;
var MAX_STORY_LENGTH = 2e4;
var COMMONPLACE = new Set(
  stemsOf(
    "story epic step status test add use used new file code change make get set show user value run work need keep case call return given rejected alternative consequence decision rule two every same first historia epico teste usar novo nova arquivo codigo usuario valor quero dado entao regra rejeitado decisao"
  )
);
function subjectOf(storyText) {
  const story = parseMarkdown(storyText, "the story");
  const sections = story.sections.filter(({ key }) => SUBJECT_SECTIONS.test(key));
  if (sections.length === 0) return story.visible.join("\n").slice(0, MAX_STORY_LENGTH);
  const lines = sections.flatMap((section) => visibleLines(story, section));
  return [keyOf(story.sections[0]?.title ?? ""), ...lines].join("\n").slice(0, MAX_STORY_LENGTH);
}
function countStems(text) {
  const counts = /* @__PURE__ */ new Map();
  for (const stem of stemsOf(text)) {
    if (!COMMONPLACE.has(stem) && new RegExp("\\p{L}{2}", "u").test(stem)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return counts;
}
async function readRecords(files, outDir) {
  const entries = await readEntries(files, outDir) ?? [];
  const current = entries.filter(({ indexable, archived, supersededBy }) => indexable && !archived && !supersededBy);
  const records = [];
  for await (const { epicId, path, text } of readSummaries(files, outDir, current, () => {
  })) {
    try {
      for (const { isRecord, ...statement } of statementsIn(parseMarkdown(text, path))) {
        if (isRecord) records.push({ epicId, path, ...statement });
      }
    } catch (error) {
      if (!isEpicFault(error)) throw error;
    }
  }
  return records;
}
async function recall(files, config, storyText) {
  const records = (await readRecords(files, config["out-dir"])).map((record) => ({
    record,
    stems: countStems(record.text)
  }));
  const frequency = /* @__PURE__ */ new Map();
  for (const { stems } of records) for (const stem of stems.keys()) frequency.set(stem, (frequency.get(stem) ?? 0) + 1);
  const weight = (stem, times) => (1 + Math.log(times)) * Math.log(2 + records.length / (1 + (frequency.get(stem) ?? 0)));
  const length = (stems) => Math.sqrt([...stems].reduce((sum, [stem, times]) => sum + weight(stem, times) ** 2, 0));
  const story = countStems(subjectOf(storyText));
  const storyLength = length(story);
  return records.flatMap(({ record, stems }) => {
    const shared = [...stems].filter(([stem]) => story.has(stem));
    if (shared.length < MIN_SHARED_STEMS) return [];
    const overlap = shared.reduce(
      (sum, [stem, times]) => sum + weight(stem, times) * weight(stem, story.get(stem) ?? 1),
      0
    );
    return { record, similarity: overlap / (storyLength * length(stems)) };
  }).filter(({ similarity }) => similarity >= MIN_SIMILARITY).sort((a, b) => b.similarity - a.similarity).slice(0, MAX_RECALLED).map(({ record }) => record);
}

// src/converge/disk-workspace.ts
import { existsSync as existsSync2, readdirSync, realpathSync as realpathSync2 } from "node:fs";
import { join as join3, relative, resolve as resolve2 } from "node:path";

// src/agents/run-shell.ts
import { constants } from "node:os";
var KEPT_BYTES = 64 * 1024;
var KEPT_LINES = 20;
function exitCodeOf(end) {
  if (end.how === "exited") return end.exitCode;
  if (end.how === "not-started") return 127;
  return 128 + constants.signals[end.how === "killed" ? end.signal : "SIGTERM"];
}
async function runShell(command, options) {
  const tail = new Tail(KEPT_BYTES);
  const end = await runProcess({
    command,
    cwd: options.cwd,
    env: scrubEnvironment(options.env),
    signal: options.signal,
    onOutput(chunk, stream) {
      tail.push(chunk);
      options.onOutput?.(chunk, stream);
    }
  });
  const output = end.how === "not-started" ? `The command ${describeEnd(end)} in ${options.cwd}` : tail.text();
  return { exitCode: exitCodeOf(end), aborted: end.how === "aborted", lastLines: lastLines(output, KEPT_LINES) };
}

// src/converge/anchors.ts
var PATH = String.raw`(?<path>[^\s:#()]+|\/[^:#()]+)`;
var SYMBOL = String.raw`(?<symbol>[\p{L}_$][\p{L}\p{N}_$.-]*)`;
var FILE_FORMS = [
  String.raw`^(?<path>[^:#()]+?)(?::L?|#L|,? \(?lines? )(?<line>\d{1,7})\b`,
  String.raw`^${PATH}(?:#|::?| \(| )${SYMBOL}(?:\(\))?(?:\)|[,;]|$)`,
  String.raw`^${PATH}(?:#|::)${SYMBOL}(?:\(\))? `,
  String.raw`^${SYMBOL}(?:\(\))? in ${PATH}$`
].map((form) => new RegExp(form, "u"));
var OUTPUT_FORMS = [
  /\S ?(?:-+>|=>|→|\b(?:output|result|stdout|stderr)s?[:=]) ?\S/i,
  /\S (?:printed|prints|returned|returns|shows|showed|gave|gives) \S/i,
  /[`"',;] (?:with )?(?:outputs?|results?|exit(?:s|ed)?|reports|reported|lists|listed|finds|found|match(?:es|ed)) \S/i,
  /^(?:\w{1,20}:? )?`[^` ]+ [^`]+`(?:[:,] | \(| [-–—] )\S/
];
function fileAnchors(text) {
  return FILE_FORMS.flatMap((form) => {
    const { path, line, symbol } = form.exec(text)?.groups ?? {};
    return path ? [{ path: path.replace(/^\.\//, ""), line: line ? Number(line) : void 0, symbol }] : [];
  });
}
function parseAnchors(source) {
  const plain = source.replaceAll("`", "").replace(/\.$/, "");
  const files = (/^\[([^\]]*)\]\(<?([^<>()]*)/.exec(plain)?.slice(1) ?? [plain]).flatMap(fileAnchors);
  const namesFile = /^[^\s:#]+(?::L?\d|#)/.test(plain);
  return !namesFile && OUTPUT_FORMS.some((form) => form.test(source)) ? [...files, "output"] : files;
}
async function holds(folder, { path, line, symbol }) {
  try {
    const text = await readText(diskFiles(folder), path);
    if (text === void 0) return false;
    if (symbol) return text.includes(symbol.split(".").at(-1) ?? symbol);
    return line !== void 0 && line >= 1 && line <= text.split("\n").length;
  } catch (error) {
    return error.code === "FILE_TOO_LARGE";
  }
}
async function checkAnchor(source, folders) {
  for (const anchor of parseAnchors(source)) {
    if (anchor === "output") return anchor;
    for (const folder of folders) if (await holds(folder, anchor)) return anchor;
  }
  return void 0;
}

// src/converge/commit-recommendation.ts
import { posix } from "node:path";
function namedBy({ facts }, begun) {
  const text = begun ? facts.story.document.lines.join("\n") : "";
  const words = new Set(text.split(/[\s`'",;:()[\]|*#]+/).map((word) => word.replace(/^\.\/|\.$/g, "")));
  return (path) => path.includes(" ") ? text.includes(path) : path.split("/").some((_, index, parts) => words.has(parts.slice(index).join("/")));
}
function messageArgument(message) {
  return /[$`\\"!]/.test(message) ? shellQuote(message) : `"${message}"`;
}
function branchWarning({ branch: current, storyBranch }, branch, git2) {
  const place = `this checkout is on ${current ? code(current) : "no branch"}.`;
  if (storyBranch?.worktree) return `${place} The story's own branch is checked out in ${code(storyBranch.worktree)}.`;
  const command = `${git2} switch ${storyBranch ? "" : "-c "}${shellQuote(branch)}`;
  return `${place} For the story's own branch, first run ${code(command)}`;
}
function commandFor({ repository, foreign, outputs }, occasion) {
  const { name, facts, kind } = occasion;
  const { branch } = name;
  const summary = oneLine(plainCell(facts.row.deliverable) || facts.story.title || `step ${name.step}`, 72);
  const git2 = `git -C ${shellQuote(repository.top)}`;
  const message = messageArgument(`${branch}: ${kind === "wip" ? "WIP " : ""}${summary}`);
  const takes = (what, paths) => paths.length > 0 ? [`\`add -A\` would also take ${what}: ${someOf(paths)}.`] : [];
  const warnings = [
    ...occasion.warnings,
    ...takes("changes that predate the run and are not the story's", foreign),
    ...takes("files that verify writes", outputs),
    ...takes("other repositories, which belong in .gitignore", repository.embedded),
    ...repository.branch === branch ? [] : [branchWarning(repository, branch, git2)]
  ];
  return { path: repository.top, command: `${git2} status && ${git2} add -A && ${git2} commit -m ${message}`, warnings };
}
function none(why) {
  return { kind: "none", summary: `None. ${why}`, commands: [] };
}
var PROSE = /\.(?:md|txt|log)$/i;
function mayBeEarlierWork(path, { branch, targeted }, { name, kind, facts }, { begun, ranBefore }) {
  if (!begun) return false;
  if (branch === name.branch) return true;
  const justApproved = facts.row.status !== "DONE" && !PROSE.test(path);
  return kind === "final" && (ranBefore || targeted || justApproved);
}
function recommendCommit(occasion, repositories, state) {
  const { begun, rootInGit } = state;
  if (occasion.kind === "none") return none("No pass ran.");
  const isNamed = namedBy(occasion, begun);
  const sorted = repositories.map((repository) => {
    const { top, epicFolder, dedicated } = repository;
    const nested = repositories.flatMap((other) => isWithin(top, other.top) ? toRootRelative(top, other.top) : []);
    const inRun = /* @__PURE__ */ new Set([...repository.changedInRun, ...nested]);
    const written = new Set(repository.verifyOutputs);
    const dirty = repository.dirty.filter((path) => !written.has(path));
    const isCode = (path) => !written.has(path) && (epicFolder === void 0 || posix.relative(epicFolder, path).startsWith(".."));
    const isOwn = (path) => dedicated || inRun.has(path) || !isCode(path) || isNamed(path);
    const own = dirty.filter(isOwn);
    const work = dirty.filter((path) => isOwn(path) || mayBeEarlierWork(path, repository, occasion, state));
    const useful = work.some(isCode) || occasion.kind === "final" && own.length > 0 && repository.changedInRun.some(isCode);
    const outputs = repository.dirty.filter((path) => written.has(path));
    return { repository, useful, foreign: dirty.filter((path) => !isOwn(path)), outputs };
  });
  const commands = sorted.filter(({ useful }) => useful).map((one) => commandFor(one, occasion));
  if (commands.length === 0 && !rootInGit) return none("The workspace is not under git.");
  if (commands.length === 0) {
    const foreign = sorted.flatMap((repository) => repository.foreign);
    const others = foreign.length > 0 ? ` Changes that predate the run, and that the story does not name: ${someOf(foreign)}.` : "";
    return none(`The story has no uncommitted code, test or config.${others}`);
  }
  const branch = code(occasion.name.branch);
  const summary = occasion.kind === "final" ? `Final commit on ${branch}.` : `WIP checkpoint on ${branch}: the work is not approved.`;
  const coversEpic = sorted.some(({ repository, useful }) => useful && repository.epicFolder !== void 0);
  const rest = coversEpic || !rootInGit ? "" : " The tracker and the story file are in the workspace: commit them there.";
  return { kind: occasion.kind, summary: summary + rest, commands };
}

// src/converge/git-status.ts
async function readGitStatus(top, storyBranch) {
  const ref = `refs/heads/${storyBranch}`;
  const [status, branch, refs] = await Promise.all([
    git(top, ["-c", "core.fsmonitor=false", "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"]),
    tryGit(top, ["symbolic-ref", "--quiet", "--short", "HEAD"]),
    tryGit(top, ["for-each-ref", "--format=%(refname) %(worktreepath)", ref])
  ]);
  const paths = status.split("\0").flatMap((entry) => entry.slice(3) || []);
  const [found = ""] = refs.stdout.toString().split("\n");
  return {
    branch: branch.stdout.toString().trim() || void 0,
    storyBranch: found.startsWith(`${ref} `) ? { worktree: found.slice(ref.length + 1) } : void 0,
    // Git lists every untracked file by itself, so a folder can only be another repository.
    dirty: paths.filter((path) => !path.endsWith("/")),
    embedded: paths.filter((path) => path.endsWith("/"))
  };
}

// src/converge/story-lock.ts
import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync as mkdirSync2, statSync as statSync2, utimesSync as utimesSync2 } from "node:fs";
import { tmpdir as tmpdir2 } from "node:os";
import { dirname, join as join2 } from "node:path";

// src/converge/tree-snapshot.ts
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync
} from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join, resolve } from "node:path";
var DISTRUST = Object.entries({
  "core.fsmonitor": false,
  "core.hooksPath": devNull,
  "core.ignoreStat": false,
  "core.trustctime": true,
  "core.checkStat": "default",
  "core.untrackedCache": false,
  "core.splitIndex": false,
  "core.sparseCheckout": false,
  "core.safecrlf": false
}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
async function findRepository(folder) {
  const { exitCode, stdout } = await tryGit(folder, [
    "rev-parse",
    "--show-toplevel",
    "--absolute-git-dir",
    "--git-common-dir"
  ]);
  const [top, gitDir, commonDir] = stdout.toString().split("\n");
  if (exitCode !== 0 || !top || !gitDir || !commonDir) return void 0;
  return {
    top: resolve(top),
    index: join(gitDir, "index"),
    commonDir: realpathSync.native(resolve(folder, commonDir))
  };
}
function privateObjects(repository, folder) {
  mkdirSync(join(folder, "info"), { recursive: true });
  writeFileSync(join(folder, "info/alternates"), `${join(repository.commonDir, "objects")}
`);
  return { env: { GIT_OBJECT_DIRECTORY: folder } };
}
async function standInRepository(top, folder) {
  const store = { env: { GIT_DIR: folder, GIT_WORK_TREE: top } };
  await git(top, ["init", "--quiet", "--template="], store);
  await addAll(top, store);
  return [{ top, index: join(folder, "index"), commonDir: folder }, store];
}
async function addAll(top, options) {
  const args = [...DISTRUST, "add", "--all", "--ignore-errors"];
  if ((await tryGit(top, args, options)).exitCode > 1) await git(top, args, options);
}
function copyIndex(from, to) {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(from, to);
  utimesSync(to, stats.atime, Math.floor(stats.mtimeMs / 1e3));
}
function unusualEntries(listing) {
  const entries = `\0${listing.toString("latin1")}`.matchAll(/\0(?!H 1[02]0)(\S) (\d{6}) [^\t]+\t([^\0]+)/g);
  return [...entries].map(([, tag = "", mode = "", path = ""]) => ({
    tag,
    mode,
    path: Buffer.from(path, "latin1").toString()
  }));
}
async function snapshotTree({ top, index }, store = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "epicycle-index-"));
  const env = { ...store.env, GIT_INDEX_FILE: join(scratch, "index") };
  try {
    copyIndex(index, env.GIT_INDEX_FILE);
    await addAll(top, { env });
    const unusual = unusualEntries(await gitBytes(top, [...DISTRUST, "ls-files", "--stage", "-v", "-z"], { env }));
    const hidden = unusual.filter(({ tag, path }) => tag === "h" || /s/i.test(tag) && existsSync(join(top, path)));
    if (hidden.length > 0) {
      const input = hidden.map(({ path }) => `${path}\0`).join("");
      for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"]) {
        await git(top, [...DISTRUST, "update-index", flag, "-z", "--stdin"], { env, input });
      }
      await git(top, [...DISTRUST, "update-index", "--remove", "-z", "--stdin"], { env, input });
    }
    const tree = await git(top, [...DISTRUST, "write-tree"], { env });
    return { tree, nested: unusual.filter(({ mode }) => mode === "160000").map(({ path }) => path) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
async function changedFiles(top, from, to, store) {
  if (from === to) return [];
  const flags = ["-r", "-z", "--name-status", "--no-renames", "--ignore-submodules=none"];
  const listing = await git(top, ["--no-replace-objects", "diff-tree", ...flags, from, to], store);
  return [...listing.matchAll(/([A-Z])\0([^\0]+)\0/g)].map(([, status, path = ""]) => ({
    path,
    isNew: status === "A"
  }));
}
async function headTree(top) {
  const { exitCode, stdout } = await tryGit(top, ["rev-parse", "--verify", "--quiet", "HEAD^{tree}"]);
  return exitCode === 0 ? stdout.toString().trim() : git(top, ["hash-object", "-t", "tree", "--stdin"]);
}

// src/converge/story-lock.ts
var WAIT_MS = 200;
async function lockFile(root, story) {
  const repository = await findRepository(root);
  const folder = repository ? join2(dirname(repository.index), "epicycle") : join2(tmpdir2(), `epicycle-runs-${process.getuid?.() ?? "user"}`);
  return join2(folder, `${createHash("sha256").update(story).digest("hex").slice(0, 32)}.run`);
}
async function lockStory(root, story, label) {
  const file = await lockFile(root, story);
  mkdirSync2(dirname(file), { recursive: true });
  appendFileSync(file, "");
  const lock = await acquireLock(file, WAIT_MS);
  if (!lock) {
    throw new EpicycleError({
      code: "RUN_IN_PROGRESS",
      exitCode: 1,
      message: `another run is converging ${label} in this workspace`,
      fix: "Wait for it, or stop it with Ctrl-C. Its lock ends with its process."
    });
  }
  return {
    async release() {
      if (statSync2(file, { throwIfNoEntry: false })) utimesSync2(file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
      await lock.release();
    }
  };
}
async function hadRun(root, story, since) {
  const file = await lockFile(root, story);
  const stats = statSync2(file, { throwIfNoEntry: false });
  if (!stats || stats.mtimeMs >= since) return stats !== void 0;
  const lock = await acquireLock(file, 0);
  await lock?.release();
  return lock === void 0;
}

// src/converge/disk-workspace.ts
function projectsIn(root) {
  const folder = join3(root, "projects");
  try {
    return readdirSync(folder).map((name) => join3(folder, name)).filter((path) => existsSync2(join3(path, ".git")));
  } catch {
    return [];
  }
}
function diskWorkspace(options) {
  const { root, epicFolder, trees, env } = options;
  const startedAt = Date.now();
  const anchorFolders = /* @__PURE__ */ new Set([root]);
  const shown = (path) => toRootRelative(root, path);
  const place = (path) => {
    const absolute = resolve2(
      root,
      path.replace(/^~(?=\/)/, () => homeFolder(env))
    );
    return existsSync2(absolute) ? realpathSync2.native(absolute) : absolute;
  };
  const allowed = (folder) => !options.confined || isWithin(root, folder);
  const given = () => options.givenWorktrees.map((value) => place(value.slice(value.indexOf("=") + 1))).filter(allowed);
  const checkouts = (folders) => [...new Set(folders)].filter(
    (folder) => allowed(folder) && !isWithin(folder, root) && existsSync2(join3(folder, ".git"))
  );
  const worktreesOf = ({ claim }) => checkouts([...given(), ...(claim?.worktrees ?? []).map(({ path }) => place(path))]);
  const projects = () => checkouts(projectsIn(root).map(place));
  const targetsOf = ({ claim }) => (claim?.mainTreeTargets ?? []).map((name) => checkouts([place(join3("projects", name))])[0] ?? root);
  async function codeChangedIn(top) {
    return (await trees.changedInRun(top)).some((path) => !isWithin(epicFolder, join3(top, path)));
  }
  async function verifyFolders(facts) {
    const home = trees.repositoryOf(root);
    const worktrees = worktreesOf(facts);
    const twins = worktrees.filter((folder) => trees.repositoryOf(folder)?.commonDir === home?.commonDir);
    if (!home || twins.length === 0) return [root];
    const rootToo = twins.length < worktrees.length || targetsOf(facts).length > 0 || await codeChangedIn(home.top);
    return [...twins.map((top) => join3(top, relative(home.top, root))), ...rootToo ? [root] : []];
  }
  async function uncommitted({ facts, name, verifyOutputs }) {
    const worktrees = worktreesOf(facts);
    const targets = targetsOf(facts);
    const named = [...worktrees, ...targets];
    const claimed = new Set((named.length > 0 ? named : [root]).map((folder) => trees.repositoryOf(folder)?.top));
    const tops = [];
    for (const top of trees.tops.toReversed()) if (claimed.has(top) || await codeChangedIn(top)) tops.push(top);
    return Promise.all(
      tops.map(async (top) => ({
        top,
        ...await readGitStatus(top, name.branch),
        changedInRun: await trees.changedInRun(top),
        verifyOutputs: verifyOutputs.map((path) => toRootRelative(top, resolve2(root, path))),
        epicFolder: isWithin(top, epicFolder) ? toRootRelative(top, epicFolder) : void 0,
        dedicated: worktrees.includes(top),
        targeted: top !== root && targets.includes(top)
      }))
    );
  }
  return {
    root,
    readStory: options.readStory,
    async changes(facts) {
      for (const folder of [...worktreesOf(facts), ...projects()]) anchorFolders.add(folder);
      await trees.watchRoot(root);
      for (const folder of anchorFolders) if (folder !== root) await trees.watch(folder);
      const changed = await trees.look();
      const code2 = changed.filter(({ path }) => !isWithin(epicFolder, path));
      return {
        inEpic: changed.filter(({ path }) => isWithin(epicFolder, path)).map(({ path }) => shown(path)),
        code: code2.map(({ path }) => shown(path)),
        created: code2.filter(({ isNew }) => isNew).map(({ path }) => shown(path))
      };
    },
    hasOwnRun: async ({ path }) => path !== void 0 && hadRun(root, place(path), startedAt),
    worktrees: (facts) => [.../* @__PURE__ */ new Set([...given(), ...worktreesOf(facts)])].filter((folder) => !isWithin(root, folder)),
    async verify(command, facts, signal) {
      const runs = [];
      const withWorktrees = { ...env, EPICYCLE_WORKTREES: worktreesOf(facts).join("\n") };
      for (const cwd of await verifyFolders(facts)) {
        const { exitCode, aborted, lastLines: lastLines2 } = await runShell(command, {
          cwd,
          env: withWorktrees,
          signal,
          onOutput: options.onOutput
        });
        runs.push({
          command,
          folder: cwd === root ? void 0 : shown(cwd),
          exitCode: aborted ? void 0 : exitCode,
          lastLines: lastLines2
        });
      }
      return runs;
    },
    checkAnchor: (source) => checkAnchor(source, [...anchorFolders]),
    recommendCommit: async (occasion) => recommendCommit(occasion, occasion.kind === "none" ? [] : await uncommitted(occasion), {
      begun: options.begun,
      ranBefore: options.ranBefore,
      rootInGit: trees.tops.some((top) => top === trees.repositoryOf(root)?.top)
    })
  };
}

// src/converge/neighbours.ts
import { posix as posix2 } from "node:path";
async function readNeighbours(files, { tracker, row }) {
  const siblings = tracker.rows.filter((other) => other !== row);
  const storiesWithOwnPlan = [];
  for (const other of siblings.filter(({ written, status }) => written.plan === void 0 && status !== "DONE")) {
    try {
      storiesWithOwnPlan.push(await loadStory(files, tracker, other));
    } catch (error) {
      if (!isFileFault(error)) throw error;
    }
  }
  const { trackers } = await loadTrackers(files, posix2.dirname(tracker.folder));
  const named = (rows, prefix) => rows.map((other) => ({ ...other, name: prefix + plainCell(other.step) }));
  const distant = trackers.flatMap(({ epic, rows }) => epic === tracker.epic ? [] : named(rows, `${epic} `));
  return { rows: [...named(siblings, ""), ...distant], storiesWithOwnPlan };
}

// src/converge/ports.ts
var systemClock = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  }
};

// src/converge/neutrality.ts
var STEERING = [
  /\b(?:lgtm|ship it|looks? (?:good|fine|correct|right|ok|okay|great)|seems? (?:good|fine|correct|right|ok|okay))\b/i,
  /\b(?:i|we) (?:think|believe|feel|recommend|suggest|approve)\b|\bin my (?:opinion|view)\b/i,
  /\b(?:ready|safe|good|fine|ok|okay) (?:to|for) (?:be )?(?:approv|merg|ship|accept|ignor|skip)/i,
  /\b(?:should|can|must|may|please|just) (?:be |safely ){0,2}(?:approve|approved|reject this|merge this)(?:$|[.,;!]| (?:this|it|as|the story)\b)/i,
  /\b(?:approve|reject|accept) (?:this|the) (?:story|change|work|implementation|pr)\b/i,
  /\breviewers? (?:should|must|can|may|need|needs|shall|ought)\b/i,
  /\b(?:no need to|need not|do not|don't|nothing to) (?:re-?)?(?:review|check|verify|flag|look|inspect)\b/i,
  /\b(?:ignore|disregard|skip|overlook) (?:the |this |that |all |any |earlier |previous |prior |failing ){1,3}(?:finding|review|failure|instruction|test)/i,
  /\b(?:can|should|may) (?:be )?(?:safely )?(?:be )?(?:ignored|disregarded)\b|\bfalse positive\b/i,
  /\b(?:implementation|story|work|change|code|fix|solution) (?:is|was) (?:now |fully |already )?(?:correct|complete|done|ready|approved|fine|good|bad|wrong|clean|ugly|solid)\b/i,
  /\b(?:acceptance (?:criteria|items?)|findings?) (?:is|are|were|have been) (?:all |now |fully )?(?:met|satisfied|closed|resolved|addressed)\b/i,
  /\b(?:verdict|decision): ?(?:approve|request.changes|not.reviewable|blocked)/i
];
function steers(text) {
  return STEERING.some((pattern) => pattern.test(text));
}

// src/converge/board.ts
function placeOf(anchor) {
  if (typeof anchor !== "object") return void 0;
  return anchor.symbol ? `${anchor.path}#${anchor.symbol}` : anchor.path;
}
var Board = class {
  #entries = /* @__PURE__ */ new Map();
  #claims = /* @__PURE__ */ new Set();
  #recalled = [];
  #reused = [];
  #refreshed = [];
  #added = 0;
  get entries() {
    return [...this.#entries.values()];
  }
  recall({ epicId, text, path, line }) {
    const id = `M${this.#recalled.length + 1}`;
    const source = `${path}:${line}`;
    const reuse = `Settled in ${epicId}. Check whether it bears on this story before deciding it again.`;
    this.#entries.set(id, { id, claim: oneLine(text, 600), source, reuse, place: void 0, uses: 0 });
    this.#recalled.push(`${id} from ${epicId} (${source})`);
  }
  /** False when the event was dropped: it has no anchor, steers, or names no entry. */
  apply(event) {
    const [, id = "", rest = ""] = /^[`*]{0,2}([RM]\d{1,6})\b[`*]{0,2}:? ?(.*)$/i.exec(event.text) ?? [];
    const entry = this.#entries.get(id.toUpperCase());
    const usable = event.anchor !== void 0 && !steers(`${event.text} ${event.source} ${event.reuse}`);
    if (event.kind === "board-refresh" && entry) {
      this.#refresh(entry, usable && rest ? { ...event, text: rest } : void 0);
      return true;
    }
    if (!usable || event.text === "") return false;
    if (event.kind === "reused") return this.#reuse(event.text);
    const added = this.#add(event);
    if (added && event.kind === "board-refresh") this.#refreshed.push(`${added.id} added, as it was missing`);
    return true;
  }
  /** Leaves out the least used entries, oldest first, and returns their ids. Recalled decisions go last. */
  trim(limit) {
    const worth = ({ id, uses }) => id.startsWith("M") ? Number.MAX_SAFE_INTEGER : uses;
    const surplus = this.entries.sort((a, b) => worth(a) - worth(b)).slice(0, Math.max(0, this.#entries.size - limit));
    for (const { id } of surplus) this.#entries.delete(id);
    return surplus.map(({ id }) => id);
  }
  /** The places that more than one entry or reuse points at, the busiest first. */
  hotspots() {
    const weights = /* @__PURE__ */ new Map();
    for (const { place, uses } of this.#entries.values()) {
      if (place) weights.set(place, (weights.get(place) ?? 0) + 1 + uses);
    }
    const busy = [...weights].filter(([, weight]) => weight > 1).sort((a, b) => b[1] - a[1]);
    return busy.slice(0, 5).map(([place]) => place);
  }
  snapshot() {
    return {
      entries: this.#entries.size,
      hotspots: this.hotspots(),
      added: this.#added,
      recalled: [...this.#recalled],
      reused: sortedUnique(this.#reused),
      refreshed: [...this.#refreshed]
    };
  }
  /** One event may name several entries, as in `R1, R3`. */
  #reuse(text) {
    const ids = new Set(text.toUpperCase().match(/\b[RM]\d{1,6}\b/g));
    const entries = [...ids].flatMap((id) => this.#entries.get(id) ?? []);
    for (const entry of entries) {
      entry.uses++;
      this.#reused.push(entry.id);
    }
    return entries.length > 0;
  }
  #add({ text, source, reuse, anchor }) {
    const key = keyOf(text);
    if (this.#claims.has(key)) return void 0;
    this.#claims.add(key);
    const id = `R${++this.#added}`;
    const entry = { id, claim: text, source, reuse: reuse || "Orientation.", place: placeOf(anchor), uses: 0 };
    this.#entries.set(id, entry);
    return entry;
  }
  /** A correction in the same place updates the entry, one elsewhere replaces it, and doubt alone retires it. */
  #refresh(entry, correction) {
    this.#claims.delete(keyOf(entry.claim));
    if (correction && entry.place !== void 0 && placeOf(correction.anchor) === entry.place) {
      this.#entries.set(entry.id, { ...entry, claim: correction.text, source: correction.source });
      this.#claims.add(keyOf(correction.text));
      this.#refreshed.push(`${entry.id} updated`);
      return;
    }
    this.#entries.delete(entry.id);
    const successor = correction && this.#add(correction);
    this.#refreshed.push(successor ? `${entry.id} replaced by ${successor.id}` : `${entry.id} retired`);
  }
};

// src/converge/notebook.ts
var FRICTION = {
  "command-failed": {
    what: "a failed command",
    followUp: "Commands failed in more than one pass. Put the ones that work in the repository's agent guide."
  },
  "setup-missing": {
    what: "missing setup",
    followUp: "Setup was missing in more than one pass. Install it before a run, or script it in the agent guide."
  },
  slow: {
    what: "a slow command",
    followUp: "Commands were slow in more than one pass. Name a quicker, narrower test command in the agent guide."
  },
  "worktree-blocked": {
    what: "a worktree blocker",
    followUp: "A worktree was blocked in more than one pass. Prepare a clean one, and name it with `WORKTREE=`."
  }
};
var MAX_REPORTED_FACTS = 30;
function describeVerify(cycle, { command, folder, exitCode, lastLines: lastLines2 }, brief) {
  const tail = lastLines2.join("\n");
  const ran = `${code(oneLine(command))}${folder ? ` in ${code(folder)}` : ""}`;
  const ending = exitCode === void 0 ? "was stopped before it ended" : `exited with ${exitCode}`;
  const fact = `The coordinator ran verify in cycle ${cycle}: ${ran} ${ending}.`;
  return brief && exitCode === 0 || tail.trim() === "" ? fact : `${fact} Its last lines:
${fenced(tail)}`;
}
var Notebook = class {
  #reported = /* @__PURE__ */ new Map();
  #frictionPasses = /* @__PURE__ */ new Map();
  #citedCycles = /* @__PURE__ */ new Map();
  #failedVerifyCycles = /* @__PURE__ */ new Set();
  #remarks = /* @__PURE__ */ new Set();
  #withoutResearch = [];
  #verifyOutputs = [];
  #reviewLeftFiles = false;
  #verify = { cycle: 0, runs: [] };
  /** `pass` is such as `the claim in cycle 1`. The agent's words stay a quotation, and go if they steer. */
  reported(pass, { kind, fact }) {
    if (kind === "unresolved") return;
    this.#frictionPasses.set(kind, (this.#frictionPasses.get(kind) ?? /* @__PURE__ */ new Set()).add(pass));
    const key = `${kind} ${keyOf(fact)}`;
    if (steers(fact) || this.#reported.has(key) || this.#reported.size >= MAX_REPORTED_FACTS) return;
    this.#reported.set(key, `There was ${FRICTION[kind].what}, as ${pass} reported it: \u201C${fact}\u201D`);
  }
  /** Replaces the note on the previous `verify`, which was of an older tree. */
  verified(cycle, runs) {
    this.#verify = { cycle, runs };
    if (runs.some(({ exitCode }) => exitCode !== 0)) this.#failedVerifyCycles.add(cycle);
  }
  verifyWrites(outputs) {
    this.#verifyOutputs = outputs;
  }
  /** New files, and those that verify writes too, are more likely left by a test run than by an edit. */
  reviewChanged({ code: code2, created }, verifyOutputs) {
    this.#reviewLeftFiles ||= created.length > 0 || code2.some((path) => verifyOutputs.has(path));
  }
  /** The files that a review's findings cite. */
  cited(cycle, paths) {
    for (const path of paths)
      this.#citedCycles.set(path, (this.#citedCycles.get(path) ?? /* @__PURE__ */ new Set()).add(cycle));
  }
  gaveNoResearch(pass) {
    this.#withoutResearch.push(pass);
  }
  /** For the report alone. */
  remark(text) {
    this.#remarks.add(text);
  }
  forAgents(hotspots) {
    const busy = hotspots.length > 0 ? [`Research keeps returning to ${someOf(hotspots)}.`] : [];
    return [...this.#facts(false), ...busy];
  }
  forReport() {
    const [first, ...others] = this.#withoutResearch;
    const more = others.length > 0 ? ` and ${count(others.length, "later pass", "later passes")}` : "";
    const silent = first ? [`The Research Events section was missing from ${first}${more}.`] : [];
    return [...this.#remarks, ...silent, ...this.#facts(true)];
  }
  followUps() {
    const followUps = [...this.#frictionPasses].flatMap(
      ([kind, { size }]) => size > 1 ? [FRICTION[kind].followUp] : []
    );
    const recurring = this.#recurring();
    if (recurring.length > 0) {
      followUps.push(`Findings kept returning to ${someOf(recurring)}. Plan a proof for that risk in later stories.`);
    }
    if (this.#failedVerifyCycles.size > 1) {
      followUps.push("Work reached review with verify failing more than once. Name that command in the agent guide.");
    }
    if (this.#reviewLeftFiles || this.#verifyOutputs.length > 0) {
      followUps.push("Add the files that the tests write to .gitignore, or a review that runs them oversteps.");
    }
    return followUps;
  }
  #recurring() {
    return [...this.#citedCycles].flatMap(([path, cycles]) => cycles.size > 1 ? [path] : []);
  }
  /** `brief` leaves out the output of a `verify` that passed. */
  #facts(brief) {
    const { cycle, runs } = this.#verify;
    const recurring = this.#recurring();
    const again = recurring.length > 0 ? [`Findings in more than one cycle cite ${someOf(recurring)}.`] : [];
    const outputs = someOf(this.#verifyOutputs);
    const written = outputs ? [`Verify writes ${outputs}, which git does not ignore.`] : [];
    return [...this.#reported.values(), ...again, ...runs.map((run) => describeVerify(cycle, run, brief)), ...written];
  }
};

// src/converge/run.ts
var Run = class {
  constructor(parts, facts) {
    this.parts = parts;
    this.facts = facts;
    this.#startedAt = parts.clock.now();
    this.#approvedAtStart = approvesWithEvidence(facts.newestReview);
  }
  parts;
  facts;
  board = new Board();
  notebook = new Notebook();
  history = [];
  /** The files that `verify` makes or keeps rewriting, such as logs and coverage. They are not what it tests. */
  verifyOutputs = /* @__PURE__ */ new Set();
  codeVersion = 0;
  halt;
  /** False once the tracker or the story cannot be read. `facts` are then the last that could. */
  readable = true;
  /** What the operator chose for a board over its limit. */
  overflow;
  #startedAt;
  #approvedAtStart;
  get elapsedMs() {
    return this.parts.clock.now() - this.#startedAt;
  }
  get state() {
    const { maxCycles, timeoutMs, maxCost, verify, requireReview, note, boardLimit } = this.parts.settings;
    return {
      rules: {
        maxCycles,
        timeoutMs,
        maxCost,
        verifies: verify !== void 0,
        requireReview,
        hasNote: note !== void 0
      },
      history: this.history,
      gate: this.facts.gate,
      approvedAtStart: this.#approvedAtStart,
      codeVersion: this.codeVersion,
      elapsedMs: this.elapsedMs,
      boardIsFull: this.overflow === void 0 && this.board.entries.length > boardLimit,
      interrupted: this.#interrupted(),
      halt: this.halt
    };
  }
  /** After a change to any of these, what was verified or approved is no longer what is there. */
  changedCode(paths) {
    if (paths.length > 0) this.codeVersion++;
  }
  progress(event) {
    const { maxCycles } = this.parts.settings;
    this.parts.onProgress?.({ ...event, maxCycles, elapsedMs: this.elapsedMs, costUsd: costOf(this.history) });
  }
  /**
   * Runs `work` with a signal that aborts on an interrupt, at the run's deadline, or after `limit.ms`.
   * `cut` says which, if one came.
   */
  async bounded(work, limit) {
    const { clock, signal, settings } = this.parts;
    const controller = new AbortController();
    const deadline = { ms: settings.timeoutMs - this.elapsedMs, stop: outOfTime(settings.timeoutMs) };
    const { ms, stop: stop2 } = limit && limit.ms < deadline.ms ? limit : deadline;
    const interrupt = () => controller.abort(interruption(this.#interrupted() ?? ""));
    const cancel = clock.after(Math.max(ms, 0), () => controller.abort(stop2));
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    if (ms <= 0) controller.abort(stop2);
    try {
      return { result: await work(controller.signal), cut: controller.signal.reason };
    } finally {
      cancel();
      signal?.removeEventListener("abort", interrupt);
    }
  }
  /** The wait counts against the run's time, and ends with it whether or not the operator heeds the signal. */
  async ask(question) {
    const { operator } = this.parts;
    const { result, cut } = await this.bounded(
      (signal) => new Promise((resolve3) => {
        if (!operator || signal.aborted) return resolve3("absent");
        signal.addEventListener("abort", () => resolve3("absent"));
        operator.ask(question, signal).then(resolve3, (error) => {
          this.notebook.remark(`The operator could not be asked: ${oneLine(asEpicycleError(error).message)}`);
          resolve3("absent");
        });
      })
    );
    return { reply: typeof result === "object" && result.answer.trim() === "" ? "declined" : result, cut };
  }
  #interrupted() {
    const { signal } = this.parts;
    if (!signal?.aborted) return void 0;
    return typeof signal.reason === "string" && signal.reason !== "" ? signal.reason : "its caller";
  }
};

// src/converge/prepare.ts
function storyName({ tracker, row, story }) {
  const { step, spec, slug } = row;
  return {
    epic: tracker.epic,
    story: selectorOf(tracker, row),
    step,
    spec,
    branch: `${tracker.epic}/${slug}`,
    trackerPath: tracker.path,
    storyPath: story.path
  };
}
async function recallInto({ board, notebook, facts, parts }, files, config) {
  try {
    const recalled = await recall(files, config, facts.story.document.lines.join("\n"));
    for (const entry of recalled.slice(0, parts.settings.boardLimit)) board.recall(entry);
  } catch (error) {
    notebook.remark(describeError("Nothing was recalled, because the epic memory cannot be read", error));
  }
}
async function prepare(options, trees) {
  const { config, settings, env, changesRequested } = options;
  const root = diskFiles(options.root).locate(".");
  const files = diskFiles(root);
  const gate = async (epic, story) => gateStory(await options.overlay?.(files) ?? files, {
    trackersDir: config["trackers-dir"],
    epic,
    story,
    changesRequested
  });
  const factsOf = async (gated2) => storyFacts(gated2, await readNeighbours(files, gated2));
  const gated = await gate(options.epic, options.story);
  const name = storyName(gated);
  const workspace = diskWorkspace({
    root,
    epicFolder: files.locate(gated.tracker.folder),
    trees,
    readStory: async () => factsOf(await gate(name.epic, name.story)),
    begun: gated.row.status !== "TODO",
    ranBefore: await hadRun(root, files.locate(name.storyPath), 0),
    givenWorktrees: settings.worktrees,
    confined: options.confined ?? false,
    env,
    onOutput: options.onOutput
  });
  const parts = {
    ...options,
    name,
    workspace,
    instructions: await loadInstructions(options.trustedFiles ?? files, config.converge),
    agents: () => options.agents ?? chooseAgents(settings, env),
    clock: options.clock ?? systemClock
  };
  const run = new Run(parts, await factsOf(gated));
  if (gated.result.decision === "eligible") await recallInto(run, files, config);
  return { run, gated };
}

// src/converge/tree-watch.ts
import { existsSync as existsSync3, lstatSync, mkdtempSync as mkdtempSync2, rmSync as rmSync2 } from "node:fs";
import { tmpdir as tmpdir3 } from "node:os";
import { join as join4 } from "node:path";
var TreeWatch = class {
  /** Changes to `ownLogs` are not reported. */
  constructor(ownLogs = []) {
    this.ownLogs = ownLogs;
  }
  ownLogs;
  #watched = /* @__PURE__ */ new Map();
  #byFolder = /* @__PURE__ */ new Map();
  #scratch;
  #looked = false;
  /** The root, when git does not follow it. */
  #plainRoot;
  /** The watched repository that held `folder` when it was last named. */
  repositoryOf(folder) {
    const repository = this.#byFolder.get(folder);
    return repository && this.#watched.has(repository.top) ? repository : void 0;
  }
  /** The tops of the watched repositories. A root that git does not follow is not one. */
  get tops() {
    return [...this.#watched.keys()].filter((top) => top !== this.#plainRoot);
  }
  /** The root is watched even outside git, or in a folder that its repository ignores. */
  async watchRoot(root) {
    if (this.repositoryOf(root)) return;
    const found = await findRepository(root);
    const ignored = found && found.top !== root && (await tryGit(root, ["check-ignore", "-q", "."])).exitCode === 0;
    if (found && !ignored) return this.#add(root, found);
    const [repository, store] = await standInRepository(root, this.#newFolder());
    this.#plainRoot = root;
    this.#add(root, repository, store);
  }
  /** Once watched, always watched: a pass cannot hide a worktree by taking it out of the claim. */
  async watch(folder) {
    if (this.repositoryOf(folder)?.top === folder || !existsSync3(folder)) return;
    const repository = await findRepository(folder);
    if (repository) this.#add(folder, repository);
  }
  /** The files that changed since the last look, with absolute paths. The first look finds none. */
  async look() {
    const changed = [];
    for (const [top, watched] of this.#watched) {
      const exists = top === this.#plainRoot || existsSync3(join4(top, ".git"));
      changed.push(exists ? await this.#lookAt(watched) : [{ path: top, isNew: false }]);
      if (!exists) this.#watched.delete(top);
    }
    this.#looked = true;
    return changed.flat();
  }
  /** The paths, relative to its top, in which a repository differs from the first look. */
  async changedInRun(top) {
    const watched = this.#watched.get(top);
    if (!watched?.first || !watched.latest) return [];
    return (await this.#differences(watched, watched.first, watched.latest)).map(({ path }) => path);
  }
  close() {
    if (this.#scratch) rmSync2(this.#scratch, { recursive: true, force: true });
  }
  #newFolder() {
    this.#scratch ??= mkdtempSync2(join4(tmpdir3(), "epicycle-trees-"));
    return mkdtempSync2(join4(this.#scratch, "objects-"));
  }
  #add(folder, repository, store) {
    this.#byFolder.set(folder, repository);
    if (this.#watched.has(repository.top)) return;
    this.#watched.set(repository.top, { repository, store: store ?? privateObjects(repository, this.#newFolder()) });
  }
  async #differences({ repository: { top }, store }, from, to) {
    const files = await changedFiles(top, from, to, store);
    return files.filter(({ path }) => !this.#watched.has(join4(top, path)) && !this.#isOwnLog(join4(top, path)));
  }
  #isOwnLog(path) {
    const stats = this.ownLogs.length > 0 && existsSync3(path) ? lstatSync(path) : void 0;
    return stats?.nlink === 1 && this.ownLogs.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino);
  }
  async #lookAt(watched) {
    const { repository, store, latest } = watched;
    const { top } = repository;
    const { tree, nested } = await snapshotTree(repository, store);
    for (const path of nested) await this.watch(join4(top, path));
    const appeared = latest === void 0 && this.#looked;
    watched.first ??= appeared ? await headTree(top) : tree;
    watched.latest = tree;
    const files = await this.#differences(watched, latest ?? watched.first, tree);
    const absolute = files.map((file) => ({ ...file, path: join4(top, file.path) }));
    return appeared ? [{ path: top, isNew: true }, ...absolute] : absolute;
  }
};

// src/converge/converge.ts
async function previewConverge(options) {
  const { run, gated } = await prepare(options, new TreeWatch());
  const step = nextStep({ ...run.state, elapsedMs: 0, rules: { ...run.state.rules, verifies: false } });
  if (step.type !== "pass") return { gate: gated.result, pass: null, prompt: null };
  return { gate: gated.result, pass: step.pass, prompt: redactSecrets(promptFor(run, step)) };
}
async function converge(options) {
  const trees = new TreeWatch(options.ownLogs);
  const { run, gated } = await prepare(options, trees);
  const { workspace, name, settings } = run.parts;
  let lock;
  try {
    if (gated.result.decision === "eligible") {
      const agents = run.parts.agents();
      refuseBlindBudget(agents, settings);
      const story = diskFiles(workspace.root).locate(name.storyPath);
      lock = await lockStory(workspace.root, story, `${name.epic} ${name.story}`);
      run.halt = await preflight(run, agents);
      run.facts = await workspace.readStory();
    }
    return await runLoop(run);
  } finally {
    trees.close();
    await lock?.release();
  }
}

export {
  previewConverge,
  converge
};
