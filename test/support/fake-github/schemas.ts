import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import events from './events.generated.json';
import routes from './routes.generated.json';

const PLACEHOLDERS = {
  uri: 'http://127.0.0.1/unused',
  'uri-template': 'http://127.0.0.1/unused',
  'date-time': '2026-01-01T00:00:00Z',
  email: 'unused@example.com',
};

function describedBy(definitions, options = {}) {
  const ajv = addFormats(
    new Ajv({ strict: false, logger: false, inlineRefs: false, code: { optimize: false }, ...options }),
  );
  ajv.addSchema({ definitions }, 'github');
  const validators = new Map();
  const follow = (schema) => (schema.$ref ? follow(definitions[schema.$ref.split('/').at(-1)]) : schema);
  const typesOf = (schema) => [schema.type ?? (schema.properties ? 'object' : [])].flat();

  /** One plain schema for `value`: the first alternative that fits it, or all the parts of an `allOf` together. */
  function flatten(reference, value) {
    const schema = follow(reference);
    const alternatives = (schema.oneOf ?? schema.anyOf)?.map((each) => flatten(each, value));
    if (alternatives && !schema.properties) {
      const type = value === undefined ? 'null' : Array.isArray(value) ? 'array' : typeof value;
      return alternatives.find((each) => typesOf(each).includes(type)) ?? alternatives[0];
    }
    if (!schema.allOf) return schema;
    const parts = schema.allOf.map((each) => flatten(each, value));
    const properties = Object.assign({}, ...parts.map((part) => part.properties).reverse());
    return { type: 'object', properties, required: parts.flatMap((part) => part.required ?? []) };
  }

  function placeholder(schema) {
    const [type, ...others] = typesOf(schema);
    if (type === 'null' || others.includes('null')) return null;
    if (schema.enum) return schema.enum[0];
    return { string: PLACEHOLDERS[schema.format] ?? '', integer: 0, number: 0, boolean: false, array: [] }[type] ?? {};
  }

  /** `given`, with the required fields that the fake has no use for filled in. */
  function complete(reference, given) {
    const schema = flatten(reference, given);
    const value = given === undefined ? placeholder(schema) : given;
    if (Array.isArray(value)) return value.map((item) => complete(schema.items ?? {}, item));
    if (typeof value !== 'object' || value === null || !schema.properties) return value;
    const keys = new Set([...Object.keys(value).filter((key) => value[key] !== undefined), ...(schema.required ?? [])]);
    return Object.fromEntries([...keys].map((key) => [key, complete(schema.properties[key] ?? {}, value[key])]));
  }

  /** The descriptions allow any further key, which would let a misspelt one through. */
  function unknownKeys(reference, value, path) {
    const schema = flatten(reference, value);
    if (Array.isArray(value)) return value.flatMap((item) => unknownKeys(schema.items ?? {}, item, `${path}[]`));
    if (typeof value !== 'object' || value === null || !schema.properties || schema.additionalProperties) return [];
    return Object.entries(value).flatMap(([key, inner]) =>
      key in schema.properties
        ? unknownKeys(schema.properties[key], inner, `${path}/${key}`)
        : [`${path}/${key} is unknown`],
    );
  }

  function problems(schema, value): string[] {
    if (!validators.has(schema)) {
      validators.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"github#/'))));
    }
    const validate = validators.get(schema);
    const invalid = validate(value) ? [] : validate.errors.map((error) => `${error.instancePath} ${error.message}`);
    return [...new Set([...invalid, ...unknownKeys(schema, value, '')])];
  }

  return { complete, problems };
}

export const OPERATIONS = routes.routes;
export const EVENT_SCHEMAS = events.events;
export const rest = describedBy(routes.definitions);
// The description calls `created` a date-time, while its own text and GitHub take a range such as `>=DATE`.
export const queries = describedBy(routes.definitions, { coerceTypes: true, validateFormats: false });
export const webhooks = describedBy(events.definitions);
