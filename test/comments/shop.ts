// A repository with one epic and the converge workflow, and the things that people and runs do in it.
import { commentEventOf } from '../../src/automation/comments/comment-event.js';
import { handleComment } from '../../src/automation/comments/handle-comment.js';
import { reportCompletedRun } from '../../src/automation/runs/post-report.js';
import { manifestOf, resultArtifact } from '../../src/automation/runs/protocol.js';
import { parseMarker, withoutMarker } from '../../src/github/markers.js';
import { runOf } from '../../src/github/workflow-runs.js';
import { clientOf, fakeGitHub } from '../support/fake-github/for-test.js';
import { APP_BOT } from '../support/fake-github/permissions.js';
import { APP_PERMISSIONS, loopReport, shopFiles } from './shop-files.js';

export async function shop({ enterprise = false, login = APP_BOT, ...contents } = {}) {
  const { fake, repo } = await fakeGitHub({ enterprise, files: shopFiles(contents) });
  fake.appPermissions = APP_PERMISSIONS;
  const token = repo.token(APP_PERMISSIONS, { login });
  /** A new client each time, as a process that remembers nothing would have. */
  const client = (options = {}) => clientOf(repo, { token, login, ...options });
  repo.openIssue();

  const handle = (comment, options = {}) => {
    const event = commentEventOf(repo.events.issueComment(comment).payload);
    return event && handleComment({ github: client(options) }, event);
  };
  /** Our comments, or those of one kind, as a reader sees them. */
  const posted = (kind = undefined, thread = 1) =>
    repo
      .comments(thread)
      .filter(({ author, body }) => author.endsWith('[bot]') && (!kind || parseMarker(body)?.kind === kind))
      .map(({ body }) => withoutMarker(body));

  /** Does what the workflow would: saves `work`, uploads the result, and ends the run. */
  function end(run, { work = undefined, report = {}, manifest = {}, conclusion = 'success' } = {}) {
    const wip = `epicycle/wip/${run.inputs.epic}/${run.inputs.story}`;
    const saved = work ? repo.commit(wip, work, { from: run.inputs.commit }) : null;
    repo.addArtifact(run.id, resultArtifact(run.attempt), {
      'manifest.json': JSON.stringify(manifestOf({ base: run.inputs.commit, saved, ...manifest })),
      ...(report && { 'report.json': JSON.stringify(loopReport(report)) }),
    });
    repo.finishRun(run.id, conclusion);
    return saved;
  }
  const completed = (run, options = {}) =>
    reportCompletedRun(client(options), runOf(repo.events.workflowRunCompleted(run).payload.workflow_run));

  return {
    fake,
    repo,
    client,
    handle,
    posted,
    end,
    completed,
    /** Comments, and gives our last word in the thread. */
    async say(body: string, { thread = 1, author = 'maintainer' } = {}) {
      await handle(repo.comment(thread, body, author));
      return posted(undefined, thread).at(-1);
    },
    /** Ends the newest run, and delivers its completion. */
    async finish(ending = {}, run = repo.runs.at(-1)) {
      const saved = end(run, ending);
      await completed(run);
      return saved;
    },
  };
}
