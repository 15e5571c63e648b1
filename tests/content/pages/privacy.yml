name: Privacy
summary: Sample summary of Privacy
menu: footer
hero:
  heading: Privacy
  lead: Sample lead under Privacy.
clauses:
  - heading: Sample clause 1
    paragraphs:
      - '{company}, {address}. {registration}'
  - heading: Sample clause 2
    paragraphs:
      - Sample paragraph.
  - heading: Sample clause 3
    paragraphs:
      - Sample paragraph.
  - heading: Sample clause 4
    paragraphs:
      - Sample paragraph.
  - heading: Sample clause 5
    paragraphs:
      - Sample paragraph.
  - heading: Sample clause 6
    paragraphs:
      - Sample paragraph.
  - heading: Sample clause 7
    paragraphs:
      - Sample paragraph.
  - heading: Sample clause 8
    paragraphs:
      - Sample paragraph.
  - heading: Sample clause 9
    paragraphs:
      - Sample paragraph.
