// What help texts say about the layouts. It is apart from `layouts.ts`, so that the CLI's help loads no parser.
export { TRACKER_HELP as LAYOUT_HELP } from './tracker/help.js';
