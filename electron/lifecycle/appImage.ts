/** The AppImage that the game runs from, if any. Its unpacked files are gone once the game ends. */
export function ownAppImage(): string | null {
  const { APPIMAGE, APPDIR } = process.env;
  // The variables may be those of another app, which started this one.
  return APPIMAGE && APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : null;
}
