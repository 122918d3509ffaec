import { BookOpen, MoveRight, Undo } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import cloche from '../../../../assets/icons/cloche.svg';
import token from '../../../../assets/icons/token.svg';
import { keyLabelOf } from '../../../input/keyboard.ts';
import { Button } from '../../../widgets/Button.tsx';
import dialogCss from '../../../widgets/dialogs.module.css';
import { Choice } from '../../../widgets/fields.tsx';
import { Sheet } from '../../../widgets/Sheet.tsx';
import { useKeyLabels } from '../../context.ts';
import { type DialogProps, useDialogOpener } from '../dialog.tsx';
import css from './HelpDialog.module.css';
import { CardPicture, ClothPicture } from './pictures.tsx';
import { RulebookDialog } from './RulebookDialog.tsx';

const TOPICS = ['basics', 'pointer', 'buttons'] as const;
const PAGES = { basics: HelpBasics, pointer: PointerControls, buttons: ButtonControls };

export function HelpDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const [topic, setTopic] = useState<(typeof TOPICS)[number]>('basics');
  const open = useDialogOpener();
  const Page = PAGES[topic];
  return (
    <Sheet heading={t('menu.help')}>
      <Choice
        label={t('access.help.topics')}
        options={TOPICS}
        nameOf={(option) => t(`access.help.${option}`)}
        value={topic}
        onChange={setTopic}
      />
      <div className={css.page}>
        <Page />
      </div>
      <div className={dialogCss.buttons}>
        <Button icon={BookOpen} onPress={open(RulebookDialog)}>
          {t('rulebook.heading')}
        </Button>
        <Button tone="gold" onPress={close}>
          {t('menu.close')}
        </Button>
      </div>
    </Sheet>
  );
}

/** A round in three pictures. */
function HelpBasics(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ol className={css.lessons}>
        <Lesson name="read">
          <CardPicture deck="basic" dishes={['pizza', 'watermelon']} />
        </Lesson>
        <Lesson name="fold">
          <span className={css.dragged}>
            <ClothPicture dishes={['pizza', 'coffee', 'watermelon']} />
            <Undo size="3rem" strokeWidth={2} />
          </span>
          <MoveRight strokeWidth={3} />
          <ClothPicture dishes={['pizza', 'watermelon']} />
        </Lesson>
        <Lesson name="serve">
          <img src={cloche} alt="" className={css.cloche} />
          <img src={token} alt="" className={css.token} />
        </Lesson>
      </ol>
      <p className={css.aside}>
        <strong>{t('access.clicks.label')}</strong>
        {t('access.clicks.note')}
      </p>
    </>
  );
}

function Lesson({
  name,
  children,
}: {
  name: 'read' | 'fold' | 'serve';
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <div className={css.picture} aria-hidden>
        {children}
      </div>
      <h3>{t(`help.${name}.heading`)}</h3>
      <p>{t(`help.${name}.text`)}</p>
    </li>
  );
}

const BUTTON_ROWS = [
  'over',
  'under',
  'half',
  'direction',
  'back',
  'turnOver',
  'serve',
  'hint',
  'leave',
] as const;

function PointerControls(): ReactNode {
  const { t } = useTranslation();
  const clicks = t('access.help.clicks', { returnObjects: true });
  const tricks = Object.values(t('help.mouse', { returnObjects: true }));
  return <Reference label={t('access.help.pointer')} rows={[clicks, ...tricks]} />;
}

const LETTER_KEYS = [
  'over',
  'under',
  'half',
  'undo',
  'flatten',
  'turnOver',
  'hint',
  'giveUp',
] as const;

function ButtonControls(): ReactNode {
  const { t } = useTranslation();
  const labels = useKeyLabels();
  const keys = Object.fromEntries(
    LETTER_KEYS.map((button) => [button, keyLabelOf(button, labels)]),
  );
  return (
    <Reference
      label={t('access.help.buttons')}
      columns={[t('access.help.action'), t('access.help.key'), t('access.help.pad')]}
      rows={BUTTON_ROWS.map((row) =>
        t(`access.help.${row}`, { returnObjects: true, replace: keys }),
      )}
    />
  );
}

interface ReferenceProps {
  readonly label: string;
  readonly columns?: readonly string[];
  /** Each is what can be done, and then how. */
  readonly rows: readonly (readonly string[])[];
}

function Reference({ label, columns, rows }: ReferenceProps): ReactNode {
  return (
    <div className={css.reference}>
      <table aria-label={label}>
        {columns && (
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(([action, ...ways]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              {ways.map((way) => (
                <td key={way}>{way}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
