import { type Figure, lineFor, meetsTarget } from '../bench/figures.ts';
import { NUISANCES, PAGE_KILLS, READER_KILLS } from './faults.ts';
import type { Journal } from './journal.ts';
import { growthPercent, type Trends, totalOf, trendsOf } from './memory.ts';
import { ROLES } from './processes.ts';

const MOST_GROWTH_PERCENT = 10;
const RECOVERY_SECONDS = 5;
const MOST_FOLDER_MB = 20;
const MOST_TROUBLES_SHOWN = 10;
const MB = 1e6;
const NONE = { exactly: 0 };

export interface Section {
  readonly title: string;
  readonly figures: readonly Figure[];
  readonly notes: readonly string[];
}

export function sectionsOf(journal: Journal): Record<string, Section> {
  return {
    play: playOf(journal),
    trouble: troubleOf(journal),
    recovery: recoveryOf(journal),
    memory: memoryOf(trendsOf(journal.memory)),
  };
}

export function hasFailed(journal: Journal): boolean {
  const figures = Object.values(sectionsOf(journal)).flatMap((section) => section.figures);
  return figures.map(meetsTarget).includes(false);
}

export function textOf({ title, figures, notes }: Section): string {
  return [title, ...figures.map(lineFor), ...notes.map((note) => `  ${note}`)].join('\n');
}

export function progressLine(journal: Journal, share: number): string {
  const { minutes, tally, recoveries, errors, unprovoked, memory } = journal;
  const latest = memory.at(-1);
  return [
    `${Math.floor(100 * share)}% in ${minutes.toFixed(1)} min`,
    `rounds ${tally.rounds}`,
    `visits ${tally.visits}`,
    `faults ${recoveries.length}`,
    `errors ${errors.size}`,
    `unprovoked restarts ${unprovoked.length}`,
    ...(latest ? [`${Math.round(totalOf(latest) / MB)} MB`] : []),
  ].join(', ');
}

function count(name: string, value: number): Figure {
  return { name, value, unit: '' };
}

function playOf({ minutes, tally, monkeyDeeds }: Journal): Section {
  const figures = [
    { name: 'time', value: minutes, unit: 'min' },
    count('rounds', tally.rounds),
    count('visits', tally.visits),
    count('right serves by people', tally.rightServes),
    count('pads for initials', tally.initials),
    count('idle warnings', tally.warnings),
    count('random deeds', monkeyDeeds),
  ];
  return { title: 'Play', figures, notes: [] };
}

function troubleOf({ errors, stuck, unprovoked, mostFolderBytes }: Journal): Section {
  const figures = [
    { ...count('uncaught errors', errors.size), target: NONE },
    { ...count('stuck screens', stuck ? 1 : 0), target: NONE },
    { ...count('restarts that no fault caused', unprovoked.length), target: NONE },
    {
      name: 'data folder at its largest',
      value: mostFolderBytes / MB,
      unit: 'MB',
      target: { atMost: MOST_FOLDER_MB },
    },
  ];
  const notes = [stuck ? [stuck] : [], [...errors], unprovoked];
  return {
    title: 'Trouble',
    figures,
    notes: notes.flatMap((lines) => lines.slice(0, MOST_TROUBLES_SHOWN)),
  };
}

function recoveryOf({ recoveries }: Journal): Section {
  const kinds = [...PAGE_KILLS, ...READER_KILLS, ...NUISANCES].map(({ name }) => ({
    name,
    seconds: recoveries.filter(({ fault }) => fault === name).map(({ ms }) => ms / 1000),
  }));
  const thrown = kinds.filter(({ seconds }) => seconds.length > 0);
  const missed = kinds.filter(({ seconds }) => seconds.length === 0).map(({ name }) => name);
  return {
    title: 'From a fault until play is possible, at worst',
    figures: thrown.map(({ name, seconds }) => ({
      name: `${name}, of ${seconds.length}`,
      value: Math.max(...seconds),
      unit: 's',
      target: { atMost: RECOVERY_SECONDS },
    })),
    notes: missed.length > 0 ? [`The run ended before: ${missed.join(', ')}.`] : [],
  };
}

function memoryOf(trends: Trends | null): Section {
  const title = 'Memory in the attract loop';
  if (!trends) return { title, figures: [], notes: ['Not judged: the run was too short.'] };

  const { early, late, amongKills } = trends.all;
  const growth = (name: string, bytes: number): Figure => ({
    name,
    value: growthPercent(early, bytes),
    unit: '%',
    target: { atMost: MOST_GROWTH_PERCENT },
  });
  const figures = [
    growth('growth of all processes', late),
    ...(Number.isNaN(amongKills) ? [] : [growth('the same, among the kills', amongKills)]),
    ...(['all', ...ROLES] as const).flatMap((role) => [
      { name: `${role}, early`, value: trends[role].early / MB, unit: 'MB' },
      { name: `${role}, late`, value: trends[role].late / MB, unit: 'MB' },
    ]),
  ];
  return { title, figures, notes: [] };
}
