// Checks a log of exchanges with the stand-in for GitHub against GitHub's own descriptions.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { schema as published } from "@octokit/graphql-schema";
import { Ajv } from "ajv";
import { buildClientSchema, graphqlSync, parse, validate as validateQuery } from "graphql";

/** @typedef {{ method: string, url: string, body: any, status: number, reply: any }} Exchange */
/** @typedef {{ name: string, in: string, required?: boolean, schema: object }} Parameter */

const EXPECTED = [
  "apps/create-installation-access-token",
  "apps/get-repo-installation",
  "issues/create",
  "issues/create-comment",
  "issues/list-for-repo",
  "issues/update",
  "issues/update-comment",
  "pulls/create-review",
  "pulls/create-review-comment",
  "pulls/get",
  "pulls/list-commits",
  "pulls/list-files",
  "pulls/request-reviewers",
  "pulls/update-review-comment",
  "reactions/list-for-pull-request-review-comment",
  "repos/create-commit-status",
  "repos/get",
  "repos/get-collaborator-permission-level",
  "repos/list-commit-statuses-for-ref",
  "graphql/comments",
  "graphql/node",
  "graphql/resolveReviewThread",
  "graphql/reviewThreads",
  "graphql/unresolveReviewThread",
  "graphql/viewer",
];

/** Each makes a request that was really sent wrong, and the check must notice. */
const SPOILERS = [
  ['"event":"COMMENT"', '"event":"COMMENTED"'],
  ['"line":9', '"line":"9"'],
  ['"commit_id":', '"commit":'],
  ["per_page=", "limit="],
  ["/requested_reviewers", "/reviewers"],
  ["threadId: $id", "thread: $id"],
  ["isResolved resolvedBy", "resolved resolvedBy"],
  ["lastEditedAt editor", "lastEditedAt editedBy"],
];

const [log, edition] = process.argv.slice(2);
const description = `node_modules/@octokit/openapi/generated/${edition}.deref.json`;
const { paths } = JSON.parse(readFileSync(new URL(description, import.meta.url), "utf8"));
const graph = buildClientSchema(/** @type {any} */ (published.json));
const exact = new Ajv({ strict: false, validateFormats: false });
const fromText = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });
/** @type {Set<string>} */
const seen = new Set();
/** @type {Map<string, import("ajv").ValidateFunction>} */
const validators = new Map();

/**
 * One object for an `allOf` of objects. Closed one by one, each would refuse the others' fields.
 * @param {any} schema
 * @returns {any}
 */
function joined(schema) {
  const { allOf: parts, ...rest } = schema;
  if (!Array.isArray(parts) || !parts.every((part) => part.type === "object")) return schema;
  return {
    ...rest,
    type: "object",
    properties: Object.assign({}, rest.properties, ...parts.map((part) => part.properties)),
    required: [...new Set([rest, ...parts].flatMap((part) => part.required ?? []))],
  };
}

/**
 * A copy that allows no unknown field.
 * @param {any} schema
 * @param {boolean} isSparse Whether fields may be left out, as the stand-in's replies do.
 * @returns {any}
 */
function closed(schema, isSparse) {
  if (Array.isArray(schema)) return schema.map((it) => closed(it, isSparse));
  if (typeof schema !== "object" || schema === null) return schema;
  const copy = Object.fromEntries(
    Object.entries(joined(schema)).map(([key, it]) => [key, closed(it, isSparse)]),
  );
  if (copy.type === "object" && copy.properties) copy.additionalProperties ??= false;
  if (isSparse && Array.isArray(copy.required)) delete copy.required;
  // Ajv refuses this, which OpenAPI allows.
  if (copy.nullable === true && !copy.type) delete copy.nullable;
  return copy;
}

/**
 * @param {string} name
 * @param {() => import("ajv").ValidateFunction} compile Called once for each name.
 * @param {unknown} value
 * @returns {string[]}
 */
function validate(name, compile, value) {
  const validator = validators.get(name) ?? compile();
  validators.set(name, validator);
  validator(value);
  return (validator.errors ?? []).map(
    (it) => `${name}${it.instancePath} ${it.message} ${JSON.stringify(it.params)}`,
  );
}

/**
 * The operation, and the values in its path. A fixed segment wins over a parameter.
 * @param {string} method
 * @param {string} path
 */
function findOperation(method, path) {
  const matches = Object.entries(paths).flatMap(([template, item]) => {
    const operation = item[method.toLowerCase()];
    const pattern = template.replaceAll("-", "_").replaceAll(/\{(\w+)\}/g, "(?<$1>[^/]+)");
    const match = operation && new RegExp(`^${pattern}$`).exec(path.replaceAll("-", "_"));
    return match ? [{ operation, values: { ...match.groups } }] : [];
  });
  return matches.toSorted((a, b) => Object.keys(a.values).length - Object.keys(b.values).length)[0];
}

/**
 * @param {Exchange} exchange
 * @param {string} path
 * @returns {string[]}
 */
function checkRest({ method, url, body, status, reply }, path) {
  const found = findOperation(method, path);
  if (!found) return [`${method} ${path} is no operation`];
  const { operationId: id, parameters = [], requestBody, responses } = found.operation;
  seen.add(id);

  /** @type {(place: string, values: object) => string[]} */
  const checkParameters = (place, values) => {
    const own = /** @type {Parameter[]} */ (parameters).filter((it) => it.in === place);
    const properties = Object.fromEntries(own.map((it) => [it.name, it.schema]));
    const required = own.filter((it) => it.required).map((it) => it.name);
    const schema = { type: "object", properties, required, additionalProperties: false };
    return validate(`${id} ${place}`, () => fromText.compile(schema), values);
  };
  /** @type {(name: string, described: any, value: unknown) => string[]} */
  const checkJson = (name, described, value) => {
    const schema = described?.content?.["application/json"].schema ?? { type: "null" };
    return validate(`${id} ${name}`, () => exact.compile(closed(schema, name !== "body")), value);
  };
  return [
    ...checkParameters("path", found.values),
    ...checkParameters("query", Object.fromEntries(new URL(url).searchParams)),
    ...(body !== null || requestBody?.required ? checkJson("body", requestBody, body) : []),
    // The description leaves most refusals out.
    ...(status < 400 ? checkJson(`reply ${status}`, responses[status], reply) : []),
  ];
}

/**
 * Runs the query on the stand-in's reply, which checks the query, its variables and the reply.
 * @param {Exchange} exchange
 * @returns {string[]}
 */
function checkGraphql({ body, reply }) {
  const { query: source, variables: variableValues } = body;
  if (!reply.data)
    return validateQuery(graph, parse(source)).map((it) => `${it.message}: ${source}`);
  const { data, errors = [] } = graphqlSync({
    schema: graph,
    source,
    variableValues,
    rootValue: reply.data,
  });
  for (const field of Object.keys({ ...reply.data, ...reply.data.repository?.pullRequest })) {
    seen.add(`graphql/${field}`);
  }
  const isSame = isDeepStrictEqual(JSON.parse(JSON.stringify(data ?? null)), reply.data);
  const problems = errors.map((it) => it.message);
  if (!isSame && problems.length === 0) problems.push("the reply is not what was asked for");
  return problems.map((it) => `${it}: ${source}`);
}

/**
 * @param {Exchange} exchange
 * @returns {string[]}
 */
function check(exchange) {
  const { pathname } = new URL(exchange.url);
  if (pathname === "/api/graphql") return checkGraphql(exchange);
  // A redirect names the repository by its id, which the description does not list.
  const path = pathname.replace(/^\/api\/v3/, "").replace(/^\/repositories\/\d+/, "/repos/o/r");
  return checkRest(exchange, path);
}

const lines = readFileSync(log, "utf8").split("\n").filter(Boolean);
const problems = new Set(lines.flatMap((it) => check(JSON.parse(it))));
for (const id of EXPECTED.filter((it) => !seen.has(it))) problems.add(`${id} was never seen`);
for (const [right, wrong] of SPOILERS) {
  const line = lines.find((it) => it.includes(right) && it.includes('"status":20'));
  const isCaught = line && check(JSON.parse(line.replace(right, wrong))).length > 0;
  if (!isCaught) problems.add(`${wrong} in place of ${right} was not caught`);
}
for (const problem of problems) console.error(problem);
console.log(`${edition}: ${lines.length} exchanges, ${problems.size} problems`);
process.exitCode = problems.size === 0 ? 0 : 1;
