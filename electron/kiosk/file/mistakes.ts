// What can be wrong in well-formed text, and where.

import { findNodeAtLocation, type JSONPath, type Node } from 'jsonc-parser';
import type { z } from 'zod';
import type { Mistake } from '../contract.ts';
import { brokenRule, mistake } from '../mistake.ts';
import { VERSION } from './format.ts';

interface Entry {
  readonly key: string;
  readonly keyNode: Node;
  readonly valueNode: Node;
}

export interface Finding {
  readonly node: Node;
  readonly what: Mistake;
}

const LONGEST_KEY_SHOWN = 40;

export function entriesOf(node: Node): Entry[] {
  if (node.type !== 'object') return [];
  return (node.children ?? []).flatMap(({ children: [keyNode, valueNode] = [] }) =>
    valueNode ? [{ key: keyNode.value, keyNode, valueNode }] : [],
  );
}

export function repeatedKeysWithin(node: Node): Finding[] {
  return [...repeatedKeys(node), ...(node.children ?? []).flatMap(repeatedKeysWithin)];
}

export function versionMistakes(tree: Node): Finding[] {
  const node = findNodeAtLocation(tree, ['version']);
  if (!node) return [{ node: tree, what: mistake('noVersion', { version: VERSION }) }];
  return node.value === VERSION ? [] : [{ node, what: mistake('version', { version: VERSION }) }];
}

export function repeatedKeys(node: Node): Finding[] {
  const seen = new Set<string>();
  return entriesOf(node).flatMap(({ key, keyNode }) => {
    const isRepeated = seen.has(key);
    seen.add(key);
    return isRepeated ? [{ node: keyNode, what: mistake('twice', { key: quoted(key) }) }] : [];
  });
}

export function unknownKey(node: Node, key: string): Finding {
  return { node, what: mistake('unknown', { key: quoted(key) }) };
}

export function mistakesOf(issue: z.core.$ZodIssue, key: string, valueNode: Node): Finding[] {
  const path = issue.path as JSONPath;
  const node = findNodeAtLocation(valueNode, path);
  if (node && issue.code === 'unrecognized_keys') {
    const unknown = entriesOf(node).filter((entry) => issue.keys.includes(entry.key));
    return unknown.map((entry) => unknownKey(entry.keyNode, entry.key));
  }
  const inner = path.findLast((step) => typeof step === 'string');
  const subject = inner
    ? mistake('within', { inner: quoted(inner), outer: quoted(key) })
    : quoted(key);
  const values = { key: subject, rule: brokenRule(issue) };
  if (node) return [{ node, what: mistake('wrong', values) }];
  const parent = findNodeAtLocation(valueNode, path.slice(0, -1)) ?? valueNode;
  return [{ node: parent, what: mistake('missing', values) }];
}

function quoted(key: string): string {
  return JSON.stringify(
    key.length > LONGEST_KEY_SHOWN ? `${key.slice(0, LONGEST_KEY_SHOWN)}…` : key,
  );
}
