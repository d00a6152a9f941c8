// A program written against a release keeps working.
import { describe, expect, test } from 'vitest';
import { cleanEnv } from '../support/environment.js';
import { workspace } from '../support/workspace.js';
import { OBSERVERS } from './support/observe-interface.js';
import { loadLibrary } from './support/package.js';
import { releases } from './support/releases.js';
import { CONFIG } from './support/shop.js';

test.each(Object.keys(OBSERVERS))('nothing that a release offered is gone: %s', async (area) => {
  const today = await OBSERVERS[area]();

  const promised = releases().flatMap((release) =>
    Object.entries(release.data('interface.yml')[area] ?? {}).flatMap(([topic, facts]) =>
      facts.map((fact) => ({ release: release.name, topic, fact })),
    ),
  );
  const gone = promised.filter(({ topic, fact }) => !today[topic]?.includes(fact));

  expect(promised).not.toEqual([]);
  expect(gone.map(({ release, topic, fact }) => `${release}, ${topic}: ${fact}`)).toEqual([]);
});

/** A value that `schema` allows, with every key that it has. `choice` picks among the values of each enum. */
function example(schema, choice: number) {
  if (schema.properties) {
    return Object.fromEntries(Object.entries(schema.properties).map(([key, each]) => [key, example(each, choice)]));
  }
  if (schema.items) return [example(schema.items, choice)];
  if (schema.enum) return schema.enum.at(choice);
  return schema.examples?.[0] ?? { string: 'text', boolean: true, integer: 2 }[schema.type];
}

describe.each(releases())('$name', (release) => {
  test.each([0, -1])('a config that sets every key is read whole (enums at %i)', async (choice) => {
    const config = example(release.data('schemas/config.json'), choice);
    const { openProject } = await loadLibrary();

    const project = await openProject(workspace({ [CONFIG]: JSON.stringify(config) }).root, cleanEnv());

    expect(project.config).toMatchObject(config);
  });
});
