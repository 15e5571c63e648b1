// Loaded into the Firebase CLI, so that it shuts down even if the command that started it is killed outright.
process.once("disconnect", () => process.kill(process.pid, "SIGINT"));
process.channel?.unref();
