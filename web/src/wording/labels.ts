/** The words that every service and course page shares. */
export const labels = {
  breadcrumb: "Breadcrumb",

  toOffers: "What we do",
  deliverables: "What you receive",
  ask: "Ask about this service",
  next: (title: string) => `Next: ${title}`,
  position: (index: number, count: number) => `${index + 1} of ${count}`,
  close: "Close",
  related: "Related services",
  relatedToCourse: "Where we use this at work",
  ownCourse: "Train your own team",
  viewCourse: "View course",
  topics: (count: number) => (count === 1 ? "1 topic" : `${count} topics`),
  features: "Key Features",
  toRoadmap: "See the roadmap",
  roadmap: "Training Roadmap",
  stage: (index: number) => `Stage ${index + 1}`,
  showAnswer: "Show the answer",
  link: (from: string, to: string, state: string) => `${from} to ${to}: ${state}`,
};
