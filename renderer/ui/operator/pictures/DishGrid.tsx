import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import type { OwnMenu } from '../../../art/dishes.ts';
import { FaultList } from '../Faults.tsx';
import css from './editors.module.css';
import { Tile } from './Tile.tsx';

interface DishGridProps {
  readonly dishes: OwnMenu;
  readonly selected: number;
  readonly onSelect: (index: number) => void;
}

export function DishGrid({ dishes, selected, onSelect }: DishGridProps): ReactNode {
  return (
    <div className={css.cloth} dir="ltr">
      {dishes.map((dish, index) => (
        <Tile
          key={HOUSE_MENU[index]}
          name={dish.name}
          isSelected={index === selected}
          onPress={() => onSelect(index)}
        >
          <img src={dish.url} alt="" />
        </Tile>
      ))}
    </div>
  );
}

/** Players could not tell which of the two a card asks for. */
export function TwinWarning({ dishes }: { dishes: OwnMenu }): ReactNode {
  const { t } = useTranslation();
  const urls = dishes.map(({ url }) => url);
  return new Set(urls).size < urls.length && <FaultList faults={[t('operator.dishes.twins')]} />;
}
