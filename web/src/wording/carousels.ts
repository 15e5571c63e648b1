export const heroWords = {
  name: "What we do",
  previous: "Previous slide",
  next: "Next slide",
  pause: "Pause",
  play: "Play",
};

export const trainingsWords = {
  previous: "Previous courses",
  next: "Next courses",
  goTo: (name: string) => `Go to ${name}`,
};
