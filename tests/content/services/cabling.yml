name: Structure Cabling
summary: Sample summary of Structure Cabling
hero:
  heading: Advanced Cabling & Infrastructure
  lead: Sample lead under Advanced Cabling & Infrastructure.
exhibit:
  heading: Sample table
  table:
    caption: Sample caption
    columns:
      - Link
      - Result
    rows:
      - One | (good) Pass
      - Two | (warn) Fail
topic: Cabling
path: /advanced-structured
formerPaths:
  - /cables.html
  - /câblage
