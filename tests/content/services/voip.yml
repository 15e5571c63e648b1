name: VoIP & Video Design
summary: Sample summary of VoIP & Video Design
hero:
  heading: VoIP & Video Design
  lead: Sample lead under VoIP & Video Design.
group: solutions
path: /solutions/voip&vedio
shortPath: /solutions/voip
