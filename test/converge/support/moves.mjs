// What a scripted agent can do to the files. It runs in tests and, through scripted-agent.mjs, as a process of its own.
export const EPIC = 'agent_coordination/epics/shop';
export const MASTER = `${EPIC}/MASTER.md`;
export const STORY = `${EPIC}/story-01.md`;

function appendTo(story, title, text) {
  const start = story.indexOf(`\n## ${title}\n`);
  if (start < 0) return `${story}\n## ${title}\n${text}\n`;
  const end = story.indexOf('\n## ', start + 1);
  return end < 0 ? `${story}${text}\n` : `${story.slice(0, end)}${text}\n${story.slice(end)}`;
}

function setCell(master, step, column, value) {
  const edit = (line) => line.split('|').with(column, ` ${value} `).join('|');
  return master.replace(new RegExp(`^\\| ${step} \\|.*$`, 'm'), edit);
}

/** Applies one move, or a list of them, through `files`, which has `read(path)` and `write(path, text)`. */
export function play(move, files) {
  if (Array.isArray(move)) {
    for (const each of move) play(each, files);
    return;
  }

  const { step = '01', story = STORY } = move;
  const edit = (path, change) => files.write(path, change(files.read(path)));
  if (move.plan) edit(MASTER, (text) => setCell(text, step, 2, move.plan));
  if (move.status) edit(MASTER, (text) => setCell(text, step, 3, move.status));
  for (const [title, text] of Object.entries(move.append ?? {})) edit(story, (old) => appendTo(old, title, text));
  for (const [path, from, to] of move.replace ?? []) edit(path, (text) => text.replace(from, () => to));
  for (const [path, text] of Object.entries(move.write ?? {})) files.write(path, text);
}
