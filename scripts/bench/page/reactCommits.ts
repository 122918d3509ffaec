/** React tells its developer tools of every commit, also in a production build. */
export function countReactCommits(): () => number {
  let commits = 0;
  Object.assign(window, {
    __REACT_DEVTOOLS_GLOBAL_HOOK__: {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => commits++,
    },
  });
  return () => commits;
}
