import checks from '../../assets/hems/checks.svg';
import diamonds from '../../assets/hems/diamonds.svg';
import dots from '../../assets/hems/dots.svg';
import stripes from '../../assets/hems/stripes.svg';
import zigzag from '../../assets/hems/zigzag.svg';

export interface Hem {
  readonly colour: string;
  /** The address of a square picture that repeats over the colour. */
  readonly pattern: string;
}

/** One for each seat. Each differs in pattern too, so that no seat is known by colour alone. */
export const HEMS: readonly Hem[] = [
  { colour: '#cf3a2c', pattern: checks },
  { colour: '#2468c4', pattern: stripes },
  { colour: '#238a4b', pattern: dots },
  { colour: '#eeae1c', pattern: zigzag },
  { colour: '#8443b5', pattern: diamonds },
];
