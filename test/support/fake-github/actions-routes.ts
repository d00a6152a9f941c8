import { found, invalid, Refusal } from './refusal.js';
import * as wire from './wire.js';

export const ACTIONS_ROUTES = {
  'POST /actions/workflows/{workflow_id}/dispatches': ({ fake, repo, caller, path, body, need }) => {
    need('actions: write');
    if (fake.enterprise && Object.keys(body.inputs ?? {}).length > 10) {
      throw new Refusal(422, 'Invalid request. No more than 10 properties are allowed.');
    }
    const { id } = repo.dispatch(path.workflow_id, body.inputs, { ref: body.ref, actor: caller.login });
    if (!body.return_run_details || !fake.returnsRunIds) return [204];
    return [200, { workflow_run_id: id, html_url: `${repo.url}/actions/runs/${id}` }];
  },

  'GET /actions/workflows/{workflow_id}/runs': ({ fake, repo, path, query, need, page }) => {
    need('actions: read');
    found(repo.read(`.github/workflows/${path.workflow_id}`));
    // GitHub answers a filtered list from a search index. This one is as far behind as that has been: it knows no run.
    const isFiltered = Object.keys(query).some((key) => key !== 'page' && key !== 'per_page');
    const runs = repo.runs
      .filter((run) => !isFiltered && run.workflow === path.workflow_id && run.listedFrom <= fake.now())
      .reverse();
    return [200, { total_count: runs.length, workflow_runs: page(runs).map((run) => wire.run(repo, run)) }];
  },

  'GET /actions/runs/{run_id}': ({ repo, path, need }) => {
    need('actions: read');
    return [200, wire.run(repo, repo.run(path.run_id))];
  },

  'POST /actions/runs/{run_id}/cancel': ({ repo, path, need }) => {
    need('actions: write');
    const run = repo.run(path.run_id);
    if (run.status === 'completed') throw new Refusal(409, 'Cannot cancel a workflow run that is completed.');
    if (run.isStuck) throw new Refusal(409, 'Cannot cancel a workflow run that has not been queued yet.');
    run.cancelRequested = true;
    return [202, {}];
  },

  'GET /actions/runs/{run_id}/artifacts': ({ repo, path, query, need, page }) => {
    need('actions: read');
    const all = repo.run(path.run_id).artifacts.filter(({ name }) => !query.name || name === query.name);
    const artifacts = page(all).map(({ id, name, size, expired }) => ({ id, name, size_in_bytes: size, expired }));
    return [200, { total_count: all.length, artifacts }];
  },

  'GET /actions/artifacts/{artifact_id}/{archive_format}': ({ fake, repo, path, need, headers }) => {
    need('actions: read');
    const run = found(repo.runs.find(({ artifacts }) => artifacts.some(({ id }) => id === Number(path.artifact_id))));
    const { name, expired } = run.artifacts.find(({ id }) => id === Number(path.artifact_id));
    if (expired) throw new Refusal(410, 'Artifact has expired');
    headers.location = `${fake.serverUrl}/_fake/${repo.name}/runs/${run.id}/artifacts/${encodeURIComponent(name)}`;
    return [302];
  },

  // A job's id is that of its check.
  'GET /actions/jobs/{job_id}/logs': ({ fake, repo, path, need, headers }) => {
    need('actions: read');
    found(repo.checkRuns.find(({ id }) => id === Number(path.job_id))?.log);
    headers.location = `${fake.serverUrl}/_fake/${repo.name}/logs/${path.job_id}`;
    return [302];
  },

  'POST /statuses/{sha}': ({ repo, path: { sha }, body: { state, context, description, target_url }, need }) => {
    need('statuses: write');
    if (!repo.git.commit(sha)) throw new Refusal(422, `No commit found for SHA: ${sha}`);
    if (description?.length > 140) throw invalid('description is too long (maximum is 140 characters)');
    if (/[\u{10000}-\u{10FFFF}]/u.test(description)) throw invalid("description doesn't accept 4-byte Unicode");

    repo.statuses.push({ sha, state, context, description, targetUrl: target_url });
    return [201, { state, context, description, target_url }];
  },

  'GET /commits/{ref}/check-runs': ({ repo, path, need, page }) => {
    need('checks: read');
    const sha = found(repo.git.resolve(path.ref));
    const latest = [
      ...new Map(repo.checkRuns.filter((check) => check.sha === sha).map((check) => [check.name, check])).values(),
    ];
    const check_runs = page(latest).map(({ id, name, conclusion, completedAt, summary, log }) => ({
      id,
      name,
      head_sha: sha,
      status: 'completed',
      conclusion,
      completed_at: completedAt,
      html_url: `${repo.url}/runs/${id}`,
      app: { slug: log === undefined ? 'other-ci' : 'github-actions', owner: wire.user('github') },
      output: { summary },
    }));
    return [200, { total_count: latest.length, check_runs }];
  },
};
