// act gives every job the same token. Preloaded into each step's Node, this swaps it for the job's own, which the
// fake GitHub holds to that job's `permissions`.
const { STAND_IN_TOKENS, STAND_IN_SHARED_TOKEN, GITHUB_JOB } = process.env;
if (STAND_IN_TOKENS) {
  const token = JSON.parse(STAND_IN_TOKENS)[GITHUB_JOB];
  delete process.env.STAND_IN_TOKENS;
  delete process.env.STAND_IN_SHARED_TOKEN;
  for (const [name, value] of Object.entries(process.env)) {
    if (value === STAND_IN_SHARED_TOKEN) process.env[name] = token;
  }
}
