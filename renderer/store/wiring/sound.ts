/** Joins the cloths, the match and the volume settings to the loudspeakers. */
export function connectSound(): void {}
