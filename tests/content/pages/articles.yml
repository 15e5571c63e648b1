name: Articles
summary: Sample summary of Articles
hero:
  heading: Articles
  lead: Sample lead under Articles.
