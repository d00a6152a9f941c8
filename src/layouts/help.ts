// What help texts say about the layouts. The CLI's help imports this and not `layouts.ts`, and so loads no parser.
export { TRACKER_HELP as LAYOUT_HELP } from './tracker/help.js';
