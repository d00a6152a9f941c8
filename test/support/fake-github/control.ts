import { found, Refusal } from './refusal.js';

/**
 * What GitHub has no public API for, offered to the stand-ins that run inside a workflow:
 *
 *   POST /_fake/OWNER/NAME/job                     `{ workflow, job, ref?, fork? }`, as `startJob` takes them
 *   PUT  /_fake/OWNER/NAME/runs/ID/artifacts/NAME  stores a zip
 *   GET  /_fake/OWNER/NAME/runs/ID/artifacts/NAME  serves it; the API's download redirects here
 *   GET  /_fake/OWNER/NAME/logs/ID                 serves a job's log, after such a redirect
 */
export function answerControl(fake, { method, path, token, raw }) {
  const [, name, jobId, runId, artifact] = found(
    /^\/_fake\/([^/]+\/[^/]+)\/(?:job|logs\/(\d+)|runs\/(\d+)\/artifacts\/(.+))$/.exec(path) ?? undefined,
  );
  const repo = found(fake.repositories.get(name));
  if (!artifact && !jobId) {
    const { workflow, job, ...options } = JSON.parse(raw);
    repo.startJob(workflow, job, options);
    return { status: 204 };
  }
  if (method === 'PUT') {
    repo.addArtifact(runId, decodeURIComponent(artifact), raw);
    return { status: 204 };
  }
  if (token) throw new Refusal(403, 'The storage host takes no Authorization header');
  if (jobId) return { status: 200, body: Buffer.from(repo.checkRuns.find(({ id }) => id === Number(jobId)).log) };

  const { zip } = found(repo.run(runId).artifacts.find((each) => each.name === decodeURIComponent(artifact)));
  return { status: 200, headers: { 'content-type': 'application/zip' }, body: zip };
}
