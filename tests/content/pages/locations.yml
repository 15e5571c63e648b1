order: 2
name: Locations
summary: Sample summary of Locations
hero:
  heading: Locations
  lead: Sample lead under Locations.
shows:
  - offices
  - social
path: /location
