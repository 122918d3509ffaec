/** How finely the table is drawn, from the cheapest up. */
export const QUALITIES = ['low', 'medium', 'high'] as const;

export type Quality = (typeof QUALITIES)[number];
