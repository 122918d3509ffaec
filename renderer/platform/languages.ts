// biome-ignore lint/style/noRestrictedImports: --lang and the page must match tags alike
export * from '../../electron/languages.ts';
