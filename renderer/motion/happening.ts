/** Something that a cloth does and that can be heard. `layers` is the thickness of the flap. */
export type Happening =
  | { readonly type: 'lift'; readonly layers: number }
  /** `force` runs from 0, laid down gently, to 1, slapped down. */
  | { readonly type: 'land'; readonly layers: number; readonly force: number }
  /** A pull that the cloth refused has been let go. */
  | { readonly type: 'snapBack' };
