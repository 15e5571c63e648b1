order: 3
name: Locations
summary: The office and classroom
description: Find the {company} office and classroom at {street}, {city}, with our phone number, e-mail address and a map.
icon: map-pin
menu: about
hero:
  heading: Find us in {city}.
  lead: The office, the staging bench and the classroom share one address. Call before you visit, as the engineers are often out on site.
shows:
  - offices
officeTags:
  - IT services
  - Network solutions
  - Training
  - 24/7 help desk
closing:
  heading: Or we will come to you.
  lead: Surveys, installations and team courses happen at your site. Tell us where it is and what is there.
path: /location
