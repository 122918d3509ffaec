import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BOT_GRADES, type BotGrade } from '../../../engine/match/bot.ts';
import { changeSetup } from '../../store/preferences.ts';
import { Choice } from '../widgets/Choice.tsx';
import { Row } from './Row.tsx';

export function BotGradeRow({ grade }: { grade: BotGrade }): ReactNode {
  const { t } = useTranslation();
  return (
    <Row mayWrap label={t('setup.botGrade')}>
      <Choice
        label={t('setup.botGrade')}
        options={BOT_GRADES}
        nameOf={(option) => t(`setup.grades.${option}`)}
        value={grade}
        onChange={(botGrade) => changeSetup({ botGrade })}
      />
    </Row>
  );
}
