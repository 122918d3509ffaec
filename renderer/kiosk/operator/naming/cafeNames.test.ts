import { expect, test } from 'vitest';
import { dishFilesOf, dishNameOf, shortened, tidied } from './cafeNames.ts';

const namesOf = (...files) => files.map((file) => dishNameOf(file, files));

test('a dish is named after its file', () => {
  expect(
    namesOf('carrot-cake.JPG', 'pain_au_lait.jpg.jpg', 'Gluten-free bun.png', '抹茶.webp', '_.png'),
  ).toEqual(['Carrot cake', 'Pain au lait', 'Gluten-free bun', '抹茶', '_']);
});

test('numbers that only put files in order are dropped', () => {
  expect(namesOf('01 - tea.png', '2.борщ.png', '03_7 Up.png', '4.png')).toEqual([
    'Tea',
    'Борщ',
    '7 Up',
    '4',
  ]);
  expect(namesOf('7 Up.png', 'tea.png', 'pie.png')).toEqual(['7 Up', 'Tea', 'Pie']);
});

test('a logo among the dishes is not one of them', () => {
  expect(dishFilesOf(['LOGO.png', 'logo-2.svg', 'Logoberry pie.png'])).toEqual([
    'Logoberry pie.png',
  ]);
});

test('a name is one line of at most 60 characters, cut between whole letters', () => {
  expect(tidied('  Bean\n\t& \u0000Co ')).toBe('Bean & Co');
  expect(shortened('🍰'.repeat(70))).toBe('🍰'.repeat(60));
  expect(shortened(`${'a'.repeat(58)}👩‍🍳`)).toBe('a'.repeat(58));
});
