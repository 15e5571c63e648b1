name: Page not found
summary: Sample summary of Page not found
hero:
  heading: No route to this page.
  lead: Sample lead under No route to this page..
