// How a run that the workflow was dispatched for differs from any other.
import type { ConvergeConfig } from '../../base/config.js';
import { parseDuration } from '../../base/duration.js';
import { type Files, withEdits } from '../../base/files.js';
import type { Operator, OperatorReply } from '../../engine/ports.js';
import type { LoopSettings } from '../../engine/settings.js';
import type { GitHub } from '../../github/client.js';
import type { StoryRunOptions } from '../../loops/story/prepare.js';
import { type ConvergeInputs, type ConvergeSettings, resolveSettings } from '../../loops/story/settings.js';
import { editsForMarks, waitingMarks } from '../events/pending-done.js';
import type { RemoteProject } from '../events/remote-project.js';
import { askInThread, type ThreadQuestion } from '../runs/ask-in-thread.js';
import { conflictNote } from './base-merge.js';
import type { Start } from './job-folder.js';
import { withoutSecrets } from './job-secrets.js';
import type { RunRequest } from './request.js';
import type { RequestedStory } from './requested-story.js';

/**
 * A request can lower the number of cycles and never raise it. The step's `timeout` is what the job can afford, of
 * which its set-up has taken the time since `start`, so the loop ends first whatever the config allows.
 */
export function withinJob<Settings extends LoopSettings>(
  settings: Settings,
  request: RunRequest,
  timeout: string | undefined,
  start: Start,
): Settings {
  const spentMs = Date.now() - start.at;
  const affordableMs = (parseDuration(timeout ?? '') ?? Number.POSITIVE_INFINITY) - spentMs;
  return {
    ...settings,
    maxCycles: Math.min(settings.maxCycles, request.maxCycles ?? settings.maxCycles),
    timeoutMs: Math.max(Math.min(settings.timeoutMs, affordableMs), 1),
  };
}

export function dispatchedSettings(
  request: RunRequest,
  { timeout, ...inputs }: ConvergeInputs,
  config: ConvergeConfig,
  start: Start,
): ConvergeSettings {
  const { answer, acceptChanges } = request;
  const { conflicts, upstream } = start;
  const toResolve = upstream && conflicts.length > 0 && conflictNote(upstream.branch, conflicts);
  const note = [request.note, toResolve].filter(Boolean).join('\n\n') || undefined;

  const settings = resolveSettings({ ...inputs, note, answer, 'accept-changes': acceptChanges }, config);
  return withinJob(settings, request, timeout, start);
}

/** The gate's view of the workspace, in which a story that is DONE in the rolling pull request is DONE. */
export async function pendingDoneOverlay(
  project: RemoteProject,
  defaultBranch: string,
  own: RequestedStory,
): Promise<StoryRunOptions['overlay']> {
  const marks = await waitingMarks(project, defaultBranch);
  const others = marks.filter(({ epic, story }) => epic !== own.epic || story !== own.selector);
  if (others.length === 0) return undefined;
  return async (files: Files) => withEdits(files, await editsForMarks(files, others));
}

/** Asks in the thread and waits, so that the session that asked goes on. */
export function threadOperator(
  github: GitHub,
  asking: Omit<ThreadQuestion, 'question' | 'signal'>,
  secrets: readonly string[],
): Operator {
  return {
    async ask({ text }, signal): Promise<OperatorReply> {
      const reply = await askInThread(github, { ...asking, question: withoutSecrets(text, secrets), signal });
      return reply.kind === 'answered' ? { answer: reply.text } : reply.kind;
    },
  };
}
