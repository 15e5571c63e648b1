name: Wireless Solutions
summary: Sample summary of Wireless Solutions
hero:
  heading: Wireless Solutions Training
  lead: Sample lead under Wireless Solutions Training.
cardPicture:
  photo: /media/sample.jpg
  alt: A sample landscape
path: /cources/wireless
