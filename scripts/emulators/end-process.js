// Plain JavaScript, because the Firebase CLI loads it too.

/** @param {number} pid */
export function endProcess(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has just ended by itself.
  }
}
