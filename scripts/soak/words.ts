import en from '../../assets/locales/en.json' with { type: 'json' };

/** The words on the screen that the soak goes by. */
export const WORDS = {
  invitation: en.kiosk.invitation,
  idleWarning: en.kiosk.idle.kiosk,
  letters: en.kiosk.initials.letters,
  sign: en.kiosk.sign,
  ready: en.lobby.ready,
  serve: en.seat.serve,
  flatten: en.seat.flatten,
  you: en.names.you,
  player: (number: number): string => en.names.person.replace('{{number}}', String(number)),
  /** How the buttons begin that lead on towards the next round. */
  onward: [
    en.cutOff.resume,
    en.pause.resume,
    en.unplugged.toBot,
    en.result.rematch,
    en.result.again,
    en.lobby.done,
    en.menu.close,
    en.board.next,
    en.board.finish,
    en.board.skip,
    en.seat.offer,
    ...Object.values(en.board.piles),
  ],
};
