import type { Probot } from 'probot';
import { commentEventOf } from '../automation/comments/comment-event.js';
import { handleComment } from '../automation/comments/handle-comment.js';
import { advanceAfterFailure } from '../automation/epics/workflow-runs.js';
import type { UnlistedRuns } from '../automation/runs/find-run.js';
import { type Reported, reportCompletedRun } from '../automation/runs/post-report.js';
import { parseRunName } from '../automation/runs/protocol.js';
import { isEpicTask } from '../automation/runs/tasks.js';
import { asEpicycleError, EXIT } from '../base/errors.js';
import { redactSecrets } from '../base/secrets.js';
import { connect, type GitHub, type GitHubOptions, type GitHubUrls } from '../github/client.js';
import { WRITTEN_BY_COMMANDS } from '../github/routes.js';
import type { TokenSource } from '../github/transport.js';
import { runOf, type WireRun, type WorkflowRun } from '../github/workflow-runs.js';
import type { RepositoryQueue } from './repository-queue.js';
import { takingTurns, yieldingFetch } from './turns.js';

interface Delivery {
  id: string;
  payload: { repository: { full_name: string }; installation?: { id: number } | undefined };
}

/** In a burst, this many deliveries are answered for each step of the work that they ask for. */
const DELIVERIES_PER_STEP = 8;

/** Together they outlast the hour of a rate limit. */
const REPORT_PAUSES_MS = [60_000, 10 * 60_000, 55 * 60_000];

/** Where GitHub is. A simulation also passes a clock that does not wait. */
type Site = GitHubUrls & Pick<GitHubOptions, 'clock'>;

type Work = (github: GitHub, unlisted: UnlistedRuns) => Promise<object>;

/** Only chosen fields are logged: a request's error can hold its headers. */
function failureFields(thrown: unknown): object {
  const { code, message, exitCode, cause } = asEpicycleError(thrown);
  const stack = exitCode === EXIT.bug && cause instanceof Error ? cause.stack : undefined;
  return { code, error: redactSecrets(stack ?? message) };
}

/** Probot verifies deliveries and renews tokens. The calls are made by the client that the Action uses too. */
export async function listen(app: Probot, queue: RepositoryQueue, site: Site): Promise<void> {
  // Each `auth()` builds a whole client, and a token is asked for before every call.
  const asApp = await app.auth();
  const turn = takingTurns(DELIVERIES_PER_STEP);
  const fetch = yieldingFetch(turn);
  let login: Promise<string> | undefined;
  const askLogin = async (): Promise<string> => `${(await asApp.request('GET /app')).data?.slug}[bot]`;
  const appLogin = (): Promise<string> => {
    login ??= askLogin();
    login.catch(() => {
      login = undefined;
    });
    return login;
  };

  /** Returns before the work starts, so that the delivery is answered at once. */
  const later = ({ id, payload }: Delivery, fields: object, work: Work): void => {
    const repository = payload.repository.full_name;
    const installationId = payload.installation?.id;
    const log = app.log.child({ delivery: id, repository, ...fields });
    const token: TokenSource = async ({ renew }) =>
      ((await asApp.auth({ type: 'installation', installationId, refresh: renew })) as { token: string }).token;
    const accepted = queue.add(repository, async (unlisted) => {
      try {
        // Signing in is slow, and must not share a turn with the answer to the delivery.
        await turn();
        const github = connect({
          ...site,
          fetch,
          repository,
          token,
          login: appLogin,
          writes: WRITTEN_BY_COMMANDS,
          onWait: (message) => log.warn(message),
        });
        log.info(await work(github, unlisted), 'handled');
      } catch (error) {
        log.error(failureFields(error), 'failed');
      }
    });
    // GitHub then shows the delivery as failed, and it can be sent again.
    if (!accepted) throw new Error(`${repository} has too many commands waiting`);
  };

  app.on('issue_comment.created', (delivery) => {
    const event = commentEventOf(delivery.payload);
    if (!event) return;
    later(delivery, { thread: event.thread, command: event.command.name }, async (github, unlisted) => {
      const { outcome, runId, error } = await handleComment({ github }, event, unlisted);
      return { outcome, run: runId, ...(error && failureFields(error)) };
    });
  });

  /** GitHub does not send a completion again, so a report that fails is tried again from here. */
  const report = (delivery: Delivery, run: WorkflowRun, [pause, ...laterPauses]: readonly number[]): void => {
    const again = (): void => {
      try {
        report(delivery, run, laterPauses);
      } catch (error) {
        app.log.error({ run: run.id, ...failureFields(error) }, 'failed');
      }
    };

    later(delivery, { run: run.id }, async (github) => {
      let reported: Reported | undefined;
      try {
        reported = await reportCompletedRun(github, run);
        return reported;
      } finally {
        const isStillDue = !reported || reported.outcome === 'overdue';
        if (isStillDue && pause) setTimeout(again, pause).unref();
      }
    });
  };

  app.on('workflow_run.completed', (delivery) => {
    const run = runOf(delivery.payload.workflow_run as WireRun);
    const { thread, task } = parseRunName(run.title) ?? {};

    if (isEpicTask(task)) later(delivery, { run: run.id }, (github) => advanceAfterFailure(github, run));
    else if (thread) report(delivery, run, REPORT_PAUSES_MS);
  });
}
