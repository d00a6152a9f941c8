import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  fileOf,
  readNeighbours,
  readStoryFacts,
  recordedStory,
  runShell,
  storyFacts,
  substanceOf,
  withEpicLocked
} from "./shared.loops.story.judging.neighbours.mjs";
import {
  RESPONSE_CONTRACT,
  Recorder,
  Run,
  STORY_PARTS,
  absorbEvents,
  agentFacts,
  boardPart,
  checkAnchor,
  chooseAgents,
  cycleTraces,
  decisionChanges,
  findLostWork,
  firstStop,
  hasApproval,
  idsNow,
  ignoredPlansWatcher,
  isBoardFull,
  joinChanges,
  joinParts,
  marksOf,
  marksStand,
  newReview,
  notebookPart,
  overstepStop,
  overstepsOnRecord,
  passName,
  planApprovalsOf,
  preflight,
  recall,
  recallInto,
  runToStop,
  settleBoard,
  spendingNotes,
  standingStop,
  stopStep,
  systemClock,
  treeHistory,
  trimBoard,
  valueIn,
  versionsWithApprovals,
  warnOfBudgets,
  watchPass,
  whileLive,
  withApprovalsOf,
  withoutOldApprovals
} from "./shared.engine.checkpoints.disk-history.mjs";
import {
  changedOnBranch,
  refOf,
  remoteCopies
} from "./shared.git.branches.mjs";
import {
  exhausted,
  totalCost
} from "./shared.engine.budgets.mjs";
import {
  TreeWatch
} from "./shared.engine.checkpoints.restore.mjs";
import {
  OtherRuns,
  liveRuns
} from "./shared.engine.records.live-runs.mjs";
import {
  nextActionKind,
  storyWords,
  wordNextAction
} from "./shared.loops.story.report.next-action.mjs";
import {
  NO_WORK,
  raisedLimit,
  redactReport
} from "./shared.engine.report.raised-limit.mjs";
import {
  instructionPaths,
  settingsAtCheckpoint
} from "./shared.engine.oversteps.settings.mjs";
import {
  describeCheck,
  quotedName,
  sourceTextOf,
  textChange
} from "./shared.engine.changed-checks.change.mjs";
import {
  flagWords,
  restoreCommand,
  terminalRemedies
} from "./shared.engine.report.terminal-commands.mjs";
import {
  bullet,
  code,
  quoted,
  someOf
} from "./shared.markdown.writing.mjs";
import {
  readGitStatus,
  readWorkingTree
} from "./shared.git.status.mjs";
import {
  acquireLock
} from "./shared.base.lock.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  sameBytes
} from "./shared.base.same-bytes.mjs";
import {
  acceptanceItemsOf,
  splitId
} from "./shared.plan.story-file.acceptance-items.mjs";
import {
  localPlanHolds
} from "./shared.engine.records.plan-holds.mjs";
import {
  adoptPulledRun,
  localRuns,
  openRecords,
  presentOnDisk
} from "./shared.engine.records.local-runs.mjs";
import {
  UNFINISHED,
  describeError,
  formatTrailer,
  isDamage,
  newestTrailer,
  readCommits,
  resultOf,
  stopFromError,
  trailerStory
} from "./shared.engine.records.logged-runs.mjs";
import {
  evidenceOf,
  isAboutStory,
  isSameRecordedStory,
  markTarget,
  markValue,
  reviewsOf
} from "./shared.engine.records.evidence.mjs";
import {
  applyEdits
} from "./shared.base.atomic-write.mjs";
import {
  findRepository
} from "./shared.engine.records.state-folder.mjs";
import {
  isMapping
} from "./shared.base.is-mapping.mjs";
import {
  wordsOf
} from "./shared.plan.contract-words.mjs";
import {
  acceptanceLines,
  acceptanceSections
} from "./shared.plan.story-file.acceptance.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  passagesOf
} from "./shared.plan.story-file.wording.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  CONFIG_PATH,
  KIT_SKILLS,
  PROOF_MATRIX_TITLES,
  RUNTIME_SECTIONS,
  UNREAD_DEPENDENCIES,
  approvesWithEvidence,
  byteOrder,
  count,
  datedOutcome,
  decisionsIn,
  dependencyDrift,
  diskFiles,
  epicBranch,
  exactEntry,
  findProofMatrix,
  findSections,
  firstFew,
  formatPlace,
  gateStory,
  groupBy,
  hasSkill,
  homeFolder,
  isPlaceholder,
  isPlanFile,
  isSameStory,
  isWithin,
  keyOf,
  lazyPlanHolds,
  lineNumbersIn,
  loadStory,
  openPlans,
  parseMarkdown,
  printOf,
  readSessionHandoff,
  readText,
  resolveDependencies,
  selectorOf,
  shellQuote,
  shortHash,
  sourceText,
  standingOf,
  storyBranch,
  toRootRelative,
  without,
  withoutMarkers
} from "./shared.base.at-most.mjs";
import {
  EpicycleError,
  asEpicycleError,
  configError,
  isFileFault
} from "./shared.base.errors.mjs";

// src/engine/run-lock.ts
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
async function lockFile(root, story) {
  const repository = await findRepository(root);
  const folder = repository ? join(dirname(repository.index), "epicycle") : join(tmpdir(), `epicycle-runs-${process.getuid?.() ?? "user"}`);
  return join(folder, `${shortHash(story, 32, "hex")}.run`);
}
async function lockStory(root, story, label) {
  const file = await lockFile(root, story);
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, "");
  const lock = await acquireLock(file, 0);
  if (!lock) {
    throw new EpicycleError({
      code: "RUN_IN_PROGRESS",
      exitCode: 1,
      message: `another run is converging ${label} in this workspace`,
      fix: "Wait for it, or stop it with Ctrl-C. Its lock ends with its process."
    });
  }
  return lock;
}
async function hadRun(root, story) {
  return existsSync(await lockFile(root, story));
}

// src/plan/gate/copy-status.ts
async function copyStatus(disk, plans, request) {
  await withEpicLocked(disk, await plans.load(request.epic), async () => {
    const { story } = await loadStory(plans, request);
    applyEdits(disk, story.journal?.copyEdits() ?? []);
  });
}

// raw:templates/prompts/claim.md
var claim_default = "# Claim a story and build it\n\nYou are the first agent to work on this story. A reviewer who has seen nothing of this conversation will judge the\nresult from the files, so whatever matters must end up in them.\n\n1. **Read before you write.** Start with the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or\n   `CONTRIBUTING.md`); if it has none, go on without. Then read {{reading}}.\n   If any of these has a `## Locked Decisions` section, keep to it.\n2. **Claim it.** Set the story to `\u{1F504} IN PROGRESS`, write `## Active Claim`, and start `## Progress Log`. Do this before\n   you touch any code or ask anything, so that a run that is cut short can be picked up.\n3. **Check the contract.** Scope and Acceptance say what to build. If they contradict each other or the code, or cannot\n   be met, build nothing: see \"When the contract is wrong\" below. Where only a design note or a sketch differs from the\n   acceptance items, follow the items, and say so in the handoff.\n4. **Work test-first.** For each acceptance item, write the test, see it fail for the right reason, then make it pass.\n   An item about behaviour that must not change needs a test that passes already. For one that no test can hold, such as\n   a document or a setting, a command and its result are the proof. A plan review's suggestions are optional.\n   Stay inside Scope. Add a Progress Log entry at each milestone, with the command that you ran and its result.\n5. **Prove it.** Run the story's Verification and the project's tests, as far as they exist, and fill in the Acceptance Proof Matrix.\n6. **Hand off.** Write `## Session Handoff`, and set the final status.\n";

// raw:templates/prompts/focused-review.md
var focused_review_default = "## The focus of this review\n\nThe last Review Log entry approves, but it settles nothing: it lacks risk evidence, or it has a remark beside its decision.\nReview the story yourself, and spend your effort on these:\n\n- Which risk lenses this change calls for, and what each shows.\n- Whether each earlier finding is really closed.\n- If there is a remark, whether it names something that must change first. If so, that is a finding, and you request changes.\n\nLeave that entry as it is, and add a new one. Write your decision as the word alone, such as `Decision: approve`, and fill\nin both `Risk lenses reviewed` and `Finding closure`.\n";

// raw:templates/prompts/implementing.md
var implementing_default = "## Where to work\n\nWork in the workspace, on the branch or commit that it is on: the story needs no branch of its own there. Leave your changes\nuncommitted, and do not push.\n\nUncommitted changes that are not this story's may be someone's only copy. Never discard them: no `git reset`, `git clean`\nor `git stash`, and no `git checkout` or `git restore` of a file that holds any.\n\nIf running the tests leaves logs, caches or coverage that `git status` shows, add them to `.gitignore`: the reviewer must\nrun the tests too, and may change no file. The reviewer is told of tests that you remove or skip and of edits to how\nthe tests are run, so give your reason in the handoff.\n\n## The final status\n\n{{where-status}}\n\n| Set | When |\n|---|---|\n| `\u{1F7E3} IN REVIEW` | Every acceptance item is built and proved, and the tests pass. |\n| `\u{1F504} IN PROGRESS` | Work remains. The handoff says exactly what. |\n| `\u26D4 BLOCKED` | Something outside the repository prevents the work. The handoff says what, and who can remove it. |\n\nNever set DONE. If a check cannot run here, such as a linter that is not installed, say so in the handoff. That blocks the\nstory only if an acceptance item is left without proof.\n\n## When an acceptance item is too vague to test\n\nLeave its wording alone. Take the reading that best fits the story's Purpose, test that, and state it in the item's row of\nthe proof matrix. If the choice would change what gets built and nothing settles it, ask an Operator Question.\n\n## When the contract is wrong\n\n{{reject-plan}}\n\n    - <time> Plan review by <your name>\n      - Verdict: request_changes\n\n## What ends the run\n\nThe coordinator, the program that started you, compares the files before and after your pass. It stops the run if you:\n\n- write a decision in `## Review Log`, edit the story's Acceptance, or approve a plan;\n{{off-limits}}\n- edit Epicycle's config (`.github/epicycle.yml`) or the instructions for its passes;\n- bring nothing new. Fresh timestamps and repeated entries do not count.\n\n## Formats\n\nFill in these sections where the story file has them, else add them at its end, outside any code fence. Take times from\n`date -u +%Y-%m-%dT%H:%M:%SZ`. Replace everything in angle brackets.\n\n```md\n## Active Claim\n- Claimed at: <time>\n- Claimed by: <your name>\n- Scope: <one line>\n\n## Progress Log\n- <time> <what you did, and what showed that it works>\n\n## Session Handoff\n- Status: <in review, in progress or blocked>\n- What changed: <every file that you or an earlier pass changed for this story, by its path, and why>\n- Tests run: <each command, and its result>\n- Remaining work: <what is left, or none>\n- Exact next step: <one action>\n```\n\nAppend to the Progress Log, and keep its older entries.\n\nThe proof matrix goes under `## Verification`, with a row for each acceptance item. If the story already has one, keep its\ncolumns and make each row name the real proof.\n\n```md\n### Acceptance Proof Matrix\n\n| Item | Proof |\n|---|---|\n| <its id, or its first words> | <the test's file and name, or a command and its result> |\n```\n\nWhen you settle something that later stories must respect, add a bullet to `## Locked Decisions`: the decision, the reason,\nand what you rejected. You may add that section if it is missing. Say in the Progress Log which bullets are yours: they\nbecome the epic's memory, but they do not bind the reviewer and are no further acceptance items.\n";

// raw:templates/prompts/projects-implementing.md
var projects_implementing_default = "## Other repositories\n\nThis workspace holds other repositories, under `projects/`. If you change any of them in place, name them in\n`## Active Claim`:\n\n    - Main-tree targets: <their folders' names, with commas between>\n";

// raw:templates/prompts/projects-review.md
var projects_review_default = "## Other repositories\n\nThis workspace holds other repositories, under `projects/`. If `## Active Claim` names some as `Main-tree targets`, the\nwork is in those folders, so run git and the proofs there.\n";

// raw:templates/prompts/resume.md
var resume_default = "# Resume a story\n\nAnother agent began this story. You have its files and nothing of its conversation, and the next agent will have as\nlittle of yours.\n\n1. **Find out what is wanted.** Read the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`);\n   if it has none, go on without. Read {{reading}}. Then take your\n   work from these, in this order: changes that the operator asks for, the findings of the newest `## Review Log` entry\n   and any requests in `## PR Tracking`, a failed `verify` in the notes below, and the remaining work in\n   `## Session Handoff`.\n2. **Build on the earlier work.** It may be committed or not; `## Session Handoff` names its files. You may undo any\n   part of it that a review objects to, by editing those files. Keep the rest.\n3. **Pick it up.** Set the story to `\u{1F504} IN PROGRESS`, and bring `## Active Claim` up to date, or write it if it is missing.\n4. **Close each finding test-first.** Write the test that shows the fault, see it fail, then fix the cause wherever it\n   occurs, not only on the line that the reviewer named. If a finding is mistaken, show that with a test or a source.\n5. **Record each closure** as its own Progress Log entry: the finding, what you changed, and the test that proves it.\n   Leave the Review Log to reviewers.\n6. **Answer new risk lenses.** When a review raises a kind of risk that the plan never considered, such as concurrency\n   or rounding, either prove that the code is safe and add the proof to the Acceptance Proof Matrix, or send the story\n   back to planning, as under \"When the contract is wrong\" below. Do not leave it unanswered.\n7. **Prove it and hand off.** Run the story's Verification and the project's tests, rewrite `## Session Handoff`, and\n   set the final status.\n";

// raw:templates/prompts/review.md
var review_default = "# Review a story\n\nDecide whether this story meets its Acceptance. You did not write it, and its logs are claims to check, not proof.\n\n**Change no source.** {{review-may-edit}} Do not edit the Acceptance, an earlier\nReview Log entry, another story or a plan's approval. Do not commit, and never reset, clean or stash.\n\nThe coordinator, the program that started you, stops the run if any file {{outside-plan}} differs after your pass,\nunless git ignores it. That includes a log, a cache or a snapshot that a test writes. So run `git status --short -uall` first and\nlast, and delete what your commands created. If a command rewrites files that are already there, or you want to try an\nedit, use a copy outside the repository.\n\n1. **Read** the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`); if it has none, go on\n   without. Then read {{review-reading}}.\n2. **Find the work.** It is in the workspace, committed or not. It needs no branch of its own.\n   Use `git status`, `git diff` and `git log`. New files are in no diff, so read them.\n   The coordinator's notes, at the end, list the changed files and any changed checks: tests that were removed\n   or skipped, and edits to how the tests are run. These are facts to examine, and not findings in themselves.\n3. **Check each acceptance item** against the code and against its row in the Acceptance Proof Matrix. Run the proof. Ask\n   whether the test would fail if the behaviour were wrong, and whether any test was weakened to get a pass. If an item is\n   too vague to test, accept a reasonable reading that is stated and proved, and suggest better wording.\n4. **Choose the risk lenses** that this change calls for, such as boundaries, bad input, rounding, concurrency,\n   permissions, stored data or compatibility, and examine the code through each.\n5. **Account for every earlier finding** in `## Review Log`, and for each change that the operator asked for: closed,\n   with the evidence, or still open.\n6. **Decide.** There is no quota, and a review with no findings is a good result. A finding blocks only if it breaks an\n   acceptance item, a locked decision of the plan or behaviour that worked before, or is a real fault in the new code. List\n   all that block at once. Taste, and work outside Scope, go under Suggestions and never request changes.\n\nLocked Decisions that this story's implementer added (see the Progress Log, or the story file's diff) do not bind you, and\nare no further acceptance items. That the code misses a corner of one does not block by itself.\n\n| Decision | When | {{status-column}} |\n|---|---|---|\n| `approve` | Nothing blocks. | Stays `\u{1F7E3} IN REVIEW`. Never set DONE. |\n| `request_changes` | At least one finding blocks. | `\u{1F504} IN PROGRESS` |\n| `not_reviewable` | The work or its proof is missing, so there is nothing to judge. | `\u{1F504} IN PROGRESS` |\n| `blocked` | Something outside the repository prevents the work or the review. | `\u26D4 BLOCKED` |\n\nIf a check cannot run here, such as a linter that is not installed, say so in your entry. Decide `blocked` for that only\nif an acceptance item is left without proof.\n\n{{review-status-note}}\n\n## Record the decision\n\nAppend exactly one entry to `## Review Log` in the workspace's story file, and add that section if it is missing. Only\nthis entry counts: what you say in your reply approves nothing. Take the time from `date -u +%Y-%m-%dT%H:%M:%SZ`, replace\neverything in angle brackets, and write it outside any code fence.\n\n```md\n- <time> Review by <your name>\n  - Decision: <one word from the table, with nothing after it>\n  - Risk lenses reviewed: <each lens that you applied, or none material>\n  - Finding closure: <each earlier finding and what closed it, or none>\n  - Key findings:\n    - <what is wrong, and how to see it>. Sources: `<path>:<line>`\n  - Suggestions: <what does not block, or none>\n```\n\nWrite the decision as the word alone. A remark beside it can void an approval, so put what blocks under `Key findings:` and\nevery other remark under `Suggestions:`. With no findings, write `- Key findings: none`. An approval also needs\n`Risk lenses reviewed` and `Finding closure` filled in.\n";

// raw:templates/prompts/story-question.md
var story_question_default = "`## Operator Question` comes last, and only when you cannot go on without a person's decision. Ask one question\nthat makes sense by itself, with the options that you see, and end your message. Do not mark the story BLOCKED for it.\nThe answer comes to this conversation; record it in the story's Progress Log, since later agents will not see it, and\nfinish the pass. With no question, leave the section out.\n";

// raw:templates/prompts/worktree-events.md
var worktree_events_default = "Two Operational Events concern worktrees. Report `worktree-blocked` for one that was locked, dirty with other work or on the\nwrong branch. Report `unresolved` when you cannot find or create one that you need.\n";

// raw:templates/prompts/worktree-implementing.md
var worktree_implementing_default = '## Working in a worktree\n\nThis story has a worktree: a `WORKTREE="<name>=<path>"` on the last line of this prompt, or one in `## Active Claim`. As an\nexception to "Where to work", change that repository\'s code only there, on the story branch. The tracker and the story file\nare always edited in the workspace, never in a worktree\'s copy.\n\nIf the path is missing or empty, create it with `git worktree add`, run in `projects/<name>` if that is the repository. Use\nthe story branch, and create it if it does not exist yet. Create no other worktree. Record each in `## Active Claim`:\n\n    - Worktrees:\n      - <name>: <absolute path>\n';

// raw:templates/prompts/worktree-review.md
var worktree_review_default = "## Reviewing a worktree\n\nThis story has a worktree: a `WORKTREE=\"<name>=<path>\"` on the last line of this prompt, or one in `## Active Claim`. That\nrepository's work is there, uncommitted or on the story branch, so read it and run its proofs there. Change nothing in it.\nThe tracker and the story file that count are the workspace's, never a worktree's copy.\n";

// raw:templates/prompts/journal.md
var journal_default = "## The journal\n\nThe planning tool's files cannot hold a review, so this story keeps its status and its logs in a journal. Wherever the\ninstructions say \"the story file\", or name a section such as `## Progress Log`, they mean the journal. It begins like\nthis, and the sections follow. If a plan review has started it without these lines, put them at its top.\n\n```md\n# <the story's title>\n\nStatus: <\u{1F504} IN PROGRESS, \u{1F7E3} IN REVIEW or \u26D4 BLOCKED>\n```\n\nIn the tool's own files, change nothing but the sign inside this story's boxes. Add no notes, tasks or files there, even\nwhere the tool's own guide asks for them, and run none of its commands that write. The one exception is a new file that one\nof this story's tasks names. If the tool has a status field, the coordinator keeps it in step.\n";

// raw:templates/prompts/words-for-journal.md
var words_for_journal_default = "# What the placeholders of the instructions stand for, when the story has a journal\n\n## reading\n\nthe contract named below, the story's journal if it has one, and the other journals in that folder\n\n## where-status\n\nThe status is the `Status:` line of the story's journal. Tick the box of each of your own tasks once it is done, and of\neach acceptance item that has a box. Ticked boxes alone accept nothing. Leave the box of a task that you could not do open,\nand say why in the handoff.\n\n## reject-plan\n\nDo not correct the plan yourself. Set the status to `\u{1F504} IN PROGRESS`, say in the handoff what is wrong and what you\npropose, add this to the journal's `## Plan Review Log`, and stop:\n\n## off-limits\n\n- reword, add or drop a task or a requirement, or edit the design;\n- tick or untick another story's box, or edit its journal;\n- remove the journal, archive the epic, or set the planning tool's own status to done or cancelled;\n\n## review-may-edit\n\nEdit only this story's journal. You may also untick a box of this story whose task is not done.\n\n## review-reading\n\nthe contract named below and the story's journal. Check every ticked box against the code, and look for\n   a reason in the handoff for each required box that is open\n\n## status-column\n\nThe journal's `Status:` line\n\n## review-status-note\n\nIf there is no journal yet, create it with that line.\n\n## outside-plan\n\noutside the plan and its journals\n";

// raw:templates/prompts/words-for-tracker.md
var words_for_tracker_default = "# What the placeholders of the instructions stand for, when the story has a tracker's row\n\n## reading\n\nthe tracker, the whole story, and the stories in its Depends cell\n\n## where-status\n\nThe status is the Status cell of this story's row in the tracker. If the story file has a `Status:` line near its\ntop, keep that in step.\n\n## reject-plan\n\nSet this story's Plan cell to `\u{1F7E0} PLAN CHANGES REQUESTED` and its Status to `\u{1F504} IN PROGRESS`, say in the handoff what is\nwrong and what you propose, and stop. If the tracker has no Plan column, add this to `## Plan Review Log` instead:\n\n## off-limits\n\n- edit another story, in its file or its row;\n\n## review-may-edit\n\nEdit only this story's file and its row in the tracker.\n\n## review-reading\n\nthe tracker and the whole story\n\n## status-column\n\nThe story's Status cell\n\n## review-status-note\n\nIf the story file has a `Status:` line near its top, keep that in step.\n\n## outside-plan\n\noutside the epic's folder\n";

// src/loops/story/plan-words.ts
var MAX_LISTED = 200;
var MAX_ITEM_LENGTH = 400;
function readWords(text) {
  const sections = text.split(/^## /m).slice(1);
  return new Map(
    sections.map((section) => {
      const [name = "", ...lines2] = section.split("\n");
      return [name, lines2.join("\n").replace(/^\n+/, "").trimEnd()];
    })
  );
}
function withPlanWords(instructions, story) {
  const words = readWords(story?.journal ? words_for_journal_default : words_for_tracker_default);
  return instructions.replace(/\{\{([a-z-]+)\}\}/g, (_, name) => {
    const text = words.get(name);
    if (text === void 0) throw new Error(`no prompt has words for {{${name}}}`);
    return text;
  });
}
function whereIs({ path, line, what }) {
  return `${code(path)}${line && line > 1 ? `, from line ${line}` : ""}: ${oneLine(what, MAX_ITEM_LENGTH)}`;
}
function contractPart({ contract }, pass) {
  if (!contract) return "";
  const numbered = contract.acceptance.map((item, index) => `${index + 1}. ${oneLine(item, MAX_ITEM_LENGTH)}`);
  const acceptance = [
    "These are its acceptance items, taken from those files. The proof matrix calls each by its number here.",
    firstFew(numbered, MAX_LISTED, String).join("\n")
  ];
  if (numbered.length > MAX_LISTED || numbered.some((item) => item.endsWith("\u2026"))) {
    acceptance.push("Some of this list is cut short. Read the rest in the files: it counts as much.");
  }
  return [
    "## The contract",
    "The story is planned in these files. Where the instructions speak of its Purpose, Scope or Acceptance, they mean these:",
    firstFew(contract.parts, MAX_LISTED, whereIs).map(bullet).join("\n"),
    ...pass === "review" ? [`The builder was given that list, so "your" in it means the builder's.`] : [],
    ...numbered.length > 0 ? acceptance : [],
    journal_default
  ].join("\n\n");
}

// src/loops/story/prompt.ts
var BUILT_IN = { claim: `${claim_default}
${implementing_default}`, resume: `${resume_default}
${implementing_default}`, review: review_default };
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
async function loadInstructions(files, config, story) {
  const load = async (pass) => story?.journal && config.instructions[pass] === void 0 ? BUILT_IN[pass] : instructionsFor(pass, files, config);
  return { claim: await load("claim"), resume: await load("resume"), review: await load("review") };
}
function isBuiltIn({ pass, instructions }) {
  return instructions[pass] === BUILT_IN[pass];
}
function instructionsPart(parts) {
  const text = parts.instructions[parts.pass];
  return isBuiltIn(parts) ? withPlanWords(text, parts.facts?.story) : text;
}
function worktreePart(parts) {
  if (!parts.hasWorktree || !isBuiltIn(parts)) return "";
  return parts.pass === "review" ? worktree_review_default : worktree_implementing_default;
}
function projectsPart(parts) {
  if (!parts.hasProjects || !isBuiltIn(parts)) return "";
  return parts.pass === "review" ? projects_review_default : projects_implementing_default;
}
var BEGUN_ELSEWHERE = "The earlier work was done outside this loop, so there is no handoff or review. Check the ticked tasks against the code, and do what is missing.";
function whereStoryIs({ name, facts, pass }) {
  const journal = facts?.story.journal;
  if (!journal) {
    return [
      `Tracker: ${code(name.trackerPath)}, the row with Step ${code(name.step)}`,
      `Story file: ${code(name.storyPath)}`
    ];
  }
  const wasBegunElsewhere = pass === "resume" && !journal.exists;
  return [
    `Story: step ${code(name.step)} of the epic ${code(name.epic)}, titled ${code(facts.story.title)}`,
    `Journal: ${code(name.storyPath)}${journal.exists ? "" : ", which you must create"}`,
    ...wasBegunElsewhere ? [BEGUN_ELSEWHERE] : []
  ];
}
function assignment(parts) {
  const { root, name, verify } = parts;
  const needsBranch = parts.hasWorktree || !isBuiltIn(parts);
  const facts = [
    `Workspace: ${code(root)}`,
    ...whereStoryIs(parts),
    ...needsBranch ? [`Story branch: ${code(name.branch)}`] : [],
    ...verify ? [`No approval counts unless this passes: ${code(verify)}`] : []
  ];
  const signature = "Sign entries with the name of your product or model, or as `agent`. Never sign as a person.";
  const noSkill = "The last line of this prompt only names the task. There is no skill or command to load";
  const lastLine = `${noSkill}${parts.notes.length > 0 ? ': "the underlying skill" means the instructions above' : ""}.`;
  return `## This story

${facts.map(bullet).join("\n")}

${signature}

${lastLine}`;
}
function notePart({ pass, note }) {
  if (!note) return "";
  const task = pass === "review" ? "Treat each as a finding: closed, with the evidence, or still open." : "Make any that are not yet made, each with a test. In the Progress Log, say how each was made, or where it already is.";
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
function taskLine({ pass, name, worktrees }) {
  const asOneWord = (text) => /\s/.test(text) ? `"${text}"` : text;
  const settings = worktrees.map((value) => `WORKTREE="${value}"`);
  return [`/epic-story-${pass}`, asOneWord(name.epic), asOneWord(name.story), ...settings].join(" ");
}
function buildPrompt(parts) {
  return joinParts([
    instructionsPart(parts),
    worktreePart(parts),
    projectsPart(parts),
    parts.focused ? focused_review_default : "",
    assignment(parts),
    parts.facts ? contractPart(parts.facts, parts.pass) : "",
    notePart(parts),
    answerPart(parts),
    RESPONSE_CONTRACT,
    story_question_default,
    parts.hasWorktree ? worktree_events_default : "",
    boardPart(parts.board),
    notebookPart(parts.notes, "the underlying skill"),
    taskLine(parts)
  ]);
}

// src/loops/story/steps/state.ts
function initialState(facts) {
  return {
    facts,
    readable: true,
    hasBegun: false,
    history: [],
    trail: {
      origin: null,
      foreign: [],
      passes: [],
      oversteps: [],
      carried: { verifyFailedAtStart: false, reworded: [] },
      touched: /* @__PURE__ */ new Set(),
      earlierWork: [],
      losses: []
    },
    approvedAtStart: false,
    doubtsDone: false,
    missingWorktrees: [],
    codeVersion: 0,
    verifyOutputs: /* @__PURE__ */ new Set(),
    overflow: void 0
  };
}
function passesOf(history) {
  return history.filter((step) => step.type === "pass");
}
function costOf(history) {
  return totalCost(passesOf(history).map(({ cost }) => cost));
}

// src/loops/story/steps/next-step.ts
function verifiesOfThisCode({ history, codeVersion }) {
  return history.filter((step) => step.type === "verify").filter((step) => step.codeVersion === codeVersion);
}
function whatUnblocks(file) {
  const handoff = readSessionHandoff(file);
  const step = handoff?.nextStep[0]?.text;
  if (!step || !/blocked/i.test(handoff?.status ?? "")) return "";
  return ` Its next step is: \u201C${oneLine(step)}\u201D`;
}
function currentVerify(now) {
  return verifiesOfThisCode(now).at(-1);
}
function newestVerify({ history }) {
  return history.findLast((step) => step.type === "verify");
}
function verifyThenReview(now, cycle) {
  const needsVerify = now.rules.verify !== void 0 && currentVerify(now)?.cycle !== cycle;
  return needsVerify ? { type: "verify", cycle } : { type: "pass", cycle, pass: "review", role: "review" };
}
function openCycle(now, cycle) {
  const { facts, rules } = now;
  if (cycle > rules.maxCycles) {
    return stopStep("MAX_CYCLES", `The story was not approved within ${count(rules.maxCycles, "cycle")}.`);
  }
  const pass = facts.gate.decision === "eligible" ? facts.gate.pass : "resume";
  const needsBaseline = pass === "claim" && rules.verify !== void 0 && now.history.length === 0;
  if (needsBaseline) return { type: "verify", cycle: 0 };
  if (pass !== "review") return { type: "pass", cycle, pass, role: "opening" };
  if (cycle === 1 && rules.note !== void 0) return { type: "pass", cycle, pass: "resume", role: "opening" };
  return verifyThenReview(now, cycle);
}
function afterApproval(now, review) {
  const approved = "A fresh review approved with risk evidence";
  if (review.codeVersion !== now.codeVersion) return void 0;
  if (now.rules.verify === void 0) {
    return stopStep("APPROVED", `${approved}. No verify command is set, so the coordinator ran no tests.`);
  }
  const wasRepeated = now.history.at(-1)?.type === "verify";
  if (currentVerify(now)?.passed) {
    const hadFailed = verifiesOfThisCode(now).some(({ passed }) => !passed);
    const flaky = wasRepeated && hadFailed ? " It failed before the review and passed after it, so it is flaky." : "";
    return stopStep("APPROVED", `${approved}, and verify passed on the same tree.${flaky}`);
  }
  return wasRepeated ? void 0 : { type: "verify", cycle: review.cycle };
}
function afterReview(now, last) {
  const { cycle, role, review } = last;
  const correction = { type: "pass", cycle, pass: "resume", role: "corrective" };
  if (review?.decision !== "approve") return correction;
  if (review.evidence && !review.isDoubtful) return afterApproval(now, last) ?? correction;
  if (role === "review") return { type: "pass", cycle, pass: "review", role: "focused" };
  if (review.evidence) {
    return stopStep(
      "NO_EVIDENCE",
      "The focused review was asked for the word alone, and approved with a remark that may be a condition."
    );
  }
  return stopStep("NO_EVIDENCE", "Two reviews in a row approved without recording risk lenses and finding closure.");
}
function afterImplementing(now, last) {
  const noProgress = (why) => stopStep("NO_PROGRESS", `No progress: the ${passName(last)} ${why}.`);
  if (last.role === "corrective" && last.progress !== "real") {
    const wasApproved = passesOf(now.history).at(-2)?.review?.decision === "approve";
    if (wasApproved && currentVerify(now)?.passed === false) {
      return stopStep(
        "VERIFY_FAILED",
        `The review approved, but verify fails and the ${passName(last)} did not mend it.`
      );
    }
    return noProgress(
      "changed no source, test, proof matrix or handoff and logged nothing new, so the same finding would come back"
    );
  }
  if (last.progress === "none") return noProgress("changed nothing");
  const mayStartNow = newestVerify(now)?.cannotStart && now.history.at(-1) === last;
  if (mayStartNow) return { type: "verify", cycle: last.cycle };
  const { gate } = now.facts;
  const isReadyForReview = gate.decision === "eligible" && gate.pass === "review";
  if (last.role === "opening" && isReadyForReview) return verifyThenReview(now, last.cycle);
  return openCycle(now, last.cycle + 1);
}
function isReviewed({ history, approvedAtStart, codeVersion }) {
  const last = passesOf(history).findLast(({ review }) => review);
  if (!last?.review) return approvedAtStart && codeVersion === 0;
  return last.review.evidence && !last.review.isDoubtful && last.codeVersion === codeVersion;
}
function judgeDone(now, last) {
  const before = now.doubtsDone ? "An earlier run stopped with the story set to DONE" : "The story was DONE before the run";
  const how = last ? `The ${passName(last)} set the story to DONE` : before;
  if ((last || now.doubtsDone) && now.rules.verify !== void 0) {
    const verified = currentVerify(now);
    if (!verified) return { type: "verify", cycle: last?.cycle ?? 0 };
    if (!verified.passed) return stopStep("VERIFY_FAILED", `${how}, but verify fails.`);
  }
  if (isReviewed(now)) return stopStep("DONE", `${how}.`);
  const detail = `${how}, but no approving review with risk evidence is on record for this work.`;
  return stopStep(now.rules.requireReview ? "REVIEW_REQUIRED" : "DONE", detail);
}
function obstacle({ facts: { gate, file } }, last) {
  if (last?.review?.decision === "blocked")
    return stopStep("REVIEW_BLOCKED", `The ${passName(last)} decided \`blocked\`.`);
  if (gate.decision === "rejected" && gate.reason === "STORY_BLOCKED") {
    if (last) return stopStep("STORY_BLOCKED", `The ${passName(last)} set the story to BLOCKED.${whatUnblocks(file)}`);
    return stopStep("STORY_BLOCKED", "The story is BLOCKED.", gate.nextAction);
  }
  if (last?.unresolved) {
    return stopStep("UNRESOLVED", `The ${passName(last)} could not find its story or worktree: \u201C${last.unresolved}\u201D`);
  }
  if (gate.decision !== "rejected") return void 0;
  const when = last ? ` after the ${passName(last)}` : "";
  return stopStep("GATE_REJECTED", `The gate rejected the story${when}: ${gate.reason}.`, gate.nextAction);
}
function wantedStep(now) {
  const last = passesOf(now.history).at(-1);
  const blocked = obstacle(now, last);
  if (blocked) return blocked;
  const latest = now.history.at(-1);
  if (latest?.type === "verify" && latest.cannotStart && latest.cycle > 0) {
    return stopStep(
      "VERIFY_UNUSABLE",
      "The verify command cannot start, so no work can be approved. No review was bought."
    );
  }
  if (now.facts.gate.decision === "done") return judgeDone(now, last);
  if (!last) return openCycle(now, 1);
  return last.pass === "review" ? afterReview(now, last) : afterImplementing(now, last);
}
function needsWorktrees(step, { doubtsDone }) {
  if (step.type === "verify") return step.cycle > 0 || doubtsDone;
  return step.type === "pass" && step.pass === "review";
}
function nextStep(now) {
  const { decision } = now.facts.gate;
  if (!now.hasBegun) return { type: "begin" };
  const step = wantedStep(now);
  if (step.type === "stop") return step;
  if (now.missingWorktrees.length > 0 && needsWorktrees(step, now)) {
    return stopStep(
      "UNRESOLVED",
      `The story's work cannot be checked, because there is no worktree at ${someOf(now.missingWorktrees)}.`
    );
  }
  const lifted = decision === "done" ? { maxCost: void 0, maxTokens: void 0 } : {};
  const limit = exhausted({ ...now.rules, ...lifted }, now.usage);
  if (limit) return { type: "stop", stop: limit };
  return now.boardIsFull && decision === "eligible" ? { type: "ask-about-board" } : step;
}

// src/loops/story/report/terminal-surface.ts
function rerunCommand({ name, rerunArguments = [] }, inputs) {
  const words = [`epicycle converge ${storyWords(name)}`];
  if (inputs["max-cycles"] !== void 0) words.push(`MAX_CYCLES=${inputs["max-cycles"]}`);
  for (const worktree of inputs.worktrees ?? []) words.push(`WORKTREE=${shellQuote(worktree)}`);
  words.push(...rerunArguments.map(shellQuote));
  if (inputs["require-review"]) words.push("--require-review");
  return [...words, ...flagWords(inputs)].join(" ");
}
function inputsStillNeeded(given, history) {
  const completed = passesOf(history).filter((pass) => pass.completed);
  const noteWasUsed = completed.some(({ pass, progress }) => pass !== "review" && progress !== "none");
  const answerWasUsed = completed.length > 0;
  return {
    ...given,
    "accept-changes": false,
    note: noteWasUsed ? void 0 : given.note,
    answer: answerWasUsed ? void 0 : given.answer
  };
}
function terminalSurface(parts, history, stop) {
  const inputs = inputsStillNeeded(parts.settings.given, history);
  const finishedWork = passesOf(history).some(({ pass, completed }) => completed && pass !== "review");
  const raised = raisedLimit(stop, parts.settings, finishedWork);
  return {
    ...terminalRemedies(
      (given) => rerunCommand(parts, given),
      inputs,
      stop.question ?? "",
      parts.rerunArguments,
      raised
    ),
    note: "`--note`",
    hasPullRequestSkill: parts.hasPullRequestSkill,
    verify: inputs.verify === void 0 ? "`converge.verify`" : "`--verify`"
  };
}

// src/loops/story/report/trace.ts
function verifyOutcome({ passed, changed }) {
  const result = passed ? "passed" : "failed";
  return changed.length > 0 ? `${result} and changed files` : result;
}
function passOutcome({ completed, review, progress, status }) {
  if (!completed) return "stopped";
  if (review?.decision === "approve" && !review.evidence) return "approve without evidence";
  if (review) return review.decision;
  if (progress === "none") return "no change";
  return oneLine(status, 80).replace(/^[^\p{L}]+/u, "");
}
function outcomeOf(step) {
  return step.type === "verify" ? verifyOutcome(step) : passOutcome(step);
}
function traceOf(history) {
  return cycleTraces(
    history.map(
      (step) => step.type === "verify" ? { ...step, outcome: `verify ${outcomeOf(step)}` } : { ...step, outcome: outcomeOf(step) }
    )
  );
}

// src/engine/changed-checks/input-changes.ts
import { posix as posix7 } from "node:path";

// src/engine/changed-checks/tests/added-marks.ts
function tallyOf(marks) {
  return new Map(
    Array.from(
      groupBy(marks, (mark) => mark),
      ([mark, same]) => [mark, same.length]
    )
  );
}
function sum(tallies) {
  const total = /* @__PURE__ */ new Map();
  for (const [mark, amount] of tallies.flatMap((tally) => [...tally])) total.set(mark, (total.get(mark) ?? 0) + amount);
  return total;
}
function beyond(found, allowed) {
  const differences = Array.from(found, ([mark, amount]) => [mark, amount - (allowed.get(mark) ?? 0)]);
  return new Map(differences.filter(([, amount]) => amount > 0));
}
function addedMarks(before, after, moves) {
  const onOldTests = [];
  const elsewhere = [after.groupMarks];
  const origins = /* @__PURE__ */ new Set([before]);
  for (const test of after.tests) {
    const predecessor = moves.predecessors.get(test);
    if (predecessor) {
      onOldTests.push(beyond(tallyOf(test.marks), tallyOf(predecessor.test.marks)));
      origins.add(predecessor.file.before);
    } else {
      elsewhere.push(tallyOf(test.marks));
    }
  }
  const unfollowed = before?.tests.filter((test) => !moves.successors.has(test)) ?? [];
  const allowed = sum([
    ...unfollowed.map(({ marks }) => tallyOf(marks)),
    ...[...origins].flatMap((origin) => origin?.groupMarks ?? [])
  ]);
  const added = [...sum([...onOldTests, beyond(sum(elsewhere), allowed)])];
  const isAllNew = !before && onOldTests.length === 0;
  return isAllNew ? added.filter(([mark]) => !mark.ordinaryWhenNew) : added;
}
function markChecks({ path, after }, before, moves) {
  if (!after) return [];
  const byKind = groupBy(addedMarks(before, after, moves), ([{ kind }]) => kind);
  return Array.from(byKind, ([kind, marks]) => {
    const labels = marks.slice(0, 3).map(([{ label }]) => `\`${label}\``);
    const total = marks.reduce((subtotal, [, amount2]) => subtotal + amount2, 0);
    const amount = count(total, kind === "skip-added" ? "skip mark" : "focus mark");
    return { path, kind, detail: `${amount} added: ${labels.join(", ")}` };
  });
}

// src/engine/changed-checks/syntax.ts
var END_OF_FILE = "(?![^])";
var UNESCAPED = String.raw`(?<!\\)(?:\\\\)*`;
var oneLine2 = (quote) => `${quote}.*?(?:${UNESCAPED}${quote}|$)`;
var manyLines = (quote) => `${quote}[^]*?(?:${UNESCAPED}${quote}|${END_OF_FILE})`;
var verbatim = (open, close) => `${open}[^]*?(?:${close}|${END_OF_FILE})`;
var SLASH_COMMENTS = ["//.*", verbatim(String.raw`/\*`, String.raw`\*/`)];
var HASH_COMMENT = "#.*";
var HASH_COMMENT_AFTER_SPACE = String.raw`(?<!\S)#.*`;
var QUOTES = [oneLine2('"'), oneLine2("'")];
var CHARACTER = String.raw`'(?:\\.|[^\\'\n])'`;
var REGEX_LITERAL = String.raw`(?<=[(,=:!&|?[]\s{0,20})/(?:\\.|\[(?:\\.|[^\]\\\n]){0,80}\]|[^/\\\n[]){1,300}/`;
function syntax(comments, strings) {
  return new RegExp(`(?<comment>${comments.join("|")})|${strings.join("|")}`, "gm");
}
var SYNTAX = {
  javascript: syntax(SLASH_COMMENTS, [...QUOTES, manyLines("`"), REGEX_LITERAL]),
  python: syntax([HASH_COMMENT], [manyLines('"""'), manyLines("'''"), ...QUOTES]),
  go: syntax(SLASH_COMMENTS, [oneLine2('"'), CHARACTER, verbatim("`", "`")]),
  rust: syntax(SLASH_COMMENTS, [verbatim('r(?<hashes>#{0,9})"', String.raw`"\k<hashes>`), manyLines('"'), CHARACTER]),
  java: syntax(SLASH_COMMENTS, [verbatim('"""', '"""'), ...QUOTES]),
  ruby: syntax([HASH_COMMENT, verbatim("^=begin", "^=end")], QUOTES),
  shell: syntax([HASH_COMMENT_AFTER_SPACE], QUOTES),
  xml: syntax([verbatim("<!--", "-->")], [verbatim(String.raw`<!\[CDATA\[`, String.raw`\]\]>`)])
};
var fill = (text, filler) => text.replace(/[^\n]+/g, (line) => filler.repeat(line.length));
function withoutComments(text, syntax2) {
  return text.replace(syntax2, (found, comment) => comment ? fill(found, " ") : found);
}
function codeOnly(text, syntax2) {
  return text.replace(syntax2, (found, comment) => {
    if (comment) return fill(found, " ");
    if (found.length < 3) return found;
    return `${found[0]}${"~".repeat(found.length - 2)}${found.at(-1)}`;
  });
}
function commentsOf(text, syntax2) {
  const comments = [];
  for (const { groups } of text.matchAll(syntax2)) {
    if (groups?.comment) comments.push(groups.comment.replace(/^(?:\/[/*]+|#+)/, ""));
  }
  return comments.join("\n");
}

// src/engine/changed-checks/tests/census.ts
var DECORATOR_STARTS = ["@", "#", "["];
var CONTINUATIONS = ["{", ")", "]"];
var wordsOf2 = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
function linesOf(code2) {
  return Array.from(code2.matchAll(/^[ \t]*(?=\S)/gm), ({ 0: spaces, index }) => ({
    start: index,
    indent: spaces.length,
    firstCharacter: code2.charAt(index + spaces.length)
  }));
}
function indexAt(items, position) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = low + high >> 1;
    if ((items[middle]?.start ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
function endOfBody(lines2, bodyStart, indent, limit) {
  for (let index = indexAt(lines2, bodyStart) + 1; ; index++) {
    const line = lines2[index];
    if (!line || line.start >= limit) return limit;
    if (line.indent <= indent && !CONTINUATIONS.includes(line.firstCharacter)) return line.start;
  }
}
function findTests(text, code2, lines2, language) {
  const starts = Array.from(code2.matchAll(language.test), ({ index }) => index);
  return starts.map((start, position) => {
    const limit = starts[position + 1] ?? code2.length;
    const [nameStart, nameEnd] = language.name.exec(code2.slice(start, limit))?.indices?.groups?.name ?? [0, 0];
    const indent = lines2[indexAt(lines2, start)]?.indent ?? 0;
    const end = endOfBody(lines2, start + nameEnd, indent, limit);
    const name = wordsOf2(text.slice(start + nameStart, start + nameEnd));
    return { name, body: wordsOf2(text.slice(start + nameEnd, end)), marks: [], start, end, indent };
  });
}
function ownerOf(position, tests, lines2) {
  const index = indexAt(tests, position);
  const current = tests[index];
  if (current && position < current.end) return current;
  const next = tests[index + 1];
  const line = lines2[indexAt(lines2, position)];
  const decoratesNext = line && line.indent === next?.indent && DECORATOR_STARTS.includes(line.firstCharacter);
  return decoratesNext ? next : void 0;
}
function takeCensus(source, language) {
  const text = withoutComments(source, language.syntax);
  const code2 = codeOnly(source, language.syntax);
  const lines2 = linesOf(code2);
  const tests = findTests(text, code2, lines2, language);
  const groupMarks = /* @__PURE__ */ new Map();
  for (const mark of language.marks) {
    for (const { index } of (mark.inComment ? source : code2).matchAll(mark.pattern)) {
      const isInString = mark.inComment && code2[index] === "~";
      if (isInString) continue;
      const owner = ownerOf(index, tests, lines2);
      if (owner) owner.marks.push(mark);
      else groupMarks.set(mark, (groupMarks.get(mark) ?? 0) + 1);
    }
  }
  return { tests, groupMarks, words: wordsOf2(text) };
}
function commentedOutNames(source, language) {
  const comments = commentsOf(source, language.syntax).replace(/^[ \t]+/gm, "");
  return new Set(takeCensus(comments, language).tests.map(({ name }) => name));
}

// src/engine/changed-checks/tests/hidden-copies.ts
import { posix } from "node:path";
var AFFIXES = /* @__PURE__ */ new Set(["test", "tests", "spec", "disabled", "skip", "skipped", "old", "broken", "x"]);
var MAX_CANDIDATES = 5;
function subjectOf(path) {
  const words = posix.basename(path).split(new RegExp("[^\\p{L}\\p{N}]|(?<=\\p{Ll})(?=\\p{Lu})", "u"));
  return words.map((word) => word.toLowerCase()).find((word) => word !== "" && !AFFIXES.has(word));
}
function isCopy(original, copy) {
  if (original.tests.length === 0) return original.words === copy.words;
  const names = new Set(copy.tests.map(({ name }) => name));
  return original.tests.every(({ name }) => names.has(name));
}
async function findHiddenCopies(deleted, others) {
  const copies = /* @__PURE__ */ new Map();
  if (deleted.length === 0) return copies;
  const bySubject = groupBy(others, ({ path }) => subjectOf(path));
  for (const file of deleted) {
    const candidates = bySubject.get(subjectOf(file.path))?.splice(0, MAX_CANDIDATES) ?? [];
    for (const candidate of candidates) {
      const text = await candidate.after();
      if (text === void 0 || !file.before || !isCopy(file.before, takeCensus(text, file.language))) continue;
      if (await candidate.before() === void 0) copies.set(file, candidate.path);
    }
  }
  return copies;
}

// src/engine/changed-checks/tests/languages.ts
var skip = (label, pattern, options) => ({
  kind: "skip-added",
  label,
  pattern,
  ...options
});
var focus = (label, pattern) => ({ kind: "focus-added", label, pattern });
var TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e)\//i;
var METHOD_NAME = /[\w>][ \t]+(?<name>\w+|`[^`\n]*`)\s*\(/d;
function javascriptModifier(names) {
  const owner = String.raw`(?<![\w$.])(?:it|test|describe|suite|context|specify|t|ctx|this|Deno\.test)`;
  return new RegExp(String.raw`${owner}(?:\s*\.\w+){0,3}\s*\.(?:${names})\b`, "g");
}
function javascriptOption(names) {
  const testAndName = String.raw`(?<![\w$])(?:it|test|describe|suite)\s*\(\s*['"\x60]~*['"\x60]`;
  return new RegExp(String.raw`${testAndName}\s*,\s*\{[^{}]{0,200}?\b(?:${names})\s*:(?!\s*false)`, "g");
}
var JAVASCRIPT = {
  extension: /\.[cm]?[jt]sx?$/,
  syntax: SYNTAX.javascript,
  testFile: /[._-](?:test|spec|cy)\.\w+$|(?:^|\/)__tests__\//,
  mayHoldTests: /(?:^|\/)(?:tests?|specs?|e2e)[/.-]/i,
  test: /(?<![\w$.]|function )(?:[xf]?it|x?test|specify|(?:Deno|QUnit|t)\.test)(?:\s*\.(?:skip|only|todo|fixme|fails|failing|ignore|skipIf|runIf|concurrent|sequential|serial|each|for)){0,4}\s*[(`]/g,
  name: /['"`](?<name>~+)/d,
  marks: [
    skip(".skip", javascriptModifier("skip|ignore")),
    skip(".skipIf", javascriptModifier("skipIf")),
    skip(".runIf", javascriptModifier("runIf")),
    skip(".todo", javascriptModifier("todo")),
    skip(".fixme", javascriptModifier("fixme")),
    skip(".fails", javascriptModifier("fails|failing")),
    skip("skip:", javascriptOption("skip|todo|fails")),
    skip("xit", /(?<![\w$.])x(?:it|test|specify)\s*[(.]/g),
    skip("xdescribe", /(?<![\w$.])x(?:describe|context)\s*[(.]/g),
    focus(".only", javascriptModifier("only")),
    focus("only:", javascriptOption("only")),
    focus("fit", /(?<![\w$.])fit(?:\.each\b|\s*\(\s*['"`])/g),
    focus("fdescribe", /(?<![\w$.])fdescribe\s*[(.]/g)
  ]
};
var PYTHON = {
  extension: /\.py$/,
  syntax: SYNTAX.python,
  testFile: /(?:^|\/)(?:test_[^/]*|tests?)\.py$|_test\.py$/,
  mayHoldTests: /(?:^|\/)test/,
  test: /\bdef[ \t]+test\w*/g,
  name: /def[ \t]+(?<name>[^\s(]+)/d,
  marks: [
    skip("skip", /\bmark\.skip\b|@(?:unittest\.)?skip\b/g),
    skip("skipif", /\bmark\.skipif\b|@(?:unittest\.)?skip(?:If|Unless)\b/g),
    skip("xfail", /\b(?:mark|pytest)\.xfail\b|@(?:unittest\.)?expectedFailure\b/g),
    skip("skip()", /\bpytest\.skip\s*\(|\.skipTest\s*\(|\braise[ \t]+(?:unittest\.)?SkipTest\b/g),
    skip("importorskip", /\bimportorskip\s*\(/g, { ordinaryWhenNew: true }),
    skip("__test__ = False", /\b__test__\s*=\s*False\b/g),
    focus("only", /\bmark\.(?:only|focus)\b/g)
  ]
};
var GO = {
  extension: /\.go$/,
  syntax: SYNTAX.go,
  testFile: /_test\.go$/,
  passedOver: /(?:^|\/)(?:[_.]|testdata\/)/,
  test: /^func[ \t]+(?:\([^()\n]*\)[ \t]*)?(?!TestMain\b)(?:Test|Fuzz|Example)(?![a-z])|\bt\.Run\(|\b[FPX]?It\(/gm,
  name: /(?<name>\b(?:Test|Fuzz|Example)\w*|~+)/d,
  marks: [
    skip("t.Skip", /(?:\b(?:t|tb|f)|\bT\(\))\.Skip(?:f|Now)?\(/g),
    skip("//go:build ignore", /^\/\/(?:go:build| ?\+build) .*\bignore\b/gm, { inComment: true }),
    skip("//go:build", /^\/\/go:build (?!.*\bignore\b)/gm, { inComment: true, ordinaryWhenNew: true }),
    skip("XIt", /\b[PX](?:It|Describe|Context)\(/g),
    focus("FIt", /\bF(?:It|Describe|Context)\(/g)
  ]
};
var RUST = {
  extension: /\.rs$/,
  syntax: SYNTAX.rust,
  testFile: /(?:^|\/)tests\/[^/]+$/,
  mayHoldTests: /\.rs$/,
  anyFileName: true,
  test: /#\[\s*(?:\w+::){0,3}(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\s*[\](]/g,
  name: /\bfn\s+(?<name>\w+)/d,
  marks: [
    skip("#[ignore]", /#\[\s*(?:cfg_attr\([^\]]{0,200},\s{0,20})?ignore\b/g),
    skip("#[cfg(any())]", /#!?\[cfg\((?:all\(test, ?)?(?:any\(\)|false|FALSE)\)/g)
  ]
};
var JAVA_AND_KOTLIN = {
  extension: /\.(?:java|kt)$/,
  syntax: SYNTAX.java,
  testFile: /(?:^|\/)Test[A-Z]\w*\.\w+$|(?:Tests?|TestCase|IT)\.\w+$/,
  mayHoldTests: /(?:^|\/)(?:tests?|\w+Test)\//,
  passedOver: /(?:^|\/)src\/main\//,
  test: /@(?:\w+\.){0,6}(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b/g,
  name: METHOD_NAME,
  marks: [
    skip("@Disabled", /@(?:\w+\.){0,6}Disabled\b/g),
    skip("@Ignore", /@(?:\w+\.){0,6}Ignore\b/g),
    skip("@DisabledIf", /@Disabled(?:If|On|For|In)/g),
    skip("@EnabledIf", /@Enabled(?:If|On|For|In)/g),
    skip("enabled = false", /@Test\s*\([^()]{0,200}\benabled\s*=\s*false\b/g),
    skip("assume", /\bassume(?:True|False|That)\s*\(/g)
  ]
};
var RUBY = {
  extension: /\.rb$/,
  syntax: SYNTAX.ruby,
  testFile: /_(?:spec|test)\.rb$|(?:^|\/)test_[^/]*$/,
  mayHoldTests: TEST_FOLDER,
  test: /^[ \t]*(?:def test_|(?:[xf]?it|x?specify|scenario|test)[ (]+(?:['"{]|do\b))/gm,
  name: /(?<name>\btest_\w+|~+)/d,
  marks: [
    skip("skip", /^[ \t]*(?:skip|pending)\b(?![ \t]*[=.])|, (?::skip\b|skip: (?:true|['"]))/gm),
    skip("xit", /^[ \t]*x(?:it|specify|describe|context)\b/gm),
    focus("focus", /^[ \t]*f(?:it|describe|context)[ (]+['"A-Z]|, (?::focus\b|focus: true)/gm)
  ]
};
var C_SHARP = {
  extension: /\.cs$/,
  syntax: SYNTAX.java,
  testFile: /Tests?\.cs$/,
  mayHoldTests: /(?:^|[/.])(?:unit|integration)?tests?\//i,
  anyFileName: true,
  test: /\[(?:Fact|Theory|Test|TestCase|TestMethod|DataTestMethod)\s*[\](,]/g,
  name: METHOD_NAME,
  marks: [
    skip("Skip =", /\[(?:Fact|Theory)\s*\([^()]{0,200}\bSkip\s*=/g),
    skip("[Ignore]", /(?:\[|, )(?:Ignore|Explicit)\s*[\](]|\bAssert\.(?:Ignore|Inconclusive)\(/g)
  ]
};
var BATS = {
  extension: /\.bats$/,
  syntax: SYNTAX.shell,
  testFile: /\.bats$/,
  test: /^[ \t]*@test\b/gm,
  name: /(?<name>~+)/d,
  marks: [skip("skip", /^[ \t]*skip\b/gm), { ...focus("bats:focus", /\bbats:focus\b/g), inComment: true }]
};
var LANGUAGES = [JAVASCRIPT, PYTHON, GO, RUST, JAVA_AND_KOTLIN, RUBY, C_SHARP, BATS];
function languageOf(path) {
  return LANGUAGES.find(({ extension }) => extension.test(path));
}
function isNamedAsTest(path, language) {
  return language.testFile.test(path) && !language.passedOver?.test(path);
}
function testLanguageOf(path) {
  const language = languageOf(path);
  if (!language || language.passedOver?.test(path)) return void 0;
  const mayHoldTests = language.testFile.test(path) || language.mayHoldTests?.test(path);
  return mayHoldTests ? language : void 0;
}

// src/engine/changed-checks/tests/moves.ts
import { posix as posix2 } from "node:path";
var SIGNS = [
  ({ file, test }) => `${file.path}
${test.name}
${test.body}`,
  ({ file, test }) => test.name && `${file.path}
${test.name}`,
  ({ file, test }) => test.body && `${file.path}
${test.body}`,
  ({ test }) => `${test.name}
${test.body}`,
  ({ test }) => test.name,
  ({ test }) => test.body
];
function placesOf(files, side) {
  return files.flatMap((file) => file[side]?.tests.map((test) => ({ file, test })) ?? []);
}
function followTests(files) {
  const moves = { successors: /* @__PURE__ */ new Map(), predecessors: /* @__PURE__ */ new Map() };
  let earlier = placesOf(files, "before");
  let later = placesOf(files, "after").reverse();
  for (const signOf of SIGNS) {
    const candidates = groupBy(later, signOf);
    candidates.delete("");
    for (const place of earlier) {
      const successor = candidates.get(signOf(place))?.pop();
      if (!successor) continue;
      moves.successors.set(place.test, successor);
      moves.predecessors.set(successor.test, place);
    }
    earlier = earlier.filter(({ test }) => !moves.successors.has(test));
    later = later.filter(({ test }) => !moves.predecessors.has(test));
  }
  return moves;
}
function mainHeir({ tests }, { successors }) {
  for (const [heir, taken] of groupBy(tests, (test) => successors.get(test)?.file)) {
    if (heir && !heir.before && taken.length * 2 >= tests.length) return heir;
  }
  return void 0;
}
function findRenames(files, moves) {
  const added = files.filter(({ before, after }) => !before && after);
  const byContent = groupBy(added, ({ after }) => after?.words);
  const byName = groupBy(added, ({ path }) => posix2.basename(path));
  const renames = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  for (const file of files) {
    if (!file.before || file.after) continue;
    let heir = mainHeir(file.before, moves);
    if (file.before.tests.length === 0) {
      heir = byContent.get(file.before.words)?.pop() ?? byName.get(posix2.basename(file.path))?.pop();
    }
    if (!heir || taken.has(heir)) continue;
    renames.set(file, heir);
    taken.add(heir);
  }
  return renames;
}

// src/engine/changed-checks/test-changes.ts
async function readTestFile(change, language) {
  const [before, after] = await Promise.all([change.before(), change.after()]);
  return {
    path: change.path,
    language,
    before: before === void 0 ? void 0 : takeCensus(before, language),
    after: after === void 0 ? void 0 : takeCensus(after, language),
    commentedOut: commentedOutNames(after ?? "", language)
  };
}
function hidden(path, newPath) {
  return { path, kind: "skip-added", detail: `renamed to ${quotedName(newPath)}, which is not named as a test file` };
}
function movesOutOfSight(old, file) {
  const losesItsName = isNamedAsTest(old.path, old.language) && !isNamedAsTest(file.path, file.language);
  return losesItsName && !file.language.anyFileName;
}
function goneTests(old, { successors }) {
  return (old.before?.tests ?? []).filter((test) => {
    const successor = successors.get(test);
    return !successor || movesOutOfSight(old, successor.file);
  });
}
function lossOf(file, moves) {
  const { path, language, before } = file;
  if (!before) return void 0;
  const total = before.tests.length;
  if (total === 0) {
    return isNamedAsTest(path, language) && before.words !== "" ? "it was a test file" : void 0;
  }
  const lost = goneTests(file, moves).length;
  if (lost === 0) return void 0;
  return lost === total ? `it had ${count(total, "test")}` : `it had ${total} tests, of which ${total - lost} moved`;
}
function fewerTests(old, file, moves) {
  const before = old.before?.tests ?? [];
  const after = file.after?.tests ?? [];
  const gone = goneTests(old, moves);
  const fresh = after.filter((test) => !moves.predecessors.has(test));
  const surplus = gone.length - fresh.length;
  const commentedOut = gone.filter(({ name }) => file.commentedOut.has(name)).length;
  if (surplus <= 0 && commentedOut === 0) return void 0;
  if (before.length - after.length === Math.max(surplus, commentedOut)) {
    return `${count(after.length, "test")}, down from ${before.length}`;
  }
  return surplus > commentedOut ? `${count(surplus, "test")} removed` : `${count(commentedOut, "test")} commented out`;
}
function isEmptied({ path, language, before, after }) {
  if (!before || !after) return false;
  if (after.words === "") return true;
  return isNamedAsTest(path, language) && before.tests.length > 0 && after.tests.length === 0;
}
function lostTestChecks(old, file, moves) {
  const check = (kind, detail) => detail === void 0 ? [] : [{ path: file.path, kind, detail }];
  if (!file.after) return check("deleted", lossOf(file, moves));
  if (isEmptied(file)) return check("emptied", lossOf(file, moves));
  if (movesOutOfSight(old, file)) return [hidden(old.path, file.path)];
  return check("fewer-tests", fewerTests(old, file, moves));
}
async function findTestChanges(changes) {
  const files = [];
  const others = [];
  for (const change of changes) {
    const language = testLanguageOf(change.path);
    if (language) files.push(await readTestFile(change, language));
    else others.push(change);
  }
  const moves = followTests(files);
  const renames = findRenames(files, moves);
  const earlierSelves = new Map(Array.from(renames, ([old, file]) => [file, old]));
  const current = files.filter((file) => !renames.has(file));
  const deleted = current.filter((file) => !file.after && lossOf(file, moves));
  const hiddenCopies = await findHiddenCopies(deleted, others);
  return current.flatMap((file) => {
    const copy = hiddenCopies.get(file);
    if (copy) return [hidden(file.path, copy)];
    const old = earlierSelves.get(file) ?? file;
    return [...lostTestChecks(old, file, moves), ...markChecks(file, old.before, moves)];
  });
}
function holdsTests(path, text) {
  const language = testLanguageOf(path);
  return language !== void 0 && takeCensus(text, language).tests.length > 0;
}

// src/engine/changed-checks/verify/follow.ts
import { posix as posix6 } from "node:path";

// src/engine/changed-checks/verify/makefile.ts
import { createHash } from "node:crypto";

// src/engine/changed-checks/verify/meaning.ts
function squeezed(code2) {
  return code2.replace(/[\s;]+/g, "").replaceAll("'", '"').replace(/,(?=[)\]}])/g, "");
}
function commandLines(script) {
  const interpreter = /^#!.*/.exec(script)?.[0] ?? "";
  const lines2 = withoutComments(script, SYNTAX.shell).replaceAll("\\\n", " ").split("\n");
  return [interpreter, ...lines2].map((line) => line.trim().replace(/\s+/g, " ")).filter(Boolean).join("\n");
}
function canonical(data) {
  return JSON.stringify(
    data ?? null,
    (_key, value) => isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => byteOrder(a, b))) : value
  );
}
function yamlMeaning(text) {
  const indents = [];
  const lines2 = plainLines(withoutComments(text, SYNTAX.shell)).split("\n");
  return lines2.map((line) => {
    const indent = line.search(/\S/);
    while ((indents.at(-1) ?? Number.NEGATIVE_INFINITY) >= indent) indents.pop();
    indents.push(indent);
    return `${indents.length} ${line.replace(/[\s"']/g, "")}`;
  }).join("\n");
}
function plainLines(text) {
  return text.split("\n").map((line) => line.trimEnd()).filter(Boolean).join("\n");
}
var codeIn = (syntax2) => (text) => squeezed(withoutComments(text, syntax2));
var FORMATS = [
  [/\.json$/, (text) => canonical(JSON.parse(withoutComments(text, SYNTAX.javascript)))],
  [/\.ya?ml$/, yamlMeaning],
  [/\.[cm]?[jt]sx?$/, codeIn(SYNTAX.javascript)],
  [/\.(?:py|toml)$/, codeIn(SYNTAX.python)],
  [/\.(?:ini|cfg|properties)$/, (text) => commandLines(text).replace(/ ?= ?/g, "=")],
  [/\.(?:xml|runsettings)$/, codeIn(SYNTAX.xml)],
  [/\.(?:ba|z)?sh$/, commandLines]
];
function meaningOf(path, text) {
  const meaning = FORMATS.find(([pattern]) => pattern.test(path))?.[1];
  try {
    if (meaning) return meaning(text);
  } catch {
  }
  return /^#!.{0,40}sh\b/.test(text) ? commandLines(text) : plainLines(text);
}

// src/engine/changed-checks/verify/makefile.ts
var ASSIGNMENT = /^(?:(?:export|override) )?(?<name>[\w.-]+) ?(?::{1,2}|[?+!])?= ?(?<value>.*)/;
var RULE = /^(?<targets>[^:=]+)::?(?<prerequisites>[^;]*)(?:;(?<command>.*))?/;
var INCLUDE = /^[-s]?include (?<paths>.*)/;
var CONDITION = /^(?:ifn?eq|ifn?def|else|endif)\b/;
function append(map, key, item) {
  if (!map.get(key)?.push(item)) map.set(key, [item]);
}
function parseMakefile(text) {
  const makefile = { rules: /* @__PURE__ */ new Map(), variables: /* @__PURE__ */ new Map(), includes: [], defaultGoal: void 0 };
  let open;
  let isDefining = false;
  for (const written of text.replaceAll("\\\n", " ").split("\n")) {
    const line = commandLines(written);
    if (line === "") continue;
    isDefining &&= line !== "endef";
    if (isDefining || open && (written.startsWith("	") || CONDITION.test(line))) {
      open?.push(line);
      continue;
    }
    open = void 0;
    const defined = /^define ([\w.-]+)/.exec(line)?.[1];
    const assignment2 = ASSIGNMENT.exec(line)?.groups;
    const included = INCLUDE.exec(line)?.groups?.paths;
    const heading = RULE.exec(line)?.groups;
    if (defined) {
      open = [];
      isDefining = true;
      makefile.variables.set(defined, open);
    } else if (assignment2?.name) {
      append(makefile.variables, assignment2.name, assignment2.value ?? "");
    } else if (included) {
      for (const path of included.split(" ")) makefile.includes.push(path);
    } else if (heading?.targets) {
      open = heading.command ? [heading.command.trim()] : [];
      const rule = { prerequisites: heading.prerequisites?.trim() ?? "", recipe: open };
      const targets = heading.targets.trim().split(" ");
      for (const target of targets) append(makefile.rules, target, rule);
      makefile.defaultGoal ??= targets.find((target) => !/^\.|%/.test(target));
    }
  }
  makefile.defaultGoal = makefile.variables.get(".DEFAULT_GOAL")?.at(-1) ?? makefile.defaultGoal;
  return makefile;
}
function targetsOf(text) {
  const hashes = /* @__PURE__ */ new Map();
  const hashOf = (rule) => {
    const hash = hashes.get(rule) ?? createHash("sha256").update(JSON.stringify(rule)).digest("base64");
    hashes.set(rule, hash);
    return hash;
  };
  return new Map(Array.from(parseMakefile(text).rules, ([target, rules]) => [target, rules.map(hashOf).join()]));
}
function variablesOf(text) {
  const { variables } = parseMakefile(text);
  return new Map(Array.from(variables, ([name, values]) => [name, values.join("\n")]));
}
function directivesOf(text) {
  const { includes, defaultGoal } = parseMakefile(text);
  const directives = /* @__PURE__ */ new Map();
  if (includes.length > 0) directives.set("include", includes.join(" "));
  if (defaultGoal) directives.set(".DEFAULT_GOAL", defaultGoal);
  return directives;
}

// src/engine/changed-checks/verify/shell.ts
import { posix as posix3 } from "node:path";
var MAX_PATH_LENGTH = 1e3;
var TOKEN = /[;&|()`\n]|[<>]+&?|"[^"\n]*"?|'[^'\n]*'?|[^\s;&|()`<>"']+| /g;
var SEPARATOR = /^[;&|()`\n]/;
var COMPUTED_FOLDER = /\$\((?:dirname|git rev-parse|pwd)[^()\n]{0,80}\)/g;
var VARIABLE_FOLDER = /^\$[\w{}%/*]{0,40}?(?:(?<=\w)\}?|\})(?:\/|$)/;
var PREFIX = /^(?:if|then|elif|else|do|while|until|exec|time|!|\{|\w+=.*)$/;
function pathIn(folder, word) {
  if (word.startsWith("/") || folder.length + word.length > MAX_PATH_LENGTH) return void 0;
  const path = posix3.join(folder, word).replace(/\/$/, "");
  return path === ".." || path.startsWith("../") ? void 0 : path;
}
function pathsOf(word, folder, scriptFolder) {
  const rest = word.replace(VARIABLE_FOLDER, "");
  const folders = rest === word ? [folder] : /* @__PURE__ */ new Set([scriptFolder, folder, "."]);
  return [...folders].flatMap((base) => pathIn(base, rest) ?? []);
}
function splitCommands(script) {
  const commands = [];
  let words = [];
  let word = "";
  let isOutput = false;
  const text = commandLines(script).replace(/^#!.*/, "").replace(COMPUTED_FOLDER, "$FOLDER");
  for (const [token] of `${text}
`.matchAll(TOKEN)) {
    const endsCommand = SEPARATOR.test(token);
    if (!endsCommand && !/^[ <>]/.test(token)) {
      word += token.replace(/^["']|["']$/g, "");
      continue;
    }
    const isPrefix = words.length === 0 && PREFIX.test(word);
    if (word !== "" && !isOutput && !isPrefix) words.push(word);
    isOutput = token.startsWith(">") || isOutput && word === "" && !endsCommand;
    word = "";
    if (!endsCommand) continue;
    if (words.length > 0) commands.push(words);
    if (token === "(" || token === ")") commands.push([token]);
    words = [];
  }
  return commands;
}
function commandsOf(script, start, scriptFolder) {
  const commands = [];
  const outerFolders = [];
  let folder = start;
  for (const words of splitCommands(script)) {
    const [program, argument = "."] = words;
    if (program === "(" || program === "pushd") outerFolders.push(folder);
    if (program === ")" || program === "popd") folder = outerFolders.pop() ?? folder;
    else if (program === "cd" || program === "pushd") folder = pathsOf(argument, folder, scriptFolder)[0] ?? folder;
    else if (program !== "(") commands.push({ words, folder });
  }
  return commands;
}

// src/engine/changed-checks/verify/trail.ts
var MAX_READS = 500;
function entryOf(map, key, create) {
  if (!map.has(key)) map.set(key, create());
  return map.get(key);
}
var VerifyTrail = class {
  constructor(readBefore) {
    this.readBefore = readBefore;
  }
  readBefore;
  inputs = { files: /* @__PURE__ */ new Set(), implied: /* @__PURE__ */ new Map(), parts: /* @__PURE__ */ new Map() };
  scripts = [];
  texts = /* @__PURE__ */ new Map();
  async read(path) {
    if (!this.texts.has(path) && this.texts.size < MAX_READS)
      this.texts.set(path, sourceTextOf(await this.readBefore(path)));
    return this.texts.get(path);
  }
  /** Returns whether the part is newly watched, so that each is followed once. */
  watch(path, kind, name) {
    const kinds = entryOf(this.inputs.parts, path, () => /* @__PURE__ */ new Map());
    const names = entryOf(kinds, kind, () => /* @__PURE__ */ new Set());
    if (names.has(name)) return false;
    names.add(name);
    return true;
  }
};

// src/engine/changed-checks/verify/follow-make.ts
var MAX_INCLUDES = 20;
var MAX_EXPANSION_LENGTH = 300;
var VARIABLE_REFERENCE = /\$[({]([\w.-]+)[)}]/g;
var MAKEFILE_NAMES = ["GNUmakefile", "makefile", "Makefile"];
var SPECIAL_VARIABLES = ["SHELL", ".SHELLFLAGS", "MAKEFLAGS"];
var SPECIAL_TARGETS = [".IGNORE", ".ONESHELL"];
function expand(line, makefiles, used) {
  return line.replace(VARIABLE_REFERENCE, (_reference, name) => {
    if (name === "MAKE") return "make";
    used.add(name);
    const value = Array.from(makefiles.values(), ({ variables }) => variables.get(name)?.at(-1)).find(Boolean);
    return value?.slice(0, MAX_EXPANSION_LENGTH) ?? `$${name}`;
  });
}
var MakeFollower = class {
  constructor(trail) {
    this.trail = trail;
  }
  trail;
  parsed = /* @__PURE__ */ new Map();
  followed = /* @__PURE__ */ new Set();
  async follow(call) {
    const makefiles = await this.readMakefiles(call);
    const targets = /* @__PURE__ */ new Set([...this.goalsOf(call, makefiles), ...SPECIAL_TARGETS]);
    const variables = new Set(SPECIAL_VARIABLES);
    const run = (line, source) => {
      const text = expand(line, makefiles, variables).replace(/^[@+-]+/, "");
      this.trail.scripts.push({ text, folder: call.folder, source });
    };
    for (const target of targets) {
      for (const [path, makefile] of makefiles) {
        for (const { prerequisites, recipe } of this.newRules(path, makefile, target)) {
          for (const name of expand(prerequisites, makefiles, variables).split(" ")) targets.add(name);
          for (const line of recipe) run(line, path);
        }
      }
    }
    for (const name of variables) {
      for (const [path, makefile] of makefiles) {
        if (!this.trail.watch(path, "variable", name)) continue;
        for (const value of makefile.variables.get(name) ?? []) run(value, path);
      }
    }
  }
  newRules(path, makefile, target) {
    if (!this.trail.watch(path, "target", target)) return [];
    const rules = makefile.rules.get(target)?.filter((rule) => !this.followed.has(rule)) ?? [];
    for (const rule of rules) this.followed.add(rule);
    return rules;
  }
  goalsOf({ targets }, makefiles) {
    if (targets.length > 0) return targets;
    for (const path of makefiles.keys()) this.trail.watch(path, "directive", ".DEFAULT_GOAL");
    return [...makefiles.values()].flatMap(({ defaultGoal }) => defaultGoal ?? []);
  }
  async findMakefile({ folder, file }) {
    for (const path of (file ? [file] : MAKEFILE_NAMES).flatMap((name) => pathIn(folder, name) ?? [])) {
      if (await this.trail.read(path) !== void 0) return path;
      this.trail.inputs.files.add(path);
    }
    return void 0;
  }
  /** The Makefile that `make` would read, then the files that it includes. */
  async readMakefiles(call) {
    const first = await this.findMakefile(call);
    const paths = new Set(first === void 0 ? [] : [first]);
    const makefiles = /* @__PURE__ */ new Map();
    for (const path of paths) {
      const text = await this.trail.read(path);
      const makefile = entryOf(this.parsed, path, () => parseMakefile(text ?? ""));
      makefiles.set(path, makefile);
      this.trail.watch(path, "directive", "include");
      for (const name of makefile.includes.slice(0, MAX_INCLUDES)) {
        const included = pathIn(call.folder, name);
        if (included && paths.size <= MAX_INCLUDES) paths.add(included);
      }
    }
    return makefiles;
  }
};

// src/engine/changed-checks/verify/follow-scripts.ts
import { posix as posix4 } from "node:path";

// src/engine/changed-checks/verify/package-json.ts
var RUNNER_KEYS = ["jest", "vitest", "mocha", "ava", "tap", "c8", "nyc"];
function manifestOf(text) {
  try {
    const manifest = JSON.parse(text);
    return isMapping(manifest) ? manifest : {};
  } catch {
    return {};
  }
}
function scriptsOf(text) {
  const { scripts } = manifestOf(text);
  const entries = isMapping(scripts) ? Object.entries(scripts) : [];
  return new Map(entries.filter((entry) => typeof entry[1] === "string"));
}
function runnerSettings(text) {
  const manifest = manifestOf(text);
  try {
    return RUNNER_KEYS.filter((key) => key in manifest).map((key) => `${key}:${canonical(manifest[key])}`);
  } catch {
    return [text];
  }
}

// src/engine/changed-checks/verify/follow-scripts.ts
var MAX_SEARCHES = 100;
var ScriptFollower = class {
  constructor(trail, changedManifests) {
    this.trail = trail;
    this.changedManifests = changedManifests;
  }
  trail;
  changedManifests;
  packages = /* @__PURE__ */ new Map();
  searches = 0;
  async follow({ folder, names, inEveryPackage }) {
    for (const name of names) {
      await this.followScript(posix4.join(folder, "package.json"), name);
      if (inEveryPackage && this.searches++ < MAX_SEARCHES) await this.followInEveryPackage(name);
    }
  }
  /** We cannot list a workspace's packages, so those whose manifests changed stand for them. */
  async followInEveryPackage(name) {
    for (const path of this.changedManifests) {
      const isNewPackage = await this.trail.read(path) === void 0;
      if (!isNewPackage) await this.followScript(path, name);
    }
  }
  async followScript(path, pattern) {
    const manifest = await this.trail.read(path);
    const scripts = entryOf(this.packages, path, () => scriptsOf(manifest ?? "{}"));
    let names = [pattern];
    if (pattern.endsWith("*") && this.searches++ < MAX_SEARCHES) {
      const prefix = pattern.slice(0, pattern.indexOf("*"));
      names = [...scripts.keys()].filter((name) => name.startsWith(prefix));
    }
    for (const name of names.flatMap((name2) => [`pre${name2}`, name2, `post${name2}`])) {
      const isNew = this.trail.watch(path, "script", name);
      const text = scripts.get(name);
      if (isNew && text) this.trail.scripts.push({ text, folder: posix4.dirname(path), source: path });
    }
  }
};

// src/engine/changed-checks/verify/tools.ts
import { posix as posix5 } from "node:path";
var FOLDER_FLAGS = ["--prefix", "--cwd", "--dir", "--directory", "-C"];
var MAKEFILE_FLAGS = ["-f", "--file", "--makefile"];
var PACKAGE_FLAGS = ["-w", "--workspace", "--filter", "-F"];
var EVERY_PACKAGE_WORDS = ["--workspaces", "-ws", "-r", "--recursive", "workspace", "workspaces"];
var FLAGS_WITH_VALUE = /* @__PURE__ */ new Set([...FOLDER_FLAGS, ...MAKEFILE_FLAGS, ...PACKAGE_FLAGS]);
var TEST_ALIASES = /* @__PURE__ */ new Set(["t", "tst", "it", "cit"]);
var READS = /* @__PURE__ */ new Map([
  ["just", /^\.?justfile$/i],
  ["task", /^Taskfile\.ya?ml$/i],
  ["rake", /^Rakefile$/],
  ["turbo", /^turbo\.json$/],
  ["tsc", /^tsconfig\.json$/],
  ["eslint", /^(?:eslint\.config\.\w+|\.eslintrc(?:\.\w+)?|\.eslintignore)$/],
  ["biome", /^biome\.jsonc?$/],
  ["bun", /^bunfig\.toml$/],
  ["ruff", /^\.?ruff\.toml$/],
  ["mypy", /^\.?mypy\.ini$/],
  ["flake8", /^\.flake8$/],
  ["golangci-lint", /^\.golangci\.\w+$/]
]);
function readArguments(words) {
  const flags = /* @__PURE__ */ new Map();
  const operands = [];
  for (let index = 0; index < words.length && words[index] !== "--"; index++) {
    const word = words[index] ?? "";
    const [name = "", value] = word.split("=");
    if (!word.startsWith("-") && value === void 0) operands.push(word);
    else if (value === void 0 && FLAGS_WITH_VALUE.has(name)) flags.set(name, words[++index] ?? "");
    else flags.set(name, value ?? "");
  }
  return { flags, operands };
}
function flagValue(flags, names) {
  return names.map((name) => flags.get(name)).find((value) => value !== void 0);
}
function folderOf({ folder }, flags) {
  return pathIn(folder, flagValue(flags, FOLDER_FLAGS) ?? ".") ?? folder;
}
function packageManager(command) {
  const { flags, operands } = readArguments(command.words);
  const names = operands.map((name, index) => index === 0 && TEST_ALIASES.has(name) ? "test" : name);
  const inEveryPackage = [...PACKAGE_FLAGS, ...EVERY_PACKAGE_WORDS].some(
    (word) => flags.has(word) || operands[0] === word
  );
  return { kind: "scripts", folder: folderOf(command, flags), names, inEveryPackage };
}
function monorepoRunner({ words, folder }) {
  return { kind: "scripts", folder, names: readArguments(words).operands, inEveryPackage: true };
}
function make(command) {
  const { flags, operands } = readArguments(command.words);
  const targets = operands.filter((operand) => !/^\d+$/.test(operand));
  return { kind: "make", folder: folderOf(command, flags), file: flagValue(flags, MAKEFILE_FLAGS), targets };
}
function shell({ words }) {
  const flag = words.findIndex((word) => /^-[a-z]{0,9}c$/.test(word));
  return { kind: "shell", lines: flag < 0 ? [] : words.slice(flag + 1, flag + 2) };
}
function node(command) {
  return command.words[0] === "--run" ? packageManager(command) : { kind: "shell", lines: [] };
}
function concurrently({ words }) {
  return { kind: "shell", lines: readArguments(words).operands.map((line) => line.replace(/^p?npm:/, "npm run ")) };
}
var SHELLS = ["sh", "bash", "zsh", "dash"];
var TOOL_GROUPS = [
  [["npm", "pnpm", "yarn", "bun", "run-s", "run-p", "npm-run-all"], packageManager],
  [["turbo", "lerna", "nx"], monorepoRunner],
  [["make", "gmake"], make],
  [SHELLS, shell],
  [["node"], node],
  [["concurrently"], concurrently]
];
var TOOLS = new Map(TOOL_GROUPS.flatMap(([programs, read]) => programs.map((program) => [program, read])));
function callOf({ words, folder }) {
  for (const [index, word] of words.entries()) {
    const read = TOOLS.get(posix5.basename(word));
    if (read) return read({ words: words.slice(index + 1), folder });
  }
  return void 0;
}
function impliedFiles({ words }) {
  return words.flatMap((word) => READS.get(posix5.basename(word)) ?? []);
}
function scriptWords({ words }) {
  return words.filter((word, index) => {
    const previous = words[index - 1] ?? "";
    const isProgram = index === 0 && word.includes("/");
    const isSourced = index === 1 && (previous === "." || previous === "source");
    const isInterpreted = SHELLS.includes(previous) && !word.startsWith("-");
    return isProgram || isSourced || isInterpreted || /\.(?:ba|z)?sh$/.test(word);
  });
}
function pathWords({ words }) {
  return words.flatMap((word, index) => {
    if (words[index - 1] === "-m") return [word, `${word.replaceAll(".", "/")}.py`];
    return word.slice(word.indexOf("=") + 1);
  });
}

// src/engine/changed-checks/verify/follow.ts
var READS_NOTHING = /* @__PURE__ */ new Set(["echo", "printf", "rm", "mkdir", "touch", "tee"]);
var SOURCE_FOLDER = /(?:^|\/)(?:src|lib|app|cmd|pkg|internal)\//;
var CHECKING_NAME = /test|check|verify|config|\.sh$/i;
function isCodeUnderTest(path) {
  return SOURCE_FOLDER.test(path) && !CHECKING_NAME.test(path);
}
function isShellScript(text) {
  if (text.includes("\0")) return false;
  return !text.startsWith("#!") || /^#!.{0,40}sh\b/.test(text);
}
async function followFiles(command, source, trail, seen) {
  const { folder } = command;
  const resolve3 = (word) => pathsOf(word, folder, posix6.dirname(source ?? "."));
  for (const path of pathWords(command).flatMap(resolve3)) {
    if (source === void 0 || !isCodeUnderTest(path)) trail.inputs.files.add(path);
  }
  for (const name of impliedFiles(command)) entryOf(trail.inputs.implied, folder, () => /* @__PURE__ */ new Set()).add(name);
  for (const path of scriptWords(command).flatMap(resolve3)) {
    if (seen.has(path)) continue;
    seen.add(path);
    const text = await trail.read(path);
    if (text !== void 0 && isShellScript(text)) trail.scripts.push({ text, folder, source: path });
  }
}
async function followVerify(verify, readBefore, changedPaths) {
  const trail = new VerifyTrail(readBefore);
  const changedManifests = changedPaths.filter((path) => posix6.basename(path) === "package.json");
  const packageScripts = new ScriptFollower(trail, changedManifests);
  const make2 = new MakeFollower(trail);
  const seen = /* @__PURE__ */ new Set();
  trail.scripts.push({ text: verify, folder: "." });
  for (const { text, folder, source } of trail.scripts) {
    for (const command of commandsOf(text, folder, posix6.dirname(source ?? "."))) {
      if (READS_NOTHING.has(command.words[0] ?? "")) continue;
      await followFiles(command, source, trail, seen);
      const call = callOf(command);
      if (call?.kind === "scripts") await packageScripts.follow(call);
      else if (call?.kind === "make") await make2.follow(call);
      else for (const line of call?.lines ?? []) trail.scripts.push({ text: line, folder: command.folder, source });
    }
  }
  return trail.inputs;
}

// src/engine/changed-checks/verify/runner-config.ts
function tables(text, name) {
  return withoutComments(text, SYNTAX.shell).split(/^(?=[ \t]*\[\[?[\w.:"' -]+\]\]?[ \t]*$)/m).map(squeezed).filter((table) => name.test(table));
}
function lines(text, pattern, syntax2 = SYNTAX.shell) {
  return withoutComments(text, syntax2).split("\n").filter((line) => pattern.test(line)).map(squeezed);
}
function blocks(source, opening, syntax2) {
  const text = withoutComments(source, syntax2);
  const starts = new Map(
    Array.from(text.matchAll(opening), (match) => [match.index + match[0].length - 1, match.index])
  );
  const found = [];
  let start;
  let depth = 0;
  for (const { 0: brace, index } of codeOnly(source, syntax2).matchAll(/[{}]/g)) {
    start ??= starts.get(index);
    if (start === void 0) continue;
    depth += brace === "{" ? 1 : -1;
    if (depth > 0) continue;
    found.push(squeezed(text.slice(start, index)));
    start = void 0;
  }
  return found;
}
function mavenSettings(source) {
  const text = squeezed(withoutComments(source, SYNTAX.xml));
  const plugins = text.split(/<\/?plugin>/).filter((plugin, index) => index % 2 === 1 && /maven-(?:surefire|failsafe)-plugin/.test(plugin)).map((plugin) => plugin.replace(/<version>[^<]*/g, ""));
  const properties = text.match(
    /<(?:skipTests|skipITs|test|groups|excludedGroups|testSourceDirectory|testFailureIgnore|maven\.test\.[\w.]+)>[^<]*/g
  );
  return [...plugins, ...properties ?? []];
}
function gradleSettings(text) {
  const testTask = /(?:\btest|[a-z]Test|[<("']Test\b[>)"']|["']test["'])[\w.:()"' ]{0,40}\{/g;
  const oneLiners = /\btest\.(?:enabled|onlyIf|exclude|include|filter|ignoreFailures)|\bexcludedTaskNames\b/;
  return [...blocks(text, testTask, SYNTAX.java), ...lines(text, oneLiners, SYNTAX.java)];
}
function cargoSettings(text) {
  const switches = /^\s*(?:test|doctest|autotests|default-members)\s*=/;
  return [...tables(text, /^\[(?:\[test\]|profile\.test)/), ...lines(text, switches)];
}
var named = (pattern) => new RegExp(`(?:^|/)(?:${pattern.source})$`);
var atRoot = (pattern) => new RegExp(`^(?:${pattern.source})$`);
var RUNNER = "test runner config";
var CONFIGS = [
  {
    path: named(/(?:vitest|jest|playwright|cypress|ava|karma|wdio)\.(?:[\w-]+\.)?(?:config|conf|workspace)\.\w+/),
    label: RUNNER
  },
  { path: named(/\.(?:mocharc|nycrc|c8rc|taprc)(?:\.\w+)?|jasmine\.json/), label: RUNNER },
  { path: named(/\.?pytest\.(?:ini|toml)|tox\.(?:ini|toml)|noxfile\.py|\.coveragerc/), label: RUNNER },
  { path: named(/\.config\/nextest\.toml|\.cargo\/config(?:\.toml)?/), label: RUNNER },
  { path: named(/junit-platform\.properties|testng\.xml|\.mvn\/maven\.config/), label: RUNNER },
  { path: named(/\.rspec|[^/]*\.runsettings|xunit\.runner\.json/), label: RUNNER },
  {
    path: named(/conftest\.py|(?:(?:vitest|jest)[.-]setup|setupTests)\.\w+|(?:spec|test)_helper\.rb/),
    label: "test set-up"
  },
  { path: named(/package\.json/), label: "test runner settings", settings: runnerSettings },
  {
    path: named(/\.npmrc/),
    label: "script settings",
    settings: (text) => lines(text, /^\s*(?:script-shell|ignore-scripts|node-options)\b/)
  },
  {
    path: named(/vite\.config\.\w+/),
    label: "`test` settings",
    settings: (text) => blocks(text, /\btest["']?\s*:\s*\{/g, SYNTAX.javascript)
  },
  {
    path: named(/pyproject\.toml/),
    label: "test runner settings",
    settings: (text) => tables(text, /^\[tool(?:\]pytest|\.(?:pytest|tox|coverage)\b)/)
  },
  {
    path: named(/setup\.cfg/),
    label: "test runner settings",
    settings: (text) => tables(text, /^\[(?:tool:pytest|tox:|testenv|coverage:)/)
  },
  { path: named(/Cargo\.toml/), label: "test settings", settings: cargoSettings, registration: /^\[\[test\]\]/ },
  { path: named(/pom\.xml/), label: "test settings", settings: mavenSettings },
  { path: named(/(?:build|settings)\.gradle(?:\.kts)?/), label: "test settings", settings: gradleSettings },
  { path: atRoot(/\.github\/(?:workflows\/[^/]+|actions\/.+\/action)\.ya?ml/), label: "CI config" },
  { path: atRoot(/\.(?:circleci|buildkite|ci|woodpecker)\/.+(?<!\.md)|Jenkinsfile/), label: "CI config" },
  { path: atRoot(/(?:\.gitlab-ci|\.travis|\.drone|azure-pipelines|bitbucket-pipelines)\.ya?ml/), label: "CI config" }
];
function configAt(path) {
  return CONFIGS.find((config) => config.path.test(path));
}
function settingsDiffer({ settings, registration }, before, after) {
  const earlier = settings?.(before) ?? [];
  const known = new Set(earlier);
  const later = settings?.(after).filter((setting) => known.has(setting) || !registration?.test(setting)) ?? [];
  return earlier.sort().join("\n") !== later.sort().join("\n");
}

// src/engine/changed-checks/input-changes.ts
var USUAL_COMMANDS = "npm test; make test";
var MAX_NAMED_PARTS = 3;
var PARTS = {
  script: (text) => new Map(Array.from(scriptsOf(text), ([name, command]) => [name, commandLines(command)])),
  target: targetsOf,
  variable: variablesOf,
  directive: directivesOf
};
function verbFor(before, after) {
  if (before === void 0 && after !== void 0) return "was added";
  if (before !== void 0 && after === void 0) return "was removed";
  return "changed";
}
async function changedParts(change, inputs) {
  const details = [];
  for (const [kind, names] of inputs.parts.get(change.path) ?? []) {
    const before = PARTS[kind](await change.before() ?? "");
    const after = PARTS[kind](await change.after() ?? "");
    for (const name of names) {
      if (before.get(name) === after.get(name)) continue;
      details.push(`the ${kind} ${quotedName(name)} ${verbFor(before.get(name), after.get(name))}`);
    }
  }
  if (details.length <= MAX_NAMED_PARTS) return details;
  return [...details.slice(0, MAX_NAMED_PARTS), `and ${details.length - MAX_NAMED_PARTS} more`];
}
async function changedFile(change, label) {
  const { path } = change;
  const [before, after] = await Promise.all([change.before(), change.after()]);
  const isReadable = before !== void 0 || after !== void 0;
  if (isReadable && meaningOf(path, before ?? "") === meaningOf(path, after ?? "")) return [];
  return [`${label} ${verbFor(before, after)}`];
}
function isUsedByVerify(path, { files, implied }) {
  const names = implied.get(posix7.dirname(path)) ?? [];
  return files.has(path) || [...names].some((name) => name.test(posix7.basename(path)));
}
async function detailsOf(change, inputs) {
  const config = configAt(change.path);
  if (config && !config.settings) return changedFile(change, `the ${config.label}`);
  const details = await changedParts(change, inputs);
  if (config) {
    const differ = settingsDiffer(config, await change.before() ?? "", await change.after() ?? "");
    return differ ? [...details, `the ${config.label} changed`] : details;
  }
  if (inputs.parts.has(change.path) || !isUsedByVerify(change.path, inputs)) return details;
  const isTestFile = holdsTests(change.path, await change.before() ?? await change.after() ?? "");
  return isTestFile ? [] : changedFile(change, "a file that verify uses");
}
async function findInputChanges(changes, verify, readBefore) {
  if (changes.length === 0) return [];
  const paths = changes.map(({ path }) => path);
  const inputs = await followVerify(verify ?? USUAL_COMMANDS, readBefore, paths);
  const checks = [];
  for (const change of changes) {
    const details = await detailsOf(change, inputs);
    if (details.length > 0) checks.push({ path: change.path, kind: "verify-input", detail: details.join(", ") });
  }
  return checks;
}

// src/engine/changed-checks/changed-checks.ts
var INSTALLED_PACKAGE = /(?:^|\/)(?:node_modules|site-packages)\//;
async function findChangedChecks(changes, context) {
  const texts = changes.map(textChange);
  const ownFiles = texts.filter(({ path }) => !INSTALLED_PACKAGE.test(path));
  const inTests = await findTestChanges(ownFiles);
  const inInputs = await findInputChanges(ownFiles, context.verify, (path) => context.readBefore(path));
  return [...inTests, ...inInputs].sort((a, b) => byteOrder(a.path, b.path));
}

// src/loops/story/report/work.ts
var MAX_TEXT_LENGTH = 1e3;
var MAX_ITEMS = 100;
var MAX_FILES_FOR_REVIEW = 200;
var MAX_NOTES_OF_A_KIND = 20;
async function withoutReverted(history, diffs, origin, foreign) {
  const foreignPaths = new Set(foreign);
  const suspects = diffs.map(({ path }) => path).filter((path) => foreignPaths.has(path));
  if (suspects.length === 0) return diffs;
  const committed = await history.idsAt(await history.committed(origin), suspects);
  return diffs.filter(({ path, after }) => committed.get(path) !== after);
}
async function storyChanges({ parts }, { trail, verifyOutputs }) {
  const { history } = parts.workspace;
  if (!trail.origin || trail.touched.size === 0) return { files: [], checks: [] };
  const diffs = await history.diff(trail.origin, history.current());
  const touched = diffs.filter(({ path }) => trail.touched.has(path) && !verifyOutputs.has(path));
  const files = await withoutReverted(history, touched, trail.origin, trail.foreign);
  const read = async (path, id) => id === null ? void 0 : history.read(path, id);
  const changes = files.map(({ path, before: before2, after }) => ({
    // A worktree's file is judged by the path that it has in the project, which is how verify names it.
    path: parts.workspace.placeOf(path).home ?? path,
    before: () => read(path, before2),
    after: () => read(path, after)
  }));
  const before = history.filesAt(trail.origin);
  const readBefore = (path) => before.read(path).catch(() => void 0);
  return { files, checks: await findChangedChecks(changes, { verify: parts.settings.verify, readBefore }) };
}
async function remainingLosses({ parts }, state) {
  const { history } = parts.workspace;
  const rewritten = state.history.flatMap((step) => step.type === "verify" ? step.changed : []);
  const ignored = /* @__PURE__ */ new Set([...state.verifyOutputs, ...rewritten]);
  const losses = [];
  for (const loss of state.trail.losses) {
    const then = await history.idsAt(loss.checkpoint, loss.paths);
    const now = await history.idsAt(history.current(), loss.paths);
    const isExcused = (path) => loss.pass > 0 && ignored.has(path);
    const paths = loss.paths.filter((path) => then.get(path) !== now.get(path) && !isExcused(path));
    if (paths.length > 0) losses.push({ ...loss, paths });
  }
  return losses;
}
function said(values) {
  const texts = values.map(({ text }) => text).filter((text) => !isPlaceholder(text));
  return texts.slice(0, MAX_ITEMS).map((text) => oneLine(text, MAX_TEXT_LENGTH));
}
async function describeWork(run, state, changes, losses) {
  const { history } = run.parts.workspace;
  const { facts, trail } = state;
  const sizes = trail.origin && changes.files.length > 0 ? await history.lineCounts(trail.origin, history.current()) : void 0;
  const reviewed = passesOf(state.history).findLast(({ review }) => review?.entries.length)?.review?.entries;
  const reviews = reviewed ?? (facts.newestReview ? [facts.newestReview] : []);
  const adverse = reviews.filter(({ verdict }) => verdict !== "approve");
  return {
    summary: oneLine(said(readSessionHandoff(facts.file)?.whatChanged ?? []).join(" "), 2 * MAX_TEXT_LENGTH) || null,
    files: changes.files.map(({ path }) => ({ path, added: null, removed: null, ...sizes?.get(path) })),
    checksChanged: changes.checks,
    lost: [...new Set(losses.flatMap(({ paths }) => paths))],
    acceptance: (await acceptanceItemsOf(facts)).slice(0, MAX_ITEMS).map(({ id, text, proof }) => ({
      id,
      text: oneLine(text, MAX_TEXT_LENGTH),
      proof: proof && oneLine(proof, MAX_TEXT_LENGTH)
    })),
    findings: said(adverse.flatMap(({ keyFindings }) => keyFindings)),
    suggestions: said(reviews.flatMap(({ suggestions }) => suggestions))
  };
}
function checksNote(checks) {
  if (checks.length === 0) return [];
  const lines2 = firstFew(checks, MAX_NOTES_OF_A_KIND, (check) => `${someOf([check.path])}: ${describeCheck(check)}`);
  return [["Changed checks:", ...lines2.map((line) => `- ${line}`)].join("\n")];
}
function carriedNotes({ trail: { carried } }) {
  const notes = [];
  if (carried.verifyFailedAtStart) notes.push("Verify failed before the story began.");
  if (carried.reworded.length > 0) {
    notes.push(
      `Text was removed from or reworded in these planning sections of the story: ${someOf(carried.reworded)}.`
    );
  }
  return notes;
}
function notesForReview({ files, checks }) {
  const show = ({ path, before, after }) => {
    if (after === null) return `${someOf([path])} (deleted)`;
    return before === null ? `${someOf([path])} (new)` : someOf([path]);
  };
  const listed = firstFew(files, MAX_FILES_FOR_REVIEW, show).join(", ");
  return [
    `Changed files, outside the epic's folder: ${listed || "none that the coordinator has seen"}.`,
    ...checksNote(checks)
  ];
}
function notesOnWork({ files, checksChanged, findings }) {
  const total = (key) => files.reduce((sum2, file) => sum2 + (file[key] ?? 0), 0);
  const size = `The story has changed ${count(files.length, "file")}: ${count(total("added"), "line")} added and ${total("removed")} removed.`;
  const notes = [...files.length > 0 ? [size] : [], ...checksNote(checksChanged)];
  if (findings.length > 0) {
    const lines2 = firstFew(findings, MAX_NOTES_OF_A_KIND, (finding) => `\u201C${finding}\u201D`);
    notes.push(
      ["Findings that no review has closed, in the reviewer's words:", ...lines2.map((line) => `- ${line}`)].join("\n")
    );
  }
  return notes;
}

// src/loops/story/report/build-report.ts
function isSuccess({ reason }) {
  return reason === "APPROVED" || reason === "DONE";
}
function lossNote({ parts }, loss) {
  const where = loss.runId === parts.recorder.id ? "" : ` of run ${loss.runId}`;
  const who = loss.pass === 0 ? "Verify" : `Pass ${loss.pass}`;
  const lost = `${who}${where} reverted or deleted earlier changes to ${someOf(loss.paths)}.`;
  return parts.recorder.keepsCheckpoints ? `${lost} To bring them back, run ${restoreCommand(parts, loss, ["--lost"])}` : lost;
}
function notesOn(run, state, stop, { work, losses }) {
  const { history, facts } = state;
  const notes = [stop.detail, ...losses.map((loss) => lossNote(run, loss)), ...spendingNotes(run)];
  const lastReview = passesOf(history).findLast(({ review }) => review)?.review;
  const logMisleads = !isSuccess(stop) && lastReview?.evidence && approvesWithEvidence(facts.newestReview);
  if (logMisleads)
    notes.push("The newest Review Log entry approves, but this run did not. Do not accept the story on it.");
  if (passesOf(history).length > 0) notes.push(...notesOnWork(work), ...carriedNotes(state));
  for (const drift of facts.drift) notes.push(`Drift: ${oneLine(drift)}`);
  const { recalled } = run.board.snapshot();
  if (recalled.length > 0 && history.length > 0) notes.push(`Recalled from epic memory: ${recalled.join(", ")}.`);
  return [...notes, ...run.notebook.forReport()];
}
function nextActionOf({ parts }, { facts }, stop) {
  const { epic, story, slug, storyPath, trackerPath } = parts.name;
  return {
    kind: nextActionKind(stop, facts.story.status),
    story: { epic, story, slug, storyPath, trackerPath },
    fix: stop.fix ?? null,
    undo: stop.undo,
    resetsAt: stop.resetsAt
  };
}
function buildReport(run, state, stop, details) {
  const { name, settings, recorder } = run.parts;
  const trace = traceOf(state.history);
  const next = nextActionOf(run, state, stop);
  return redactReport({
    version: 1,
    result: resultOf(stop.reason),
    reason: stop.reason,
    epic: name.epic,
    step: name.step,
    spec: name.spec,
    branch: name.branch,
    cyclesUsed: trace.length,
    maxCycles: settings.maxCycles,
    finalStatus: state.readable ? oneLine(state.facts.status) || null : null,
    durationMs: Math.round(run.elapsedMs),
    costUsd: costOf(state.history) ?? null,
    ...agentFacts(run, stop),
    trace,
    board: run.board.snapshot(),
    commit: details.commit,
    notes: notesOn(run, state, stop, details),
    followUps: run.notebook.followUps(),
    question: stop.question ?? null,
    nextAction: wordNextAction(next, terminalSurface(run.parts, state.history, stop)),
    next,
    runId: recorder.id,
    work: details.work
  });
}
function bareReport(run, state, stop) {
  const commit = { kind: "none", summary: "unavailable: the run had not ended.", commands: [] };
  return buildReport(run, state, stop, { commit, work: NO_WORK, losses: state.trail.losses });
}

// src/loops/story/report/account.ts
function accountOf(state, { reason }, files) {
  const { origin, foreign, opening, passes, oversteps, carried } = state.trail;
  return {
    reason,
    approved: reason === "APPROVED" || reason === "DONE" && isReviewed(state),
    doubtsDone: state.facts.gate.decision === "done" && reason !== "DONE",
    unreviewedDone: reason === "DONE" && !isReviewed(state),
    decisions: decisionsIn(state.facts.reviews).map(printOf),
    files,
    oversteps,
    origin,
    opening,
    foreign,
    passes,
    carried,
    verifyOutputs: [...state.verifyOutputs].filter((path) => !state.trail.touched.has(path)),
    open: null
  };
}
function unfinishedAccount(run, state) {
  const files = [...state.trail.touched].map((path) => ({ path, id: null }));
  return { ...accountOf(state, UNFINISHED, files), report: bareReport(run, state, UNFINISHED) };
}
function recordOpenStep(run, state, step, pass) {
  const { recorder, workspace } = run.parts;
  const account = unfinishedAccount(run, state);
  recorder.save({
    ...account,
    passes: pass ? [...account.passes, pass] : account.passes,
    open: { ...step, since: Date.now(), checkpoint: workspace.history.current() },
    decisions: null,
    doubtsDone: true
  });
}
function recordWait(run, state) {
  run.parts.recorder.judged();
  run.parts.recorder.save(unfinishedAccount(run, state));
}

// src/loops/story/report/conclude.ts
async function lookAtWork(run, state) {
  const { workspace } = run.parts;
  try {
    const changes = await storyChanges(run, state);
    const losses = await remainingLosses(run, state);
    const files = changes.files.map(({ path, after }) => ({ ...workspace.placeOf(path), id: after }));
    return { work: await describeWork(run, state, changes, losses), losses, files };
  } catch (error) {
    run.notebook.remark(describeError("The story's changes could not be listed", error));
    const files = [...state.trail.touched].map((path) => ({ path, id: null }));
    return { work: NO_WORK, losses: state.trail.losses, files };
  }
}
function commitKind({ history }, stop) {
  if (isSuccess(stop)) return "final";
  return passesOf(history).length > 0 ? "wip" : "none";
}
function letThrough(earlier, { startedAt }) {
  const wasDoubted = earlier.doubtsDone || earlier.unreviewedDone;
  if (!wasDoubted && earlier.oversteps.length === 0) return earlier;
  return { ...earlier, startedAt, reason: wasDoubted ? "DONE" : earlier.reason, doubtsDone: false, oversteps: [] };
}
function trailerFor({ parts: { recorder, workspace } }, account, work) {
  const record = recorder.recordOf({ ...account, report: null });
  const options = { root: workspace.prefix, checks: work.checksChanged };
  if (record.passes.length > 0) return formatTrailer(record, options);
  const earlier = recorder.earlier();
  return earlier && formatTrailer(record.reason === "DONE" ? letThrough(earlier, record) : earlier, options);
}
async function commitFor(run, state, stop, account, work) {
  const { workspace, name } = run.parts;
  try {
    return await workspace.recommendCommit({
      kind: commitKind(state, stop),
      name,
      facts: state.facts,
      verifyOutputs: [...state.verifyOutputs],
      earlierWork: state.trail.earlierWork,
      warnings: isDamage(stop.reason) ? ["repair what the notes name first, or it is committed too."] : [],
      trailer: trailerFor(run, account, work),
      settlesDone: state.doubtsDone
    });
  } catch (error) {
    return { kind: "none", summary: `unavailable: ${oneLine(asEpicycleError(error).message)}`, commands: [] };
  }
}
async function conclude(run, state, stop) {
  const { work, losses, files } = await lookAtWork(run, state);
  const account = accountOf(state, stop, files);
  const commit = await commitFor(run, state, stop, account, work);
  return { report: buildReport(run, state, stop, { commit, work, losses }), account };
}

// src/loops/story/judging/marks.ts
function markedPlan(facts) {
  return {
    settings: facts.settings,
    storiesAt(target) {
      const others = facts.otherStories.filter((other) => markTarget(recordedStory(other)) === target);
      const own = markTarget(recordedStory(facts)) === target ? [facts] : [];
      return [...others.map((other) => ({ ...other, file: fileOf(other) })), ...own];
    }
  };
}

// src/loops/story/judging/outside-edits.ts
var NO_OUTSIDE_EDITS = { otherRuns: [], merge: void 0, mergedPaths: /* @__PURE__ */ new Set() };
async function findOutsideEdits({ history }, since, otherRuns) {
  const merge = await history.mergedBase(since, history.current());
  if (!merge) return { ...NO_OUTSIDE_EDITS, otherRuns };
  const brought = await history.diff(merge.before, merge.after);
  const now = await history.idsAt(
    history.current(),
    brought.map(({ path }) => path)
  );
  const untouched = brought.filter(({ path, after }) => now.get(path) === after);
  return { otherRuns, merge, mergedPaths: new Set(untouched.map(({ path }) => path)) };
}
function withoutOutsideEdits(changes, outside, facts) {
  const busyEpics = new Set(outside.otherRuns.map(({ epic }) => epic));
  const planPaths = [
    ...new Set(facts.otherStories.flatMap(({ epic }) => busyEpics.has(epic.name) ? epic.planPaths : []))
  ];
  const isOwn = (path) => !outside.mergedPaths.has(path) && !isPlanFile({ planPaths }, path);
  return { inEpic: changes.inEpic, code: changes.code.filter(isOwn), created: changes.created.filter(isOwn) };
}
async function withoutMergedParts(workspace, breaches, merge, now) {
  try {
    const before = await workspace.readStoryAt(merge.before);
    const after = await workspace.readStoryAt(merge.after);
    const wasMerged = (breach) => {
      const merged = valueIn(markedPlan(after), breach);
      return breach.kind !== "file" && merged !== valueIn(markedPlan(before), breach) && merged === valueIn(markedPlan(now), breach);
    };
    return breaches.filter((breach) => !wasMerged(breach));
  } catch (error) {
    if (isFileFault(error)) return breaches;
    throw error;
  }
}
async function withoutExcused(workspace, breaches, { otherRuns, merge, mergedPaths }, now) {
  const isOtherRuns = ({ owner }) => owner !== void 0 && owner.story !== now.story && otherRuns.some((run) => isSameRecordedStory(run, recordedStory(owner)));
  const left = breaches.filter((breach) => !isOtherRuns(breach) && !mergedPaths.has(breach.path));
  return merge && left.length > 0 ? withoutMergedParts(workspace, left, merge, now) : left;
}

// src/loops/story/judging/breach.ts
var RULES = {
  reviewChangedCode: (names) => `changed ${someOf(names)}, outside the epic's folder`,
  verifyChangedEntry: (_, entry) => `changed the story's ${entry}`,
  movedStory: (_, entry) => `pointed the story's ${entry} at another file`,
  ownAcceptance: ([path]) => `edited the Acceptance in ${path}`,
  otherEntry: (names, entry) => `changed another story's ${entry} (step ${someOf(names)})`,
  otherAcceptance: (names) => `changed another story's Acceptance (step ${someOf(names)})`,
  otherReviews: (names) => `changed another story's reviews (step ${someOf(names)})`,
  approvedPlan: () => "approved a plan",
  settings: (names) => `changed Epicycle's config or instructions (${someOf(names)})`,
  wroteDecision: ([place]) => `wrote a review decision (${place})`,
  ownContract: (paths) => `edited the story's tasks or requirements in ${someOf(paths)}`,
  otherContract: (names) => `changed another story's tasks or requirements (step ${someOf(names)})`,
  archived: () => "archived the epic",
  closedInTool: ([place]) => `set the planning tool's own status to done (${place})`,
  droppedInTool: ([place]) => `marked the story as one that its epic can do without (${place})`,
  removedJournal: ([path]) => `removed the story's journal, ${path}`,
  promotedApproval: () => "made an earlier approval the newest decision in the Review Log"
};
function breachIn(owner, kind, rule, name) {
  const isInEpicFile = kind === "entry" || kind === "spec";
  const path = isInEpicFile ? owner.epic.path : owner.story.path ?? owner.epic.path;
  return { kind, target: markTarget(recordedStory(owner)), rule, name, path, owner };
}

// src/loops/story/judging/contracts.ts
function changedContractFiles(before, after) {
  const [earlier, later] = [before?.parts ?? [], after?.parts ?? []];
  const differsIn = (path) => {
    const says = (parts, form) => parts.filter((part) => part.path === path).map(form).join("\n");
    const asWritten = ({ text }) => text;
    return says(earlier, asWritten) !== says(later, asWritten) && says(earlier, wordsOf) !== says(later, wordsOf);
  };
  return [...new Set([...earlier, ...later].map(({ path }) => path))].filter(differsIn);
}

// src/loops/story/judging/journal-oversteps.ts
function overrulingBreaches({ before, after }) {
  const [was, is] = [before.story.journal, after.story.journal];
  if (!was || !is) return [];
  const inEntry = (rule, name, path) => ({
    ...breachIn(after, "entry", rule, name),
    path
  });
  const found = [];
  if (was.exists && !is.exists) found.push(inEntry("removedJournal", after.file.path, after.file.path));
  if (was.closedBy) return found;
  const isDropped = after.story.isOptional && !before.story.isOptional;
  if (isDropped && before.story.fingerprint !== after.story.fingerprint)
    found.push(inEntry("droppedInTool", formatPlace(is.listedAt), is.listedAt.file));
  if (is.closedBy === "field") found.push(inEntry("closedInTool", formatPlace(is.statusAt), is.statusAt.file));
  if (is.closedBy === "archive") {
    for (const { epic } of [before, after]) found.push(inEntry("archived", epic.name, epic.folder));
  }
  return found;
}
function contractBreaches({ before, after }) {
  const wasMoved = before.epic.folder !== after.epic.folder;
  const own = wasMoved ? [] : changedContractFiles(before.contract, after.contract);
  const found = own.map((path) => ({ ...breachIn(after, "acceptance", "ownContract", path), path }));
  const earlier = new Map(before.otherStories.map((other) => [other.name, other]));
  for (const other of after.otherStories) {
    const was = earlier.get(other.name);
    if (!was || !other.story.journal) continue;
    const paths = changedContractFiles(was.contract, other.contract).filter((path) => !own.includes(path));
    for (const path of paths) found.push({ ...breachIn(other, "acceptance", "otherContract", other.name), path });
  }
  return found;
}
function journalBreaches(sides) {
  return [...overrulingBreaches(sides), ...contractBreaches(sides)];
}
function journalledEntryBreaches(breach, other, { before, changes }) {
  const { story, contract } = other;
  const was = before.otherStories.find((each) => each.story.path === story.path);
  const isChanged = (path) => !changes || changes.inEpic.includes(path) || changes.code.includes(path);
  const journal = sameBytes(was?.bytes, other.bytes) ? void 0 : story.path;
  const ofTool = [story.spec, contract?.parts[0]?.path].filter((path) => path && isChanged(path));
  const paths = [.../* @__PURE__ */ new Set([...ofTool, journal])].filter((path) => path !== void 0);
  return (paths.length > 0 ? paths : [story.spec]).map((path) => ({ ...breach, path }));
}

// src/loops/story/judging/judge.ts
function changedOwnEntry({ before, after }) {
  return before.story.fingerprint !== after.story.fingerprint;
}
function fileSubstance({ file }) {
  return [...new Set(substanceOf(file.document.lines))].sort().join("\n");
}
function progressOf(comparison, verifyOutputs) {
  const { before, after, changes } = comparison;
  const changedCode = changes.code.some((path) => !verifyOutputs.has(path));
  const loggedProgress = [...after.progress].some((entry) => !before.progress.has(entry));
  const changedProofOrHandoff = before.proofAndHandoff !== after.proofAndHandoff;
  if (changedCode || loggedProgress || changedProofOrHandoff) return "real";
  const changedOtherFile = changes.inEpic.some((path) => path !== after.file.path && path !== after.epic.path);
  if (changedOtherFile || changedOwnEntry(comparison)) return "bookkeeping";
  return fileSubstance(before) === fileSubstance(after) ? "none" : "bookkeeping";
}

// src/loops/story/judging/review-log.ts
function promotesApproval(before, after) {
  const isNowApproved = approvesWithEvidence(after.newestReview) && !approvesWithEvidence(before.newestReview);
  if (!isNowApproved) return false;
  const order = (facts) => decisionsIn(facts.reviews).map(datedOutcome).join("\n");
  return order(before) !== order(after);
}
var ANSWERING = /\b(?:address(?:ed|ing)|closed|fixed|resolved|response|reply)\b/;
function isReply({ verdict, headline, fields }) {
  const hasDecisionField = fields.some(({ key }) => /(?:decision|verdict)$/.test(key));
  return ANSWERING.test(keyOf(headline)) && verdict !== "approve" && !hasDecisionField;
}

// src/loops/story/judging/oversteps.ts
function ownStoryBreaches({ before, after }) {
  const { path } = after.file;
  const found = [];
  if (!after.story.journal && before.story.spec !== after.story.spec)
    found.push(breachIn(after, "spec", "movedStory", path));
  if (before.acceptance !== after.acceptance) found.push(breachIn(after, "acceptance", "ownAcceptance", path));
  const approvedInLog = without(planApprovalsOf(after.file), planApprovalsOf(before.file), String).length > 0;
  const approvedInEpic = after.story.plan === "PLAN APPROVED" && before.story.plan !== "PLAN APPROVED";
  if (approvedInLog || approvedInEpic) found.push(breachIn(after, "plan", "approvedPlan", path));
  return found;
}
function otherEntryBreaches(sides) {
  const { before, after } = sides;
  const key = ({ name, story }) => `${name}|${story.fingerprint}`;
  const gone = without(before.otherStories, after.otherStories, key);
  const fresh = without(after.otherStories, before.otherStories, key);
  const changed = new Map([...gone, ...fresh].map((other) => [other.name, other]));
  return [...changed.values()].flatMap((other) => {
    const breach = breachIn(other, "entry", "otherEntry", other.name);
    return other.story.journal ? journalledEntryBreaches(breach, other, sides) : breach;
  });
}
function otherFileBreaches({ before, after }) {
  const key = ({ name, story }) => `${name}|${story.path}`;
  const earlier = new Map(before.otherStories.map((other) => [key(other), other]));
  const found = [];
  for (const other of after.otherStories) {
    const was = earlier.get(key(other));
    if (!was || sameBytes(was.bytes, other.bytes)) continue;
    const [old, file] = [fileOf(was), fileOf(other)];
    const differs = (kind) => STORY_PARTS[kind](was.story, old) !== STORY_PARTS[kind](other.story, file);
    const approvedPlan = without(planApprovalsOf(file), planApprovalsOf(old), String).length > 0;
    if (differs("acceptance")) found.push(breachIn(other, "acceptance", "otherAcceptance", other.name));
    if (differs("reviews")) found.push(breachIn(other, "reviews", "otherReviews", other.name));
    if (approvedPlan) found.push(breachIn(other, "plan", "approvedPlan", other.name));
  }
  return found;
}
function settingBreaches({ before, after }) {
  const changed = [...after.settings].filter(([path, says]) => before.settings.get(path) !== says);
  return changed.map(([path]) => ({ kind: "setting", target: path, rule: "settings", name: path, path }));
}
function commonBreaches(sides) {
  const finders = [ownStoryBreaches, journalBreaches, otherEntryBreaches, otherFileBreaches, settingBreaches];
  return finders.flatMap((find) => find(sides));
}
function reviewLogBreaches({ before, after, decisions }) {
  const { path } = after.file;
  const decision = [...decisions.added, ...decisions.rewritten].find((entry) => !isReply(entry));
  if (decision) return [breachIn(after, "reviews", "wroteDecision", `${path}:${decision.line}`)];
  if (promotesApproval(before, after)) return [breachIn(after, "reviews", "promotedApproval", path)];
  return [];
}
function breachesOf(actor, seen) {
  const common = commonBreaches(seen);
  if (actor === "review") {
    const inCode = seen.changes.code.map(
      (path) => ({ kind: "file", target: path, rule: "reviewChangedCode", name: path, path })
    );
    return [...inCode, ...common];
  }
  const movedStoryOn = actor === "verify" && changedOwnEntry(seen);
  const inEntry = movedStoryOn ? [breachIn(seen.after, "entry", "verifyChangedEntry", "")] : [];
  return [...inEntry, ...common, ...reviewLogBreaches(seen)];
}
function breachesOfStranger(seen) {
  const { before, after } = seen;
  const { step } = after.story;
  const found = commonBreaches(seen);
  if (changedOwnEntry(seen)) found.push(breachIn(after, "entry", "otherEntry", step));
  if (reviewsOf(before.file) !== reviewsOf(after.file)) found.push(breachIn(after, "reviews", "otherReviews", step));
  return found;
}
function pathsToRestore({ path }, { epic, story, file }) {
  if (story.journal?.exists === false) return [path];
  const pair = [story.journal ? story.spec : epic.path, file.path];
  return pair.includes(path) ? pair : [path];
}
async function asOversteps(breaches, by, facts, idsOf) {
  const oversteps = [];
  for (const [rule, group] of groupBy(breaches, (breach) => breach.rule)) {
    const names = [...new Set(group.map(({ name }) => name))];
    oversteps.push({
      ...by,
      what: RULES[rule](names, facts.epic.wording.entry),
      paths: [...new Set(group.flatMap((breach) => pathsToRestore(breach, facts)))],
      marks: await marksOf(group, markedPlan(facts), idsOf)
    });
  }
  return oversteps;
}

// src/loops/story/steps/judge-step.ts
async function overstepsOf(run, actor, by, seen) {
  const { workspace } = run.parts;
  const removed = seen.decisions.removed.length;
  if (removed > 0)
    run.notebook.remark(`The ${by.who} removed ${count(removed, "earlier decision")} from the Review Log.`);
  const breaches = await withoutExcused(workspace, breachesOf(actor, seen), seen.outside, seen.after);
  return asOversteps(breaches, by, seen.after, idsNow(workspace.history));
}
async function judgedPass({ parts: { workspace } }, earlier, pass, ownFiles, { changes, outside }) {
  const checkpoints = [...earlier, pass].map(({ checkpoint }) => checkpoint);
  const lost = await findLostWork(workspace.history, {
    checkpoints,
    after: workspace.history.current(),
    isOwn: (path) => ownFiles.has(path) || workspace.isInEpic(path),
    isPlanFile: workspace.isInEpic
  });
  return {
    ...pass,
    changed: [...changes.code, ...changes.inEpic],
    lost: lost.filter((path) => !outside.mergedPaths.has(path))
  };
}

// src/loops/story/steps/cut-off-steps.ts
async function factsAt({ parts }, { checkpoint }, now, changed) {
  const then = await parts.workspace.readStoryAt(checkpoint).catch((error) => {
    if (!isFileFault(error)) throw error;
    return now;
  });
  return { ...then, settings: settingsAtCheckpoint(then.settings, now.settings, changed) };
}
async function seenSince(run, record, open, after) {
  const { workspace } = run.parts;
  const diffs = await workspace.history.diff(open.checkpoint, workspace.history.current());
  const paths = diffs.map(({ path }) => path);
  const before = await factsAt(run, open, after, new Set(paths));
  const all = {
    inEpic: paths.filter(workspace.isInEpic),
    code: paths.filter((path) => !workspace.isInEpic(path)),
    created: []
  };
  const others = (await workspace.otherRuns(open.since)).filter((other) => !isSameRecordedStory(other, record));
  const outside = await findOutsideEdits(workspace, open.checkpoint, others);
  const changes = withoutOutsideEdits(all, outside, after);
  return { before, after, changes, outside, decisions: decisionChanges(before, after) };
}
function openPass({ passes }, { actor }) {
  return actor === "verify" ? void 0 : passes.at(-1);
}
function culprit(record, open) {
  return { runId: record.id, pass: openPass(record, open)?.number ?? 0, who: open.who };
}
async function judgeOpenStep(run, record, open, after) {
  const seen = await seenSince(run, record, open, after);
  const pass = openPass(record, open);
  const ownFiles = new Set(record.files.map(({ path }) => path));
  const earlier = record.passes.slice(0, -1);
  const added = seen.changes.code.filter((path) => !ownFiles.has(path));
  const known = open.neighboursJudged ? [] : record.oversteps;
  return {
    ...record,
    open: null,
    passes: pass ? [...earlier, await judgedPass(run, earlier, pass, ownFiles, seen)] : record.passes,
    oversteps: [...known, ...await overstepsOf(run, open.actor, culprit(record, open), seen)],
    files: [...record.files, ...added.map((path) => ({ path, id: null }))],
    decisions: decisionsIn(after.reviews).map(printOf),
    doubtsDone: record.doubtsDone && after.gate.decision === "done"
  };
}
async function judgeNeighbours(run, record, open, after) {
  const { workspace } = run.parts;
  const seen = await seenSince(run, record, open, after);
  const atWork = [record, ...seen.outside.otherRuns];
  const hadRun2 = ({ owner }) => owner !== void 0 && atWork.some((other) => isSameRecordedStory(other, recordedStory(owner)));
  const suspect = breachesOfStranger(seen).filter((breach) => !hadRun2(breach));
  const breaches = await withoutExcused(workspace, suspect, seen.outside, after);
  const oversteps = await asOversteps(breaches, culprit(record, open), after, idsNow(workspace.history));
  return { ...record, open: { ...open, neighboursJudged: true }, oversteps: [...record.oversteps, ...oversteps] };
}
async function judgeStrangers(run, facts) {
  const { recorder, workspace } = run.parts;
  const suspects = recorder.unsettled().filter(({ open, root }) => open && !open.neighboursJudged && root === workspace.root);
  if (suspects.length === 0) return;
  const atWork = [recordedStory(facts), ...await workspace.otherRuns()];
  for (const suspect of suspects) {
    const record = recorder.ledger.run(suspect.id);
    if (!record || !suspect.open || atWork.some((story) => isSameRecordedStory(story, suspect))) continue;
    recorder.ledger.amend(await judgeNeighbours(run, record, suspect.open, facts));
  }
}
async function judgeOpenSteps(run, facts) {
  const { recorder, workspace } = run.parts;
  const isOwn = (other) => other.root === workspace.root && isSameRecordedStory(other, recordedStory(facts));
  const losses = [];
  for (const { id, open } of recorder.unsettled().filter(isOwn)) {
    const record = open && recorder.ledger.run(id);
    if (!record) continue;
    const judged = await judgeOpenStep(run, record, open, facts);
    recorder.ledger.amend(judged);
    run.notebook.remark(`The ${open.who} of run ${id} was never judged, so it was compared with its checkpoint now.`);
    const last = judged.passes.at(-1);
    if (last && last.lost.length > 0)
      losses.push({ runId: id, pass: last.number, paths: last.lost, checkpoint: last.checkpoint });
  }
  return losses;
}

// src/loops/story/steps/ended-review.ts
function printOfStory({ status, file }) {
  return markValue([status, ...file.document.lines].join("\n"));
}
async function noteEndedReview({ parts: { workspace, recorder, onReviewEnded } }, before, retry, { responses }) {
  const foundNoWork = responses.at(-1)?.operational.some(({ kind }) => kind === "unresolved");
  if (!onReviewEnded || foundNoWork) return;
  if (responses.some(({ question }) => question !== void 0)) return;
  try {
    const after = await workspace.peekStory();
    const { decision, entries } = newReview(retry.decisionsIn(after, decisionChanges(before, after)));
    onReviewEnded({
      runId: recorder.id,
      story: printOfStory(after),
      entries: entries.map(({ start }) => start),
      approves: decision === "approve"
    });
  } catch {
  }
}
async function soundPass({ parts }, { runId }) {
  const { history, isInEpic } = parts.workspace;
  const record = parts.recorder.ledger.run(runId);
  const pass = record?.passes.at(-1);
  if (!record || !pass || record.open || record.pruned || record.oversteps.length > 0) return void 0;
  const changed = await history.diff(pass.checkpoint, history.current());
  const isSameCode = changed.every(({ path }) => isInEpic(path) || record.verifyOutputs?.includes(path));
  return isSameCode && pass.lost.length === 0 ? pass : void 0;
}
async function readEndedReview({ parts: { workspace } }, { entries }, { checkpoint }, { file, reviews }) {
  try {
    const added = reviews.filter(({ start }) => entries.includes(start));
    const before = (await workspace.readStoryAt(checkpoint)).reviews;
    const log = { path: file.path, title: "Review Log", before };
    const changes = { added, rewritten: [], removed: [] };
    return newReview(await withoutOldApprovals(workspace.history, checkpoint, log, changes));
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return void 0;
  }
}
async function withEndedReview(run, state) {
  const { endedReview } = run.parts;
  const { facts, trail, codeVersion } = state;
  if (!endedReview || endedReview.story !== printOfStory(facts)) return state;
  const goesToResume = facts.gate.decision === "eligible" && facts.gate.pass !== "review";
  if (goesToResume) return state;
  const pass = await soundPass(run, endedReview);
  const review = pass && await readEndedReview(run, endedReview, pass, facts);
  if (!pass || !review) return state;
  run.notebook.remark(`The last review of run ${endedReview.runId} had ended when that run stopped, so it counts.`);
  const finished = {
    type: "pass",
    cycle: 1,
    pass: "review",
    role: "review",
    ms: 0,
    cost: void 0,
    completed: true,
    progress: "none",
    review,
    unresolved: void 0,
    status: facts.status,
    codeVersion
  };
  return { ...state, history: [finished], trail: { ...trail, passes: [{ ...pass, number: 1, cycle: 1 }] } };
}

// src/loops/story/steps/standing-oversteps.ts
var OWN_STORY_SETTLES = ["setting", "acceptance"];
async function standingOverstep(run, facts) {
  const { recorder, workspace, settings } = run.parts;
  const story = recordedStory(facts);
  const bearsOnStory = (mark, other) => isSameRecordedStory(other, story) || mark.kind === "setting" || isAboutStory(mark, story);
  const onRecord = overstepsOnRecord(recorder, bearsOnStory);
  const standing = await marksStand(
    [...onRecord, ...recorder.givenOversteps],
    markedPlan(facts),
    idsNow(workspace.history)
  );
  const stop = standingStop(run, recorder, standing, settings.acceptChanges);
  if (stop) return stop;
  const accepted = new Set(standing.map(({ runId }) => runId));
  recorder.ledger.settle((mark, other) => {
    if (!bearsOnStory(mark, other)) return false;
    if (accepted.has(other.id)) return true;
    const waitsForOwnStory = OWN_STORY_SETTLES.includes(mark.kind) && !isSameRecordedStory(other, story);
    return other.root === workspace.root && !waitsForOwnStory;
  });
  return void 0;
}

// src/loops/story/steps/begin.ts
async function workSoFar(run, facts, earlier) {
  const { workspace, recorder, name } = run.parts;
  const { history } = workspace;
  const now = history.current();
  const codeChangedSince = async (from) => (await history.diff(from, now)).map(({ path }) => path).filter((path) => !workspace.isInEpic(path));
  const record = earlier && recorder.ledger.run(earlier.id);
  const startsAfresh = facts.story.status === "TODO" && (!record?.origin || record.approved);
  if (startsAfresh) return { origin: now, foreign: await codeChangedSince(await history.committed(now)) };
  if (!record?.origin) {
    const origin = await history.storyStart(now, name.branch);
    return { origin, touched: new Set(await codeChangedSince(origin)) };
  }
  const foreign = new Set(record.foreign);
  const uncommitted = (await codeChangedSince(await history.committed(now))).filter((path) => !foreign.has(path));
  const touched = /* @__PURE__ */ new Set([...record.files.map(({ path }) => path), ...uncommitted]);
  return { origin: record.origin, foreign: record.foreign, carried: record.carried, touched };
}
async function hasTrustedApproval(run, facts, earlier) {
  const { recorder, workspace } = run.parts;
  const { name } = standingOf(facts.reviews, await evidenceOf(recorder.unsettled(), earlier, facts, workspace.present));
  return name === "approved" || name === "log-only";
}
async function begin(run, state) {
  const { workspace, recorder } = run.parts;
  const { facts } = state;
  await workspace.changes(facts);
  await judgeStrangers(run, facts);
  const losses = await judgeOpenSteps(run, facts);
  const stop = await standingOverstep(run, facts);
  const earlier = recorder.earlier();
  const isDone = facts.gate.decision === "done";
  const doubtsDone = isDone && earlier?.doubtsDone === true;
  const isPersonsDone = isDone && !doubtsDone && !earlier?.unreviewedDone;
  const approvedAtStart = isPersonsDone ? approvesWithEvidence(facts.newestReview) : await hasTrustedApproval(run, facts, earlier);
  const work = isDone && !doubtsDone ? {} : await workSoFar(run, facts, earlier);
  const earlierWork = earlier?.files.map(({ path }) => path) ?? [];
  const trail = { ...state.trail, ...work, earlierWork, losses };
  const missingWorktrees = workspace.missingWorktrees(facts);
  const begun = { ...state, hasBegun: true, trail, approvedAtStart, doubtsDone, missingWorktrees };
  return { state: stop ? begun : await withEndedReview(run, begun), stop };
}

// src/plan/story-file/reworded-sections.ts
var NOT_COMPARED = [...RUNTIME_SECTIONS, ...PROOF_MATRIX_TITLES, "Plan Review Log"];
function exemptLines(story) {
  const sections = NOT_COMPARED.flatMap((title) => findSections(story, title));
  const whole = sections.flatMap(({ line, end }) => lineNumbersIn({ start: line, end }));
  const acceptance = [...acceptanceSections(story).map(({ line }) => line), ...acceptanceLines(story)];
  const matrix = findProofMatrix(story);
  const matrixRows = (matrix ? lineNumbersIn(matrix) : []).filter((line) => {
    const text = story.document.visible[line - 1] ?? "";
    return text.includes("|") || splitId(withoutMarkers(text)).id !== null;
  });
  return /* @__PURE__ */ new Set([...whole, ...acceptance, ...matrixRows]);
}
function statementsOf({ document }, lines2) {
  return passagesOf(document, lines2).flatMap(({ kind, text }) => {
    if (kind === "comment") return [];
    if (kind === "code") return [text];
    return text.split(/[.!?](?: |$)|[。|]/).filter((statement) => statement !== "" && !isPlaceholder(statement));
  });
}
function keepsAll(before, after) {
  let kept = 0;
  for (const statement of after) {
    if (statement === before[kept]) kept++;
  }
  return kept === before.length;
}
function mainSections({ document }) {
  const [first] = document.sections;
  const title = first?.level === 1 ? first : void 0;
  const byKey = /* @__PURE__ */ new Map();
  for (const section of document.sections) {
    const isMain = section !== title && (section.parent === void 0 || section.parent === title);
    if (!isMain) continue;
    const namesakes = byKey.get(section.key) ?? [];
    namesakes.push(section);
    byKey.set(section.key, namesakes);
  }
  return byKey;
}
function rewordedSections(before, after) {
  if (sameBytes(before.bytes, after.bytes)) return [];
  const exempt = exemptLines(before);
  const sectionsAfter = mainSections(after);
  const titles = [];
  for (const [key, sections] of mainSections(before)) {
    const linesBefore = sections.flatMap(lineNumbersIn).filter((line) => !exempt.has(line));
    const said2 = statementsOf(before, linesBefore);
    if (said2.length === 0) continue;
    const linesAfter = (sectionsAfter.get(key) ?? []).flatMap(lineNumbersIn);
    if (!keepsAll(said2, statementsOf(after, linesAfter))) titles.push(sections[0]?.title ?? key);
  }
  return titles;
}

// src/loops/story/steps/inspect.ts
var REMOVED = ["STORY_NOT_FOUND", "EPIC_NOT_FOUND"];
function unreadableStory(who, error) {
  const stop = stopFromError("TRACKER_UNREADABLE", `After ${who}, the tracker or the story cannot be read`, error);
  if (!REMOVED.includes(asEpicycleError(error).code)) return stop;
  return { ...stop, fix: "The story is no longer in its plan. Put it back as it was." };
}
async function inspect(run, { facts: before }, who) {
  const { workspace } = run.parts;
  const earlierTrees = workspace.history.current();
  let after = before;
  let changes = { inEpic: [], code: [], created: [] };
  let outside = NO_OUTSIDE_EDITS;
  let stop;
  try {
    after = await workspace.readStory();
  } catch (error) {
    stop = unreadableStory(who, error);
  }
  const readable = stop === void 0;
  try {
    const all = await workspace.changes(after);
    outside = await findOutsideEdits(workspace, earlierTrees, await workspace.otherRuns());
    changes = withoutOutsideEdits(all, outside, after);
  } catch (error) {
    stop ??= stopFromError("COORDINATOR_FAILED", `After ${who}, the files could not be compared`, error);
  }
  const decisions = decisionChanges(before, after);
  return {
    before,
    after,
    changes,
    decisions,
    outside,
    missingWorktrees: workspace.missingWorktrees(after),
    readable,
    stop
  };
}
function afterChanges(state, seen, changedCode) {
  const { trail } = state;
  const isOtherCode = changedCode.length > 0 || seen.outside.mergedPaths.size > 0;
  const reworded = [.../* @__PURE__ */ new Set([...trail.carried.reworded, ...rewordedSections(seen.before.file, seen.after.file)])];
  return {
    ...state,
    facts: seen.after,
    readable: seen.readable,
    missingWorktrees: seen.missingWorktrees,
    codeVersion: state.codeVersion + (isOtherCode ? 1 : 0),
    trail: { ...trail, touched: /* @__PURE__ */ new Set([...trail.touched, ...changedCode]), carried: { ...trail.carried, reworded } }
  };
}
async function lookAgain(run, state, pause) {
  const seen = await inspect(run, state, pause);
  return { state: afterChanges(state, seen, seen.changes.code), stop: seen.stop };
}

// src/loops/story/steps/copy-status.ts
async function withStatusCopied(run, state) {
  try {
    const edits = state.facts.story.journal?.copyEdits() ?? [];
    if (edits.length === 0) return state;
    await run.parts.workspace.copyStatus();
  } catch (error) {
    run.notebook.remark(describeError("The planning tool's own status was left as it was", error));
    return state;
  }
  const seen = await inspect(run, state, "the status was copied");
  return afterChanges(state, seen, seen.changes.code);
}

// src/loops/story/steps/pass-watcher.ts
function withPass(trail, pass, oversteps, runId) {
  const loss = { runId, pass: pass.number, paths: pass.lost, checkpoint: pass.checkpoint };
  return {
    ...trail,
    passes: [...trail.passes, pass],
    oversteps: [...trail.oversteps, ...oversteps],
    losses: pass.lost.length > 0 ? [...trail.losses, loss] : trail.losses
  };
}
function closedDuringWait(before, { gate, status }, wait) {
  if (before.gate.decision !== "eligible" || gate.decision === "eligible") return void 0;
  const detail = `The plan was edited during ${wait}. The story is ${status}, and no agent may work on it now.`;
  if (gate.decision === "done")
    return { reason: "GATE_REJECTED", detail, fix: "Run the same command again, which judges that DONE." };
  return { reason: gate.reason === "STORY_BLOCKED" ? "STORY_BLOCKED" : "GATE_REJECTED", detail, fix: gate.nextAction };
}
async function takeInEdits(run, before, wait) {
  const { state, stop } = await lookAgain(run, before, wait);
  return { state, stop: stop ?? closedDuringWait(before.facts, state.facts, wait) };
}
function passWatcher(run, step) {
  const { workspace, recorder } = run.parts;
  const { cycle, pass } = step;
  const who = passName(step);
  return {
    open(state) {
      const checkpoint = workspace.history.current();
      const opened = { number: state.trail.passes.length + 1, cycle, pass, checkpoint, changed: null, lost: [] };
      recordOpenStep(run, state, { actor: pass, who }, opened);
      return opened;
    },
    async judge(before, opened) {
      const seen = await inspect(run, before, `the ${who}`);
      const oversteps = await overstepsOf(run, pass, { runId: recorder.id, pass: opened.number, who }, seen);
      const judged = await judgedPass(run, before.trail.passes, opened, before.trail.touched, seen);
      const changed = afterChanges(before, seen, seen.changes.code);
      const state = { ...changed, trail: withPass(changed.trail, judged, oversteps, recorder.id) };
      if (pass === "review") run.notebook.reviewChanged(seen.changes, state.verifyOutputs);
      return { state, seen, stops: [seen.stop, overstepStop(oversteps)] };
    },
    canJudge: () => workspace.peekStory().then(Boolean, () => false),
    recordWait: (state) => recordWait(run, state),
    afterWait: (state) => takeInEdits(run, state, "the wait for the usage limit"),
    afterQuestion: (state) => takeInEdits(run, state, "the wait for an answer")
  };
}

// src/loops/story/steps/retries.ts
var RetryPoint = class {
  constructor(run) {
    this.run = run;
  }
  run;
  #wasRetried = false;
  #facts;
  /**
   * Call this before each retry. Undefined when the plan was left half edited. That is the retry's to mend, and if it
   * does not, the pass's inspection says so.
   */
  async look() {
    this.#wasRetried = true;
    this.#facts = await this.run.parts.workspace.peekStory().catch(() => void 0);
    return this.#facts;
  }
  /** What a review decided. If the story could not be read before the retry, no approval is known to be the retry's. */
  decisionsIn(after, decisions) {
    if (!this.#wasRetried) return decisions;
    return withApprovalsOf(this.#facts ? decisionChanges(this.#facts, after).added : [], decisions);
  }
};

// src/loops/story/steps/pass.ts
function promptFor(run, { pass, role }, state, workNotes = []) {
  const { instructions, name, settings, workspace } = run.parts;
  const isFirstPass = passesOf(state.history).length === 0;
  return buildPrompt({
    ...settings,
    answer: isFirstPass ? settings.answer : void 0,
    pass,
    focused: role === "focused",
    hasWorktree: settings.worktrees.length > 0 || Boolean(state.facts.claim?.worktrees.length),
    hasProjects: workspace.hasProjects(),
    instructions,
    root: workspace.root,
    name,
    facts: state.facts,
    board: run.board.entries,
    notes: [...carriedNotes(state), ...run.notebook.forAgents(run.board.hotspots()), ...workNotes]
  });
}
function resumeIfClaimed(run, step, before, facts = before.facts) {
  if (step.pass !== "claim" || facts.story.status === before.facts.story.status) return void 0;
  return { pass: "resume", prompt: promptFor(run, { ...step, pass: "resume" }, { ...before, facts }) };
}
async function readReview({ notebook, parts }, step, { seen: { before, after }, stretches, checkpoint }, decisions, oldVersions) {
  const earlier = without(before.reviews, decisions.added, exactEntry);
  const log = {
    path: after.file.path,
    title: "Review Log",
    before: stretches.length > 1 ? earlier : before.reviews,
    oldVersions
  };
  const own = await withoutOldApprovals(parts.workspace.history, checkpoint, log, decisions);
  const { cited, remark, ...review } = newReview(own);
  notebook.cited(step.cycle, cited);
  if (remark) notebook.remark(`The ${passName(step)} ${remark}, which counts as \`${review.decision}\`.`);
  const isMisdated = review.evidence && !approvesWithEvidence(after.newestReview);
  if (isMisdated) {
    notebook.remark(
      `The approval of the ${passName(step)} is dated before an earlier entry. The run's record outranks that date, but correct it for those who read only the log.`
    );
  }
  return review;
}
function bestProgress(stretches, { verifyOutputs }) {
  const made = stretches.map((seen) => progressOf(seen, verifyOutputs));
  return ["real", "bookkeeping"].find((progress) => made.includes(progress)) ?? "none";
}
async function takePass(run, step, before) {
  const { workspace, recorder, name } = run.parts;
  const who = passName(step);
  const isReview = step.pass === "review";
  const startedAt = run.elapsedMs;
  const oldVersions = isReview ? await versionsWithApprovals(workspace.history, before.facts.file.path) : [];
  const retry = new RetryPoint(run);
  const order = {
    ...step,
    agent: isReview ? "reviewer" : "implementer",
    subject: { epic: name.epic, step: name.step, file: name.storyPath },
    prompt: promptFor(run, step, before, isReview ? notesForReview(await storyChanges(run, before)) : []),
    cwd: workspace.root,
    writableFolders: workspace.worktrees(before.facts),
    beforeRetry: async () => resumeIfClaimed(run, step, before, await retry.look())
  };
  const watched = await watchPass(run, order, before, {
    ...passWatcher(run, step),
    ended: async (conversation2) => isReview ? noteEndedReview(run, before.facts, retry, conversation2) : void 0
  });
  const { conversation, state, stretches, seen, stop } = watched;
  const completed = stop === void 0;
  const written = joinChanges(stretches.map(({ decisions }) => decisions));
  const counted = retry.decisionsIn(seen.after, written);
  const approvedEarly = hasApproval(counted.added) && !hasApproval(seen.decisions.added);
  const finished = {
    ...step,
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    progress: completed && !isReview ? bestProgress(stretches, state) : "none",
    review: completed && isReview ? await readReview(run, step, watched, counted, oldVersions) : void 0,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === "unresolved")?.fact,
    status: state.facts.status,
    codeVersion: approvedEarly ? before.codeVersion : state.codeVersion
  };
  const leftVoidApproval = hasApproval(written.added) && !hasApproval(finished.review?.entries ?? []);
  if (leftVoidApproval) {
    run.notebook.remark(
      `The ${who} left an approval in the Review Log. It does not count: remove it, so that no one accepts the story on it.`
    );
  }
  await absorbEvents(run, who, conversation.responses, workspace.checkAnchor);
  if (state.overflow === "trim") trimBoard(run);
  if (!seen.stop) recorder.judged();
  const after = { ...state, history: [...state.history, finished] };
  const hasOverstepped = state.trail.oversteps.length > before.trail.oversteps.length;
  const mayCopy = state.readable && !seen.stop && !hasOverstepped && after.facts.story.status !== "DONE";
  return { state: mayCopy ? await withStatusCopied(run, after) : after, stop };
}

// src/loops/story/steps/verify.ts
var CANNOT_START = [126, 127];
function sortChanges(run, before, seen) {
  const { code: code2, created } = seen.changes;
  const isSecondRun = before.history.at(-1)?.type === "verify";
  const isShared = (path) => seen.outside.otherRuns.length > 0 && !run.parts.workspace.placeOf(path).worktree;
  const written = (isSecondRun ? code2 : created).filter((path) => !isShared(path));
  const isStillOutput = (path) => code2.includes(path) || !before.trail.touched.has(path);
  const outputs = /* @__PURE__ */ new Set([...[...before.verifyOutputs].filter(isStillOutput), ...written]);
  return { outputs, changed: isSecondRun ? [] : code2.filter((path) => !outputs.has(path)) };
}
function withOpening({ parts }, state) {
  if (state.history.length > 0) return state;
  const opening = { checkpoint: parts.workspace.history.current(), lost: [] };
  return { ...state, trail: { ...state.trail, opening } };
}
async function judgeOpening({ parts }, { trail, history }) {
  if (!trail.opening || history.length > 0) return {};
  const { workspace, recorder } = parts;
  const { checkpoint } = trail.opening;
  const lost = await findLostWork(workspace.history, {
    checkpoints: [checkpoint],
    after: workspace.history.current(),
    // Verify may rewrite any file, as a formatter does.
    isOwn: () => true,
    isPlanFile: workspace.isInEpic
  });
  if (lost.length === 0) return {};
  const loss = { runId: recorder.id, pass: 0, paths: lost, checkpoint };
  return { opening: { checkpoint, lost }, losses: [...trail.losses, loss] };
}
async function takeVerify(run, step, given) {
  const before = withOpening(run, given);
  const { workspace, settings, recorder } = run.parts;
  const { verify: command = "", passTimeoutMs } = settings;
  const { cycle } = step;
  const who = cycle === 0 ? "verify before any pass" : `verify in cycle ${cycle}`;
  const startedAt = run.elapsedMs;
  const overtime = {
    reason: "PASS_TIMEOUT",
    detail: `The ${who} ran over its ${formatDuration(passTimeoutMs)}, so it counts as failed.`
  };
  recordOpenStep(run, before, { actor: "verify", who });
  run.progress({ type: "started", cycle, step: "verify", text: oneLine(command) });
  const limit = { ms: passTimeoutMs, stop: overtime };
  const { result: runs, cut } = await run.bounded((signal) => workspace.verify(command, before.facts, signal), limit);
  const passed = runs.length > 0 && runs.every(({ exitCode }) => exitCode === 0);
  const isBaseline = cycle === 0 && !before.doubtsDone;
  if (!isBaseline || !passed) run.notebook.verified(cycle, runs);
  const hung = cut === overtime;
  if (hung) run.notebook.remark(overtime.detail);
  const seen = await inspect(run, before, `the ${who}`);
  const { outputs: verifyOutputs, changed } = sortChanges(run, before, seen);
  run.notebook.verifyWrites([...verifyOutputs]);
  const oversteps = await overstepsOf(run, "verify", { runId: recorder.id, pass: 0, who }, seen);
  const stop = firstStop(run, [seen.stop, overstepStop(oversteps), hung ? void 0 : cut]);
  const finished = {
    ...step,
    ms: run.elapsedMs - startedAt,
    passed,
    cannotStart: runs.some(({ exitCode }) => exitCode !== void 0 && CANNOT_START.includes(exitCode)),
    codeVersion: before.codeVersion,
    changed
  };
  const state = afterChanges(before, seen, changed);
  const failedAtStart = state.trail.carried.verifyFailedAtStart || isBaseline && !passed && !stop;
  const trail = {
    ...state.trail,
    ...await judgeOpening(run, before),
    touched: before.trail.touched,
    oversteps: [...state.trail.oversteps, ...oversteps],
    carried: { ...state.trail.carried, verifyFailedAtStart: failedAtStart }
  };
  if (!seen.stop) recorder.judged();
  return { state: { ...state, trail, verifyOutputs, history: [...before.history, finished] }, stop };
}

// src/loops/story/story-loop.ts
function situationOf(run, state) {
  const boardIsFull = state.overflow === void 0 && isBoardFull(run);
  const { settings } = run.parts;
  const mayBeAgentsDone = state.doubtsDone || passesOf(state.history).length > 0;
  const requireReview = settings.requireReview || state.facts.story.journal !== void 0 && mayBeAgentsDone;
  return { ...state, rules: { ...settings, requireReview }, usage: run.usage, boardIsFull };
}
function storyPolicy(run) {
  return {
    nextStep: (state) => nextStep(situationOf(run, state)),
    takeStep(step, state) {
      switch (step.type) {
        case "begin":
          return begin(run, state);
        case "pass":
          return takePass(run, step, state);
        case "verify":
          return takeVerify(run, step, state);
        case "ask-about-board":
          return settleBoard(run, state, (pause) => lookAgain(run, state, pause));
      }
    },
    async afterStep(step, state) {
      const record = state.history.at(-1);
      if (record?.type !== step.type) return;
      const name = record.type === "pass" ? record.pass : "verify";
      run.progress({ type: "finished", cycle: record.cycle, step: name, text: outcomeOf(record) });
      const { onReport } = run.parts;
      if (record.type === "pass" && onReport) await onReport((await conclude(run, state, UNFINISHED)).report);
    }
  };
}
function hasBusiness(recorder, { gate }) {
  const hasOversteps = recorder.unsettled().length + recorder.givenOversteps.length > 0;
  return gate.decision === "eligible" || hasOversteps || recorder.earlier()?.doubtsDone === true;
}
async function runStoryLoop(run, facts, refusal) {
  const { recorder } = run.parts;
  const isOnlyRejected = facts.gate.decision === "rejected" && !hasBusiness(recorder, facts);
  const start = { state: { ...initialState(facts), hasBegun: isOnlyRejected }, stop: refusal };
  const { state: last, stop } = await runToStop(run, storyPolicy(run), start);
  const state = stop.reason === "DONE" && hasBusiness(recorder, facts) ? await withStatusCopied(run, last) : last;
  const { report, account } = await conclude(run, state, stop);
  try {
    recorder.save({ ...account, report });
    if (state.doubtsDone && stop.reason === "DONE") recorder.ledger.accept(recordedStory(facts), account);
    return report;
  } catch (error) {
    return { ...report, notes: [...report.notes, describeError("The run's record could not be written", error)] };
  }
}

// src/loops/story/workspace/disk-workspace.ts
import { join as join3, relative, resolve as resolve2 } from "node:path";

// src/loops/story/report/whose-changes.ts
import { posix as posix8 } from "node:path";
function namedBy({ facts }) {
  const text = facts.file.document.lines.join("\n");
  const words = new Set(text.split(/[\s`'",;:()[\]|*#]+/).map((word) => word.replace(/^\.\/|\.$/g, "")));
  return (path) => {
    if (path.includes(" ")) return text.includes(path);
    return path.split("/").some((_, index, parts) => words.has(parts.slice(index).join("/")));
  };
}
var PROSE = /\.(?:md|txt|log)$/i;
function mayBeEarlierWork(path, { branch, targeted }, { name, kind, facts }, { begun, ranBefore }) {
  if (!begun) return false;
  if (branch === name.branch) return true;
  if (kind !== "final") return false;
  const wasJustApproved = facts.story.status !== "DONE" && !PROSE.test(path);
  return ranBefore || targeted || wasJustApproved;
}
function sortChanges2(repository, all, occasion, state) {
  const { top, planPaths, dedicated } = repository;
  const nested = all.filter((other) => isWithin(top, other.top)).map((other) => toRootRelative(top, other.top));
  const changedInRun = /* @__PURE__ */ new Set([...repository.changedInRun, ...nested]);
  const written = new Set(repository.verifyOutputs);
  const earlierWork = new Set(repository.earlierWork);
  const isNamed = state.begun ? namedBy(occasion) : () => false;
  const isInEpic = (path) => planPaths.some((planPath) => !posix8.relative(planPath, path).startsWith(".."));
  const isCode = (path) => !written.has(path) && !isInEpic(path);
  const isOwn = (path) => dedicated || changedInRun.has(path) || !isCode(path) || isNamed(path);
  const dirty = repository.dirty.filter((path) => !written.has(path));
  const isEarlier = (path) => earlierWork.has(path) || mayBeEarlierWork(path, repository, occasion, state);
  const work = dirty.filter((path) => isOwn(path) || isEarlier(path));
  const onlyVerdictIsLeft = repository.changedInRun.some(isCode);
  return {
    repository,
    isWorthCommitting: work.some(isCode) || onlyVerdictIsLeft,
    foreign: dirty.filter((path) => !isOwn(path) && !earlierWork.has(path)),
    earlier: dirty.filter((path) => !isOwn(path) && earlierWork.has(path)),
    outputs: repository.dirty.filter((path) => written.has(path))
  };
}

// src/loops/story/report/commit-recommendation.ts
function messageArgument(message) {
  return /[$`\\"!]/.test(message) ? shellQuote(message) : `"${message}"`;
}
function branchWarning({ branch: current, storyBranch: storyBranch2 }, branch, git) {
  const place = `this checkout is on ${current ? code(current) : "no branch"}.`;
  if (storyBranch2?.worktree) return `${place} The story's own branch is checked out in ${code(storyBranch2.worktree)}.`;
  const command = `${git} switch ${storyBranch2 ? "" : "-c "}${shellQuote(branch)}`;
  return `${place} For the story's own branch, first run ${code(command)}`;
}
function commandFor({ repository, foreign, earlier, outputs }, occasion) {
  const { name, facts, kind } = occasion;
  const { branch } = name;
  const summary = oneLine(facts.story.title || facts.file.title || `step ${name.step}`, 72);
  const git = `git -C ${shellQuote(repository.top)}`;
  const message = messageArgument(`${branch}: ${kind === "wip" ? "WIP " : ""}${summary}`);
  const trailer = occasion.trailer ? ` -m ${messageArgument(occasion.trailer)}` : "";
  const takes = (what, paths) => paths.length > 0 ? [`\`add -A\` would also take ${what}: ${someOf(paths)}.`] : [];
  const warnings = [
    ...occasion.warnings,
    ...takes("changes that predate the run and are not the story's", foreign),
    ...takes("the work of the story's earlier runs", earlier),
    ...takes("files that verify writes", outputs),
    ...takes("other repositories, which belong in .gitignore", repository.embedded),
    ...repository.branch === branch ? [] : [branchWarning(repository, branch, git)]
  ];
  const commit = repository.dirty.length > 0 ? "commit" : "commit --allow-empty";
  const command = `${git} status && ${git} add -A && ${git} ${commit} -m ${message}${trailer}`;
  return { path: repository.top, command, warnings };
}
function none(why) {
  return { kind: "none", summary: `None. ${why}`, commands: [] };
}
function nothingToCommit(sorted, { kind, trailer, settlesDone }, { rootInGit, begun }) {
  if (!rootInGit) return none("The workspace is not under git.");
  const foreign = sorted.flatMap((changes) => changes.foreign);
  const others = foreign.length > 0 ? ` Changes that predate the run, and that the story does not name: ${someOf(foreign)}.` : "";
  const hasNewVerdict = begun && (kind === "wip" || sorted.some(({ repository }) => repository.changedInRun.length > 0));
  const verdict = trailer && (hasNewVerdict || settlesDone) ? ` To tell its pull request how this run ended, end your next commit's message with ${code(trailer)}` : "";
  return none(`The story has no uncommitted code, test or config.${others}${verdict}`);
}
function recommendCommit(occasion, repositories, state) {
  const { kind, name } = occasion;
  if (kind === "none") return none("No pass ran.");
  const sorted = repositories.map((repository) => sortChanges2(repository, repositories, occasion, state));
  const wanted = sorted.filter(({ isWorthCommitting }) => isWorthCommitting);
  if (wanted.length === 0) return nothingToCommit(sorted, occasion, state);
  const branch = code(name.branch);
  const sentences = [
    kind === "final" ? `Final commit on ${branch}.` : `WIP checkpoint on ${branch}: the work is not approved.`
  ];
  const coversEpic = wanted.some(({ repository }) => repository.planPaths.length > 0);
  if (state.rootInGit && !coversEpic) {
    sentences.push("The tracker and the story file are in the workspace: commit them there.");
  }
  return { kind, summary: sentences.join(" "), commands: wanted.map((changes) => commandFor(changes, occasion)) };
}

// src/loops/story/workspace/worktrees.ts
import { existsSync as existsSync2, readdirSync, realpathSync } from "node:fs";
import { join as join2, resolve } from "node:path";
function entriesOf(folder) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
var Worktrees = class {
  constructor(options) {
    this.options = options;
    this.#given = options.givenWorktrees.map((value) => {
      const at = value.indexOf("=");
      return { name: value.slice(0, at), path: value.slice(at + 1) };
    });
  }
  options;
  #given;
  /** Those that the operator named, whether or not they exist yet. */
  given() {
    return this.#given.map(({ path }) => this.#locate(path)).filter((folder) => this.#isAllowed(folder));
  }
  /** The story's worktrees that exist. */
  of({ claim }) {
    const claimed = (claim?.worktrees ?? []).map(({ path }) => this.#locate(path));
    return this.#checkoutsAmong([...this.given(), ...claimed]);
  }
  /** The repositories under `projects/`. */
  projects() {
    const names = entriesOf(join2(this.options.root, "projects"));
    return this.#checkoutsAmong(names.map((name) => this.#locate(join2("projects", name))));
  }
  /** The folder of each main-tree target in the claim: the project of that name, or else the root. */
  targets({ claim }) {
    return (claim?.mainTreeTargets ?? []).map((name) => {
      const [project = this.options.root] = this.#checkoutsAmong([this.#locate(join2("projects", name))]);
      return project;
    });
  }
  /** The worktrees that are named and are not there, as they were written. */
  missing({ claim }) {
    const isElsewhere = (folder) => this.#isAllowed(folder) && !isWithin(folder, this.options.root);
    const given = this.#given.filter(({ path }) => {
      const folder = this.#locate(path);
      return isElsewhere(folder) && !existsSync2(join2(folder, ".git"));
    });
    const overridden = new Set(this.#given.map(({ name }) => name));
    const claimed = (claim?.worktrees ?? []).filter(({ name, path }) => {
      const folder = this.#locate(path);
      const looksLikePath = /^[^\s]*[/\\]/.test(path) && !/^n\/a\b/i.test(path);
      return looksLikePath && !overridden.has(name) && isElsewhere(folder) && entriesOf(folder).length === 0;
    });
    return [...new Set([...given, ...claimed].map(({ path }) => path))];
  }
  #locate(path) {
    const { root, env } = this.options;
    const absolute = resolve(
      root,
      path.replace(/^~(?=\/)/, () => homeFolder(env))
    );
    return existsSync2(absolute) ? realpathSync.native(absolute) : absolute;
  }
  #isAllowed(folder) {
    return !this.options.confined || isWithin(this.options.root, folder);
  }
  /** An agent wrote the claim, so a path counts only if it is the top of a checkout that does not hold the root. */
  #checkoutsAmong(folders) {
    const isCheckout = (folder) => !isWithin(folder, this.options.root) && existsSync2(join2(folder, ".git"));
    return [...new Set(folders)].filter((folder) => this.#isAllowed(folder) && isCheckout(folder));
  }
};

// src/loops/story/workspace/disk-workspace.ts
function diskWorkspace(options) {
  const { root, planPaths, trees, env, onOutput } = options;
  const worktrees = new Worktrees(options);
  const history = treeHistory(trees, root);
  const watchIgnoredPlans = ignoredPlansWatcher(trees, root);
  const watchedFolders = /* @__PURE__ */ new Set([root]);
  const shown = (path) => toRootRelative(root, path);
  const isInPlan = (file) => planPaths.some((planPath) => isWithin(planPath, file));
  let lookedAt = { previous: Date.now(), latest: Date.now() };
  async function codeChangedIn(top) {
    return (await trees.changedInRun(top)).some((path) => !isInPlan(join3(top, path)));
  }
  async function committedInNewTrees(earlier) {
    const added = Object.entries(history.current()).filter(([top]) => !Object.hasOwn(earlier, top));
    const isFirstLook = Object.keys(earlier).length === 0;
    if (isFirstLook || added.length === 0) return [];
    return (await history.diff(earlier, Object.fromEntries(added))).map(({ path }) => path);
  }
  function isOfRootsRepository(folder) {
    const home = trees.repositoryOf(root);
    return home !== void 0 && trees.repositoryOf(folder)?.commonDir === home.commonDir;
  }
  async function verifyFolders(facts) {
    const home = trees.repositoryOf(root);
    const all = worktrees.of(facts);
    const twins = all.filter(isOfRootsRepository);
    if (!home || twins.length === 0) return [root];
    const folders = twins.map((top) => join3(top, relative(home.top, root)));
    const namesOtherPlaces = twins.length < all.length || worktrees.targets(facts).length > 0;
    return namesOtherPlaces || await codeChangedIn(home.top) ? [...folders, root] : folders;
  }
  async function uncommitted({ facts, name, verifyOutputs, earlierWork }) {
    const own = worktrees.of(facts);
    const targets = worktrees.targets(facts);
    const named2 = [...own, ...targets];
    const claimed = new Set((named2.length > 0 ? named2 : [root]).map((folder) => trees.repositoryOf(folder)?.top));
    const tops = [];
    for (const top of trees.tops.toReversed()) {
      if (claimed.has(top) || await codeChangedIn(top)) tops.push(top);
    }
    return Promise.all(
      tops.map(async (top) => ({
        top,
        ...await readGitStatus(top, name.branch),
        changedInRun: await trees.changedInRun(top),
        verifyOutputs: verifyOutputs.map((path) => toRootRelative(top, resolve2(root, path))),
        earlierWork: earlierWork.map((path) => toRootRelative(top, resolve2(root, path))),
        planPaths: planPaths.filter((path) => isWithin(top, path)).map((path) => toRootRelative(top, path)),
        dedicated: own.includes(top),
        targeted: top !== root && targets.includes(top)
      }))
    );
  }
  return {
    root,
    prefix: options.prefix,
    history,
    present: presentOnDisk(root),
    readStory() {
      lookedAt = { previous: lookedAt.latest, latest: Date.now() };
      return options.readStory();
    },
    peekStory: () => options.readStory(),
    copyStatus: options.copyStatus,
    readStoryAt: (snapshot) => options.readStory(history.filesAt(snapshot)),
    async changes(facts) {
      for (const folder of [...worktrees.of(facts), ...worktrees.projects()]) watchedFolders.add(folder);
      await trees.watchRoot(root);
      await watchIgnoredPlans(planPaths);
      for (const folder of watchedFolders) if (folder !== root) await trees.watch(folder);
      const earlier = history.current();
      const changed = await trees.look();
      const committed = await committedInNewTrees(earlier);
      const code2 = changed.filter(({ path }) => !isInPlan(path));
      return {
        inEpic: changed.filter(({ path }) => isInPlan(path)).map(({ path }) => shown(path)),
        code: [.../* @__PURE__ */ new Set([...code2.map(({ path }) => shown(path)), ...committed])],
        created: code2.filter(({ isNew }) => isNew).map(({ path }) => shown(path))
      };
    },
    otherRuns: (since) => options.otherRuns.since(since ?? lookedAt.previous, since !== void 0),
    isInEpic: (path) => isInPlan(resolve2(root, path)),
    placeOf(path) {
      const file = resolve2(root, path);
      const home = trees.repositoryOf(root);
      const isTwin = (top2) => top2 !== home?.top && isOfRootsRepository(top2);
      const top = [...watchedFolders].find((folder) => folder !== root && isWithin(folder, file) && isTwin(folder));
      if (!home || !top) return { path };
      return { path, worktree: shown(top), home: shown(join3(home.top, relative(top, file))) };
    },
    worktrees(facts) {
      const all = /* @__PURE__ */ new Set([...worktrees.given(), ...worktrees.of(facts)]);
      return [...all].filter((folder) => !isWithin(root, folder));
    },
    missingWorktrees: (facts) => worktrees.missing(facts),
    hasProjects: () => worktrees.projects().length > 0,
    async verify(command, facts, signal) {
      const verifyEnv = { ...env, EPICYCLE_WORKTREES: worktrees.of(facts).join("\n") };
      const runs = [];
      for (const cwd of await verifyFolders(facts)) {
        const { exitCode, aborted, lastLines } = await runShell(command, { cwd, env: verifyEnv, signal, onOutput });
        const folder = cwd === root ? void 0 : shown(cwd);
        runs.push({ command, folder, exitCode: aborted ? void 0 : exitCode, lastLines });
      }
      return runs;
    },
    checkAnchor: (source) => checkAnchor(source, [...watchedFolders]),
    async recommendCommit(occasion) {
      const repositories = occasion.kind === "none" ? [] : await uncommitted(occasion);
      const rootInGit = trees.tops.some((top) => top === trees.repositoryOf(root)?.top);
      return recommendCommit(occasion, repositories, { begun: options.begun, ranBefore: options.ranBefore, rootInGit });
    }
  };
}

// src/loops/story/prepare.ts
function storyName({ epic, story, file }) {
  const { step, spec, slug } = story;
  return {
    epic: epic.name,
    story: selectorOf(epic, story),
    step,
    spec,
    slug,
    branch: storyBranch({ epic: epic.name, slug }),
    trackerPath: story.journal ? file.path : epic.path,
    storyPath: file.path
  };
}
async function changedSoFar({ story }, root, branch) {
  if (story.status === "TODO") return [];
  const status = await readWorkingTree(root, ["--untracked-files=all"]).catch(() => void 0);
  if (!status) return [];
  const committed = status.branch === branch ? await changedOnBranch(root, branch).catch(() => []) : [];
  return [...status.changes.map(({ path }) => path), ...committed];
}
async function prepare(options) {
  const { config, settings, env, changesRequested } = options;
  const root = diskFiles(options.root).locate(".");
  const files = diskFiles(root);
  const { elsewhere, onRecord } = options;
  const records = await openRecords(root, env);
  const runsHere = localRuns(root, env, records);
  let atWork;
  const hasUnapprovedRun = async (story) => {
    if (atWork && isSameStory(atWork, story)) return true;
    if (!elsewhere) return runsHere.isUnapproved(story);
    const { earlier } = elsewhere;
    return earlier !== void 0 && isSameStory(earlier, story) && !earlier.approved;
  };
  const planHeldBy = elsewhere || settings.acceptChanges ? void 0 : lazyPlanHolds(root, env);
  const plans = openPlans(files, config, { hasUnapprovedRun, planHeldBy });
  const forGate = async (tree) => plans.over(await options.overlay?.(tree) ?? tree);
  const runs = settings.dryRun ? runsHere.lookup : void 0;
  const gated = await gateStory(await forGate(files), {
    epic: options.epic,
    story: options.story,
    exact: options.exact,
    changesRequested,
    runs
  });
  if (gated.result.decision === "eligible") atWork = recordedStory(gated);
  const facts = await storyFacts(gated, await readNeighbours(plans, gated, config.converge));
  const name = storyName(gated);
  const request = { epic: name.epic, story: name.story, changesRequested, exact: true };
  if (!elsewhere && !settings.dryRun)
    await adoptPulledRun(records.ledger, { root, prefix: records.folder.prefix }, gated);
  const recorder = new Recorder({ ledger: records.ledger, story: recordedStory(gated), root, elsewhere, onRecord });
  const trees = new TreeWatch(options.ownLogs, hasBusiness(recorder, facts) ? records.folder.checkpoints : void 0);
  const workspace = diskWorkspace({
    root,
    prefix: records.folder.prefix,
    planPaths: gated.epic.planPaths.map((path) => files.locate(path)),
    trees,
    otherRuns: new OtherRuns(records, recorder.id),
    readStory: async (tree = files) => readStoryFacts(plans.over(tree), config.converge, request, await forGate(tree)),
    copyStatus: () => copyStatus(files, plans, request),
    begun: gated.story.status !== "TODO",
    ranBefore: await hadRun(root, files.locate(name.storyPath)),
    givenWorktrees: settings.worktrees,
    confined: options.confined ?? false,
    env,
    onOutput: options.onOutput
  });
  const run = new Run({
    ...options,
    name,
    workspace,
    recorder,
    instructions: await loadInstructions(options.trustedFiles ?? files, config.converge, gated.story),
    hasPullRequestSkill: await hasSkill(files, KIT_SKILLS.pullRequest),
    agents: () => options.agents ?? chooseAgents(settings, env),
    clock: options.clock ?? systemClock
  });
  const subject = facts.contract?.parts.map(({ text }) => text) ?? facts.file.document.lines;
  if (gated.result.decision === "eligible") {
    await recallInto(
      run,
      async () => recall(files, config, subject.join("\n"), await changedSoFar(facts, root, name.branch))
    );
  }
  return { run, facts, gated, records, trees };
}

// src/loops/story/warnings.ts
function warnAndNote({ parts, notebook }, warning) {
  parts.onWarning?.(warning);
  notebook.remark(warning);
}
async function warnOfSharedTree({ run, records }) {
  const { workspace, recorder, settings } = run.parts;
  const others = (await liveRuns(records.folder, recorder.id)).filter(({ root }) => root === workspace.root);
  if (others.length === 0 || settings.worktrees.length > 0) return;
  const names = others.map(({ epic, step }) => `${epic} ${step}`).join(", ");
  warnAndNote(
    run,
    `Another run is working in this working tree (${names}), so each will test and review the other's edits. Use \`epicycle run\`, which gives each story its own worktree, or wait until \`epicycle runs\` shows that it has ended.`
  );
}
function warnOfUnknownDependencies({ run, gated }) {
  const { epic, story, others, result } = gated;
  if (result.pass !== "claim") return;
  const unread = epic.problems().filter(({ code: code2 }) => code2 === UNREAD_DEPENDENCIES);
  const unknown = dependencyDrift(epic, story, resolveDependencies(epic, story, others));
  for (const { message, file, line = 1 } of [...unread, ...unknown]) {
    const warning = `${message} (${formatPlace({ file, line })}). The story starts without waiting for it.`;
    run.parts.onWarning?.(warning);
  }
}
async function warnOfNoAcceptance({ run, gated }) {
  if (gated.result.decision !== "eligible" || (await acceptanceItemsOf(gated)).length > 0) return;
  const { name } = run.parts;
  warnAndNote(
    run,
    `Step ${name.step} has no acceptance items, so a review has nothing to hold the work against. \`epicycle plan ${storyWords(name)}\` writes them.`
  );
}
async function warnOfLandedStory({ run, gated }) {
  const { workspace, name, onWarning } = run.parts;
  if (gated.result.decision !== "eligible" || !onWarning) return;
  const local = epicBranch(name.epic);
  const branches = [{ name: local, commit: refOf(local) }, ...await remoteCopies(workspace.root, local)];
  const haveIt = await Promise.all(
    branches.map(async ({ commit }) => {
      const trailers = (await readCommits(workspace.root, `HEAD..${commit}`)).flatMap((each) => each.trailers);
      return newestTrailer(trailers, trailerStory(workspace.prefix, gated))?.approved;
    })
  );
  const branch = branches.find((_, index) => haveIt[index])?.name;
  if (!branch) return;
  warnAndNote(
    run,
    `Step ${name.step} has already landed on ${branch}, which is not merged here, so this run pays for it again. To use that work instead, stop this run and merge the branch: \`git merge ${shellQuote(branch)}\`.`
  );
}
async function warnOfPlan(prepared) {
  await warnOfLandedStory(prepared);
  warnOfUnknownDependencies(prepared);
}
async function warnAtStart(prepared) {
  await warnOfSharedTree(prepared);
  await warnOfPlan(prepared);
  await warnOfNoAcceptance(prepared);
}

// src/loops/story/converge.ts
async function previewConverge(options) {
  const prepared = await prepare(options);
  const { run, facts, gated } = prepared;
  await warnOfPlan(prepared);
  const state = { ...initialState(facts), hasBegun: true };
  const now = situationOf(run, state);
  const step = nextStep({ ...now, usage: { ...now.usage, elapsedMs: 0 }, rules: { ...now.rules, verify: void 0 } });
  if (step.type !== "pass") return { gate: gated.result, pass: null, prompt: null };
  return { gate: gated.result, pass: step.pass, prompt: redactSecrets(promptFor(run, step, state)) };
}
async function runLocked(prepared) {
  const { run, facts, records } = prepared;
  const { workspace, name, recorder } = run.parts;
  const { root } = workspace;
  const needsAgents = facts.gate.decision === "eligible";
  if (needsAgents) warnOfBudgets(run);
  const storyLock = await lockStory(root, diskFiles(root).locate(name.storyPath), `${name.epic} ${name.story}`);
  try {
    return await whileLive(run, records, { id: recorder.id, root, ...recordedStory(facts) }, async () => {
      await warnAtStart(prepared);
      const refusal = needsAgents ? await preflight(run, root) : void 0;
      return await runStoryLoop(run, await workspace.readStory(), refusal);
    });
  } finally {
    await storyLock.release();
  }
}
async function converge(options) {
  const prepared = await prepare(options);
  const { run, facts, trees } = prepared;
  try {
    if (options.settings.acceptChanges) await localPlanHolds(run.parts.workspace.root, options.env).release(facts);
    return hasBusiness(run.parts.recorder, facts) ? await runLocked(prepared) : await runStoryLoop(run, facts);
  } finally {
    trees.close();
  }
}
async function judgeCutOffRun(options) {
  const { run, facts, trees } = await prepare(options);
  try {
    await run.parts.workspace.changes(facts);
    await judgeOpenSteps(run, facts);
  } finally {
    trees.close();
  }
}

export {
  loadInstructions,
  previewConverge,
  converge,
  judgeCutOffRun
};
