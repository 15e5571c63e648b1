order: 1
name: About Us
summary: Sample summary of About Us
hero:
  heading: About Us
  lead: Sample lead under About Us.
  picture:
    photo: /media/sample.jpg
    alt: A sample landscape
purposes:
  - title: Our Mission
    statement: Sample statement.
text: Sample text with [a link](/contact).
shows:
  - team
  - testimonials
closing:
  heading: Sample closing
  lead: Sample lead.
path: /aboutus
