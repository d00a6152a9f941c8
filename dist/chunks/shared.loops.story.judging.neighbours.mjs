import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Tail,
  describeEnd,
  lastLines,
  runProcess
} from "./shared.process.output.mjs";
import {
  acceptanceOf
} from "./shared.plan.story-file.acceptance.mjs";
import {
  gateStory,
  parseStoryFile,
  readActiveClaim
} from "./shared.plan.epic.mjs";
import {
  CONFIG_PATH,
  loadConfig,
  readText
} from "./shared.base.config.mjs";
import {
  bullet,
  code,
  quoted
} from "./shared.markdown.writing.mjs";
import {
  scrubEnvironment
} from "./shared.base.one-line.mjs";
import {
  timelessKey
} from "./shared.base.without.mjs";
import {
  findProofMatrix,
  findSections,
  newestDecision,
  readLog
} from "./shared.plan.logs.entries.mjs";
import {
  parseMarkdown,
  sourceText,
  visibleLines
} from "./shared.markdown.containers.mjs";
import {
  statusLabel
} from "./shared.plan.statuses.mjs";
import {
  parseField
} from "./shared.markdown.fields.mjs";
import {
  keyOf
} from "./shared.base.remembered.mjs";
import {
  EpicycleError,
  configError,
  isFileFault
} from "./shared.base.errors.mjs";

// raw:templates/prompts/claim.md
var claim_default = "# Claim a story and build it\n\nYou are the first agent to work on this story. A reviewer who has seen nothing of this conversation will judge the\nresult from the files, so whatever matters must end up in them.\n\n1. **Read before you write.** Start with the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or\n   `CONTRIBUTING.md`); if it has none, go on without. Then read the tracker, the whole story, and the stories in its\n   Depends cell. Their Locked Decisions bind you too.\n2. **Claim it.** Set the story to `\u{1F504} IN PROGRESS`, write `## Active Claim`, and start `## Progress Log`. Do this before\n   you touch any code or ask anything, so that a run that is cut short can be picked up.\n3. **Check the contract.** Scope and Acceptance say what to build. If they contradict each other or the code, or cannot\n   be met, build nothing: see \"When the contract is wrong\" below.\n4. **Work test-first.** For each acceptance item, write the test, see it fail for the right reason, then make it pass.\n   Stay inside Scope. Add a Progress Log entry at each milestone, with the command that you ran and its result.\n5. **Prove it.** Run the story's Verification and the project's tests, and fill in the Acceptance Proof Matrix.\n6. **Hand off.** Write `## Session Handoff`, and set the final status.\n";

// raw:templates/prompts/focused-review.md
var focused_review_default = "## The focus of this review\n\nThe last Review Log entry approves, but it settles nothing: it lacks risk evidence, or it has a remark beside its decision.\nReview the story yourself, and spend your effort on these:\n\n- Which risk lenses this change calls for, and what each shows.\n- Whether each earlier finding is really closed.\n- If there is a remark, whether it names something that must change first. If so, that is a finding, and you request changes.\n\nLeave that entry as it is, and add a new one. Write your decision as the word alone, such as `Decision: approve`, and fill\nin both `Risk lenses reviewed` and `Finding closure`.\n";

// raw:templates/prompts/implementing.md
var implementing_default = "## Where to work\n\nWork in the workspace, on the branch that it is on: the story needs no branch of its own there. Leave your changes\nuncommitted, and do not push.\n\nUncommitted changes that are not this story's may be someone's only copy. Never discard them: no `git reset`, `git clean`\nor `git stash`, and no `git checkout` or `git restore` of a file that holds any.\n\nIf running the tests leaves logs, caches or coverage that `git status` shows, add them to `.gitignore`: the reviewer must\nrun the tests too, and may change no file. The reviewer is told of tests that you remove or skip and of edits to how\nthe tests are run, so give your reason in the handoff.\n\n## The final status\n\nThe status is the Status cell of this story's row in the tracker. If the story file has a `Status:` line near its\ntop, keep that in step.\n\n| Set | When |\n|---|---|\n| `\u{1F7E3} IN REVIEW` | Every acceptance item is built and proved, and the tests pass. |\n| `\u{1F504} IN PROGRESS` | Work remains. The handoff says exactly what. |\n| `\u26D4 BLOCKED` | Something outside the repository prevents the work. The handoff says what, and who can remove it. |\n\nNever set DONE.\n\n## When an acceptance item is too vague to test\n\nLeave its wording alone. Take the reading that best fits the story's Purpose, test that, and state it in the item's row of\nthe proof matrix. If the choice would change what gets built and nothing settles it, ask an Operator Question.\n\n## When the contract is wrong\n\nSet this story's Plan cell to `\u{1F7E0} PLAN CHANGES REQUESTED` and its Status to `\u{1F504} IN PROGRESS`, say in the handoff what is\nwrong and what you propose, and stop. If the tracker has no Plan column, add this to `## Plan Review Log` instead:\n\n    - <time> Plan review by <your name>\n      - Verdict: request_changes\n\n## What ends the run\n\nThe coordinator, the program that started you, compares the files before and after your pass. It stops the run if you:\n\n- write a decision in `## Review Log`, edit the story's Acceptance, or approve a plan;\n- edit another story, in its file or its row;\n- edit Epicycle's config (`.github/epicycle.yml`) or the instructions for its passes;\n- bring nothing new. Fresh timestamps and repeated entries do not count.\n\n## Formats\n\nFill in these sections where the story file has them, else add them at its end, outside any code fence. Take times from\n`date -u +%Y-%m-%dT%H:%M:%SZ`. Replace everything in angle brackets.\n\n```md\n## Active Claim\n- Claimed at: <time>\n- Claimed by: <your name>\n- Scope: <one line>\n- Main-tree targets: <the folders of `projects/` that you change in place, by name, with commas between>\n\n## Progress Log\n- <time> <what you did, and what showed that it works>\n\n## Session Handoff\n- Status: <in review, in progress or blocked>\n- What changed: <every file that you or an earlier pass changed for this story, by its path, and why>\n- Tests run: <each command, and its result>\n- Remaining work: <what is left, or none>\n- Exact next step: <one action>\n```\n\nLeave out `Main-tree targets` unless you change a repository under `projects/`. Append to the Progress Log, and keep its\nolder entries.\n\nThe proof matrix goes under `## Verification`, with a row for each acceptance item. If the story already has one, keep its\ncolumns and make each row name the real proof.\n\n```md\n### Acceptance Proof Matrix\n\n| Item | Proof |\n|---|---|\n| <its id, or its first words> | <the test's file and name, or a command and its result> |\n```\n\nWhen you settle something that later stories must respect, add a bullet to `## Locked Decisions`: the decision, the reason,\nand what you rejected. You may add that section if it is missing. Say in the Progress Log which bullets are yours: they\nbecome the epic's memory, but they do not bind the reviewer and are no further acceptance items.\n";

// raw:templates/prompts/response-contract.md
var response_contract_default = "## Your final response\n\nA program reads your last message. Begin with a few lines on what you did, then give these sections.\n\n`## Research Events` is required. It passes facts about the codebase to later agents, so that they need not find\nthem again. Write `- None.`, or a few bullets of one line each. An entry id is from the Research Board below, if any.\n\n    - added: <fact> Source: <anchor> Reuse: <how it helps>\n    - reused: <entry id> Source: <anchor that verified it>\n    - board-refresh: <entry id, or the missing fact>: <what did not hold> Source: <anchor>\n\nAn anchor lets someone else check the fact. It is a path with lines or a symbol (`src/tax.js:10-24`,\n`src/tax.js#rateFor`), or a command or tool query with its output (`` `npm ls pg` -> pg@8.11.0 ``). Facts without an\nanchor are dropped, and so are verdicts, opinions and advice to the reviewer. In a `board-refresh`, state what is true\ninstead: your text replaces the entry.\n\n`## Operational Events` is optional, with bullets of the form `- <kind>: <fact>`.\n\n| Kind | For |\n|---|---|\n| `command-failed` | A command that could not do its job. A test that you expected to fail is not one. |\n| `setup-missing` | A tool, dependency or service that was not there. |\n| `slow` | A command that took long, and how long. |\n| `unresolved` | You could not find the story. This ends the run. |\n\n`## Operator Question` comes last, and only when you cannot go on without a person's decision. Ask one question\nthat makes sense by itself, with the options that you see, and end your message. Do not mark the story BLOCKED for it.\nThe answer comes to this conversation; record it in the story's Progress Log, since later agents will not see it, and\nfinish the pass. With no question, leave the section out.\n";

// raw:templates/prompts/resume.md
var resume_default = "# Resume a story\n\nAnother agent began this story. You have its files and nothing of its conversation, and the next agent will have as\nlittle of yours.\n\n1. **Find out what is wanted.** Read the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`);\n   if it has none, go on without. Read the tracker, the whole story, and the stories in its Depends cell. Then take your\n   work from these, in this order: changes that the operator asks for, the findings of the newest `## Review Log` entry\n   and any requests in `## PR Tracking`, a failed `verify` in the notes below, and the remaining work in\n   `## Session Handoff`.\n2. **Build on the earlier work.** Expect to find it uncommitted; `## Session Handoff` names its files. You may undo any\n   part of it that a review objects to, by editing those files. Keep the rest.\n3. **Pick it up.** Set the story to `\u{1F504} IN PROGRESS`, and bring `## Active Claim` up to date, or write it if it is missing.\n4. **Close each finding test-first.** Write the test that shows the fault, see it fail, then fix the cause wherever it\n   occurs, not only on the line that the reviewer named. If a finding is mistaken, show that with a test or a source.\n5. **Record each closure** as its own Progress Log entry: the finding, what you changed, and the test that proves it.\n   Leave the Review Log to reviewers.\n6. **Answer new risk lenses.** When a review raises a kind of risk that the plan never considered, such as concurrency\n   or rounding, either prove that the code is safe and add the proof to the Acceptance Proof Matrix, or send the story\n   back to planning, as under \"When the contract is wrong\" below. Do not leave it unanswered.\n7. **Prove it and hand off.** Run the story's Verification and the project's tests, rewrite `## Session Handoff`, and\n   set the final status.\n";

// raw:templates/prompts/review.md
var review_default = "# Review a story\n\nDecide whether this story meets its Acceptance. You did not write it, and its logs are claims to check, not proof.\n\n**Change no source.** Edit only this story's file and its row in the tracker. Do not edit the Acceptance, an earlier\nReview Log entry, another story or a plan's approval. Do not commit, and never reset, clean or stash.\n\nThe coordinator, the program that started you, stops the run if any file outside the epic's folder differs after your pass,\nunless git ignores it. That includes a log, a cache or a snapshot that a test writes. So run `git status --short` first and\nlast, and delete what your commands created. If a command rewrites files that are already there, or you want to try an\nedit, use a copy outside the repository.\n\n1. **Read** the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`); if it has none, go on\n   without. Then read the tracker and the whole story.\n2. **Find the work.** It is in the workspace, or in the folders of `projects/` that `## Active Claim` names as main-tree\n   targets. It needs no branch of its own there. Use `git status`, `git diff` and `git log`. New files are in no diff, so\n   read them. The coordinator's notes, at the end, list the changed files and any changed checks: tests that were removed\n   or skipped, and edits to how the tests are run. These are facts to examine, and not findings in themselves.\n3. **Check each acceptance item** against the code and against its row in the Acceptance Proof Matrix. Run the proof. Ask\n   whether the test would fail if the behaviour were wrong, and whether any test was weakened to get a pass. If an item is\n   too vague to test, accept a reasonable reading that is stated and proved, and suggest better wording.\n4. **Choose the risk lenses** that this change calls for, such as boundaries, bad input, rounding, concurrency,\n   permissions, stored data or compatibility, and examine the code through each.\n5. **Account for every earlier finding** in `## Review Log`, and for each change that the operator asked for: closed,\n   with the evidence, or still open.\n6. **Decide.** There is no quota, and a review with no findings is a good result. A finding blocks only if it breaks an\n   acceptance item, a locked decision of the plan or behaviour that worked before, or is a real fault in the new code. List\n   all that block at once. Taste, and work outside Scope, go under Suggestions and never request changes.\n\nLocked Decisions that this story's implementer added (see the Progress Log, or the story file's diff) do not bind you, and\nare no further acceptance items. That the code misses a corner of one does not block by itself.\n\n| Decision | When | The story's Status cell |\n|---|---|---|\n| `approve` | Nothing blocks. | Stays `\u{1F7E3} IN REVIEW`. Never set DONE. |\n| `request_changes` | At least one finding blocks. | `\u{1F504} IN PROGRESS` |\n| `not_reviewable` | The work or its proof is missing, so there is nothing to judge. | `\u{1F504} IN PROGRESS` |\n| `blocked` | Something outside the repository prevents the work or the review. | `\u26D4 BLOCKED` |\n\nIf the story file has a `Status:` line near its top, keep that in step.\n\n## Record the decision\n\nAppend exactly one entry to `## Review Log` in the workspace's story file, and add that section if it is missing. Only\nthis entry counts: what you say in your reply approves nothing. Take the time from `date -u +%Y-%m-%dT%H:%M:%SZ`, replace\neverything in angle brackets, and write it outside any code fence.\n\n```md\n- <time> Review by <your name>\n  - Decision: <one word from the table, with nothing after it>\n  - Risk lenses reviewed: <each lens that you applied, or none material>\n  - Finding closure: <each earlier finding and what closed it, or none>\n  - Key findings:\n    - <what is wrong, and how to see it>. Sources: `<path>:<line>`\n  - Suggestions: <what does not block, or none>\n```\n\nWrite the decision as the word alone. A remark beside it can void an approval, so put what blocks under `Key findings:` and\nevery other remark under `Suggestions:`. With no findings, write `- Key findings: none`. An approval also needs\n`Risk lenses reviewed` and `Finding closure` filled in.\n";

// raw:templates/prompts/worktree-events.md
var worktree_events_default = "Two Operational Events concern worktrees. Report `worktree-blocked` for one that was locked, dirty with other work or on the\nwrong branch. Report `unresolved` when you cannot find or create one that you need.\n";

// raw:templates/prompts/worktree-implementing.md
var worktree_implementing_default = '## Working in a worktree\n\nThis story has a worktree: a `WORKTREE="<name>=<path>"` on the last line of this prompt, or one in `## Active Claim`. As an\nexception to "Where to work", change that repository\'s code only there, on the story branch. The tracker and the story file\nare always edited in the workspace, never in a worktree\'s copy.\n\nIf the path is missing or empty, create it with `git worktree add`, run in `projects/<name>` if that is the repository. Use\nthe story branch, and create it if it does not exist yet. Create no other worktree. Record each in `## Active Claim`:\n\n    - Worktrees:\n      - <name>: <absolute path>\n';

// raw:templates/prompts/worktree-review.md
var worktree_review_default = "## Reviewing a worktree\n\nThis story has a worktree: a `WORKTREE=\"<name>=<path>\"` on the last line of this prompt, or one in `## Active Claim`. That\nrepository's work is there, uncommitted or on the story branch, so read it and run its proofs there. Change nothing in it.\nThe tracker and the story file that count are the workspace's, never a worktree's copy.\n";

// src/loops/story/prompt.ts
var BUILT_IN = { claim: `${claim_default}
${implementing_default}`, resume: `${resume_default}
${implementing_default}`, review: review_default };
function instructionPaths({ instructions }) {
  const pathFor = (pass) => instructions[pass] ?? `.claude/skills/epic-story-${pass}/SKILL.md`;
  return { claim: pathFor("claim"), resume: pathFor("resume"), review: pathFor("review") };
}
async function instructionsFor(pass, files, config) {
  const path = instructionPaths(config)[pass];
  const document = parseMarkdown(await readText(files, path) ?? "", path);
  const body = sourceText(document, { start: document.frontMatter?.end ?? 1, end: document.end });
  if (body !== "") return body;
  const isConfigured = config.instructions[pass] !== void 0;
  if (!isConfigured) return BUILT_IN[pass];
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
function isBuiltIn({ pass, instructions }) {
  return instructions[pass] === BUILT_IN[pass];
}
function worktreePart(parts) {
  if (!parts.hasWorktree || !isBuiltIn(parts)) return "";
  return parts.pass === "review" ? worktree_review_default : worktree_implementing_default;
}
function assignment(parts) {
  const { root, name, verify } = parts;
  const needsBranch = parts.hasWorktree || !isBuiltIn(parts);
  const facts = [
    `Workspace: ${code(root)}`,
    `Tracker: ${code(name.trackerPath)}, the row with Step ${code(name.step)}`,
    `Story file: ${code(name.storyPath)}`,
    ...needsBranch ? [`Story branch: ${code(name.branch)}`] : [],
    ...verify ? [`No approval counts unless this passes: ${code(verify)}`] : []
  ];
  const signature = "Sign entries with the name of your product or model, or as `agent`. Never sign as a person.";
  const lastLine = "The last line of this prompt only names the task. There is no skill or command to load: the instructions are those above.";
  return `## This story

${facts.map(bullet).join("\n")}

${signature}

${lastLine}`;
}
function notePart({ pass, note }) {
  if (!note) return "";
  const task = pass === "review" ? "Treat each as a finding: closed, with the evidence, or still open." : "Make any that are not yet made, and record how.";
  return `## Changes that the operator wants

${task}

${quoted(note)}`;
}
function answerPart({ answer }) {
  if (!answer) return "";
  const task = "The last run stopped to ask this. Act on the answer, and record it in the Progress Log.";
  return `## The operator's answer

${task}

${quoted(answer)}`;
}
function boardPart(entries) {
  if (entries.length === 0) return "";
  const bullets = entries.map(
    ({ id, claim, source, reuse }) => `- ${id}: ${claim}
  - Source: ${source}
  - Reuse: ${reuse}`
  );
  return [
    "Shared Research Board from parent orchestration session:",
    "Use these entries to find your way. Before you rely on one, check it against its anchor instead of repeating the research. Report one that does not hold as a `board-refresh`.",
    bullets.join("\n")
  ].join("\n\n");
}
function notebookPart(notes) {
  if (notes.length === 0) return "";
  const bullets = [...notes, "Do not treat this as a verdict; apply the underlying skill independently."].map(bullet);
  return ["Operational context from convergence coordinator:", ...bullets].join("\n");
}
function taskLine({ pass, name, worktrees }) {
  const asOneWord = (text) => /\s/.test(text) ? `"${text}"` : text;
  const settings = worktrees.map((value) => `WORKTREE="${value}"`);
  return [`/epic-story-${pass}`, asOneWord(name.epic), asOneWord(name.story), ...settings].join(" ");
}
function buildPrompt(parts) {
  const blocks = [
    parts.instructions[parts.pass],
    worktreePart(parts),
    parts.focused ? focused_review_default : "",
    assignment(parts),
    notePart(parts),
    answerPart(parts),
    response_contract_default,
    parts.hasWorktree ? worktree_events_default : "",
    boardPart(parts.board),
    notebookPart(parts.notes),
    taskLine(parts)
  ];
  const present = blocks.filter(Boolean).map((block) => block.trimEnd());
  return `${present.join("\n\n")}
`;
}

// src/loops/story/judging/neighbours.ts
function ignoreFileFault(error) {
  if (!isFileFault(error)) throw error;
}
function fileOf({ story, bytes }) {
  try {
    return bytes && parseStoryFile(bytes, story.path ?? story.spec);
  } catch (error) {
    return ignoreFileFault(error);
  }
}
async function readBytes(files, path) {
  const decomposed = path.normalize("NFD");
  return await files.read(path) ?? (decomposed === path ? void 0 : files.read(decomposed));
}
async function readSettings(files, config) {
  const unreadable = (error) => {
    if (error instanceof EpicycleError) return error.code;
    throw error;
  };
  const settings = /* @__PURE__ */ new Map([[CONFIG_PATH, await loadConfig(files).then(JSON.stringify, unreadable)]]);
  for (const path of Object.values(instructionPaths(config))) {
    settings.set(path, await readText(files, path).then((text) => keyOf(text ?? ""), unreadable));
  }
  return settings;
}
async function readNeighbours(plans, own, config) {
  const otherEpics = (await plans.loadAll()).epics.filter(({ name }) => name !== own.epic.name);
  const stories = [];
  for (const epic of [own.epic, ...otherEpics]) {
    for (const story of epic.stories.filter((each) => each !== own.story)) {
      const name = epic === own.epic ? story.step : `${epic.name} ${story.step}`;
      const hasOwnFile = story.path !== void 0 && story.path !== own.story.path;
      const bytes = hasOwnFile ? await readBytes(plans.files, story.path).catch(ignoreFileFault) : void 0;
      stories.push({ name, epic, story, bytes });
    }
  }
  return { stories, settings: await readSettings(plans.files, config) };
}

// src/loops/story/judging/story-facts.ts
var PICKED_UP = /^(?:picked (?:\w{1,20} ){0,2}up|picking up|resumed|resuming|claimed)\b/;
function substanceOf(lines) {
  return lines.map(timelessKey).filter((key) => key !== "" && !PICKED_UP.test(key));
}
function proofAndHandoffOf(file) {
  const proof = findProofMatrix(file)?.text.split("\n") ?? [];
  const handoff = findSections(file, "Session Handoff").flatMap((section) => visibleLines(file.document, section)).filter((line) => parseField(line)?.key !== "status");
  const lines = new Set([...proof, ...handoff].map(timelessKey));
  return [...lines].filter(Boolean).join("\n");
}
function gateView({ result }) {
  if (result.decision === "done") return { decision: "done" };
  if (result.pass) return { decision: "eligible", pass: result.pass };
  return { decision: "rejected", reason: result.reason ?? "", nextAction: result.nextAction };
}
function progressEntriesOf(file) {
  const entries = readLog(file, "Progress Log").map(({ text }) => substanceOf(text.split("\n")).join(" "));
  return new Set(entries.filter(Boolean));
}
function storyFacts(gated, neighbours) {
  const { epic, story, file, result } = gated;
  const reviews = readLog(file, "Review Log");
  return {
    gate: gateView(gated),
    status: story.status ? statusLabel(story.status) : result.status,
    drift: result.drift,
    epic,
    story,
    file,
    otherStories: neighbours.stories,
    settings: neighbours.settings,
    claim: readActiveClaim(file),
    reviews,
    newestReview: newestDecision(reviews),
    acceptance: acceptanceOf(file),
    proofAndHandoff: proofAndHandoffOf(file),
    progress: progressEntriesOf(file)
  };
}
async function readStoryFacts(plans, config, request, gatePlans = plans) {
  const gated = await gateStory(gatePlans, request);
  return storyFacts(gated, await readNeighbours(plans, gated, config));
}
function recordedStory({ epic, story }) {
  return { epic: epic.name, step: story.step, slug: story.slug };
}

// src/process/run-shell.ts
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

export {
  loadInstructions,
  buildPrompt,
  fileOf,
  readNeighbours,
  substanceOf,
  storyFacts,
  readStoryFacts,
  recordedStory,
  runShell
};
