name: Services and Solutions
summary: Sample summary of Services and Solutions
hero:
  heading: Services and Solutions
  lead: Sample lead under Services and Solutions.
featured:
  heading: Our Services
  items:
    - service: cabling
    - service: mobile-apps
      tags:
        - Sample tag
closing:
  heading: Sample closing
  lead: Sample lead.
