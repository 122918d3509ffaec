// What can be wrong in well-formed text, in words for the café's owner.

import { findNodeAtLocation, type JSONPath, type Node } from 'jsonc-parser';
import type { z } from 'zod';
import { VERSION } from './format.ts';

interface Entry {
  readonly key: string;
  readonly keyNode: Node;
  readonly valueNode: Node;
}

export interface Mistake {
  readonly node: Node;
  readonly message: string;
}

const LONGEST_KEY_SHOWN = 40;

export function entriesOf(node: Node): Entry[] {
  if (node.type !== 'object') return [];
  return (node.children ?? []).flatMap(({ children: [keyNode, valueNode] = [] }) =>
    valueNode ? [{ key: keyNode.value, keyNode, valueNode }] : [],
  );
}

export function repeatedKeysWithin(node: Node): Mistake[] {
  return [...repeatedKeys(node), ...(node.children ?? []).flatMap(repeatedKeysWithin)];
}

export function versionMistakes(tree: Node): Mistake[] {
  const node = findNodeAtLocation(tree, ['version']);
  if (!node) return [{ node: tree, message: `"version" is missing. It must be ${VERSION}` }];
  return node.value === VERSION ? [] : [{ node, message: `"version" must be ${VERSION}` }];
}

export function repeatedKeys(node: Node): Mistake[] {
  const seen = new Set<string>();
  return entriesOf(node).flatMap(({ key, keyNode }) => {
    const isRepeated = seen.has(key);
    seen.add(key);
    return isRepeated ? [{ node: keyNode, message: `${quoted(key)} is there twice` }] : [];
  });
}

export function unknownKey(node: Node, key: string): Mistake {
  return { node, message: `${quoted(key)} is not a key that belongs here. Check its spelling` };
}

export function mistakesOf(issue: z.core.$ZodIssue, key: string, valueNode: Node): Mistake[] {
  const path = issue.path as JSONPath;
  const node = findNodeAtLocation(valueNode, path);
  if (node && issue.code === 'unrecognized_keys') {
    const unknown = entriesOf(node).filter((entry) => issue.keys.includes(entry.key));
    return unknown.map((entry) => unknownKey(entry.keyNode, entry.key));
  }
  const inner = path.findLast((step) => typeof step === 'string');
  const subject = inner ? `${quoted(inner)} in ${quoted(key)}` : quoted(key);
  if (node) return [{ node, message: `${subject} ${issue.message}` }];
  const parent = findNodeAtLocation(valueNode, path.slice(0, -1)) ?? valueNode;
  return [{ node: parent, message: `${subject} is missing. It ${issue.message}` }];
}

function quoted(key: string): string {
  return JSON.stringify(
    key.length > LONGEST_KEY_SHOWN ? `${key.slice(0, LONGEST_KEY_SHOWN)}…` : key,
  );
}
