name: Contact Us
summary: Sample summary of Contact Us
hero:
  heading: Contact Us
  lead: Sample lead under Contact Us.
otherWays:
  heading: Reach Us Out Via
request:
  steps:
    - title: You get a reference
