/** Every path that code links to. Service and course pages name theirs in their content files. */
export const paths = {
  home: "/",
  services: "/services",
  courses: "/cources",
  about: "/aboutus",
  location: "/location",
  whyChooseUs: "/whychooseus",
  socialMedia: "/socialmedia",
  privacy: "/privacy",
  contact: "/contact",
  contactSent: "/contact/sent",
  /** Exists only while building: its page becomes 404.html. */
  notFound: "/404",
  login: "/login",
  resetPassword: "/reset-password",
  dashboard: "/dashboard",
  insights: "/dashboard/insights",
  profile: "/dashboard/profile",
  settings: "/dashboard/settings",
} as const;

/** The contact page with a topic chosen. */
export function contactPath(topic: string) {
  return `${paths.contact}?${new URLSearchParams({ topic })}`;
}
