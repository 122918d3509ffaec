import type { Bridge, Health } from './shell.ts';

/** What the page knows of its own state, for the shell's watchdog. */
export class HealthCheck {
  private stage: 'starting' | 'started' | 'broken' = 'starting';
  private hasErred = false;
  /** Null where there is no WebGL. */
  private gl?: WebGL2RenderingContext | null;
  private fence: WebGLSync | null = null;

  /** `onNews` is for what should not wait for the next heartbeat. */
  constructor(private readonly onNews: () => void) {}

  watchPicture(gl: WebGL2RenderingContext | null): void {
    this.gl = gl;
    gl?.canvas.addEventListener('webglcontextlost', () => {
      this.fence = null;
    });
  }

  noteStarted(): void {
    if (this.stage === 'starting') this.stage = 'started';
    this.onNews();
  }

  noteError(): void {
    this.hasErred = true;
  }

  noteBroken(): void {
    this.stage = 'broken';
    this.onNews();
  }

  /** Covers the time since the last report. A hidden page draws nothing, and need not. */
  report(isHidden: boolean): Health {
    const { gl, stage, hasErred } = this;
    this.hasErred = false;
    if (stage === 'broken' || (stage === 'starting' && hasErred)) return 'broken';
    if (hasErred) return 'erring';
    if (isHidden && gl) return 'well';
    if (gl === null || gl?.isContextLost()) return 'withoutPicture';
    if (!gl || stage === 'starting') return 'starting';
    return this.hasGpuKeptUp(gl) ? 'well' : 'waitingForGpu';
  }

  /** A fence asks this without drawing, and without waiting. */
  private hasGpuKeptUp(gl: WebGL2RenderingContext): boolean {
    if (this.fence) {
      if (gl.getSyncParameter(this.fence, gl.SYNC_STATUS) !== gl.SIGNALED) return false;
      gl.deleteSync(this.fence);
    }
    this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    return true;
  }
}

/** Reports to the shell's watchdog for the life of the page. A browser has no watchdog. */
export function startHeartbeat(shell: Bridge | undefined): HealthCheck {
  const beat = (): Promise<void> | undefined =>
    shell?.call('heartbeat', health.report(document.hidden));
  const health = new HealthCheck(beat);
  const keepBeating = async (): Promise<void> => {
    // The shell answers each beat when it wants the next.
    while (shell) await beat();
  };
  void keepBeating();
  return health;
}
