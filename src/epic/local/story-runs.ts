// A story's runs of `converge` within one run of its epic. They share the story's budgets.
import { totalCost } from '../../engine/budgets.js';
import type { Operator, ProgressEvent } from '../../engine/ports.js';
import type { RunRecord } from '../../engine/records/record.js';
import { formatTrailer } from '../../engine/records/trailer.js';
import type { StopReason } from '../../engine/stops.js';
import { converge, judgeCutOffRun } from '../../loops/story/converge.js';
import type { StoryRunOptions } from '../../loops/story/prepare.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import type { ConvergeSettings } from '../../loops/story/settings.js';
import type { EndedReview } from '../../loops/story/story-run.js';
import { labelOf } from '../events.js';
import type { EpicStory } from '../survey.js';
import type { EpicRun } from './epic-run.js';
import { meteredAgents } from './metered-agents.js';
import { withVerifyOutputs } from './story-note.js';
import type { StoryTree } from './story-tree.js';

export type StoryRecord = RunRecord<ConvergeReport | null>;

/** What the story has used of its own budgets. */
interface Used {
  cycles: number;
  ms: number;
  cost: number | undefined;
  tokens: number;
}

/** When the epic's time is up, its own timer must be the one that ends the story. */
const TIMER_MARGIN_MS = 250;

/** A run that stopped for any other reason has acted on its last review. */
const CUT_SHORT: ReadonlySet<StopReason> = new Set(['UNFINISHED', 'INTERRUPTED', 'COORDINATOR_FAILED']);

export function trailerOf(record: StoryRecord, prefix: string): string {
  return formatTrailer(record, { root: prefix, checks: record.report?.work.checksChanged });
}

export class StoryRuns {
  readonly used: Used = { cycles: 0, ms: 0, cost: undefined, tokens: 0 };
  /** What the operator gave for this run, until a pass has acted on it. */
  readonly given: Pick<ConvergeSettings, 'note' | 'answer' | 'acceptChanges'>;
  #record: StoryRecord | undefined;

  constructor(
    private readonly run: EpicRun,
    private readonly story: EpicStory,
    private readonly tree: StoryTree,
  ) {
    const { note, answer, acceptChanges } = run.settings.story;
    this.given = { note, answer, acceptChanges };
  }

  /** A review that an earlier run paid for and did not act on, unless the plan or the operator now asks for other work. */
  get endedReview(): EndedReview | undefined {
    const { reviewed } = this.tree.note;
    const { note, answer } = this.given;
    return reviewed?.contract === this.story.contract && !note && !answer ? reviewed.review : undefined;
  }

  /** Call this before changing the worktree's files, or a pass that a kill cut short is blamed for the change. */
  async judgeCutOffPass(): Promise<void> {
    const wasCutOff = this.run.records.ledger.unsettled().some(({ open, root }) => open && root === this.tree.root);
    if (wasCutOff) await judgeCutOffRun(this.#options());
  }

  /** Runs `converge` once, and saves the work. `spentShare` says that it stopped only for its share of the epic's budget. */
  async converge(operator: Operator | undefined): Promise<{ report: ConvergeReport; spentShare: boolean }> {
    const { run, story, tree, used } = this;
    let spentShare = false;
    let turns = 0;

    const agents = meteredAgents(run.agents(), run.purse, {
      beforeTurn: async () => {
        tree.remember({ reviewed: undefined });
        // The first turn starts from what has just been saved.
        if (turns++ > 0) await this.#save();
      },
      passEnded: (pass) => {
        if (pass !== 'review') run.finishedWork.add(story.step);
        this.#passEnded(pass);
      },
      shareSpent: () => {
        spentShare = true;
      },
    });
    const report = await converge({
      ...this.#options(),
      agents,
      operator,
      endedReview: this.endedReview,
      onReviewEnded: (review) => tree.remember({ reviewed: { review, contract: story.contract } }),
      onProgress: (event) => run.emit({ type: 'pass', story: labelOf(story), progress: this.#inWholeRun(event) }),
      onRecord: (record) => this.#noteRecord(record as StoryRecord),
    });

    used.cycles += Math.max(report.cyclesUsed, 1);
    used.ms += report.durationMs;
    used.cost = totalCost([used.cost, report.costUsd ?? undefined]);
    used.tokens += report.tokens ?? 0;
    this.given.acceptChanges = false;

    // The worktree will be made again as it was before the last pass, which undoes whatever that pass is blamed for.
    if (tree.isGone && this.#record) run.records.ledger.amend({ ...this.#record, open: null, oversteps: [] });

    await this.#save();

    const isCapped = report.reason === 'COST_BUDGET' || report.failure === 'cost-cap';
    return { report, spentShare: spentShare && isCapped };
  }

  #options(): StoryRunOptions {
    const { run, used, tree, given } = this;
    const { story: limits } = run.settings;
    const { config, env, signal, clock } = run;

    const settings: ConvergeSettings = {
      ...limits,
      ...given,
      note: [tree.note.sentBack, given.note].filter(Boolean).join('\n\n') || undefined,
      dryRun: false,
      maxCycles: limits.maxCycles - used.cycles,
      timeoutMs: Math.min(limits.timeoutMs - used.ms, run.msLeft() + TIMER_MARGIN_MS),
      maxCost: limits.maxCost && limits.maxCost - (used.cost ?? 0),
      maxTokens: limits.maxTokens && limits.maxTokens - used.tokens,
    };
    const name = { root: tree.root, epic: run.epic, exact: true, story: this.story.selector };
    return { ...name, config, env, signal, clock, settings, trustedFiles: run.instructions, confined: true };
  }

  /** What a pass has acted on is in the files now. Giving it again would repeat that pass. */
  #passEnded(pass: string): void {
    this.given.answer = undefined;
    this.tree.remember({ question: undefined });
    if (pass === 'review') return;

    this.given.note = undefined;
    this.tree.remember({ sentBack: undefined });
  }

  /** The note is written in the same moment as the record, so that a kill does not come between the two. */
  #noteRecord(record: StoryRecord): void {
    const { contract } = this.story;
    const { byproducts, question: earlier, reviewed } = this.tree.note;
    const text = record.report?.question;
    this.#record = record;

    this.tree.remember({
      byproducts: withVerifyOutputs(byproducts, record, this.run.prefix),
      question: text ? { text, contract } : earlier,
      reviewed: CUT_SHORT.has(record.reason) ? reviewed : undefined,
      approval: record.approved ? { runId: record.id, contract, verify: this.run.settings.story.verify } : undefined,
    });
  }

  #save(): Promise<void> {
    return this.tree.save(this.#record && trailerOf(this.#record, this.run.prefix));
  }

  #inWholeRun(event: ProgressEvent): ProgressEvent {
    const { cycles, ms, cost } = this.used;
    return {
      ...event,
      cycle: event.cycle && event.cycle + cycles,
      maxCycles: this.run.settings.story.maxCycles,
      elapsedMs: event.elapsedMs + ms,
      costUsd: totalCost([cost, event.costUsd]),
    };
  }
}
