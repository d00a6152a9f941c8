// One story in an epic's run, from its worktree to an approval.
import { formatDuration } from '../../base/duration.js';
import { oneLine } from '../../base/one-line.js';
import { exhausted } from '../../engine/budgets.js';
import type { Operator } from '../../engine/ports.js';
import { presentOnDisk } from '../../engine/records/local-runs.js';
import { submodulesWithWork } from '../../git/submodules.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import type { Position, StepAside } from '../drive.js';
import { labelOf } from '../events.js';
import { type Setback, setbackFromError } from '../setback.js';
import type { EpicStory } from '../survey.js';
import { afterOrOnStop, type EpicRun } from './epic-run.js';
import { setupFailed } from './furnish.js';
import { StoryRuns } from './story-runs.js';
import {
  againCommand,
  epicOutOfMoney,
  openQuestion,
  outOfCycles,
  setbackOfReport,
  submoduleWork,
  worktreeGone,
} from './story-setbacks.js';
import { StoryTree } from './story-tree.js';

/** A provider's clock may differ from ours. */
const LIMIT_MARGIN_MS = 1000;

const stuck = (setback: Setback): Position => ({ stage: 'stuck', setback });

export class StoryJob {
  readonly tree: StoryTree;
  readonly runs: StoryRuns;
  /** A sentence on why the story last needed another run of `converge`. */
  whyAgain = '';
  /** Those of the review that approved the story, once it has landed. */
  suggestions: readonly string[] = [];

  constructor(
    private readonly run: EpicRun,
    readonly story: EpicStory,
  ) {
    this.tree = new StoryTree(run, story.slug);
    this.runs = new StoryRuns(run, story, this.tree);
  }

  /** `tip` gives the epic's branch as it is at that moment. */
  async work(tip: () => string, stepAside: StepAside): Promise<Position> {
    const { run, tree } = this;
    const operator = this.#operator(stepAside);
    const stopped = run.stopped();
    if (stopped) return stuck(stopped);

    try {
      await tree.open(tip());
      const foreign = await tree.foreignCommit();
      if (!foreign && (await this.#isApproved())) return await this.#approved();

      const unanswered = foreign ? undefined : await this.#askOpenQuestion(operator);
      const setback = unanswered ?? (await this.#getReady(tip(), foreign));
      const position = setback ? stuck(setback) : await this.#convergeUntilSettled(operator);

      // A stuck story has its branch even before it has any work, so that a person can commit there.
      if (position.stage === 'stuck') await tree.publish();
      return position;
    } catch (error) {
      if (tree.isGone) return stuck(worktreeGone(run, tree));

      const setback = setbackFromError(error);
      const fix = setback.haltsEpic ? setback.fix : `In ${tree.root}: ${setback.fix}`;
      // A terminal also sends Ctrl-C to a running git, whose failure is then only a symptom.
      return stuck(run.stopped() ?? { ...setback, fix });
    }
  }

  #operator(stepAside: StepAside): Operator | undefined {
    const { operator } = this.run;
    const story = labelOf(this.story);
    return operator && { ask: (question, signal) => stepAside(() => operator.ask({ ...question, story }, signal)) };
  }

  /** Whether an earlier run approved exactly what the worktree holds, against the plan as it is now. */
  async #isApproved(): Promise<boolean> {
    const { approval, tree } = this.tree.note;
    const record = approval && this.run.records.ledger.run(approval.runId);
    if (!record || approval.contract !== this.story.contract || this.runs.given.note) return false;

    if (approval.tree) return approval.tree === tree;
    return (await presentOnDisk(this.tree.root).changedFiles(record.files)).length === 0;
  }

  async #approved(): Promise<Position> {
    const { run, tree } = this;
    const { approval, saved } = tree.note;
    tree.remember({ approval: approval && { ...approval, tree: tree.note.tree } });

    const submodules = await submodulesWithWork(run.repository.top, tree.top, saved);
    return submodules.length > 0 ? stuck(submoduleWork(run, tree.top, submodules)) : { stage: 'approved' };
  }

  /** A pass that is started without the answer would only ask again. Returns the setback if there is still none. */
  async #askOpenQuestion(operator: Operator | undefined): Promise<Setback | undefined> {
    const { run, story } = this;
    const { given } = this.runs;
    const { question } = this.tree.note;
    if (question?.contract !== story.contract || given.note) return undefined;

    const asked = { from: 'resume', text: question.text } as const;
    const reply = given.answer ? { answer: given.answer } : await operator?.ask(asked, run.signal);
    const answer = typeof reply === 'object' ? reply.answer.trim() : '';
    if (!answer) return openQuestion(run, story, question.text);

    given.answer = `Q: ${oneLine(question.text, 1000)} A: ${answer}`;
    return undefined;
  }

  async #getReady(tip: string, foreign: string | undefined): Promise<Setback | undefined> {
    const { run, tree, story } = this;
    tree.remember({ approval: undefined });

    // A review holds only for the code that it read. If it approved, the landing merges the newer tip.
    const keepsReview = !foreign && this.runs.endedReview?.approves;
    const mustCatchUp = tree.note.base !== tip && !keepsReview;

    const willChangeFiles = foreign || mustCatchUp || tree.needsSetup || run.settings.copy.length > 0;
    if (willChangeFiles) await this.runs.judgeCutOffPass();

    if (foreign) await tree.takeIn(foreign);
    if (mustCatchUp) await tree.catchUp(tip);
    await tree.bringCopies();
    if (!tree.needsSetup) return undefined;

    run.emit({ type: 'chore', story: labelOf(story), text: `set-up: ${oneLine(run.settings.setup ?? '')}` });
    const failure = await tree.setUp();
    if (!failure) return undefined;

    // A story that was sent back may have broken the set-up itself, and must get the chance to mend it.
    return run.stopped() ?? (tree.note.sentBack ? undefined : setupFailed(failure));
  }

  /** The budget that forbids another run of `converge`, if one does. */
  #spentBudget(): Setback | undefined {
    const { run } = this;
    const { cycles, ms, cost, tokens } = this.runs.used;
    if (run.purse.isEmpty) return epicOutOfMoney(run);
    if (cycles >= run.settings.story.maxCycles) return outOfCycles(run, this.whyAgain);

    const stop = exhausted(run.settings.story, { elapsedMs: ms, costUsd: cost, tokens, interruptedBy: undefined });
    return stop && { ...stop, detail: `${this.whyAgain} ${stop.detail}`, fix: `Continue with ${againCommand(run)}` };
  }

  async #convergeUntilSettled(operator: Operator | undefined): Promise<Position> {
    const { run, story, tree } = this;

    for (;;) {
      const spent = run.stopped() ?? this.#spentBudget();
      if (spent) return stuck(spent);

      const { report, spentShare } = await this.runs.converge(operator);
      if (tree.note.approval) return this.#approved();

      const stopped = report.reason === 'INTERRUPTED' && !report.question && run.stopped();
      if (stopped) return stuck(stopped);

      const goesOn = !report.question && (spentShare || (await this.#waitOutLimit(report)));
      if (!goesOn) return stuck(setbackOfReport(run, story, tree.root, report));
      this.whyAgain = spentShare ? "A pass used up its share of the epic's budget." : 'It met a usage limit.';
    }
  }

  /** `converge` waits only within the story's own time. This waits for a limit that ends later, but within the epic's. */
  async #waitOutLimit({ reason, resetsAt }: ConvergeReport): Promise<boolean> {
    const { run } = this;
    const toReset = Date.parse(resetsAt ?? '') - (run.clock.date?.() ?? Date.now());
    const ms = toReset + LIMIT_MARGIN_MS;
    const endsInTime = toReset > 0 && ms < run.msLeft();
    if (reason !== 'USAGE_LIMIT' || !endsInTime) return false;

    const text = `waiting ${formatDuration(ms)} for the usage limit to reset, until ${resetsAt}`;
    run.emit({ type: 'chore', story: labelOf(this.story), text });
    await new Promise<void>((resolve) => afterOrOnStop(run, ms, resolve));

    // The cycle that the limit cut short is taken up again, and is not a new one.
    this.runs.used.cycles -= 1;
    return true;
  }
}
