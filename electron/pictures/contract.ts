/** Only a kiosk answers these. */
export interface PictureCalls {
  listPictureFolders(): readonly string[];
}
