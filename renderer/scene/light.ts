/** One lamp hangs to the north-west. Things are lit as seen from the south, whatever the camera does. */
export const LIGHT_SHADER = /* glsl */ `
  const vec3 TO_LAMP = normalize(vec3(-0.58, -0.34, 0.74));
  const vec3 TO_EYE = normalize(vec3(0.1, 0.6, 1.0));
  const vec3 HALFWAY = normalize(TO_LAMP + TO_EYE);

  // 1 on a level surface, and changing fastest there, so that the least ripple shows.
  float brightnessOf(vec3 normal) {
    float turned = dot(normal, TO_LAMP) - TO_LAMP.z;
    return 1.0 + 0.6 * turned / (1.0 + max(-0.75 * turned, 4.0 * turned));
  }

  // Blue fades fastest, so that shade is warm and not grey.
  vec3 warmed(float brightness) {
    return 1.0 + (brightness - 1.0) * vec3(0.88, 1.0, 1.16);
  }`;
