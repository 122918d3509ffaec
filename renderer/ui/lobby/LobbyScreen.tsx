import { ArrowLeft, GraduationCap, Mouse, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import type { TableLayout } from '../../layout/table.ts';
import { launch } from '../../platform/launch.ts';
import { useDevices } from '../../store/devices.ts';
import { openDialog, showMenu } from '../../store/game.ts';
import { areAllReady, useLobby } from '../../store/lobby.ts';
import { startFirstLesson } from '../../store/practice/practice.ts';
import { changePreferences, usePreferences } from '../../store/preferences.ts';
import { BoardFrame } from '../board/BoardFrame.tsx';
import { ComfortButton } from '../comfort/ComfortButton.tsx';
import { ModeChoice } from '../kiosk/ModeChoice.tsx';
import { LanguageButton } from '../language/LanguageButton.tsx';
import { range } from '../range.ts';
import { Button } from '../widgets/Button.tsx';
import { HelpButton } from '../widgets/HelpButton.tsx';
import { Toggle } from '../widgets/Toggle.tsx';
import css from './Lobby.module.css';
import { LobbySeat } from './LobbySeat.tsx';
import visitorCss from './VisitorButtons.module.css';

export function LobbyScreen({ layout }: { layout: TableLayout }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <BoardFrame
        layout={layout.board}
        heading={t('lobby.heading')}
        prompt={t(`lobby.prompts.${usePrompt()}`)}
        corner={
          <Button
            tone="quiet"
            icon={ArrowLeft}
            label={t('menu.back')}
            onPress={() => showMenu('title')}
          />
        }
        counter={
          <div className={css.menu}>{launch.isKiosk ? <VisitorButtons /> : <SetUpButtons />}</div>
        }
      >
        <div className={css.note}>{launch.isKiosk ? <ModeChoice /> : <Advice />}</div>
      </BoardFrame>
      {range(0, MOST_SEATS - 1).map((seat) => (
        <LobbySeat key={seat} seat={seat} layout={layout.seats[seat]} />
      ))}
    </>
  );
}

/** A kiosk's visitors have no title screen to find these on. */
function VisitorButtons(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Button icon={GraduationCap} className={visitorCss.lesson} onPress={startFirstLesson}>
        {t('lessons.kiosk')}
      </Button>
      <div className={visitorCss.icons}>
        <HelpButton />
        <LanguageButton />
        <ComfortButton />
      </div>
    </>
  );
}

function SetUpButtons(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Button icon={SlidersHorizontal} onPress={({ device }) => openDialog('rules', device)}>
        {t('lobby.rules')}
      </Button>
      <Button icon={Mouse} onPress={({ device }) => openDialog('mice', device)}>
        {t('mice.heading')}
      </Button>
    </>
  );
}

function Advice(): ReactNode {
  const { t } = useTranslation();
  const trouble = useDevices((devices) => devices.trouble);
  const isTableTop = usePreferences((state) => state.preferences.isTableTop);
  return (
    <>
      {trouble ? (
        <p role="alert">{t(`mice.troubles.${trouble}`)}</p>
      ) : (
        <ul>
          {t('lobby.tips', { returnObjects: true }).map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      )}
      <Toggle
        label={t('lobby.tableTop')}
        showsLabel
        isOn={isTableTop}
        onChange={(isOn) => changePreferences({ isTableTop: isOn })}
      />
    </>
  );
}

function usePrompt(): 'starting' | 'freed' | 'sit' | 'ready' {
  const lobby = useLobby();
  const isPointerFree = useDevices(({ trouble, holdsPointer }) => !trouble && !holdsPointer);
  if (areAllReady(lobby)) return 'starting';
  if (isPointerFree) return 'freed';
  return lobby.seats.some((guest) => guest?.kind === 'person') ? 'ready' : 'sit';
}
