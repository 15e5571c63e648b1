/** Why `project` cannot name a real Firebase project, if it cannot. */
export function projectIdProblem(project: string) {
  if (project.startsWith("demo-")) {
    return `${project} is a demo project, which exists only in the emulators. Name a real one.`;
  }
  if (!/^[a-z][a-z0-9-]{4,28}[a-z0-9]$/.test(project)) {
    return `"${project}" is not a project id. Find yours under Project settings in the Firebase console.`;
  }
  return undefined;
}
