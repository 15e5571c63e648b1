name: 24/7 Help Desk
summary: Sample summary of 24/7 Help Desk
hero:
  heading: 24/7 Help Desk
  lead: Sample lead under 24/7 Help Desk.
path: /24support-services
