name: Wireless
summary: Sample summary of Wireless
hero:
  heading: Wireless
  lead: Sample lead under Wireless.
  picture:
    photo: /media/sample.jpg
    alt: A sample landscape
showcase:
  heading: Sample showcase
  items:
    - title: Sample work
      picture:
        photo: /media/sample.jpg
        alt: A sample landscape
