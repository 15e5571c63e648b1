name: Mobile Apps
summary: Sample summary of Mobile Apps
hero:
  heading: Mobile Apps
  lead: Sample lead under Mobile Apps.
group: software
offers:
  layout: grid
  heading: '{Count} sample offers'
  items:
    - title: Sample offer 1
      text: Sample text.
    - title: Sample offer 2
      text: Sample text.
closing:
  heading: Sample closing
  lead: Sample lead.
path: /software/mobile
