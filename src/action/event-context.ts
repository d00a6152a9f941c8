// Loading this module reads the event's file, so `workflow-run.ts` loads it only after it has checked that file.
// It names the one export that the Action uses, which lets the bundler leave out the package's API client.
export { context } from '@actions/github';
