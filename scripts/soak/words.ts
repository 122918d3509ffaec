import cs from '../../assets/locales/cs.json' with { type: 'json' };
import en from '../../assets/locales/en.json' with { type: 'json' };
import he from '../../assets/locales/he.json' with { type: 'json' };
import ko from '../../assets/locales/ko.json' with { type: 'json' };
import ru from '../../assets/locales/ru.json' with { type: 'json' };
import zhHans from '../../assets/locales/zh-Hans.json' with { type: 'json' };
import zhHant from '../../assets/locales/zh-Hant.json' with { type: 'json' };

const LOCALES = { en, cs, he, ko, ru, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** The words on the screen that the soak goes by. */
export interface Words {
  readonly invitation: string;
  readonly idleWarning: string;
  readonly letters: string;
  readonly sign: string;
  readonly ready: string;
  readonly serve: string;
  readonly flatten: string;
  readonly you: string;
  readonly player: (number: number) => string;
  /** The English name of a dish. */
  readonly dish: (name: string) => string | undefined;
  /** How the buttons begin that lead on towards the next round. */
  readonly onward: readonly string[];
}

/** Sooner or later a monkey changes the language, and the visitors then play on in it. */
export function wordsIn(language: string): Words {
  const texts = language in LOCALES ? LOCALES[language as keyof typeof LOCALES] : en;
  const dishes = Object.keys(en.dishes) as (keyof typeof en.dishes)[];
  const english = new Map(dishes.map((dish) => [texts.dishes[dish], en.dishes[dish]]));
  return {
    invitation: texts.kiosk.invitation,
    idleWarning: texts.kiosk.idle.kiosk,
    letters: texts.kiosk.initials.letters,
    sign: texts.kiosk.sign,
    ready: texts.lobby.ready,
    serve: texts.seat.serve,
    flatten: texts.seat.flatten,
    you: texts.names.you,
    player: (number) => texts.names.person.replace('{{number}}', String(number)),
    dish: (name) => english.get(name),
    onward: [
      texts.cutOff.resume,
      texts.pause.resume,
      texts.unplugged.toBot,
      texts.result.rematch,
      texts.result.again,
      texts.lobby.done,
      texts.settings.done,
      texts.menu.close,
      texts.board.next,
      texts.board.finish,
      texts.board.skip,
      texts.seat.offer,
      texts.lessons.skip,
      texts.lessons.finish,
      ...Object.values(texts.board.piles),
    ],
  };
}
