import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import type { OwnDish, OwnMenu } from '../../../art/dishes.ts';
import { useControl } from '../../widgets/control.tsx';
import { FaultList } from '../Faults.tsx';
import panel from '../Panel.module.css';
import chooser from './chooser.module.css';
import css from './editors.module.css';

interface DishGridProps {
  readonly dishes: OwnMenu;
  readonly selected: number;
  readonly onSelect: (index: number) => void;
}

export function DishGrid({ dishes, selected, onSelect }: DishGridProps): ReactNode {
  return (
    <div className={css.cloth}>
      {dishes.map((dish, index) => (
        <Tile
          key={HOUSE_MENU[index]}
          dish={dish}
          isSelected={index === selected}
          onPress={() => onSelect(index)}
        />
      ))}
    </div>
  );
}

function Tile(props: { dish: OwnDish; isSelected: boolean; onPress: () => void }): ReactNode {
  const { dish, isSelected, onPress } = props;
  return (
    <ToggleButton {...useControl({ onPress })} isSelected={isSelected} className={chooser.tile}>
      <img src={dish.url} alt="" />
      <bdi className={panel.oneLine}>{dish.name}</bdi>
    </ToggleButton>
  );
}

/** Players could not tell which of the two a card asks for. */
export function TwinWarning({ dishes }: { dishes: OwnMenu }): ReactNode {
  const { t } = useTranslation();
  const urls = dishes.map(({ url }) => url);
  return new Set(urls).size < urls.length && <FaultList faults={[t('operator.dishes.twins')]} />;
}
