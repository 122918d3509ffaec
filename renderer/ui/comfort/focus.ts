/**
 * Puts the focus on each new screen's heading, so that a screen reader names it and Tab starts
 * there. Never on a button, which a late Enter would press. Gives a function that stops this.
 */
export function focusEachScreen(): () => void {
  let greeted: Element | null = null;
  const greet = (): void => {
    const heading = document.querySelector('h1');
    if (!heading || heading === greeted) return;
    greeted = heading;
    heading.tabIndex = -1;
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  };
  const observer = new MutationObserver(greet);
  observer.observe(document.body, { childList: true, subtree: true });
  greet();
  return () => observer.disconnect();
}
