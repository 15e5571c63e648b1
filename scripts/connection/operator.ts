/** Who the log says did what a command does. Google Cloud's own audit log can say whose credentials it ran with. */
export const OPERATOR = { id: "operator", name: "A command" };
